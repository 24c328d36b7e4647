/* The Latin cells and English words of files, JSON and the Lua API. None may ever change. */
#pragma once

#include "rules/ruleset.h"

/* Returned by value, so `sb_cell_name(cell).text` can be an argument. */
typedef struct sb_name {
    char text[SB_MAX_SHIP_NAME + 4];
} sb_name;

/* "B7"; "?" for a cell that is on no grid. */
sb_name sb_cell_name(sb_cell cell);
/* "A1-A4", "D4" for a boat, or "A1+B1+A2". */
sb_name sb_piece_name(sb_piece piece);
/* "Cruiser", or "3" for a ship with no name. */
sb_name sb_label_name(const sb_ruleset *rules, int kind);

/* The same without a NUL. Each returns the end of what it wrote. */
char *sb_spell_cell(char *out, sb_cell cell);
char *sb_spell_piece(char *out, sb_piece piece);

/* Indexed by the enum of that name. */
extern const char *const sb_seat_words[2];    /* a, b */
extern const char *const sb_move_words[7];    /* places, fires, reveals, hints, ... */
extern const char *const sb_forfeit_words[7]; /* illegal, error, budget, memory, time, ... */
extern const char *const sb_end_words[13];    /* NULL, sunk, backfire, out_of_shots, ... */
extern const char *const sb_result_names[4];  /* a wins, b wins, draw, called off */
extern const char *const sb_answer_words[5];  /* unfired, miss, hit, sunk, mine */
extern const char *const sb_mark_words[10];   /* unknown, water, miss, hit, ... */

/* ---- The letters of columns and ships, the same in every locale ---- */

/* As on paper: without Ё and Й, and without Ъ, Ы and Ь. */
extern const uint32_t sb_russian_columns[SB_MAX_SIDE + 1];

/* A to Z, and all from U+00C0 up but the blocks of marks, punctuation and symbols. */
bool sb_is_any_letter(uint32_t character);

/* Knows ASCII, Latin-1, Greek and Cyrillic; any other character stays as it is. */
uint32_t sb_capital(uint32_t character);

/* The column that `letter` names in either case; -1 if none. `columns` may end early, with a 0. */
int sb_find_column(const uint32_t columns[SB_MAX_SIDE], uint32_t letter);
