/* How a game would go on if the reference shooter took over both seats: who would win, and by how
 * much. It plays out layouts that fit, and races those play-outs under the turn rules.
 *
 * A *margin* is how many misses the loser would have had to be spared in order to win. It is
 * positive where seat a wins, and an even race is half a shot from either side. */
#pragma once

#include "odds/odds.h"
#include "review/ledger.h"
#include "review/places.h"

typedef struct sb_forecast sb_forecast;

/* NULL if there is no memory, which is also all that the others fail for. The three outlive it. */
sb_forecast *sb_forecast_new(sb_ship_places *places, sb_odds *odds, const sb_position *position);
void sb_forecast_free(sb_forecast *forecast);

/* Call it before the position's first event, and after each. `*win` is seat a's chance of winning,
 * with a draw as half; NAN if there is no estimate. */
sb_status sb_forecast_follow(sb_forecast *forecast, double *win);

/* The shots still needed to sink `owner`'s fleet; NAN likewise. */
double sb_forecast_shots(const sb_forecast *forecast, sb_seat owner);

/* Enters hiding, the first move, and the margin with the rest played out, if there is an estimate.
 * `fleets` are as for sb_analyse. */
sb_status sb_forecast_close(sb_forecast *forecast, const sb_fleet *const fleets[2],
                            sb_ledger *ledger);
