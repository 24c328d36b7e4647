/* Counting all layouts of a position, in one sweep or two. */
#ifndef SB_ODDS_CENSUS_H
#define SB_ODDS_CENSUS_H

#include "odds/explore.h"
#include "odds/tally.h"

/* Memory to work in. Starts as {0}, but for `vectors`. */
typedef struct sb_workshop {
    sb_vectors vectors;
    sb_explorer explorer;
    sb_tally tally;
    sb_store window;
} sb_workshop;

/* The tables that layouts are drawn from. Each layout is in exactly one part. Starts as {0}. */
typedef struct sb_census {
    sb_position position;
    sb_count total; /* with boats and mines not told apart, if the plans have merged them */
    sb_tally parts[2];
} sb_census;

/* Both add to their figure of work, and fail with SB_LIMIT or SB_NO_MEMORY. */

/* `counts` starts at 0, but for its work. Sunk ships have no part in its cells. */
sb_status sb_census_count(sb_workshop *workshop, const sb_position *position, uint64_t limit,
                          sb_counts *counts);
sb_status sb_census_take(sb_workshop *workshop, const sb_position *position, uint64_t limit,
                         sb_census *census, uint64_t *work);

void sb_census_free(sb_census *census);
void sb_workshop_free(sb_workshop *workshop);

#endif
