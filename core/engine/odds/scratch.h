/* A block of memory that grows and is kept, so that its pages are faulted in only once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct sb_scratch {
    void *bytes;
    size_t usable;   /* so many are counted as taken */
    size_t capacity; /* the rest are only addresses */
} sb_scratch;

bool sb_scratch_grow(sb_scratch *scratch, size_t size, size_t kept);

/* Makes room for `size` bytes, of which the first `kept` stay as they are. False if there is no
 * memory. */
static inline bool sb_scratch_reserve(sb_scratch *scratch, size_t size, size_t kept) {
    return (scratch->bytes && size <= scratch->usable) || sb_scratch_grow(scratch, size, kept);
}

/* The same for `more` items after the first `count`. */
static inline bool sb_scratch_extend(sb_scratch *scratch, size_t count, size_t more,
                                     size_t item_size) {
    return sb_scratch_reserve(scratch, (count + more) * item_size, count * item_size);
}

void sb_scratch_free(sb_scratch *scratch);
