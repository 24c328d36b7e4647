/* The arithmetic on a pruned graph. A node has, for each usage, its *arrivals*, the ways to get
 * there, and its *completions*, the ways to finish a layout from there. Their product along an edge
 * is the number of layouts with that ship. */
#pragma once

#include "odds/counter/graph.h"

/* The instructions to use. All give the same results. */
typedef enum sb_vectors { SB_VECTORS_PORTABLE, SB_VECTORS_AVX2, SB_VECTORS_AVX512 } sb_vectors;

/* The best that this processor has; it has those before it too. */
sb_vectors sb_best_vectors(void);

/* Starts as {0}. */
typedef struct sb_tally {
    sb_plan plan;
    sb_graph graph;
    bool wide;      /* values are sb_count, not uint64_t */
    sb_count total; /* under 2^127 */
} sb_tally;

/* By sb_cell, the layouts with a longer ship there, and those with a boat. */
typedef struct sb_cover {
    sb_count ships[SB_CELL_SLOTS];
    sb_count boats[SB_CELL_SLOTS];
} sb_cover;

/* Finds `total`, and fills any `cover` from the moves of the first `layers`. A graph that is not
 * folded keeps the completions in its table. SB_LIMIT if a value might not fit. */
sb_status sb_tally_count(sb_tally *tally, sb_vectors vectors, int layers, sb_cover *cover);

/* ---- All layouts of a problem, in one sweep or two ---- */

/* Memory to work in. Starts as {0}, but for the first two. */
typedef struct sb_workspace {
    sb_vectors vectors;
    uint32_t most_unfolded; /* values in a table; past that, memory counts for more than time */
    sb_explorer explorer;
    sb_tally tally;
} sb_workspace;

/* The tables that layouts are drawn from. Each layout is in exactly one part. Starts as {0}. */
typedef struct sb_sweeps {
    sb_problem problem;
    sb_count total; /* with boats and mines not told apart, if the plans have merged them */
    sb_tally parts[2];
} sb_sweeps;

/* Both add to their figure of work, and fail with SB_LIMIT or SB_NO_MEMORY. */

/* `counts` starts at 0, but for its work. Sunk ships have no part in its cells. */
sb_status sb_sweeps_count(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                          sb_counts *counts);
sb_status sb_sweeps_keep(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                         sb_sweeps *tables, uint64_t *work);

void sb_sweeps_free(sb_sweeps *tables);
void sb_workspace_free(sb_workspace *workspace);

/* Appends one of the layouts, of which there must be some. Returns the work. */
uint64_t sb_draw_layout(const sb_sweeps *tables, sb_random *random, sb_fleet *layout);
