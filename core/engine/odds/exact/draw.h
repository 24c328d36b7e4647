/* Exactly uniform layouts from the tables of a count. */
#ifndef SB_ODDS_EXACT_DRAW_H
#define SB_ODDS_EXACT_DRAW_H

#include "base/random.h"
#include "odds/exact/sweeps.h"

/* Appends one of the layouts, of which there must be some. Returns the work. */
uint64_t sb_draw_layout(const sb_sweeps *tables, sb_random *random, sb_fleet *layout);

#endif
