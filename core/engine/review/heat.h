/* Where the next shot would hit: a position's odds as hints and analysis use them. */
#ifndef SB_REVIEW_HEAT_H
#define SB_REVIEW_HEAT_H

#include "odds/evidence_odds.h"

typedef struct sb_heat {
    double chances[SB_CELL_SLOTS]; /* by sb_cell, 0 to 1; 0 unless the cell is open */
    bool exact;
    uint64_t work;
} sb_heat;

/* As sb_position_chances, but it always has an answer. */
sb_status sb_heat_find(sb_odds *odds, const sb_position *position, sb_seat owner, sb_effort effort,
                       uint64_t seed, sb_heat *heat, sb_error *error);

/* The same in a few milliseconds, even on a large grid: exact only if that is cheap, and
 * otherwise rough. */
sb_status sb_heat_find_quickly(sb_odds *odds, const sb_position *position, sb_seat owner,
                               sb_heat *heat, sb_error *error);

/* Likeliest first; equal chances in reading order. */
void sb_heat_sort(const sb_heat *heat, sb_cell *cells, int count);

/* The first `wanted` of the open cells that are not in `called`, so sorted. Returns how many. */
int sb_heat_best(const sb_heat *heat, const sb_ruleset *rules, const sb_board *board,
                 const sb_cells *called, int wanted, sb_cell cells[SB_MAX_CELLS]);

#endif
