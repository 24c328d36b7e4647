/* Foretells the shots that a sea will still cost. It sees the fleet, which the shooter does not. */
#ifndef FIT_CRITIC_H
#define FIT_CRITIC_H

#include "sea.h"
#include "weights.h"

/* A row for each number of boats and of longer ships that are not yet found. */
enum { MOST_COUNTED = 4, CRITIC_ROWS = (MOST_COUNTED + 1) * (MOST_COUNTED + 1) };

typedef struct critic {
    weights rows[CRITIC_ROWS];
} critic;

enum { FOUND, LONG, SHORT, SINGLE, KINDS };

/* All that the critic needs and that a miss leaves as it is. */
typedef struct outline {
    weights *row; /* NULL once the fleet is sunk */
    float features[MOST_WEIGHTS];
    float fixed;            /* what those add up to */
    cell_set berths[KINDS]; /* each cell under the first kind of piece that has it */
} outline;

/* `own` is the shooter's sea, and `pending` the shots that are left of a volley under way. */
outline outline_of(critic *judge, const sea *waters, marks now, const sea *own, int pending);

/* Completes the features, for these cells being unknown. */
float foretell(outline *known, cell_set unknown);

#endif
