/* The Latin cells and English words of files, JSON and the Lua API. None may ever change. */
#ifndef SB_RULES_NOTATION_H
#define SB_RULES_NOTATION_H

#include "seabattle/rules.h"

#include <stddef.h>

/* Returned by value, so `sb_cell_name(cell).text` can be an argument. */
typedef struct sb_name {
    char text[16];
} sb_name;

/* "B7"; "?" for a cell that is on no grid. */
sb_name sb_cell_name(sb_cell cell);
/* "A1-A4", or "D4" for a boat. */
sb_name sb_ship_name(sb_ship ship);

/* Each reads from the start of `text` and returns the bytes it took, or 0. They know no grid:
 * any column A to Z and row 1 to 26 is taken. A cell is "B7", "b7", "B 7" or "7b". */
size_t sb_scan_cell(const char *text, size_t size, sb_cell *cell);
/* One cell, or two ends in a straight line joined by a dash, either end first. */
size_t sb_scan_ship(const char *text, size_t size, sb_ship *ship);

/* The same, for a text that holds nothing else but spaces. */
bool sb_parse_cell(const char *text, size_t size, sb_cell *cell);
bool sb_parse_ship(const char *text, size_t size, sb_ship *ship);

/* Reads "A1-A4 C1 mines D2 F5", in any letter case and with or without commas, and appends to
 * `layout`. It checks no rule. Returns the bytes understood: `size` if all is well. */
size_t sb_scan_layout(const char *text, size_t size, sb_layout *layout);

/* Indexed by the enum of that name. */
extern const char *const sb_seat_words[2];        /* a, b */
extern const char *const sb_touching_words[3];    /* none, corners, any */
extern const char *const sb_mine_effect_words[3]; /* reveal, skip_turn, backfire */
extern const char *const sb_action_words[6];      /* places, fires, reveals, hints, ... */
extern const char *const sb_forfeit_words[4];     /* illegal, error, budget, memory */
extern const char *const sb_answer_words[5];      /* unfired, miss, hit, sunk, mine */
extern const char *const sb_mark_words[8];        /* unknown, water, miss, hit, ... */

#endif
