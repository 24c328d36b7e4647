/* Follows a game with the reference shooter: who is likely to win, and what was luck.
 *
 * Aiming is that shooter's mean for a whole game, less the shots fired, those still needed, and
 * what the answers saved beside the answers that other layouts would have given. A fitted term
 * credits a search that suits a huddled fleet. */
#ifndef SB_REVIEW_FORECAST_H
#define SB_REVIEW_FORECAST_H

#include "review/outlook.h"

/* In shots; positive is good for the player. */
typedef struct sb_review {
    double hiding;
    double aiming;
    double luck;
    bool has_hiding; /* its own fleet is known */
    bool has_luck;   /* the enemy's is */
    bool rough;      /* the rules or the grid allow only a rough estimate; must be shown as one */
} sb_review;

/* One seat's shots, judged by their chances alone. They stand in where a review is rough. */
typedef struct sb_shot_sums {
    double cost;
    double luck; /* in shots */
} sb_shot_sums;

typedef struct sb_forecast sb_forecast;

#define SB_WORK_FORECAST UINT64_C(14000000) /* for a volley */

/* NULL if there is no memory. `rules` outlive it. */
sb_forecast *sb_forecast_new(const sb_ruleset *rules, uint64_t volley_work);
void sb_forecast_free(sb_forecast *forecast);

/* Each of these fails only for want of memory, and may then be tried again. `position` is that
 * after all the events noted. */

/* What the next volley at `owner`'s grid faces. It lasts until the next call. */
const sb_outlook *sb_forecast_outlook(sb_forecast *forecast, const sb_position *position,
                                      sb_seat owner);
/* Notes the next event, and advances `position` by it. */
bool sb_forecast_advance(sb_forecast *forecast, sb_position *position, sb_entry entry,
                         const sb_reply *replies);
/* `fleets` has NULL for one that is not known. */
bool sb_forecast_review(sb_forecast *forecast, const sb_position *position,
                        const sb_fleet *const fleets[2], const sb_shot_sums sums[2],
                        sb_review reviews[2]);

/* The seat's chance of winning, once a volley has been noted. A draw counts half. */
double sb_forecast_win(const sb_forecast *forecast, const sb_position *position, sb_seat seat);

#endif
