/* All that matters to counting about some rules and a board. */
#ifndef SB_ODDS_EXACT_PROBLEM_H
#define SB_ODDS_EXACT_PROBLEM_H

#include "rules/board.h"
#include "rules/placement/placement.h"

/* It has no padding, so it can be compared and hashed as bytes. */
typedef struct sb_problem {
    sb_cells free;  /* where a ship afloat or a mine may lie */
    sb_cells known; /* where a ship afloat must lie */
    sb_cells hit;   /* of those, the ones that were shot */
    uint16_t mines; /* not yet found */
    uint8_t width;
    uint8_t height;
    uint8_t touching;
    uint8_t ships[SB_MAX_SIDE + 1]; /* how many of each length; [0]: of lengths that fit no grid */
} sb_problem;

/* Where a length is asked for, this means a mine. */
enum { SB_MINE_LENGTH = 0 };

sb_problem sb_problem_of_board(const sb_ruleset *rules, const sb_board *board);
/* Of the pieces still to be placed. */
sb_problem sb_problem_of_placement(const sb_placement *placement);
bool sb_problems_equal(const sb_problem *first, const sb_problem *second);

/* The piece's cells and those that the touching rule keeps clear around it. */
sb_cells sb_problem_berth(const sb_problem *problem, sb_segment piece);

/* Where a ship of this length, or a mine, can lie by itself: in reading order, across before down.
 * Returns how many, at most 2 * SB_MAX_CELLS. */
int sb_problem_places(const sb_problem *problem, int length, sb_segment *places);

#endif
