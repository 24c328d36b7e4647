/* The steps of one sweep over a problem.
 *
 * A sweep visits the cells line by line, and at each either leaves it empty or starts a piece
 * there. Its state is a *frontier*, the set of cells ahead that are still available, and a *usage*,
 * how many pieces of each kind are placed. A usage is a number with a digit for each kind, the
 * longest ships first. */
#ifndef SB_ODDS_EXACT_PLAN_H
#define SB_ODDS_EXACT_PLAN_H

#include "odds/exact/problem.h"
#include "odds/store.h"

enum {
    SB_MAX_USAGES = 16384,
    SB_MAX_EFFECTS = 2 * SB_MAX_SIDE + 2,
    SB_FRONTIER_WORDS = (SB_MAX_CELLS + 63) / 64,
    SB_LANES = 8, /* arrays by usage are read this many at a time, so they have as many to spare */
    SB_ANY_CROSSING = -1
};

/* A set of usages: bit i stands for the `usages_per_bit` usages from i * usages_per_bit on. */
__extension__ typedef unsigned __int128 sb_usages;

/* What a move does to a usage. */
typedef struct sb_effect {
    sb_usages allowed;
    const uint64_t *room; /* by usage: all ones if it has the piece to spare, else 0 */
    int step;             /* added to a usage */
    int bit_step;
    bool mine;
} sb_effect;

typedef struct sb_sweep_move {
    sb_segment piece; /* length 0 leaves the cell empty */
    uint8_t effect;
} sb_sweep_move;

typedef struct sb_sweep {
    bool by_columns;
    int most_crossing;      /* ships that lie across the lines, or SB_ANY_CROSSING */
    bool has_equal_to_come; /* so it must leave that one some of the work allowed */
} sb_sweep;

/* Starts as {0}. A *stop* is a cell where the sweep has something to decide; bit i of a frontier is
 * stop i. */
typedef struct sb_plan {
    sb_effect effects[SB_MAX_EFFECTS];
    sb_usages complete;
    sb_store rooms;
    int effect_count;
    int usage_count;
    int usages_per_bit;
    int fleet_usages; /* usage u has placed everything if (u + 1) % fleet_usages is 0 */

    sb_store moves; /* of sb_sweep_move */
    sb_store masks; /* for each move two frontiers: the stops it needs, and those it leaves */
    uint64_t known[SB_FRONTIER_WORDS];
    int first_move[SB_MAX_CELLS + 1]; /* by stop */
    int stop_count;
    int words; /* of a frontier */
    /* Boats and mines are one kind, and which are which is settled afterwards. */
    bool singles_merged;
} sb_plan;

/* SB_LIMIT if there are more than SB_MAX_USAGES usages. Adds to `*work`. */
sb_status sb_plan_make(sb_plan *plan, const sb_problem *problem, sb_sweep sweep, uint64_t *work);
void sb_plan_free(sb_plan *plan);

static inline const sb_sweep_move *sb_plan_moves(const sb_plan *plan, int stop) {
    return (const sb_sweep_move *)plan->moves.bytes + plan->first_move[stop];
}

static inline int sb_plan_move_count(const sb_plan *plan, int stop) {
    return stop < plan->stop_count ? plan->first_move[stop + 1] - plan->first_move[stop] : 0;
}

#endif
