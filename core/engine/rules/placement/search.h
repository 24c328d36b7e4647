/* A bounded search for any completion of a layout, or a proof that there is none. */
#ifndef SB_RULES_PLACEMENT_SEARCH_H
#define SB_RULES_PLACEMENT_SEARCH_H

#include "rules/placement/forms.h"
#include "rules/placement/problem.h"

/* New ships and mines alike, in no order. Each has the kind that its form carries. */
typedef struct sb_packing {
    int count;
    sb_piece pieces[SB_MAX_CELLS];
} sb_packing;

/* SB_INVALID: there is none. SB_LIMIT: undecided. `random` varies which one is found; the outcome
 * is never worse than with NULL. Adds the steps taken to `*steps`. */
sb_status sb_search(const sb_placement *placement, const sb_form_table *table, sb_random *random,
                    long *steps, sb_packing *found);

#endif
