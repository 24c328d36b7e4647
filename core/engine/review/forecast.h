/* How a game would go on if the reference shooter took over both seats: who would win, and by how
 * much. It plays out layouts that fit, and races those play-outs under the turn rules. */
#ifndef SB_REVIEW_FORECAST_H
#define SB_REVIEW_FORECAST_H

#include "odds/odds.h"
#include "review/places.h"

/* A mean of play-outs, in shots, with its standard error. The value is NAN if there is none. */
typedef struct sb_estimate {
    double value;
    double error;
} sb_estimate;

typedef struct sb_forecast sb_forecast;

#define SB_FORECAST_BYTES ((size_t)8 << 20) /* at most */

/* NULL if there is no memory. `places` and `odds` outlive it. */
sb_forecast *sb_forecast_new(sb_ship_places *places, sb_odds *odds);
void sb_forecast_free(sb_forecast *forecast);

/* Follows a game, which `position` is of: first before any event, and then after each. False if
 * there is no memory, and the forecast is then of no more use. */
bool sb_forecast_follow(sb_forecast *forecast, const sb_position *position);

/* Seat a's chance of winning, with a draw as half; NAN if there is no estimate. */
double sb_forecast_win(const sb_forecast *forecast);

/* The shots still needed to sink `owner`'s fleet; NAN likewise. */
double sb_forecast_shots(const sb_forecast *forecast, sb_seat owner);

/* A *margin* is how many misses the loser would have had to be spared in order to win. It is
 * positive where seat a wins, and an even race is half a shot from either side. */

/* The mean margin between equals with uniform fleets. */
sb_estimate sb_forecast_first_move(const sb_forecast *forecast);

/* This game's margin, with what is left of it played out. `fleets` has NULL for one that is not
 * known. The forecast follows nothing after this. False if there is no memory. */
bool sb_forecast_margin(sb_forecast *forecast, const sb_position *position,
                        const sb_fleet *const fleets[2], sb_estimate *margin);

/* The shots that a fleet and its mirror images cost, beyond a uniform one. No game bears on it. */
sb_estimate sb_forecast_hiding(sb_forecast *forecast, const sb_fleet *fleet);

#endif
