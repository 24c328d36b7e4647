/* The review of a game: each volley's cost, the chance of winning, and the ledger.
 *
 * All that is said of an event follows from the public history up to it, and all work is counted,
 * so a game has one review on every machine. */
#pragma once

#include "base/error.h"
#include "review/costs.h"
#include "review/ledger.h"

enum { SB_REVIEW_METHOD = 3 }; /* figures that were kept under another number are outdated */
enum { SB_EITHER_SEAT = -1, SB_NO_EVENT = -1, SB_COSTLIEST = 3 };

typedef struct sb_analysis {
    const sb_position *game;
    sb_ledger ledger;
    int swing;             /* the event that most raised a winner's chance; or SB_NO_EVENT */
    sb_heat last_heats[2]; /* by the grid's owner, after the last event */
    double wins[SB_MAX_EVENTS + 1];
    sb_judgement shots[SB_MAX_SHOTS];
    size_t bytes;               /* taken of the embedder's bound */
    sb_volley_review volleys[]; /* by event */
} sb_analysis;

/* Takes two seconds at most; NULL if there is no memory. `game` must outlive it. `fleets` has NULL
 * for one that is not known or may not be shown; one that is wholly located is known anyway. */
sb_analysis *sb_analyse(const sb_position *game, const sb_fleet *const fleets[2]);
void sb_analysis_free(sb_analysis *analysis);
SB_DEFINE_AUTO(sb_analysis_free, sb_analysis *)
#define sb_auto_analysis SB_AUTO(sb_analysis_free_at) sb_analysis

/* NULL unless event `index`, from 0, is a volley. This and the next take NULL for no analysis. */
static inline const sb_volley_review *sb_analysis_volley(const sb_analysis *analysis, int index) {
    const bool played = analysis && index >= 0 && index < analysis->game->log.entry_count;
    return played && analysis->volleys[index].shot_count > 0 ? &analysis->volleys[index] : NULL;
}

/* `seat`'s chance of winning after so many events, with a draw as half; or NAN. */
double sb_analysis_win(const sb_analysis *analysis, sb_seat seat, int events);

typedef struct sb_costliest {
    int count;
    int events[SB_COSTLIEST + 1]; /* the last is room to sort in */
} sb_costliest;

/* Those of `seat`, or SB_EITHER_SEAT, that have an inaccurate shot or worse, costliest first. */
sb_costliest sb_costliest_volleys(const sb_analysis *analysis, int seat);

/* Its nearest mistake or blunder after `event` (`step` 1) or before it (-1); else SB_NO_EVENT. */
int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step);

/* What a seat did in the first `events` events. A backfire is nobody's shot or hit. */
typedef struct sb_score {
    int shots; /* cells called */
    int hits;
    int hints;
} sb_score;

sb_score sb_score_after(const sb_position *game, sb_seat seat, int events);
