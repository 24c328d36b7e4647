/* "Did you mean ...?" */
#ifndef SB_BASE_NEAREST_H
#define SB_BASE_NEAREST_H

#include <stddef.h>

/* Insertions, deletions, changes and swaps between two words, whatever their ASCII letter case.
 * Only the first 40 bytes of each count. */
int sb_edit_distance(const char *first, const char *second);

/* The word of `words` that `typed` is likeliest a slip for, the earliest on a tie; NULL if none is
 * near. */
const char *sb_nearest(const char *typed, const char *const *words, size_t count);

#endif
