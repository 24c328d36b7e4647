/* Cells and ships as the screen shows them. The columns are the variant's own letters, or else the
 * language's. */
#ifndef TEXT_CELLS_H
#define TEXT_CELLS_H

#include "rules/notation.h"

/* "B", or "Б" in Russian. */
sb_name text_column_name(const sb_ruleset *rules, int column);
sb_name text_cell_name(const sb_ruleset *rules, sb_cell cell);
/* "A1-A4", or "A1+B1+A2" */
sb_name text_ship_name(const sb_ruleset *rules, sb_piece ship);

/* The column of a Unicode letter in either case; -1 if it is none in the screen's alphabet. */
int text_column_of(const sb_ruleset *rules, uint32_t letter);

/* Lower case, for Latin, Greek and Cyrillic letters, in any locale. */
uint32_t text_lower(uint32_t letter);

#endif
