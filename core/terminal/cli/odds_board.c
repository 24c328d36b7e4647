
#include "cli/inputs.h"
#include "cli/output.h"
#include "console/locale.h"
#include "formats/drawing.h"
#include "odds/marked_board.h"
#include "rules/hidden/layout_search.h"
#include "rules/notation.h"

#include <string.h>

static bool same_shape(const sb_kind *first, const sb_kind *second) {
    return first->size == second->size && first->shape.size == second->shape.size &&
           (first->shape.size == 0 || sb_pieces_congruent(first->shape, second->shape));
}

/* A board has no labels, so ships of one shape become one kind, under the name of the first. The
 * name is only kept where the size would not tell the kind. */
static void merge_kinds(const sb_ruleset *variant, sb_ruleset *rules) {
    *rules = *variant;
    sb_ruleset_set_sizes(rules, variant->fleet, 0);
    for (int i = 0; i < variant->ship_count; i++) {
        sb_kind ship = variant->kinds[variant->fleet_kinds[i]];
        bool size_tells = true;
        for (int kind = variant->kind_count; kind >= 1; kind--) {
            const sb_kind *other = &variant->kinds[kind];
            size_tells &= other->size != ship.size || same_shape(other, &ship);
            ship = same_shape(other, &ship) ? *other : ship;
        }
        if (size_tells) {
            memset(ship.name, 0, sizeof ship.name);
        }
        sb_ruleset_add_ship(rules, &ship, NULL); /* the variant's own ships are in order */
    }
}

/* The kind that a length or a name means, and of several the first with a ship to spare. */
static int kind_meant(const sb_ruleset *variant, const sb_ruleset *rules,
                      const sb_kind_counts *fleet, const char *word, size_t size) {
    const bool is_length = strspn(word, "0123456789") >= size;
    const int label = is_length ? SB_NO_KIND : sb_find_label(variant, word, size);
    int found = SB_NO_KIND;
    for (int kind = 1; kind <= rules->kind_count && fleet->of_kind[found] == 0; kind++) {
        if (is_length ? strtoul(word, NULL, 10) == rules->kinds[kind].size
                      : same_shape(&variant->kinds[label], &rules->kinds[kind])) {
            found = kind;
        }
    }
    return found;
}

/* Moves the ships that --afloat lists from `fleet` to `afloat`. */
static void read_afloat(const cli_call *call, const sb_ruleset *variant, const sb_ruleset *rules,
                        sb_kind_counts *fleet, sb_kind_counts *afloat) {
    static const char separators[] = ",; []";
    const char *text = cli_value(call, "afloat");
    for (const char *at = text + strspn(text, separators); *at; at += strspn(at, separators)) {
        const size_t digits = strspn(at, "0123456789");
        const size_t size = digits > 0 ? digits : strcspn(at, ",;[]");
        const int kind = kind_meant(variant, rules, fleet, at, size);
        cli_insist(call, kind != SB_NO_KIND || digits > 0,
                   "--afloat takes ships' names or lengths, such as 4,3,1, not \"%s\"", text);
        cli_insist(call, kind != SB_NO_KIND,
                   "--afloat lists a ship of length %.*s, and the fleet has none", (int)size, at);
        cli_insist(call, fleet->of_kind[kind] > 0,
                   "--afloat lists more ships %s %.*s than the fleet has",
                   digits > 0 ? "of length" : "like", (int)size, at);
        fleet->of_kind[kind]--;
        afloat->of_kind[kind]++;
        at += size;
    }
}

static void spell_fleet(sb_buffer *out, const sb_ruleset *rules, const sb_kind_counts *fleet) {
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        for (int i = 0; i < fleet->of_kind[kind]; i++) {
            sb_buffer_printf(out, "%s%s", out->size > 0 ? "," : "",
                             sb_label_name(rules, kind).text);
        }
    }
}

static void blame(const char *path, const sb_board_file *file, sb_cell cell, const char *before,
                  const char *after) {
    sb_error error;
    sb_error_set(&error, SB_INVALID, file->drawing.lines[sb_cell_row(cell)],
                 file->drawing.columns[cell], "%s %s %s", before, sb_cell_name(cell).text, after);
    cli_report(path, &error);
}

/* Returns the first island that has the mark of a ship or a mine, or SB_NO_CELL. */
static sb_cell add_islands(const sb_ruleset *rules, uint8_t marks[SB_CELL_SLOTS]) {
    sb_cell islands[SB_MAX_CELLS];
    sb_cell stray = SB_NO_CELL;
    for (int i = sb_cells_list(&rules->islands, islands); i-- > 0;) {
        const uint8_t mark = marks[islands[i]];
        stray = mark >= SB_MARK_HIT && mark <= SB_MARK_REVEALED ? islands[i] : stray;
        marks[islands[i]] = SB_MARK_ISLAND;
    }
    return stray;
}

