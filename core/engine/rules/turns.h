/* The turn rules: who fires next, how many shots, and when the shooting ends. They need no grid, so
 * the referee and a review's play-outs run the same ones. */
#pragma once

#include "rules/ruleset.h"

/* Why the seat to act may fire. */
typedef enum sb_turn_reason {
    SB_TURN_USUAL,
    SB_TURN_SHOOT_AGAIN,
    SB_TURN_ENEMY_SKIPPED, /* the other seat paid a turn for a mine */
    SB_TURN_ENEMY_SPENT,   /* the other seat has no shots left */
    SB_TURN_LAST           /* its fleet is sunk, and `equal_turns` gives it the last word */
} sb_turn_reason;

/* Why a game has ended. */
typedef enum sb_end {
    SB_END_NONE,
    SB_END_SUNK,     /* the loser's fleet by the winner; in a draw, both */
    SB_END_BACKFIRE, /* the loser's fleet by a backfire */
    SB_END_OUT_OF_SHOTS,
    SB_END_RESIGNED,
    SB_END_LIED, /* see sb_position.lied */
    /* The forfeits, in the order of sb_forfeit. */
    SB_END_ILLEGAL,
    SB_END_ERROR,
    SB_END_BUDGET,
    SB_END_MEMORY,
    SB_END_TIME,
    SB_END_ABSENT,
    SB_END_UNPROVEN
} sb_end;

/* A win has the value of its sb_seat. A game is called off if a seat is absent before the first
 * shot, or if both have lied: it then counts for nothing. */
typedef enum sb_result { SB_A_WINS, SB_B_WINS, SB_DRAW, SB_CALLED_OFF } sb_result;

static inline sb_result sb_loss_of(sb_seat seat) {
    return (sb_result)sb_other_seat(seat);
}

/* What is left of a fleet. */
typedef struct sb_afloat {
    int ships;   /* 0 once it is sunk */
    int longest; /* the largest one's cells */
} sb_afloat;

/* A plain value. Arrays are by sb_seat. */
typedef struct sb_turns {
    sb_end end;       /* SB_END_NONE while the shooting goes on */
    sb_result result; /* once it has ended */
    sb_seat turn;
    sb_turn_reason reason;
    int allowance;  /* the most cells in the next volley */
    bool last_turn; /* b is sunk, and has the last word */
    bool one_sided; /* b never fires, and a has no limit on its shots */
    int turns_owed[2];
    int shots_fired[2];
    sb_afloat afloat[2];
} sb_turns;

/* What a volley did. */
typedef struct sb_volley_effect {
    int shots;
    int hits; /* on the target's ships, sinkings included */
    int mines;
    sb_afloat target; /* afterwards */
    sb_afloat own;    /* likewise: a backfire may have changed it */
} sb_volley_effect;

/* Both fleets are whole, and a is to fire. */
sb_turns sb_turns_start(const sb_ruleset *rules, bool one_sided);

/* INT_MAX where there is no limit. */
int sb_shots_left(const sb_turns *turns, const sb_ruleset *rules, sb_seat seat);

/* After a volley by turns->turn. Reveals are no matter of turns, and are left to the position. */
void sb_turns_advance(sb_turns *turns, const sb_ruleset *rules, const sb_volley_effect *volley);
