
#include "base/utf8.h"
#include "formats/drawing.h"
#include "formats/yaml/text.h"
#include "odds/marked_board.h"
#include "rules/names.h"
#include "text/typing.h"
#include "text/words.h"

#include <string.h>

static const uint32_t water_signs[] = U" .0_~·∙•○□oOоО-?^▲";
static const uint32_t ship_signs[] = U"@#■█▪●◼xX×хХsS!123456789";
static const uint32_t mine_signs[] = U"+*¤mMмМ";

static const char advice[] = "use . for water, #, a digit or a letter for a ship and * for a mine";

static bool is_water_or_mine(uint32_t sign) {
    return sb_is_among_signs(sign, water_signs) || sb_is_among_signs(sign, mine_signs);
}

static bool is_cell(uint32_t sign) {
    return is_water_or_mine(sign) || sb_is_among_signs(sign, ship_signs);
}

/* Line by line, as it would be typed. Once a line has said "mines", the rest are mines too. */
static sb_status read_lines(const char *text, size_t size, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    sb_auto_buffer words = {0};
    bool mines = false;
    long line = 1;
    sb_fleet_clear(fleet);
    for (size_t at = 0, length; at < size; at += length, line++) {
        length = sb_line_offset(text + at, size - at, 1);
        sb_buffer_clear(&words);
        for (size_t i = at; i < at + length && !(text[i] && strchr("#\r\n`", text[i])); i++) {
            sb_buffer_add(&words, text[i] ? text + i : "?", 1);
        }
        text_piece fault;
        SB_TRY(sb_buffer_status(&words, error));
        if (!text_parse_layout(rules, sb_buffer_string(&words), &mines, fleet, &fault)) {
            sb_buffer_clear(&words);
            text_misreading(&words, &fault, rules);
            return sb_fail_at(error, SB_INVALID, line, 0, "%s", sb_buffer_string(&words));
        }
    }
    return SB_OK;
}

sb_status text_fleet_list_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error) {

    const uint32_t *const alphabets[] = {text_latin_columns, sb_russian_columns};
    const sb_status status = read_lines(text, size, rules, fleet, error);
    sb_ruleset lettered = *rules;
    for (size_t i = 0; status == SB_INVALID && i < (rules->columns[0] ? 1 : 2); i++) {
        sb_fleet other;
        memcpy(lettered.columns, alphabets[i], sizeof lettered.columns);
        if (read_lines(text, size, &lettered, &other, NULL) == SB_OK) {
            *fleet = other;
            return SB_OK;
        }
    }
    return status;
}

/* A letter with a digit right after it stands somewhere. */
static bool has_cell(const char *text, size_t size) {
    for (size_t at = 1; at < size; at++) {
        if (sb_is_letter(text[at - 1]) && text[at] >= '1' && text[at] <= '9') {
            return true;
        }
    }
    return false;
}

/* The first line that has several numbers, such as "3 v 4 1" or "(0, 2)"; or 0. */
static long line_of_coordinates(const char *text, size_t size) {
    int numbers = 0;
    long line = 1;
    bool in_number = false;
    for (size_t at = 0; at < size && numbers < 2; at++) {
        const bool digit = text[at] >= '0' && text[at] <= '9';
        numbers = text[at] == '\n' ? 0 : numbers + (digit && !in_number);
        in_number = digit;
        line += text[at] == '\n';
    }
    return numbers == 2 ? line : 0;
}

/* The one kind of this size whose name starts with `sign`, or SB_NO_KIND. */
static uint8_t kind_of_initial(const sb_ruleset *rules, uint32_t sign, int size) {
    int found = SB_NO_KIND;
    int count = 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        uint32_t initial = 0;
        const char *name = rules->kinds[kind].name;
        if (rules->kinds[kind].size == size && sb_utf8_decode(name, strlen(name), &initial) > 0 &&
            sb_capital(initial) == sb_capital(sign)) {
            found = kind;
            count++;
        }
    }
    return (uint8_t)(count == 1 ? found : SB_NO_KIND);
}

/* Joined cells are one ship, unless they have different digits or, with `letters`, letters. Returns
 * a cell of a heap that can be no ship, or SB_NO_CELL. */
static sb_cell gather_ships(const sb_drawing *drawing, const sb_ruleset *rules, bool letters,
                            sb_cells left, sb_fleet *fleet) {
    for (sb_cell first = 0; sb_on_grid(rules, first); first = sb_next_cell(rules, first)) {
        if (!sb_cells_has(&left, first)) {
            continue;
        }
        sb_cells alike = {{0}};
        for (sb_cell cell = first; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
            const uint32_t sign = drawing->signs[cell];
            if (sb_cells_has(&left, cell) &&
                (!(letters || (sign >= '0' && sign <= '9')) || sign == drawing->signs[first])) {
                sb_cells_add(&alike, cell);
            }
        }
        const sb_cells joined = sb_cells_joined(&alike, first);
        if (fleet->ship_count == SB_MAX_SHIPS ||
            !sb_piece_of_cells(&joined, &fleet->ships[fleet->ship_count])) {
            return first;
        }
        sb_piece *ship = &fleet->ships[fleet->ship_count++];
        ship->kind =
            letters ? kind_of_initial(rules, drawing->signs[first], ship->size) : SB_NO_KIND;
        sb_cells_remove_piece(&left, *ship);
    }
    return SB_NO_CELL;
}

