/* The reference shooter, which is quick enough to play thousands of games for one review.
 *
 * It finishes a ship that it has hit, and otherwise fires where the most places of the ships left
 * cross. After each volley it learns all that `tells: cells` would tell, whatever the rules. */
#ifndef SB_REVIEW_SHOOTER_H
#define SB_REVIEW_SHOOTER_H

#include "base/random.h"
#include "rules/hidden/evidence.h"

/* How one shot went: a miss, a mine, or SB_COURSE_HIT plus the shots that the fleet then has left
 * for a turn. */
enum { SB_COURSE_MISS, SB_COURSE_MINE, SB_COURSE_HIT };

/* The shots that sank a fleet. */
typedef struct sb_course {
    int count;
    uint8_t results[SB_MAX_CELLS];
} sb_course;

typedef struct sb_shooter sb_shooter;

/* NULL if there is no memory. `rules` outlive it. */
sb_shooter *sb_shooter_new(const sb_ruleset *rules);
void sb_shooter_free(sb_shooter *shooter);

/* Sets where the games that follow start. */
void sb_shooter_face(sb_shooter *shooter, const sb_evidence *evidence);

/* Where it would search from there; SB_NO_CELL if no cell is open. */
sb_cell sb_shooter_search_cell(const sb_shooter *shooter);

/* Sinks `pieces`, which are those that the evidence leaves, with their kinds. It is first told the
 * answers to `given`, which may be NULL, and those are no part of `course`. */
void sb_shooter_play(sb_shooter *shooter, const sb_piece *pieces, int count, const sb_volley *given,
                     sb_random *random, sb_course *course);

/* About what a game from an untouched grid takes. */
uint64_t sb_shooter_work(const sb_shooter *shooter);

#endif
