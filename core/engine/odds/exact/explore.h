/* Finding the nodes and edges of a graph. */
#ifndef SB_ODDS_EXACT_EXPLORE_H
#define SB_ODDS_EXACT_EXPLORE_H

#include "odds/exact/graph.h"

/* The frontiers found so far of one layer. */
typedef struct sb_frontiers {
    sb_store entries; /* each a frontier, then its sb_usages */
    sb_store slots;   /* a hash table of entries' numbers, from 1 */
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

#endif
