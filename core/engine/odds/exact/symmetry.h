/* Which way round to sweep a problem. */
#ifndef SB_ODDS_EXACT_SYMMETRY_H
#define SB_ODDS_EXACT_SYMMETRY_H

#include "odds/exact/problem.h"

/* One of the eight ways to turn or mirror a grid: any of these, applied in this order. */
enum { SB_MIRROR_COLUMNS = 1, SB_MIRROR_ROWS = 2, SB_TRANSPOSE = 4, SB_SYMMETRIES = 8 };

/* Where `cell` of `problem` goes. */
sb_cell sb_turn_cell(const sb_problem *problem, int symmetry, sb_cell cell);
sb_problem sb_turn_problem(const sb_problem *problem, int symmetry);

/* Turns the problem the way that looks cheapest to sweep row by row, and returns that symmetry.
 * All its eight images give the same `normal`. */
int sb_problem_normalise(const sb_problem *problem, sb_problem *normal);

bool sb_columns_look_cheaper(const sb_problem *problem);

#endif
