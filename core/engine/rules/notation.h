/* Reading cells, ships and fleets. */
#pragma once

#include "rules/fleet.h"

#include <stddef.h>

/* Reads from the start of `text` and returns the bytes it took, or 0. Nothing here knows a grid:
 * any column A to Z and row 1 to 26 is taken. A cell is "B7", "b7", "B 7" or "7b". The Lua API
 * reads with these, so they may never take more. */
size_t sb_scan_cell(const char *text, size_t size, sb_cell *cell);

/* These take a text that holds nothing else but spaces. A ship is one cell, two ends in a straight
 * line joined by a dash, or any of those joined by "+". */
bool sb_parse_cell(const char *text, size_t size, sb_cell *cell);
bool sb_parse_ship(const char *text, size_t size, sb_piece *ship);

/* Reads "A1-A4 C1 mines D2 F5", in any letter case and with or without commas, and appends to
 * `layout`. It checks no rule. Returns the bytes understood: `size` if all is well. */
size_t sb_scan_layout(const char *text, size_t size, sb_fleet *layout);

/* How people write them in files: also "B-7", and with the Russian screen's letters or the rules'
 * own. Latin letters always stand for the columns A to Z. */
typedef struct sb_notation {
    const sb_ruleset *rules; /* or NULL */
    /* Which letters have named a column so far. */
    bool latin;
    bool foreign;
} sb_notation;

/* Each returns the bytes that it took, as above. */
size_t sb_notation_cell(sb_notation *notation, const char *text, size_t size, sb_cell *cell);
size_t sb_notation_ship(sb_notation *notation, const char *text, size_t size, sb_piece *ship);
size_t sb_notation_layout(sb_notation *notation, const char *text, size_t size, sb_fleet *layout);
