/* The frontiers that a sweep can reach, joined by its moves. A layout is a path from the first
 * node to the last that places every piece.
 *
 * A frontier belongs to the layer of its first available stop, so a move jumps over the cells that
 * are taken. The last layer holds the empty frontier alone. */
#ifndef SB_ODDS_EXACT_GRAPH_H
#define SB_ODDS_EXACT_GRAPH_H

#include "odds/exact/plan.h"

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
    sb_store nodes;
    sb_store edges;
    sb_store usages;                       /* by node, an sb_usages of those that can occur */
    uint32_t first_node[SB_MAX_CELLS + 2]; /* by layer */
    /* By layer, where its values end. They start where the next layer's end. */
    uint32_t values_end[SB_MAX_CELLS + 2];
    uint16_t reach[SB_MAX_CELLS + 1]; /* by layer, the furthest one it leads to, but the last */
    uint32_t edge_end;                /* edges lie from the first node's first_edge up to here */
    uint64_t edge_count;
    uint64_t edge_spans; /* summed */
} sb_graph;

/* Keeps only the edges and usages that lie on a layout's path, and lays the values out. False if
 * there would be more than `most_values`. */
bool sb_graph_prune(sb_graph *graph, const sb_plan *plan, uint32_t most_values);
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

#endif
