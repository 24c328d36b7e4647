/* A bounded search for any completion of a layout, or a proof that there is none. */
#ifndef SB_RULES_PLACEMENT_SEARCH_H
#define SB_RULES_PLACEMENT_SEARCH_H

#include "rules/placement/placement.h"

/* New ships and mines alike, in no order. */
typedef struct sb_segments {
    int count;
    sb_segment pieces[SB_MAX_CELLS];
} sb_segments;

/* SB_INVALID: there is none. SB_LIMIT: undecided. `random` varies which one is found; the outcome
 * is never worse than with NULL. Adds the steps taken to `*steps`. */
sb_status sb_search(const sb_placement *placement, sb_random *random, long *steps,
                    sb_segments *found);

#endif
