/* Where one ship can lie, leaving the rest of the fleet aside. */
#ifndef SB_ODDS_DENSITY_H
#define SB_ODDS_DENSITY_H

#include "rules/board.h"
#include "rules/segment.h"

enum { SB_MAX_PLACEMENTS = 2 * SB_MAX_CELLS };

/* The places for a ship afloat of this length: on no water, miss, sunk ship or mine; not hit in all
 * its cells; and not so near a ship's known cell or a mine as the touching rule forbids. They come
 * in reading order, across before down. Returns how many. */
int sb_placements(const sb_ruleset *rules, const sb_board *board, int length,
                  sb_segment ships[SB_MAX_PLACEMENTS]);

/* By sb_cell, how many placements cover it, summed over the ships afloat. */
void sb_density(const sb_ruleset *rules, const sb_board *board, uint32_t cells[SB_CELL_SLOTS]);

#endif
