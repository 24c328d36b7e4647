#include "review/hint.h"

void sb_hint_of_heat(const sb_view *view, const sb_volley *pending, const sb_heat *heat,
                     sb_hint *hint) {
    const int called_count = pending ? pending->count : 0;
    sb_cells called = {{0}};
    for (int i = 0; i < called_count; i++) {
        sb_cells_add(&called, pending->cells[i]);
    }
    const int wanted = view->allowance > called_count ? view->allowance - called_count : 1;
    hint->count = sb_heat_best(heat, view->rules, view->enemy, &called, wanted, hint->cells);
    hint->exact = heat->exact;
    for (int i = 0; i < hint->count; i++) {
        hint->chances[i] = heat->chances[hint->cells[i]];
    }
}
