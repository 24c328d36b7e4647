#include "odds/review/hint.h"

#include "base/error.h"
#include "odds/review/heat.h"

sb_status sb_hint_find(const sb_view *view, const sb_volley *pending, sb_random *random,
                       sb_hint *hint, sb_error *error) {
    sb_odds *odds = NULL;
    SB_TRY(sb_odds_new(&odds, error));
    sb_heat heat;
    const sb_status status = sb_heat_find(odds, view->position, sb_other_seat(view->seat),
                                          SB_EFFORT_PLAY, sb_random_next(random), &heat, error);
    sb_odds_free(odds);
    SB_TRY(status);

    const int called_count = pending ? pending->count : 0;
    sb_cells called = {{0}};
    for (int i = 0; i < called_count; i++) {
        sb_cells_add(&called, pending->cells[i]);
    }
    const int open = sb_heat_rank(&heat, view->rules, view->enemy, &called, hint->cells);
    const int wanted = view->allowance > called_count ? view->allowance - called_count : 1;
    hint->count = wanted < open ? wanted : open;
    hint->exact = heat.exact;
    for (int i = 0; i < hint->count; i++) {
        hint->chances[i] = heat.chances[hint->cells[i]];
    }
    return SB_OK;
}
