/* Elo ratings with 95% intervals. */
#ifndef SB_ARENA_RATINGS_H
#define SB_ARENA_RATINGS_H

#include "arena/totals.h"

/* A number where the games give one; never infinite. */
typedef struct sb_figure {
    bool known;
    double value;
} sb_figure;

static inline sb_figure sb_known(double value) {
    return (sb_figure){true, value};
}

typedef struct sb_rating {
    sb_figure elo;
    sb_figure low;
    sb_figure high;
} sb_rating;

/* Of two players, each is rated against the other. More are rated against the mean of the field:
 * the largest group in which a chain of wins leads from each to every other. Those who won or lost
 * all their games against the field have no finite rating, and get one bound. */
sb_status sb_rate(const sb_totals *totals, sb_rating ratings[], sb_error *error);

/* The 95% interval of a player's share of the points. */
void sb_rate_share(const sb_totals *totals, int player, double *low, double *high);

#endif
