/* The players of a round robin who have finite ratings, and those ratings: the Bradley-Terry model,
 * fitted by maximum likelihood. */
#ifndef SB_ARENA_FIELD_H
#define SB_ARENA_FIELD_H

#include "arena/totals.h"
#include "base/error.h"

typedef struct sb_field {
    int count;
    int players[SB_MAX_PLAYERS];      /* places in the totals, ascending */
    double elo[SB_MAX_PLAYERS];       /* with a mean of 0 */
    double deviation[SB_MAX_PLAYERS]; /* the standard error of each */
} sb_field;

/* The largest group in which a chain of wins leads from each to every other, which is just when the
 * fit is finite. Of equals, the one nearest to winning half its games. The totals has a game. */
void sb_field_choose(const sb_totals *totals, sb_field *field);

sb_status sb_field_rate(const sb_totals *totals, sb_field *field, sb_error *error);

#endif
