#include "formats/board/board_file.h"

#include "base/error.h"
#include "formats/board/signs.h"
#include "rules/names.h"

#include <string.h>

/* By sb_mark, the usual one first. Those that look Latin again are Cyrillic. */
static const uint32_t *const signs[SB_MARK_COUNT] = {
    [SB_MARK_UNKNOWN] = U".?_·∙•", [SB_MARK_MISS] = U"oO0~○оО", [SB_MARK_HIT] = U"xX×хХ",
    [SB_MARK_SUNK] = U"#",         [SB_MARK_MINE] = U"*",       [SB_MARK_REVEALED] = U"rR!",
    [SB_MARK_SHOT] = U"%",         [SB_MARK_ISLAND] = U"^▲"};

char sb_board_file_sign(sb_mark mark) {
    const uint32_t *known = signs[mark == SB_MARK_WATER ? SB_MARK_MISS : mark];
    return (char)(known ? known[0] : '.');
}

/* SB_MARK_COUNT if it has none. */
static int mark_of(uint32_t sign) {
    int mark = 0;
    while (mark < SB_MARK_COUNT && !(signs[mark] && sb_is_among_signs(sign, signs[mark]))) {
        mark++;
    }
    return mark;
}

static bool is_cell(uint32_t sign) {
    return mark_of(sign) < SB_MARK_COUNT;
}

static const char *misfit(const sb_ruleset *rules, sb_cell cell, int mark) {
    if (mark == SB_MARK_ISLAND && !sb_cells_has(&rules->islands, cell)) {
        return "is drawn as an island, but the variant has none there";
    }
    return mark == SB_MARK_SHOT && !rules->totals
               ? "is drawn as one of a volley's totals, but the variant has no 'totals'"
               : NULL;
}

sb_status sb_board_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_board_file *file, sb_error *error) {
    const sb_legend legend = {is_cell,
                              "use . unknown, o water, x hit, # sunk, * mine or r revealed", true};
    sb_drawing drawing;
    SB_TRY(sb_drawing_read(text, size, rules, legend, &drawing, error));
    *file = (sb_board_file){.marks = {SB_MARK_UNKNOWN}};
    memcpy(file->lines, drawing.lines, sizeof file->lines);
    memcpy(file->columns, drawing.columns, sizeof file->columns);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int mark = mark_of(drawing.signs[cell]);
        const char *fault = misfit(rules, cell, mark);
        if (fault) {
            return sb_fail_at(error, SB_INVALID, file->lines[sb_cell_row(cell)],
                              file->columns[cell], "%s %s", sb_cell_name(cell).text, fault);
        }
        const bool island = sb_cells_has(&rules->islands, cell) && mark <= SB_MARK_MISS;
        file->marks[cell] = (uint8_t)(island ? SB_MARK_ISLAND : mark);
    }
    return SB_OK;
}
