/* All that has been told in a game, and nothing else. It advances by told events. */
#pragma once

#include "base/hash.h"
#include "rules/board.h"
#include "rules/fleet.h"
#include "rules/turns.h"

/* ---- What a seat does ---- */

typedef enum sb_move_kind {
    SB_MOVE_PLACE,
    SB_MOVE_FIRE,
    SB_MOVE_REVEAL,
    SB_MOVE_HINT,
    SB_MOVE_RESIGN,
    SB_MOVE_FORFEIT,
    SB_MOVE_SHOW
} sb_move_kind;

typedef enum sb_forfeit {
    SB_FORFEIT_ILLEGAL,
    SB_FORFEIT_ERROR,
    SB_FORFEIT_BUDGET,
    SB_FORFEIT_MEMORY,
    SB_FORFEIT_TIME,    /* the last of a script's */
    SB_FORFEIT_ABSENT,  /* a seat let the game's pace pass */
    SB_FORFEIT_UNPROVEN /* format 2's claim: a sealed seat gave no answer or showing */
} sb_forfeit;

typedef struct sb_volley {
    int count;
    sb_cell cells[SB_MAX_CELLS];
} sb_volley;

/* How a fleet is placed: in the record, on paper, or behind a seal. */
typedef enum sb_secrecy { SB_RECORDED, SB_HIDDEN, SB_SEALED } sb_secrecy;

/* A plain value. Fields that its kind does not use are 0. */
typedef struct sb_move {
    sb_move_kind kind;
    sb_seat seat;
    sb_secrecy secrecy; /* SB_MOVE_PLACE */
    sb_hex proof;       /* of a sealed fleet: the seal when placing, the salt when showing */
    union {
        sb_fleet layout;    /* SB_MOVE_PLACE if SB_RECORDED, and SB_MOVE_SHOW */
        sb_volley volley;   /* SB_MOVE_FIRE */
        sb_cell revealed;   /* SB_MOVE_REVEAL */
        sb_forfeit forfeit; /* SB_MOVE_FORFEIT */
    };
} sb_move;

/* Begins a move without clearing the whole union. */
static inline void sb_move_start(sb_move *move, sb_move_kind kind, sb_seat seat) {
    move->kind = kind;
    move->seat = seat;
    move->secrecy = SB_RECORDED;
    move->proof.hex[0] = '\0';
    sb_fleet_clear(&move->layout);
}

/* A move with what was told of it: one line of a replay. */
typedef struct sb_played_move {
    sb_move action;
    sb_reply shots[SB_MAX_CELLS]; /* for SB_MOVE_FIRE, one for each cell of the volley */
} sb_played_move;

/* ---- The public history: every event, but not where anything was placed ---- */

enum {
    SB_MAX_HINTS = 5000,
    /* Each cell of each grid is shot once and revealed once at most. Then come an ending, two
     * showings, or one and a forfeit for want of the other. */
    SB_MAX_EVENTS = 2 + 4 * SB_MAX_CELLS + SB_MAX_HINTS + 1 + 3,
    /* A cell is called once, even if it stays unfired. */
    SB_MAX_SHOTS = 2 * SB_MAX_CELLS
};

typedef struct sb_entry {
    uint8_t kind;        /* an sb_move_kind */
    uint8_t seat;        /* an sb_seat */
    uint8_t forfeit;     /* SB_MOVE_FORFEIT: an sb_forfeit */
    uint8_t secrecy;     /* SB_MOVE_PLACE: an sb_secrecy */
    bool unsettled;      /* what it tells of a hidden grid was taken on trust */
    bool lie;            /* SB_MOVE_SHOW: it fits its seal, but not the rules or an answer */
    sb_cell revealed;    /* SB_MOVE_REVEAL */
    uint16_t first_shot; /* SB_MOVE_FIRE: where the volley starts in sb_log.shots */
    uint16_t shot_count; /* 0 for other kinds */
} sb_entry;

/* Only ever appended to. */
typedef struct sb_log {
    int entry_count;
    int shot_count;
    int hint_count;
    sb_entry entries[SB_MAX_EVENTS];
    sb_reply shots[SB_MAX_SHOTS];
} sb_log;

/* The index of the seat's latest volley among the events, or -1. */
int sb_latest_volley(const sb_log *log, sb_seat shooter);
/* For each sb_cell of the enemy's grid, the number of the volley that called it, from 1; else 0.
 * Returns how many volleys there are. */
int sb_number_volleys(const sb_log *log, sb_seat shooter, uint16_t numbers[SB_CELL_SLOTS]);

/* ---- The position ---- */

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
    bool lied[2];   /* its showing proved that, so it is not `shown` */
    sb_turns turns; /* already past any reveals that are owed */
    sb_phase phase; /* SB_OVER once the shooting has ended, even if a showing is owed */
    sb_seat turn;   /* while placing, the first seat that has not */
    sb_turn_reason reason;
    int allowance;
    int reveals_owed;
    sb_end end;
    sb_result result; /* once it is over */
    sb_log log;
} sb_position;

/* `rules` have passed sb_ruleset_check, and may be the position's own. */
void sb_position_start(sb_position *position, const sb_ruleset *rules, sb_terms terms);

/* Adds an event that has been judged. `replies` are a volley's, entry->shot_count of them. */
void sb_position_advance(sb_position *position, const sb_entry *entry, const sb_reply *replies);

/* Makes `past` what `position` was after its first `events` events. They may be the same. */
void sb_position_rewind(const sb_position *position, int events, sb_position *past);

/* It is over, and neither drawn nor called off: `result` is the winner's sb_seat. */
static inline bool sb_position_is_won(const sb_position *position) {
    return position->phase == SB_OVER && position->result <= SB_B_WINS;
}

/* A sealed seat owes one if it has won or drawn by shooting. */
bool sb_position_owes_showing(const sb_position *position, sb_seat seat);

/* Over, with no showing owed. */
static inline bool sb_position_is_finished(const sb_position *position) {
    return position->phase == SB_OVER && !sb_position_owes_showing(position, SB_SEAT_A) &&
           !sb_position_owes_showing(position, SB_SEAT_B);
}

/* The record does not give this seat's fleet, but could. A liar has had its showing. */
static inline bool sb_position_is_unshown(const sb_position *position, sb_seat seat) {
    return position->secrecy[seat] != SB_RECORDED && !position->shown[seat] &&
           !position->lied[seat];
}

/* Whether a mine that the seat to act strikes on `cell` shoots its own grid. */
static inline bool sb_position_backfires(const sb_position *position, sb_cell cell) {
    return position->rules.mine_effect == SB_MINE_BACKFIRE && !position->turns.last_turn &&
           !sb_cells_has(&position->boards[position->turn].shot, cell);
}
