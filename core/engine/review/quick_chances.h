/* Chances in a fraction of a millisecond, for the many moves of a game on a large grid. Ships are
 * taken not to get in each other's way, so they are rough where the grid is crowded. Unlike a
 * sample of that size they are smooth, and the best cell is not just the luckiest. */
#ifndef SB_REVIEW_QUICK_CHANCES_H
#define SB_REVIEW_QUICK_CHANCES_H

#include "odds/chances.h"

/* The board's marks tell all. False if there is no memory. */
bool sb_quick_chances(const sb_ruleset *rules, const sb_board *board, sb_chances *found);

#endif
