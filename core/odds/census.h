/* The tables that hold all layouts of a position, from which they are counted or drawn. */
#ifndef SB_ODDS_CENSUS_H
#define SB_ODDS_CENSUS_H

#include "odds/explore.h"
#include "odds/tally.h"
#include "rules/random.h"

/* What any census may use while it works. Starts as {0}, but for `vectors`. */
typedef struct sb_workshop {
    sb_vectors vectors;
    sb_explorer explorer;
    sb_store window;
} sb_workshop;

/* Starts as {0}. Each layout is in exactly one part. */
typedef struct sb_census {
    sb_position position;
    int part_count;
    sb_tally parts[2];
} sb_census;

/* Adds to `*work`. Fails with SB_LIMIT or SB_NO_MEMORY. */
sb_status sb_census_take(sb_census *census, sb_workshop *workshop, const sb_position *position,
                         uint64_t limit, uint64_t *work);

bool sb_census_is_empty(const sb_census *census);

/* Fills `layouts` and `cells`, in which sunk ships have no part. SB_LIMIT past 128 bits. */
sb_status sb_census_count(const sb_census *census, sb_workshop *workshop, sb_counts *counts);

/* Appends one of the layouts, each as likely as another. There must be one. Returns the work. */
uint64_t sb_census_draw(const sb_census *census, sb_random *random, sb_layout *layout);

void sb_census_free(sb_census *census);
void sb_workshop_free(sb_workshop *workshop);

#endif
