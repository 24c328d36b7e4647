/* Weighted layouts, grown side by side one piece at a time (sequential Monte Carlo).
 *
 * Each partial layout takes up its first unmet demand, and every place that supplies it gives a
 * child. Where the children would be too many, each is kept with a chance in proportion to its
 * promise, and then weighs as much as all that it stands for. No layout comes from another whole
 * one, so there is nothing to get stuck in. */
#ifndef SB_ODDS_GENERAL_POPULATION_H
#define SB_ODDS_GENERAL_POPULATION_H

#include "base/random.h"
#include "odds/general/guide.h"

/* Starts as {0}. */
typedef struct sb_population {
    bool complete;  /* it is every layout that fits, each of weight 1 */
    uint64_t total; /* of the weights, under 2^40; 0 if there is no layout */
    uint32_t first_whole;
    uint32_t end;
    sb_store tree; /* each layout is its parent and one more place; the whole ones come last */
    sb_store generations[2];
} sb_population;

/* Lists the layouts if they are few, else samples them. Adds about `effort` to `*work`. False if
 * there is no memory. */
bool sb_population_grow(sb_population *population, const sb_demands *demands, const sb_guide *guide,
                        uint64_t effort, sb_random *random, uint64_t *work);
void sb_population_free(sb_population *population);

/* Adds to each sb_cell the weight of the layouts with a ship there. False if there is no memory. */
bool sb_population_weigh_cells(sb_population *population, const sb_demands *demands,
                               uint64_t cells[SB_CELL_SLOTS]);

/* Appends the pieces of the layout at `point`, from 0 up to the total, with all laid end to end. */
void sb_population_pick(const sb_population *population, const sb_demands *demands, uint64_t point,
                        sb_fleet *layout);

#endif