static sb_status read_drawn(const sb_drawing *drawing, const sb_ruleset *rules, bool letters,
                            sb_fleet *fleet, sb_error *error) {
    sb_cells ships = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const uint32_t sign = drawing->signs[cell];
        const bool may_be_ship = letters && rules->mine_count == 0 && sb_is_any_letter(sign);
        if (sb_is_among_signs(sign, mine_signs) && !may_be_ship) {
            fleet->mines[fleet->mine_count++] = cell;
        } else if (!sb_is_among_signs(sign, water_signs)) {
            sb_cells_add(&ships, cell);
        }
    }
    const sb_cell heap = gather_ships(drawing, rules, letters, ships, fleet);
    const bool whole = heap == SB_NO_CELL && fleet->ship_count == rules->ship_count &&
                       sb_fleet_check_part(rules, fleet, &(sb_refusal){0});
    if (!whole && rules->touching == SB_TOUCHING_ANY &&
        sb_cells_count(&ships) == rules->ship_cells) {
        const sb_division division =
            sb_divide_cells(rules, ships, sb_whole_fleet(rules), SB_DIFFER_IN_PLACES);
        if (division.verdict == SB_DIVISION_AMBIGUOUS ||
            division.verdict == SB_DIVISION_UNDECIDED) {
            return sb_fail(error, SB_INVALID,
                           "the drawing does not show where one ship ends and the next begins; "
                           "draw ships that touch with different digits or letters");
        }
        if (division.verdict == SB_DIVISION_SETTLED) {
            fleet->ship_count = division.ships.ship_count;
            memcpy(fleet->ships, division.ships.ships, sizeof fleet->ships);
            return SB_OK;
        }
    }
    return heap == SB_NO_CELL
               ? SB_OK
               : sb_fail_at(error, SB_INVALID, drawing->lines[sb_cell_row(heap)],
                            drawing->columns[heap], "the cells at %s are no ship of this fleet",
                            sb_cell_name(heap).text);
}

/* Reads it as a drawing, or else as a list. `*drawn` says which. */
static sb_status read_either(const char *text, size_t size, const sb_ruleset *rules,
                             sb_drawing *drawing, bool *drawn, sb_fleet *fleet, sb_error *error) {
    sb_legend legend = {.is_cell = is_cell,
                        .advice = advice,
                        .on_blanks = "; blanks are no cells, so write . for water"};
    sb_error fault = {0};
    *drawn = sb_drawing_read(text, size, rules, legend, drawing, &fault) == SB_OK;
    const int rows = drawing->rows_read;
    const sb_status listed =
        *drawn ? SB_INVALID : text_fleet_list_read(text, size, rules, fleet, error);
    if (!*drawn && listed != SB_INVALID && (listed != SB_OK || fleet->ship_count > 0)) {
        return listed;
    }
    const bool began_well = !*drawn && fleet->ship_count > (rows > 0);
    /* With letters for ships, the other signs for them would only hide slips. */
    legend = (sb_legend){is_water_or_mine, true, advice, legend.on_blanks, false};
    const bool letters =
        !*drawn && sb_drawing_read(text, size, rules, legend, drawing, NULL) == SB_OK;
    if (*drawn || letters) {
        *drawn = true;
        sb_fleet_clear(fleet);
        return read_drawn(drawing, rules, letters, fleet, error);
    }
    const long numbers = line_of_coordinates(text, size);
    if (rows == 0 && numbers > 0 && !has_cell(text, size)) {
        return sb_fail_at(
            error, SB_INVALID, numbers, 0,
            "numbers alone do not say where a ship lies: they may count from 0 or 1, "
            "and give the column or the row first; write each ship as B2-B4, or as B2 "
            "down 3, or draw %d rows of %d cells",
            rules->height, rules->width);
    }
    return began_well || (rows == 0 && has_cell(text, size))
               ? listed
               : sb_fail_at(error, SB_INVALID, fault.line, fault.column, "%s", fault.message);
}

sb_status text_fleet_file_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error) {
    sb_drawing drawing;
    bool drawn = false;
    SB_TRY(read_either(text, size, rules, &drawing, &drawn, fleet, error));
    sb_refusal refusal;
    if (sb_fleet_check_part(rules, fleet, &refusal)) {
        return fleet->ship_count > 0
                   ? SB_OK
                   : sb_fail(error, SB_INVALID, "the drawing has no ship; %s", advice);
    }
    sb_error fault;
    sb_refusal_fail(&refusal, &fault);
    const sb_cell cell = sb_piece_first(refusal.place);
    const bool located = drawn && refusal.place.size > 0;
    return sb_fail_at(error, SB_INVALID, located ? drawing.lines[sb_cell_row(cell)] : 0,
                      located ? drawing.columns[cell] : 0, "%s", fault.message);
}
