/* All that has been told in a game, and nothing else. It advances by told events. */
#ifndef SB_RULES_POSITION_H
#define SB_RULES_POSITION_H

#include "rules/board.h"
#include "rules/log.h"
#include "rules/move.h"
#include "rules/turns.h"
#include "seabattle/game.h"

enum { SB_LATEST_FORMAT = 3 };

/* Fixed before the first event. */
typedef struct sb_terms {
    /* The replay format, or 0 for the latest. In 1, a places first, a seat resigns only in its
     * turn, and every fleet is recorded. Up to 2 nobody is absent, a lie is no event, and every
     * sealed winner owes a showing. */
    int format;
    bool one_sided; /* seat b places a fleet, but never fires */
} sb_terms;

/* Large and free of pointers: keep it off the stack. Arrays of two are by sb_seat. */
typedef struct sb_position {
    sb_ruleset rules;
    sb_terms terms;
    sb_board boards[2]; /* by the grid's owner */
    bool placed[2];
    sb_secrecy secrecy[2];
    bool shown[2];
    bool lied[2];      /* its showing proved that, so it is not `shown` */
    sb_turns turns;    /* already past any reveals that are owed */
    int turns_owed[2]; /* RENAMED: in turns */
    sb_phase phase;    /* SB_OVER once the shooting has ended, even if a showing is owed */
    sb_seat turn;      /* while placing, the first seat that has not */
    sb_turn_reason reason;
    bool last_turn; /* RENAMED: in turns */
    int allowance;
    int reveals_owed;
    sb_end end;
    sb_result result; /* once it is over */
    bool drawn;       /* RENAMED: result == SB_DRAW */
    sb_seat winner;   /* RENAMED: result, where sb_position_is_won */
    bool unproven;    /* RENAMED: end */
    sb_log log;
} sb_position;

/* `rules` have passed sb_ruleset_check, and may be the position's own. */
void sb_position_start(sb_position *position, const sb_ruleset *rules, sb_terms terms);

/* Adds an event that has been judged. `replies` are a volley's, entry->shot_count of them. */
void sb_position_advance(sb_position *position, const sb_entry *entry, const sb_reply *replies);

/* Makes `past` what `position` was after its first `events` events. They may be the same. */
void sb_position_rewind(const sb_position *position, int events, sb_position *past);

/* RENAMED: sb_turns_advance */
static inline int sb_allowance_with(const sb_ruleset *rules, int afloat, int longest) {
    const int salvo = sb_salvo(rules, SB_SEAT_A);
    return salvo == SB_SALVO_LONGEST ? longest : salvo < 0 ? afloat : salvo > 0 ? salvo : 1;
}

/* It is over, and neither drawn nor called off: `result` is the winner's sb_seat. */
static inline bool sb_position_is_won(const sb_position *position) {
    return position->phase == SB_OVER && position->result <= SB_B_WINS;
}

/* A sealed seat owes one if it has won or drawn by shooting. */
bool sb_position_owes_showing(const sb_position *position, sb_seat seat);

/* Over, with no showing owed: there is a result. */
static inline bool sb_position_is_finished(const sb_position *position) {
    return position->phase == SB_OVER && !sb_position_owes_showing(position, SB_SEAT_A) &&
           !sb_position_owes_showing(position, SB_SEAT_B);
}

/* The record does not give this seat's fleet, but could. */
static inline bool sb_position_is_unshown(const sb_position *position, sb_seat seat) {
    return position->secrecy[seat] != SB_RECORDED && !position->shown[seat];
}

/* Whether a mine that the seat to act strikes on `cell` shoots its own grid. */
static inline bool sb_position_backfires(const sb_position *position, sb_cell cell) {
    return position->rules.mine_effect == SB_MINE_BACKFIRE && !position->turns.last_turn &&
           !sb_cells_has(&position->boards[position->turn].shot, cell);
}

#endif
