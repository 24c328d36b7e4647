/* How many shots a script needs to sink a fleet that never fires back. */
#ifndef SB_ARENA_BENCH_H
#define SB_ARENA_BENCH_H

#include "arena/pool.h"
#include "arena/ratings.h"

/* The caller zeroes it and fills the first part. Uniform fleets depend on the rules and the seed.
 */
typedef struct sb_bench {
    sb_named_rules variant;
    sb_entrant script;
    sb_entrant hider;      /* if it is a script, it places the fleets */
    const sb_fleet *fleet; /* the same one in every game; or NULL */
    uint64_t seed;
    uint64_t games;

    uint64_t played;
    uint64_t cleared;                     /* the other games are left out of the means */
    uint64_t forfeits[SB_FORFEIT_KINDS];  /* by sb_forfeit */
    uint64_t backfired;                   /* games in which mines sank the script's own fleet */
    uint64_t histogram[SB_MAX_CELLS + 1]; /* fleets cleared, by shots taken */
    uint64_t volleys;                     /* in the games cleared */
    sb_move_times times;
} sb_bench;

typedef struct sb_mean {
    sb_figure mean;
    sb_figure margin; /* half the width of its 95% interval, which takes two games */
} sb_mean;

sb_status sb_bench_run(sb_bench *bench, const sb_pool *pool, sb_error *error);

sb_mean sb_bench_shots(const sb_bench *bench);

#endif
