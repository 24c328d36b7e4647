/* All that a table needs to know of one game. */
#ifndef SB_ARENA_OUTCOME_H
#define SB_ARENA_OUTCOME_H

#include "rules/position.h"

typedef enum sb_finish {
    SB_FINISH_SUNK,     /* the winner sank the last ship */
    SB_FINISH_BACKFIRE, /* the loser did */
    SB_FINISH_RESIGNED,
    SB_FINISH_FORFEIT,
    SB_FINISH_DRAWN /* seat a then stands as the winner in the other fields */
} sb_finish;

/* Those of scripts. A seat that is unproven counts as having resigned. */
enum { SB_FORFEIT_KINDS = SB_FORFEIT_TIME + 1 };

/* Small, since `standings` keeps one for each game. */
typedef struct sb_outcome {
    uint64_t match;      /* tells matches apart; the same within one */
    uint64_t number;     /* in its match, from 1; 0 outside any */
    uint16_t series;     /* the length of its match's series; 0 where games come in pairs */
    uint16_t players[2]; /* by sb_seat: their places in the list of players */
    uint16_t shots;      /* that the winner fired */
    uint16_t volleys;
    uint8_t winner;  /* an sb_seat */
    uint8_t finish;  /* an sb_finish */
    uint8_t forfeit; /* for SB_FINISH_FORFEIT, an sb_forfeit */
} sb_outcome;

/* Fills in what a finished game tells: the fields from `shots` on. */
void sb_outcome_read(sb_outcome *outcome, const sb_position *game);

/* Games 1 to this many are a pair or a series, and so on. */
static inline uint64_t sb_group_size(uint64_t series) {
    return series > 0 ? series : 2;
}

static inline int sb_outcome_winner(const sb_outcome *outcome) {
    return outcome->players[outcome->winner];
}

static inline int sb_outcome_loser(const sb_outcome *outcome) {
    return outcome->players[!outcome->winner];
}

#endif
