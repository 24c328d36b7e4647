/* How many shots a script needs to sink a fleet that never fires back. */
#pragma once

#include "arena/play.h"
#include "arena/ratings.h"

/* The caller zeroes it and fills the first part. Uniform fleets follow from rules and seed. */
typedef struct sb_bench {
    sb_named_rules variant;
    sb_entrant players[2]; /* the shooter, and who places the fleets: uniformly, unless a script */
    uint64_t seed;
    uint64_t games;

    uint64_t played;
    uint64_t ends[SB_END_TIME + 1];       /* games, by sb_end */
    uint64_t histogram[SB_MAX_CELLS + 1]; /* games, by sb_counted_shots */
    uint64_t volleys; /* where the fleet was not sunk, one for each shot counted */
    sb_move_times times;
} sb_bench;

typedef struct sb_mean {
    sb_figure mean;
    sb_figure margin; /* half the width of its 95% interval, which takes two games */
} sb_mean;

/* Taking each of them fills in the bench. */
sb_games sb_bench_games(sb_bench *bench);

static inline sb_status sb_bench_run(sb_bench *bench, const sb_runner *runner, sb_error *error) {
    const sb_games games = sb_bench_games(bench);
    return sb_run_games(runner, &games, error);
}

sb_mean sb_bench_shots(const sb_bench *bench);
/* No way of failing may flatter a script: a fleet that was not sunk counts as every cell, and a
 * forfeit of the hider as the fewest shots that there could be. */
int sb_counted_shots(const sb_ruleset *rules, const sb_outcome *outcome);

/* ---- exploit.c: fitting a rival to a script ---- */

/* The caller zeroes it, fills the first part of `uniform`, whose `games` are the search's, and
 * frees `rival`. All is measured after the search, on other seeds. */
typedef struct sb_exploit {
    sb_bench uniform; /* the script's shots at uniform fleets */
    sb_bench fixed;   /* and at the rival's */
    sb_bench studied; /* the rival's shots at the script's fleets */
    uint64_t duels;
    uint64_t half_points; /* the rival's */
    sb_fleet fleet;
    sb_buffer rival; /* its Lua source */
} sb_exploit;

/* All the games that it will play, the measuring too. */
uint64_t sb_exploit_length(const sb_exploit *exploit);
/* If it is interrupted, the rival is the best so far. */
sb_status sb_exploit_run(sb_exploit *exploit, const sb_runner *runner, sb_error *error);
