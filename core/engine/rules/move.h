/* What a seat does. The public sb_action is the part of this that replay format 1 can say. */
#ifndef SB_RULES_MOVE_H
#define SB_RULES_MOVE_H

#include "base/hash.h"
#include "rules/fleet.h"

typedef enum sb_move_kind {
    SB_MOVE_PLACE,
    SB_MOVE_FIRE,
    SB_MOVE_REVEAL,
    SB_MOVE_HINT,
    SB_MOVE_RESIGN,
    SB_MOVE_FORFEIT,
    SB_MOVE_SHOW
} sb_move_kind;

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

#endif
