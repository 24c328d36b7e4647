/* The arithmetic on a pruned graph. */
#ifndef SB_ODDS_TALLY_H
#define SB_ODDS_TALLY_H

#include "odds/count.h"
#include "odds/graph.h"

/* The instructions to use. All give the same results. */
typedef enum sb_vectors { SB_VECTORS_PORTABLE, SB_VECTORS_AVX2, SB_VECTORS_AVX512 } sb_vectors;

/* The best that this processor has; it has those before it too. */
sb_vectors sb_best_vectors(void);

/* Starts as {0}. */
typedef struct sb_tally {
    sb_plan plan;
    sb_graph graph;
    sb_store completions; /* for each node and usage, the ways to finish a layout from there */
    bool wide;            /* they are sb_count, not uint64_t */
} sb_tally;

/* Fills `completions`, from the last node back. SB_LIMIT if one might not fit. */
sb_status sb_tally_completions(sb_tally *tally, sb_vectors vectors);

static inline sb_count sb_tally_value(const sb_tally *tally, uint32_t at) {
    return tally->wide ? ((const sb_count *)tally->completions.bytes)[at]
                       : ((const uint64_t *)tally->completions.bytes)[at];
}

/* The layouts, once `completions` is filled. */
sb_count sb_tally_total(const sb_tally *tally);

/* By sb_cell, the layouts with a longer ship there, and those with a boat. Starts as {0}. */
typedef struct sb_cover {
    sb_count ships[SB_CELL_SLOTS];
    sb_count boats[SB_CELL_SLOTS];
} sb_cover;

/* Adds to `cover`, going from the first node on. False if there is no memory. */
bool sb_tally_cover(const sb_tally *tally, sb_vectors vectors, sb_store *scratch, sb_cover *cover);

#endif
