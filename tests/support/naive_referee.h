/* A second referee, written from the rules as plainly as possible. It knows both fleets, keeps only
 * what happened at each cell, and works everything else out afresh each time. */
#pragma once

#include "rules/position.h"

enum { NAIVE_SIDE = 12, NAIVE_NOBODY = -1, NAIVE_DRAW = 2, NAIVE_CALLED_OFF = 3 };

typedef struct naive_cell {
    int piece;    /* a ship's number, or a negative code */
    sb_mark said; /* SB_MARK_UNKNOWN until it is shot */
    bool pooled;
    bool revealed;
} naive_cell;

typedef struct naive_seat {
    naive_cell cells[NAIVE_SIDE][NAIVE_SIDE];
    sb_fleet fleet;
    sb_secrecy secrecy;
    bool placed;
    bool shown;
    bool lied;
    int turns_owed;
    int shots_fired;
} naive_seat;

typedef struct naive {
    const sb_ruleset *rules;
    int format;
    naive_seat seats[2];
    int turn;
    int winner;     /* a seat, NAIVE_NOBODY while the game goes on, or one of the others */
    int extra;      /* the allowance of a further volley or of the last turn, or 0 */
    int mines_owed; /* reveals */
    bool last_turn;
    sb_end end;
} naive;

/* A hidden or sealed placing holds its fleet too. A showing is judged only as to its turn. Fills
 * `told` for a volley. An illegal move may leave the referee spoilt. */
bool naive_act(naive *referee, const sb_move *move, sb_reply *told);

/* After a showing that naive_act took, and that is false. */
void naive_note_lie(naive *referee, int seat);

sb_phase naive_phase(const naive *referee);
int naive_allowance(const naive *referee);
int naive_required(const naive *referee);
int naive_afloat(const naive *referee, int seat);
sb_mark naive_mark(const naive *referee, int seat, int x, int y);
bool naive_owes_showing(const naive *referee, int seat);
