/* Wald's sequential test, on pairs of games: is the first player stronger? */
#ifndef SB_ARENA_SPRT_H
#define SB_ARENA_SPRT_H

#include "arena/head_to_head.h"

typedef struct sb_sprt {
    double elo0;  /* H0: the first player is ahead by this much at most */
    double elo1;  /* H1: by this much at least; above elo0 */
    double alpha; /* the chance of accepting H1 when H0 holds */
    double beta;  /* and of accepting H0 when H1 holds */
} sb_sprt;

#define SB_DEFAULT_SPRT ((sb_sprt){.elo0 = 0, .elo1 = 20, .alpha = 0.05, .beta = 0.05})

typedef enum sb_sprt_verdict { SB_SPRT_OPEN, SB_SPRT_H0, SB_SPRT_H1 } sb_sprt_verdict;

typedef struct sb_sprt_state {
    sb_sprt_verdict verdict;
    double ratio; /* the log of the likelihood under H1 over that under H0 */
    double lower; /* at or below it H0 is accepted */
    double upper; /* at or above it, H1 */
} sb_sprt_state;

/* Single games do not count. */
sb_sprt_state sb_sprt_judge(const sb_sprt *test, const sb_head_to_head *pairing);

#endif
