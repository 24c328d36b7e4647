/* The moments of an analysis that are worth a player's attention. Events count from 0, and only
 * those analysed so far are looked at. */
#ifndef SB_REVIEW_HIGHLIGHTS_H
#define SB_REVIEW_HIGHLIGHTS_H

#include "review/analysis.h"

enum { SB_EITHER_SEAT = -1, SB_NO_EVENT = -1, SB_COSTLIEST = 3 };

typedef struct sb_costly_shot {
    int event;
    sb_judgement judged;
} sb_costly_shot;

/* `seat` is an sb_seat or SB_EITHER_SEAT. */

/* Up to three shots that are inaccurate or worse, costliest first. Returns how many. */
int sb_costliest_shots(const sb_analysis *analysis, int seat, sb_costly_shot shots[SB_COSTLIEST]);

/* The nearest volley with a mistake or a blunder after `event` (`step` 1) or before it (-1); else
 * SB_NO_EVENT. */
int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step);

/* The costliest shot of a volley. */
const sb_judgement *sb_worst_shot(const sb_volley_review *volley);

typedef struct sb_turning_point {
    int event; /* SB_NO_EVENT if there is none */
    double before;
    double after;
} sb_turning_point;

/* The volley, of either seat, that most raised this seat's chance of winning. */
sb_turning_point sb_find_turning_point(const sb_analysis *analysis, sb_seat seat);

#endif
