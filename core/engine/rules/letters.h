/* The letters that columns and ships are named by, the same in every locale. Files depend on them.
 */
#ifndef SB_RULES_LETTERS_H
#define SB_RULES_LETTERS_H

#include "seabattle/rules.h"

/* As on paper: without Ё and Й, and without Ъ, Ы and Ь. */
extern const uint32_t sb_russian_columns[SB_MAX_SIDE + 1];

/* A to Z, and all from U+00C0 up but the blocks of marks, punctuation and symbols. */
bool sb_is_any_letter(uint32_t character);

/* Knows ASCII, Latin-1, Greek and Cyrillic; any other character stays as it is. */
uint32_t sb_capital(uint32_t character);

/* The column that `letter` names in either case; -1 if none. `columns` may end early, with a 0. */
int sb_find_column(const uint32_t columns[SB_MAX_SIDE], uint32_t letter);

#endif
