/* The reference shooter, which is quick enough to play thousands of games for one review.
 *
 * It finishes a ship that it has hit, and otherwise fires where the most places of the ships left
 * cross. After each volley it learns all that `tells: cells` would tell, whatever the rules. */
#pragma once

#include "base/random.h"
#include "review/places.h"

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

typedef struct sb_shooter sb_shooter;

/* One block for free(), or NULL. `places` outlive it. */
sb_shooter *sb_shooter_new(sb_ship_places *places);

/* Sets where the games that follow start, and narrows the places to that. */
void sb_shooter_face(sb_shooter *shooter, const sb_evidence *evidence);

/* Sinks what the evidence leaves of `fleet`, whose ships have their kinds. Returns the work. */
uint64_t sb_shooter_play(sb_shooter *shooter, const sb_fleet *fleet, sb_random *random,
                         sb_course *course);
