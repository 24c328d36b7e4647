/* The steps of one sweep over a problem.
 *
 * A sweep visits the cells line by line, and at each either leaves it empty or starts a piece
 * there. Its state is a *frontier*, the set of cells ahead that are still available, and a *usage*,
 * how many pieces of each kind are placed. A usage is a number with a digit for each kind, the
 * longest ships first. */
#pragma once

#include "base/memory.h"
#include "odds/problem.h"

#include <stdint.h>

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
    sb_scratch rooms;
    int effect_count;
    int usage_count;
    int usages_per_bit;
    int fleet_usages; /* usage u has placed everything if (u + 1) % fleet_usages is 0 */

    sb_scratch moves; /* of sb_sweep_move */
    sb_scratch masks; /* for each move two frontiers: the stops it needs, and those it leaves */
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

/* The frontiers that a sweep can reach, joined by its moves. A layout is a path from the first
 * node to the last that places every piece.
 *
 * A frontier belongs to the layer of its first available stop, so a move jumps over the cells that
 * are taken. The last layer holds the empty frontier alone. */

/* It has a value for each of `span` usages from `low` on, in a table from index `at` on. */
typedef struct sb_graph_node {
    uint32_t first_edge; /* its edges end where the next node's start */
    uint32_t at;
    uint16_t low;
    uint16_t span;
} sb_graph_node;

/* It leads `span` usages from `low` on to the target's values from index `at` on. */
typedef struct sb_edge {
    uint32_t target; /* counted from the start of its layer */
    uint32_t at;
    uint16_t low;
    uint16_t span;
    uint16_t layer;
    uint8_t move; /* counted from its stop's first */
    uint8_t effect;
} sb_edge;

/* Starts as {0}. */
typedef struct sb_graph {
    sb_scratch nodes;
    sb_scratch edges;
    /* Until it is pruned, by node an sb_usages of those that can occur. Then the values. */
    sb_scratch table;
    uint32_t first_node[SB_MAX_CELLS + 2]; /* by layer */
    /* By layer, where its values end. They start where the next layer's end. */
    uint32_t values_end[SB_MAX_CELLS + 2];
    uint16_t reach[SB_MAX_CELLS + 1]; /* by layer, the furthest one it leads to, but the last */
    uint32_t edge_end;                /* edges lie from the first node's first_edge up to here */
    uint64_t edge_count;
    uint64_t edge_spans; /* summed */
    int fold;            /* see sb_graph_fold; else 0 */
    uint32_t table_size; /* in values */
} sb_graph;

/* Keeps only the edges and usages that lie on a layout's path, and lays the values out. False if
 * there would be more than `most_values`. */
bool sb_graph_prune(sb_graph *graph, const sb_plan *plan, uint32_t most_values);
/* Nearly halves the table: the layers before `fold` move down by values_end[fold], onto the rest.
 * The nodes that an edge reaches across the fold belong to both halves, and move to the end.
 * The fold is at the layer `earliest`, or later. */
void sb_graph_fold(sb_graph *graph, const sb_plan *plan, int earliest);
void sb_graph_free(sb_graph *graph);

/* The first and last bit of a set that is not empty. */
static inline int sb_usages_first(sb_usages set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline int sb_usages_last(sb_usages set) {
    return set >> 64 ? 127 - __builtin_clzll((uint64_t)(set >> 64))
                     : 63 - __builtin_clzll((uint64_t)set);
}

/* The frontiers found so far of one layer. */
typedef struct sb_frontiers {
    sb_scratch entries; /* each a frontier, then its sb_usages */
    sb_scratch slots;   /* a hash table of entries' numbers, from 1 */
    uint32_t count;
    uint32_t room; /* for entries */
    int slot_bits;
    struct sb_frontiers *next_spare;
} sb_frontiers;

/* Memory to explore in. Starts as {0}. */
typedef struct sb_explorer {
    sb_frontiers sets[SB_MAX_CELLS + 1];
} sb_explorer;

/* Adds to `*work`. SB_LIMIT as soon as that, with the counting to follow, is forecast to pass
 * `limit`. The graph is still to be pruned. */
sb_status sb_explore(sb_explorer *explorer, const sb_plan *plan, uint64_t limit, sb_graph *graph,
                     uint64_t *work);
void sb_explorer_free(sb_explorer *explorer);

/* What counting is charged. These decide what is counted and what estimated, so old replays depend
 * on them. */

static inline uint64_t sb_work_exploring(uint64_t nodes, uint64_t edges, int words) {
    return (nodes + edges) * (uint64_t)(14 + 3 * words);
}

/* Both passes, in 64 bits. */
static inline uint64_t sb_work_tallying(uint64_t edges, uint64_t edge_spans) {
    return 10 * edges + edge_spans;
}

enum {
    SB_WIDE_WORK_FACTOR = 4, /* for 128 bits */
    SB_MOST_EDGES = 1 << 24,
    SB_MOST_TABLE_BYTES = 1 << 29
};

/* The first layers are the smallest, so the whole is seldom less than their mean would make it. */
static inline uint64_t sb_work_forecast(uint64_t so_far, int layers_done, int layer_count) {
    return so_far + so_far * (uint64_t)(layer_count - layers_done) / (uint64_t)layers_done * 3 / 4;
}
