/* The cells most likely to hold a ship, from what one seat may know. */
#ifndef SB_REVIEW_HINT_H
#define SB_REVIEW_HINT_H

#include "review/heat.h"
#include "rules/view.h"

typedef struct sb_hint {
    /* The open cells that would best complete the volley, likeliest first: as many as are still to
     * be called, or one while the seat is not to fire. 0 only if no open cell is left to call. */
    int count;
    sb_cell cells[SB_MAX_CELLS];
    double chances[SB_MAX_CELLS]; /* that cells[i] holds a ship, 0 to 1 */
    bool exact;                   /* false for an estimate, which must be shown as one */
} sb_hint;

/* `heat` is of the enemy's grid. `pending` holds the cells called so far, and may be NULL. A full
 * volley gets one cell too. Equal chances go in reading order. */
void sb_hint_of_heat(const sb_view *view, const sb_volley *pending, const sb_heat *heat,
                     sb_hint *hint);

#endif
