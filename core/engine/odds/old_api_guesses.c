/* What scripts of api 1 and 2 get where there is no estimate. These are no chances, but saved games
 * rerun on them. */
#include "odds/context.h"

enum { ROUGH_TOTAL = 1 << 24 };

/* With no layout to walk from: each ship as if it were alone, and some ship on each known cell. */
static void guess_roughly(const sb_choices *choices, sb_chances *chances) {
    uint64_t *cells = chances->cells;
    chances->total = ROUGH_TOTAL;
    for (int piece = 0; piece < choices->piece_count - choices->problem.mines; piece++) {
        const sb_segment_list places = choices->places[choices->lengths[piece]];
        for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
            const uint64_t share =
                (uint64_t)places.count /
                (sb_cells_meet_piece(&choices->problem.known, sb_segment_piece(*place)) ? 4 : 1);
            for (int i = 0; i < place->length; i++) {
                uint64_t *cell = &cells[sb_segment_cell(*place, i)];
                *cell += (ROUGH_TOTAL - *cell) / (share + 1);
            }
        }
        chances->work += 20 * (uint64_t)places.count;
    }
}

/* With too many places to list: the cells not yet accounted for, spread evenly. */
static void guess_evenly(const sb_evidence *evidence, sb_chances *chances) {
    const sb_ruleset *rules = evidence->rules;
    const int known = sb_cells_count(&evidence->ship);
    const int open = rules->width * rules->height - known - sb_cells_count(&evidence->no_ship);
    int hidden = -known;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        hidden += evidence->ships_left[kind] * rules->kinds[kind].size;
    }
    chances->total = (uint64_t)(open > hidden ? open : hidden) + 1;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        chances->cells[cell] =
            hidden > 0 && !sb_cells_has(&evidence->no_ship, cell) ? (uint64_t)hidden : 0;
    }
}

void sb_guess_for_old_apis(const sb_odds *odds, const sb_board *board, const sb_evidence *evidence,
                           sb_chances *chances) {
    chances->none = false;
    if (!evidence) {
        guess_roughly(&odds->estimating, chances);
        sb_make_marks_certain(odds, board, chances);
        return;
    }
    if (odds->too_many_places) {
        guess_evenly(evidence, chances);
    } else {
        sb_guess_from_promises(&odds->weighing, chances);
    }
    sb_make_told_certain(odds, evidence, chances);
}
