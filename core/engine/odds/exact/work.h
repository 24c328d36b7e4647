/* What counting is charged. These decide what is counted and what estimated, so old replays depend
 * on them. */
#ifndef SB_ODDS_EXACT_WORK_H
#define SB_ODDS_EXACT_WORK_H

#include <stdint.h>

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

#endif
