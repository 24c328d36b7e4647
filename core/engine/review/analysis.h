/* Each shot of a game against the best one. docs/analysis.md has the definitions.
 *
 * Only the public history is used, and estimates are seeded by the event's number, so a game has
 * one analysis, and it may be shown to either seat while the game goes on. */
#ifndef SB_REVIEW_ANALYSIS_H
#define SB_REVIEW_ANALYSIS_H

#include "review/forecast.h"
#include "review/judgement.h"

enum {
    SB_REVIEW_METHOD = 2,       /* figures that were kept under another number are outdated */
    SB_REVIEW_BYTES = 100 << 20 /* the most that the review of any game takes, with its page */
};

/* Chances run from 0 to 1, and are those before the volley: all its cells are called blind. */
typedef struct sb_shot_review {
    sb_reply shot;
    double chance; /* that the cell held a ship */
    sb_cell best;  /* the cell to have called instead; the shot's own if none was better */
    double best_chance;
    bool wasted;
    sb_judgement judged; /* which also counts the water that a shot clears */
} sb_shot_review;

typedef struct sb_volley_review {
    sb_seat seat; /* the shooter */
    bool exact;   /* false for an estimate, which must be shown as one */
    /* The chance of a ship on each cell of the enemy's grid, by sb_cell; 0 where already shot. */
    float heat[SB_CELL_SLOTS];
    double win;     /* the shooter's chance after it, with equal play from there; a draw is half */
    sb_mark pooled; /* what it told of each cell whose answer was pooled */
    sb_costs costs;
    int shot_count;
    sb_shot_review shots[]; /* in the order called */
} sb_volley_review;

/* One seat's shooting in the events analysed so far. */
typedef struct sb_score {
    int shots; /* cells called */
    int hits;  /* `hit` and `sunk` answers; a backfire earns nobody one */
    int wasted;
    int hints;
    double expected; /* hits */
    double accuracy; /* 0 to 1: the shots' chances over the best ones'. 1 before any shot */
    double luck;     /* hits - expected */
    bool exact;      /* no volley was estimated */
} sb_score;

typedef struct sb_analysis sb_analysis;

/* Does no work yet. `game` is borrowed: it must outlive the analysis, and may gain events. */
sb_status sb_analysis_new(const sb_position *game, sb_analysis **analysis, sb_error *error);
void sb_analysis_free(sb_analysis *analysis);

/* How many of the game's events have been analysed, and whether that is all of them. */
int sb_analysis_progress(const sb_analysis *analysis);
bool sb_analysis_done(const sb_analysis *analysis);

/* Analyses the next event, if there is one: at most a tenth of a second or two, so a screen can
 * step between keys. After a failure the same step may be tried again. */
sb_status sb_analysis_step(sb_analysis *analysis, sb_error *error);
/* Steps until done. */
sb_status sb_analysis_finish(sb_analysis *analysis, sb_error *error);

/* The review of event `index`, from 0; NULL unless it is a volley that has been analysed. It lasts
 * as long as the analysis. */
const sb_volley_review *sb_analysis_volley(const sb_analysis *analysis, int index);

/* A second try: the judgement of a shot at `cell`, on the grid, in place of one of the volley's. */
sb_judgement sb_try_shot(const sb_volley_review *volley, sb_cell cell);

/* Both seats' hiding, aiming and luck, over all that has been analysed. It takes about as long as
 * ten steps, so keep the result. `fleets` has NULL for one that is not known or may not be shown; a
 * fleet whose every piece has been located is known anyway. */
sb_status sb_analysis_review(sb_analysis *analysis, const sb_fleet *const fleets[2],
                             sb_review reviews[2], sb_error *error);

/* Over all that has been analysed, or over as much of it as lies in the first `events` events. */
sb_score sb_analysis_score(const sb_analysis *analysis, sb_seat seat);
sb_score sb_analysis_score_after(const sb_analysis *analysis, sb_seat seat, int events);

#endif