/* Reads the marks as a game shows them where sunk ships' cells are not told: `#` is only the cell
 * that sank a ship. False if there is such a cell and it cannot be that. */
static bool read_as_answered(cli_board *board, bool afloat_given) {
    const sb_ruleset *rules = &board->rules;
    sb_evidence *evidence = &board->evidence;
    bool any_sunk = false;
    sb_evidence_of_marks(rules, &board->marks, evidence);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_board_mark(&board->marks, cell) == SB_MARK_SUNK) {
            any_sunk = true;
            evidence->cells[cell].answers = afloat_given ? 0 : 1 << SB_SUNK;
        }
    }
    board->afloat_known = afloat_given || !any_sunk;
    if (!sb_sinkings_are_told(rules) || rules->totals) {
        return !any_sunk && !(afloat_given && !sb_sinkings_are_told(rules));
    }
    if (!any_sunk) {
        return !afloat_given;
    }
    sb_fleet layout;
    long steps = 10000000;
    sb_random random = sb_random_from_seed(0);
    return sb_find_layout(evidence, &random, &steps, &layout) != SB_INVALID;
}

/* `#` covers whole ships. With `tells: nothing`, a hit may still be of a ship that is all hit. */
static void read_as_whole_ships(cli_board *board, sb_kind_counts afloat) {
    uint8_t marks[SB_CELL_SLOTS];
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        const uint8_t mark = board->marks.marks[cell];
        const bool untold = !sb_sinkings_are_told(&board->rules) && mark == SB_MARK_HIT;
        marks[cell] = untold ? SB_MARK_REVEALED : mark;
    }
    board->rules.tells = SB_TELLS_CELLS;
    board->afloat_known = true;
    const sb_board counted = sb_board_of_marks(&board->rules, marks, afloat);
    sb_evidence_of_marks(&board->rules, &counted, &board->evidence);
    board->marks = sb_board_of_marks(&board->rules, board->marks.marks, afloat);
}

bool cli_odds_board(const cli_call *call, const sb_ruleset *variant, cli_board *board) {
    const char *path = cli_value(call, "board");
    const bool listed = cli_has(call, "afloat");
    const sb_ruleset *rules = &board->rules;
    merge_kinds(variant, &board->rules);
    sb_kind_counts others = sb_whole_fleet(rules);
    sb_kind_counts afloat = listed ? (sb_kind_counts){{0}} : others;
    sb_board_file file = {.marks = {SB_MARK_UNKNOWN}};
    if (path) {
        const sb_buffer *text = cli_read_drawing(path, "a board");
        CLI_MUST(path, sb_board_file_read, text->bytes, text->size, rules, &file);
    }
    if (listed) {
        read_afloat(call, variant, rules, &others, &afloat);
    }
    const sb_cell island = add_islands(rules, file.marks);
    board->marks = sb_board_of_marks(rules, file.marks, afloat);
    if (island != SB_NO_CELL) {
        blame(path, &file, island, "the board is impossible: the cell", "is an island");
        return false;
    }
    if (!sb_sunk_cells_are_known(rules) && read_as_answered(board, listed)) {
        return true;
    }
    const sb_division division = sb_divide_sunk_cells(rules, file.marks, sb_whole_fleet(rules));
    read_as_whole_ships(board, listed ? afloat : division.left[0]);
    if (division.verdict == SB_DIVISION_IMPOSSIBLE) {
        blame(path, &file, division.culprit, "the board is impossible: the sunk cells at",
              "are no ship that the fleet has left, or touch another");
        return false;
    }
    const sb_cell mine = sb_stray_mine(rules, file.marks);
    if (mine != SB_NO_CELL) {
        blame(path, &file, mine, "the board is impossible: the mine at",
              "is more than the variant has, or touches a sunk ship or a mine");
        return false;
    }
    if (!listed && division.verdict == SB_DIVISION_UNDECIDED) {
        cli_fail(
            "%s: the sunk cells are too tangled to tell which ships are left; say so with --afloat",
            path);
    } else if (!listed && division.verdict != SB_DIVISION_SETTLED) {
        cli_fail("%s: the sunk cells do not settle which ships are left; say so, as with --afloat "
                 "%s or --afloat %s",
                 path, CONSOLE_TOLD(spell_fleet, rules, &division.left[0]),
                 CONSOLE_TOLD(spell_fleet, rules, &division.left[1]));
    }
    const sb_division rest = listed ? sb_divide_sunk_cells(rules, file.marks, others) : division;
    if (rest.verdict == SB_DIVISION_IMPOSSIBLE) {
        blame(path, &file, rest.culprit, "the sunk cells at", "need a ship that --afloat lists");
        exit(CLI_UNUSABLE);
    }
    return true;
}
