/* Keys, choices and numbers as people spell them, and "did you mean ...?" */
#pragma once

#include "base/hash.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct sb_words {
    const char *const *words;
    size_t count;
} sb_words;

#define SB_WORDS(array) ((sb_words){array, sizeof(array) / sizeof((array)[0])})

enum { SB_NO_WORD = -1 };

/* Letter case, spaces, '-' and '_' make no difference: "Shoot-again" is "shoot_again". */
bool sb_same_word(const char *typed, size_t size, const char *word);

/* Its index, or SB_NO_WORD. */
int sb_find_word(const char *typed, size_t size, sb_words words);

/* Insertions, deletions, changes and swaps between two words, whatever their ASCII letter case.
 * Only the first 40 bytes of each count. */
int sb_edit_distance(const char *first, const char *second);

/* The word of `words` that `typed` is likeliest a slip for, the earliest on a tie; NULL if none is
 * near. */
const char *sb_nearest(const char *typed, const char *const *words, size_t count);

typedef struct sb_suggestion {
    char text[360];
} sb_suggestion;

/* "the nearest is 'grid' (of name, grid, fleet)", or "choose from name, grid, fleet" */
sb_suggestion sb_suggest(const char *typed, size_t size, sb_words words);

/* Reads decimal digits, and returns how many: 0 if there are none, or they pass 2^64-1. */
size_t sb_scan_number(const char *text, size_t size, uint64_t *number);

/* What follows the sign of "10 x 10", if that comes next; else NULL. */
const char *sb_after_times_sign(const char *text);

/* Whether `text` starts with exactly 64 hexadecimal digits, in either case. */
bool sb_scan_hex(const char *text, sb_hex *hex);
