/* One seat's grid as the page's script draws it. Each function gives NULL if memory ran out. */
#ifndef PAGE_SIDES_H
#define PAGE_SIDES_H

#include "odds/odds.h"
#include "odds/review/analysis.h"
#include "rules/referee.h"

#include <jansson.h>

/* The script numbers cells in reading order. */
static inline int page_cell(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

/* A `Side` with no positions yet. */
json_t *page_side(const sb_referee *game, sb_seat seat);

/* A `Position`. Its heat is that of `volley`, if one was fired at this very position. Otherwise
 * `volley` is NULL, and the heat is found with `odds` in at most `limit` work. */
json_t *page_position(const sb_referee *game, sb_seat seat, const sb_volley_review *volley,
                      sb_odds *odds, uint64_t limit);

#endif
