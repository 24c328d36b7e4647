/* The arithmetic on a pruned graph. A node has, for each usage, its *arrivals*, the ways to get
 * there, and its *completions*, the ways to finish a layout from there. Their product along an edge
 * is the number of layouts with that ship. */
#ifndef SB_ODDS_EXACT_TALLY_H
#define SB_ODDS_EXACT_TALLY_H

#include "odds/exact/graph.h"
#include "odds/exact/totals.h"

/* The instructions to use. All give the same results. */
typedef enum sb_vectors { SB_VECTORS_PORTABLE, SB_VECTORS_AVX2, SB_VECTORS_AVX512 } sb_vectors;

/* The best that this processor has; it has those before it too. */
sb_vectors sb_best_vectors(void);

/* Starts as {0}. */
typedef struct sb_tally {
    sb_plan plan;
    sb_graph graph;
    bool wide; /* values are sb_count, not uint64_t */
    sb_store table;
    sb_count total; /* under 2^127 */
} sb_tally;

/* By sb_cell, the layouts with a longer ship there, and those with a boat. */
typedef struct sb_cover {
    sb_count ships[SB_CELL_SLOTS];
    sb_count boats[SB_CELL_SLOTS];
} sb_cover;

/* Both find `total`, and give SB_LIMIT if a value might not fit. */

/* Leaves the completions in `table`. */
sb_status sb_tally_completions(sb_tally *tally, sb_vectors vectors);
/* Fills `cover`. */
sb_status sb_tally_cover(sb_tally *tally, sb_vectors vectors, sb_store *scratch, sb_cover *cover);

static inline sb_count sb_tally_value(const sb_tally *tally, const void *values, uint32_t at) {
    return tally->wide ? ((const sb_count *)values)[at] : ((const uint64_t *)values)[at];
}

#endif
