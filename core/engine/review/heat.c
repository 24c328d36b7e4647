#include "review/heat.h"

#include "base/error.h"

void sb_heat_of_chances(const sb_ruleset *rules, const sb_board *board, const sb_chances *found,
                        sb_heat *heat) {
    *heat = (sb_heat){.known = found->total > 0, .exact = found->exact && found->total > 0};
    for (sb_cell cell = 0; heat->known && sb_on_grid(rules, cell);
         cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark == SB_MARK_REVEALED) {
            heat->chances[cell] = 1;
        } else if (mark == SB_MARK_UNKNOWN) {
            heat->chances[cell] = (float)((double)found->cells[cell] / (double)found->total);
        }
    }
}

sb_status sb_heat_find(sb_odds *odds, const sb_position *position, sb_seat owner, sb_effort effort,
                       uint64_t seed, sb_heat *heat, sb_error *error) {
    sb_chances found;
    SB_TRY(sb_position_chances(odds, position, owner, effort, seed, &found, error));
    sb_heat_of_chances(&position->rules, &position->boards[owner], &found, heat);
    return SB_OK;
}

void sb_hint_of_heat(const sb_view *view, const sb_volley *pending, const sb_heat *heat,
                     sb_hint *hint) {
    const sb_ruleset *rules = view->rules;
    const int called_count = pending ? pending->count : 0;
    sb_cells taken = {{0}};
    for (int i = 0; i < called_count; i++) {
        sb_cells_add(&taken, pending->cells[i]);
    }
    const int wanted = view->allowance > called_count ? view->allowance - called_count : 1;
    hint->exact = heat->exact;
    for (hint->count = 0; heat->known && hint->count < wanted; hint->count++) {
        sb_cell best = SB_NO_CELL;
        for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
            if (sb_mark_is_open(sb_board_mark(view->enemy, cell)) && !sb_cells_has(&taken, cell) &&
                (best == SB_NO_CELL || heat->chances[cell] > heat->chances[best])) {
                best = cell;
            }
        }
        if (best == SB_NO_CELL) {
            return;
        }
        sb_cells_add(&taken, best);
        hint->cells[hint->count] = best;
        hint->chances[hint->count] = heat->chances[best];
    }
}
