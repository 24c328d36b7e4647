#include "formats/board/fleet_file.h"

#include "base/input.h"
#include "formats/board/signs.h"
#include "formats/yaml/text.h"
#include "rules/notation.h"

#include <string.h>

static const uint32_t water_signs[] = U".0_~·∙•○□oOоО-?^▲";
static const uint32_t ship_signs[] = U"@#■█▪●◼xX×хХsS!123456789";
static const uint32_t mine_signs[] = U"+*¤mMмМ";

static bool is_cell(uint32_t sign) {
    return sb_is_among_signs(sign, water_signs) || sb_is_among_signs(sign, ship_signs) ||
           sb_is_among_signs(sign, mine_signs);
}

/* False if the text is no list of ships. Else `status` says whether it is a good one. */
static bool read_list(const char *text, size_t size, const sb_ruleset *rules, sb_fleet *fleet,
                      sb_status *status, sb_error *error) {
    sb_notation notation = {.rules = rules};
    sb_buffer list = {0};
    for (size_t at = 0, next; at < size; at = next) {
        next = at + sb_line_offset(text + at, size - at, 1);
        size_t end = at;
        while (end < next && text[end] != '#' && text[end] != '\n' && text[end] != '\r') {
            end++;
        }
        sb_buffer_add(&list, text + at, end - at);
        sb_buffer_text(&list, ";");
    }
    const char *words = sb_buffer_string(&list);
    const size_t understood = sb_notation_layout(&notation, words, list.size, fleet);
    const bool is_list = understood == list.size ? fleet->ship_count > 0 : fleet->ship_count > 1;
    *status = sb_buffer_status(&list, error);
    if (*status == SB_OK && is_list && understood < list.size) {
        *status = sb_fail(error, SB_INVALID, "expected a ship such as A1-A4, not '%.*s'",
                          (int)strcspn(words + understood, ";"), words + understood);
    } else if (*status == SB_OK && is_list && notation.latin && notation.foreign) {
        *status = sb_fail(error, SB_INVALID, "the fleet mixes alphabets in its columns");
    }
    sb_buffer_free(&list);
    return is_list || *status != SB_OK;
}

/* Cuts a heap of cells into the fleet's ships, where those may lie side by side. */
typedef struct cutting {
    const sb_ruleset *rules;
    sb_fleet trial;
    sb_fleet found;
    int ways;
    int steps;
} cutting;

static void toggle(sb_cells *cells, sb_piece piece) {
    for (int row = 0; row < piece.height; row++) {
        cells->rows[sb_cell_row(piece.corner) + row] ^= sb_piece_row(piece, row);
    }
}

/* It goes a level deeper for each ship, so SB_MAX_SHIPS at most. */
// NOLINTNEXTLINE(misc-no-recursion)
static void cut(cutting *work, sb_cells *left) {
    const sb_ruleset *rules = work->rules;
    sb_cell first = 0;
    while (sb_on_grid(rules, first) && !sb_cells_has(left, first)) {
        first = sb_next_cell(rules, first);
    }
    if (!sb_on_grid(rules, first)) {
        work->ways += work->ways == 0 || !sb_fleet_contains(&work->found, &work->trial);
        work->found = work->trial;
        return;
    }
    uint8_t kinds[SB_MAX_SHIPS];
    const int missing = sb_fleet_missing_kinds(rules, &work->trial, kinds);
    for (int i = 0; i < missing && work->ways < 2 && --work->steps > 0; i++) {
        sb_piece forms[SB_MAX_FORMS];
        int count = i > 0 && kinds[i] == kinds[i - 1] ? 0 : sb_kind_forms(rules, kinds[i], forms);
        work->steps -= count;
        while (count-- > 0) {
            sb_piece ship = forms[count];
            const sb_cell lead = sb_piece_first(ship);
            ship.corner = (sb_cell)(first - lead);
            if (lead <= sb_cell_column(first) && sb_piece_on_grid(rules, ship) &&
                sb_cells_cover_piece(left, ship)) {
                work->trial.ships[work->trial.ship_count++] = ship;
                toggle(left, ship);
                cut(work, left);
                toggle(left, ship);
                work->trial.ship_count--;
            }
        }
    }
}

/* Joined cells are one ship, unless they have different digits. Returns a cell of a heap that can
 * be no ship, or SB_NO_CELL. */
