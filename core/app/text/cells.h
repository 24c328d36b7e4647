/* Cells and ships as the screen shows them. */
#ifndef TEXT_CELLS_H
#define TEXT_CELLS_H

#include "rules/notation.h"

/* "B", or "Б" in Russian. One column wide. */
sb_name text_column_name(int column);
sb_name text_cell_name(sb_cell cell);
sb_name text_ship_name(sb_piece ship);

/* The column of a Unicode letter in either case; -1 if it is none in the screen's alphabet. */
int text_column_of(uint32_t letter);

/* Lower case, for the Latin, Norwegian and Russian letters, in any locale. */
uint32_t text_lower(uint32_t letter);

#endif
