/* The account of a game's result, in shots. docs/analysis.md defines its lines. */
#pragma once

#include "rules/position.h"

typedef enum sb_ledger_line {
    SB_HIDING,
    SB_AIMING,
    SB_FIRST_MOVE, /* with any handicap */
    SB_LUCK,
    SB_LEDGER_LINES
} sb_ledger_line;

extern const char *const sb_ledger_line_words[SB_LEDGER_LINES];

/* One seat's side. */
typedef struct sb_review {
    double lines[SB_LEDGER_LINES]; /* positive if good for it; NAN if not known */
    bool rough;                    /* by the rules; it must be shown as such */
} sb_review;

typedef struct sb_ledger {
    sb_review reviews[2];
    double margin;                  /* seat a's known lines less seat b's; or NAN */
    double errors[SB_LEDGER_LINES]; /* the standard error of the lead in each line */
    sb_ledger_line decided_by;      /* SB_LEDGER_LINES if nothing can be named */
} sb_ledger;

/* What `seat` gained on the other by one line. */
static inline double sb_ledger_lead(const sb_ledger *ledger, sb_seat seat, sb_ledger_line line) {
    return ledger->reviews[seat].lines[line] - ledger->reviews[sb_other_seat(seat)].lines[line];
}

/* The game's result is that of its shooting, and not of a resignation, a forfeit or a lie. */
static inline bool sb_was_played_out(const sb_position *game) {
    return game->end != SB_END_NONE && game->end == game->turns.end;
}

/* Enters luck and `decided_by`, once all else is there. Luck's error is until then the margin's. */
void sb_ledger_close(sb_ledger *ledger, const sb_position *game);
