#include "service/sides.h"

#include "service/values.h"
#include "text/figures.h"

#include <stdio.h>

/* As assets/shared/marks.js reads them. */
static const char mark_characters[SB_MARK_COUNT] = {
    [SB_MARK_UNKNOWN] = '.',  [SB_MARK_WATER] = '~', [SB_MARK_MISS] = 'o',
    [SB_MARK_HIT] = 'x',      [SB_MARK_SUNK] = '#',  [SB_MARK_MINE] = '*',
    [SB_MARK_REVEALED] = '!', [SB_MARK_SHOT] = '?',  [SB_MARK_ISLAND] = '^'};

static json_t *marks_of(const sb_ruleset *rules, const sb_board *board) {
    char marks[SB_MAX_CELLS + 1] = "";
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        marks[page_cell(rules, cell)] = mark_characters[sb_board_mark(board, cell)];
    }
    return json_string(marks);
}

static json_t *ships_of(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    const sb_piece *ships = fleet ? fleet->ships : board->sunk;
    json_t *list = json_array();
    int failed = 0;
    for (int i = 0; i < (fleet ? fleet->ship_count : board->sunk_count); i++) {
        failed |= json_array_append_new(
            list, json_pack("{so ss sb}", "cells", page_piece(rules, ships[i]), "name",
                            page_ship_name(rules, ships[i].kind).text, "sunk",
                            sb_cells_cover_piece(&board->shot, ships[i])));
    }
    return page_unless(failed, list);
}

static json_t *afloat_of(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    json_t *list = json_array();
    int failed = 0;
    int told = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        const bool told_afloat =
            told < board->afloat_count && board->afloat_kinds[told] == rules->fleet_kinds[i];
        told += told_afloat;
        const bool afloat = fleet ? !sb_cells_cover_piece(&board->shot, fleet->ships[i])
                                  : told_afloat && board->hit_count < rules->ship_cells;
        failed |= json_array_append_new(list, json_boolean(afloat));
    }
    return page_unless(failed, list);
}

json_t *page_side(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet) {
    return json_pack("{so sb so so so}", "marks", marks_of(rules, board), "whole", fleet != NULL,
                     "ships", ships_of(rules, board, fleet), "mines",
                     fleet ? page_cells(rules, fleet->mines, fleet->mine_count) : json_array(),
                     "afloat", afloat_of(rules, board, fleet));
}

json_t *page_heat(const sb_ruleset *rules, const sb_heat *heat) {
    char percents[2 * SB_MAX_CELLS + 1] = "";
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        snprintf(&percents[2 * page_cell(rules, cell)], 3, "%02x",
                 (unsigned)text_whole_percent(heat->chances[cell]));
    }
    return json_pack("{ss sb}", "percents", percents, "exact", heat->exact);
}
