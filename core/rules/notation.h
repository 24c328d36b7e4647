/* Reading the Latin cells, ships and fleets of files and the Lua API. */
#ifndef SB_RULES_NOTATION_H
#define SB_RULES_NOTATION_H

#include "rules/fleet.h"

#include <stddef.h>

/* Each reads from the start of `text` and returns the bytes it took, or 0. They know no grid:
 * any column A to Z and row 1 to 26 is taken. A cell is "B7", "b7", "B 7" or "7b". */
size_t sb_scan_cell(const char *text, size_t size, sb_cell *cell);
/* One cell, two ends in a straight line joined by a dash, or any of those joined by "+". */
size_t sb_scan_ship(const char *text, size_t size, sb_piece *ship);

/* The same, for a text that holds nothing else but spaces. */
bool sb_parse_cell(const char *text, size_t size, sb_cell *cell);
bool sb_parse_ship(const char *text, size_t size, sb_piece *ship);

/* Reads "A1-A4 C1 mines D2 F5", in any letter case and with or without commas, and appends to
 * `layout`. It checks no rule. Returns the bytes understood: `size` if all is well. */
size_t sb_scan_layout(const char *text, size_t size, sb_fleet *layout);

#endif
