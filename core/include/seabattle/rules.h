/* The plain values that a game is made of. None holds a pointer, so all may be copied. */
#ifndef SEABATTLE_RULES_H
#define SEABATTLE_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum { SB_MAX_SIDE = 26, SB_MAX_CELLS = SB_MAX_SIDE * SB_MAX_SIDE, SB_MAX_SHIPS = 100 };

/* Columns and rows count from 0, so A1 is (0, 0). Cells compare in reading order. */
typedef uint16_t sb_cell;

static inline sb_cell sb_cell_at(int column, int row) {
    return (sb_cell)(row * 32 + column);
}

static inline int sb_cell_column(sb_cell cell) {
    return cell % 32;
}

static inline int sb_cell_row(sb_cell cell) {
    return cell / 32;
}

typedef enum sb_seat { SB_SEAT_A, SB_SEAT_B } sb_seat;
typedef enum sb_touching { SB_TOUCHING_NONE, SB_TOUCHING_CORNERS, SB_TOUCHING_ANY } sb_touching;
typedef enum sb_mine_effect { SB_MINE_REVEAL, SB_MINE_SKIP_TURN, SB_MINE_BACKFIRE } sb_mine_effect;

enum { SB_SALVO_OFF = 0, SB_SALVO_SHIPS = -1 };

/* Start from sb_rules_default(): later releases may add fields. */
typedef struct sb_rules {
    int width;
    int height;
    int ship_count;
    uint8_t fleet[SB_MAX_SHIPS]; /* ship lengths, longest first */
    sb_touching touching;
    int salvo; /* SB_SALVO_OFF, SB_SALVO_SHIPS or the shots in a turn's first volley */
    bool shoot_again;
    int mine_count;
    sb_mine_effect mine_effect;
} sb_rules;

typedef struct sb_ship {
    sb_cell start; /* the top or left end */
    uint8_t length;
    bool down; /* false for a one-cell boat */
} sb_ship;

typedef struct sb_layout {
    int ship_count;
    int mine_count;
    sb_ship ships[SB_MAX_SHIPS];
    sb_cell mines[SB_MAX_CELLS];
} sb_layout;

typedef struct sb_volley {
    int count;
    sb_cell cells[SB_MAX_CELLS];
} sb_volley;

typedef enum sb_action_kind {
    SB_PLACE,
    SB_FIRE,
    SB_REVEAL,
    SB_HINT,
    SB_RESIGN,
    SB_FORFEIT
} sb_action_kind;

typedef enum sb_forfeit {
    SB_FORFEIT_ILLEGAL,
    SB_FORFEIT_ERROR,
    SB_FORFEIT_BUDGET,
    SB_FORFEIT_MEMORY,
    SB_FORFEIT_TIME,    /* a program took too long */
    SB_FORFEIT_ABSENT,  /* a seat let the game's pace pass */
    SB_FORFEIT_UNPROVEN /* format 2's claim: a sealed seat gave no answer or showing */
} sb_forfeit;

/* What a seat does. */
typedef struct sb_action {
    sb_action_kind kind;
    sb_seat seat;
    union {
        sb_layout layout;   /* SB_PLACE */
        sb_volley volley;   /* SB_FIRE */
        sb_cell revealed;   /* SB_REVEAL */
        sb_forfeit forfeit; /* SB_FORFEIT */
    };
} sb_action;

typedef enum sb_answer { SB_UNFIRED, SB_MISS, SB_HIT, SB_SUNK, SB_MINE } sb_answer;

typedef struct sb_shot {
    sb_cell cell;
    uint8_t answer;   /* an sb_answer */
    uint8_t backfire; /* the sb_answer on the shooter's own grid; SB_UNFIRED if there was none */
    sb_ship ship;     /* what the shot or its backfire sank; length 0 if nothing */
} sb_shot;

/* An accepted action with its outcome: one line of a replay. */
typedef struct sb_event {
    sb_action action;
    sb_shot shots[SB_MAX_CELLS]; /* for SB_FIRE, one for each cell of the volley */
} sb_event;

#ifdef __cplusplus
extern "C" {
#endif

/* The classic game: 10x10, ships of 5, 4, 3, 3 and 2 that may not touch, one shot a turn. */
sb_rules sb_rules_default(void);

#ifdef __cplusplus
}
#endif

#endif
