/* Counting all layouts of a problem, in one sweep or two. */
#ifndef SB_ODDS_EXACT_SWEEPS_H
#define SB_ODDS_EXACT_SWEEPS_H

#include "odds/exact/explore.h"
#include "odds/exact/tally.h"

/* Memory to work in. Starts as {0}, but for `vectors`. */
typedef struct sb_workspace {
    sb_vectors vectors;
    sb_explorer explorer;
    sb_tally tally;
    sb_store window;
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

#endif
