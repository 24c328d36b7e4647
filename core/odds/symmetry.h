/* Which way round to sweep a position. */
#ifndef SB_ODDS_SYMMETRY_H
#define SB_ODDS_SYMMETRY_H

#include "odds/position.h"

/* One of the eight ways to turn or mirror a grid: any of these, applied in this order. */
enum { SB_MIRROR_COLUMNS = 1, SB_MIRROR_ROWS = 2, SB_TRANSPOSE = 4, SB_SYMMETRIES = 8 };

/* Where `cell` of `position` goes. */
sb_cell sb_turn_cell(const sb_position *position, int symmetry, sb_cell cell);
sb_position sb_turn_position(const sb_position *position, int symmetry);

/* Turns the position the way that looks cheapest to sweep row by row, and returns that symmetry.
 * All its eight images give the same `normal`. */
int sb_position_normalise(const sb_position *position, sb_position *normal);

bool sb_columns_look_cheaper(const sb_position *position);

#endif