static sb_cell gather_ships(const sb_drawing *drawing, const sb_ruleset *rules, sb_cells left,
                            sb_fleet *fleet) {
    for (sb_cell first = 0; sb_on_grid(rules, first); first = sb_next_cell(rules, first)) {
        if (!sb_cells_has(&left, first)) {
            continue;
        }
        sb_cells alike = {{0}};
        for (sb_cell cell = first; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
            const uint32_t sign = drawing->signs[cell];
            if (sb_cells_has(&left, cell) &&
                (!sb_is_digit_sign(sign) || sign == drawing->signs[first])) {
                sb_cells_add(&alike, cell);
            }
        }
        const sb_cells joined = sb_cells_joined(&alike, first);
        if (fleet->ship_count == SB_MAX_SHIPS ||
            !sb_piece_of_cells(&joined, &fleet->ships[fleet->ship_count])) {
            return first;
        }
        toggle(&left, fleet->ships[fleet->ship_count++]);
    }
    return SB_NO_CELL;
}

static sb_status read_drawn(const sb_drawing *drawing, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    sb_cells ships = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_is_among_signs(drawing->signs[cell], ship_signs)) {
            sb_cells_add(&ships, cell);
        } else if (sb_is_among_signs(drawing->signs[cell], mine_signs)) {
            fleet->mines[fleet->mine_count++] = cell;
        }
    }
    const sb_cell heap = gather_ships(drawing, rules, ships, fleet);
    const bool whole = heap == SB_NO_CELL && fleet->ship_count == rules->ship_count &&
                       sb_fleet_check_part(rules, fleet, &(sb_refusal){0});
    if (!whole && rules->touching == SB_TOUCHING_ANY &&
        sb_cells_count(&ships) == rules->ship_cells) {
        cutting work = {.rules = rules, .trial = *fleet, .steps = 100000};
        work.trial.ship_count = 0;
        cut(&work, &ships);
        if (work.ways > 1 || work.steps <= 0) {
            return sb_fail(error, SB_INVALID,
                           "the drawing does not show where one ship ends and the next begins; "
                           "draw ships that touch with different digits");
        }
        if (work.ways == 1) {
            *fleet = work.found;
            return SB_OK;
        }
    }
    return heap == SB_NO_CELL
               ? SB_OK
               : sb_fail_at(error, SB_INVALID, drawing->lines[sb_cell_row(heap)],
                            drawing->columns[heap], "the cells at %s are no ship of this fleet",
                            sb_cell_name(heap).text);
}

sb_status sb_fleet_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_fleet *fleet, sb_error *error) {
    const sb_legend legend = {is_cell, "use . for water, # or a digit for a ship and * for a mine",
                              false};
    sb_drawing drawing;
    sb_status status = sb_drawing_read(text, size, rules, legend, &drawing, error);
    const bool drawn = status == SB_OK;
    sb_status listed = SB_OK;
    sb_fleet_clear(fleet);
    if (drawn) {
        status = read_drawn(&drawing, rules, fleet, error);
    } else if (status != SB_LIMIT && read_list(text, size, rules, fleet, &listed, error)) {
        status = listed;
    }
    SB_TRY(status);
    sb_refusal refusal;
    if (sb_fleet_check_part(rules, fleet, &refusal)) {
        return fleet->ship_count > 0
                   ? SB_OK
                   : sb_fail(error, SB_INVALID, "the drawing has no ship; %s", legend.advice);
    }
    sb_error fault;
    sb_refusal_fail(&refusal, &fault);
    const sb_cell cell = sb_piece_first(refusal.place);
    const bool located = drawn && refusal.place.size > 0;
    return sb_fail_at(error, SB_INVALID, located ? drawing.lines[sb_cell_row(cell)] : 0,
                      located ? drawing.columns[cell] : 0, "%s", fault.message);
}

sb_status sb_fleet_file_load(sb_input input, const sb_ruleset *rules, sb_fleet *fleet,
                             sb_error *error) {
    sb_buffer text = {0};
    sb_status status = sb_input_read_text(input, 1, "a fleet", &text, error);
    if (status == SB_OK) {
        status = sb_fleet_file_read(sb_buffer_string(&text), text.size, rules, fleet, error);
    }
    sb_buffer_free(&text);
    return status;
}
