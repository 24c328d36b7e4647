/* Exactly uniform layouts from a census. */
#ifndef SB_ODDS_EXACT_DRAW_H
#define SB_ODDS_EXACT_DRAW_H

#include "base/random.h"
#include "odds/exact/census.h"

/* Appends one of the layouts, of which there must be some. Returns the work. */
uint64_t sb_draw_layout(const sb_census *census, sb_random *random, sb_fleet *layout);

#endif
