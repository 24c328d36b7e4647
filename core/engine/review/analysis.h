/* The review of a game: each volley's cost, the chance of winning, and the ledger that accounts for
 * the result. docs/analysis.md has the definitions.
 *
 * All that is said of an event follows from the public history up to it, and all work is counted,
 * so a game has one review on every machine. */
#ifndef SB_REVIEW_ANALYSIS_H
#define SB_REVIEW_ANALYSIS_H

#include "review/costs.h"

enum {
    SB_REVIEW_METHOD = 3,       /* figures that were kept under another number are outdated */
    SB_REVIEW_BYTES = 100 << 20 /* the most that the review of any game takes, with its page */
};

enum { SB_EITHER_SEAT = -1, SB_NO_EVENT = -1, SB_COSTLIEST = 3 };

typedef enum sb_ledger_line {
    SB_HIDING,
    SB_AIMING,
    SB_FIRST_MOVE, /* with any handicap */
    SB_LUCK,
    SB_LEDGER_LINES
} sb_ledger_line;

extern const char *const sb_ledger_line_words[SB_LEDGER_LINES];

/* One seat's side of the ledger. */
typedef struct sb_review {
    double lines[SB_LEDGER_LINES]; /* in shots, positive if good for it; NAN if not known */
    bool rough; /* the rules or the grid allow only a rough estimate, which must be shown as one */
} sb_review;

typedef struct sb_ledger {
    sb_review reviews[2];
    /* Seat a's lines less seat b's, as far as they are known. NAN if there is no estimate. */
    double margin;
    double errors[SB_LEDGER_LINES]; /* the standard error of the lead in each line */
    sb_ledger_line decided_by; /* SB_LEDGER_LINES if nothing can be named */
    int swing; /* the event that most raised the chance of a winner by shooting, or SB_NO_EVENT */
} sb_ledger;

/* What `seat` gained on the other by one line. */
static inline double sb_ledger_lead(const sb_ledger *ledger, sb_seat seat, sb_ledger_line line) {
    return ledger->reviews[seat].lines[line] - ledger->reviews[sb_other_seat(seat)].lines[line];
}

/* The game's result is that of its shooting, and not of a resignation, a forfeit or a lie. */
static inline bool sb_was_played_out(const sb_position *game) {
    return game->end != SB_END_NONE && game->end == game->turns.end;
}

/* The event tells of its mover's own grid, by a reveal or a backfire. */
static inline bool sb_gives_away(const sb_log *log, const sb_entry *entry) {
    bool gives = entry->kind == SB_MOVE_REVEAL;
    for (int i = 0; i < entry->shot_count; i++) {
        gives |= log->shots[entry->first_shot + i].backfire != SB_UNFIRED;
    }
    return gives;
}

typedef struct sb_analysis sb_analysis;

/* Does no work yet. `game` and `fleets` must outlive it. `fleets` has NULL for one that is not known
 * or may not be shown; a fleet whose every piece has been located is known anyway. */
sb_status sb_analysis_new(const sb_position *game, const sb_fleet *const fleets[2],
                          sb_analysis **analysis, sb_error *error);
void sb_analysis_free(sb_analysis *analysis);

/* Analyses the next event, or after the last draws up the ledger. That takes milliseconds as a rule,
 * so a screen can step between keys. After a failure the analysis can only be freed. */
sb_status sb_analysis_step(sb_analysis *analysis, sb_error *error);
sb_status sb_analysis_finish(sb_analysis *analysis, sb_error *error);

const sb_position *sb_analysis_game(const sb_analysis *analysis);

/* How many events have been analysed. */
int sb_analysis_progress(const sb_analysis *analysis);

/* NULL until the analysis is finished. */
const sb_ledger *sb_analysis_ledger(const sb_analysis *analysis);

/* The chances on `owner`'s grid after the last event, once the analysis is finished. */
const sb_heat *sb_analysis_last_heat(const sb_analysis *analysis, sb_seat owner);

/* The review of event `index`, from 0; NULL unless it is a volley that has been analysed. */
const sb_volley_review *sb_analysis_volley(const sb_analysis *analysis, int index);

/* `seat`'s chance of winning after so many events, with a draw as half. NAN if they have not been
 * analysed, or there is no estimate. */
double sb_analysis_win(const sb_analysis *analysis, sb_seat seat, int events);

/* These look at the volleys analysed so far, of `seat` or of SB_EITHER_SEAT. */

/* The events of up to three that have an inaccurate shot or worse, costliest first. Returns how
 * many. */
int sb_costliest_volleys(const sb_analysis *analysis, int seat, int events[SB_COSTLIEST]);

/* The nearest with a mistake or a blunder after `event` (`step` 1) or before it (-1); else
 * SB_NO_EVENT. */
int sb_next_mistake(const sb_analysis *analysis, int seat, int event, int step);

/* What a seat did in the first `events` events. A backfire is nobody's shot or hit. */
typedef struct sb_score {
    int shots; /* cells called */
    int hits;
    int hints;
} sb_score;

sb_score sb_score_after(const sb_position *game, sb_seat seat, int events);

#endif
