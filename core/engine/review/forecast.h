/* How a game would go on if the reference shooter took over both seats: who would win, and by how
 * much. It plays out layouts that fit, and races those play-outs under the turn rules.
 *
 * A *margin* is how many misses the loser would have had to be spared in order to win. It is
 * positive where seat a wins, and an even race is half a shot from either side. */
#pragma once

#include "base/random.h"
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

/* ---- shooter.c: the reference shooter ---- */

/* One shot, and what it left of the fleet. */
typedef struct sb_step {
    sb_cell cell;
    uint8_t answer; /* SB_MISS, SB_HIT (also for a sinking) or SB_MINE */
    uint8_t ships;
    uint8_t longest;
} sb_step;

/* The shots that sink a fleet. */
typedef struct sb_course {
    int count;
    sb_step steps[SB_MAX_CELLS];
} sb_course;

/* It is quick enough to play thousands of games for one review. It finishes a ship that it has hit,
 * and otherwise fires where the most places of the ships left cross. After each volley it learns
 * all that `tells: cells` would tell, whatever the rules. */
typedef struct sb_shooter sb_shooter;

/* One block for free(), or NULL. `places` outlive it. */
sb_shooter *sb_shooter_new(sb_ship_places *places);

/* Sets where the games that follow start, and narrows the places to that. */
void sb_shooter_face(sb_shooter *shooter, const sb_evidence *evidence);

/* Sinks what the evidence leaves of `fleet`, whose ships have their kinds. Returns the work. */
uint64_t sb_shooter_play(sb_shooter *shooter, const sb_fleet *fleet, sb_random *random,
                         sb_course *course);
