/* Lets an embedder bound the engine's memory. Whatever can grow past a megabyte or so, such as the
 * counter's tables and a script's heap, asks before it does. A refusal is like a failed allocation:
 * it gives SB_NO_MEMORY, and never another result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* It is called on the thread that asks, and with a negative number for what is given back. */
typedef bool sb_memory_meter(ptrdiff_t bytes);

/* For the whole process, while no other thread runs and nothing has been taken. NULL, as at first,
 * allows everything. */
void sb_meter_memory(sb_memory_meter *meter);

/* Count the bytes that will be used, rather than addresses that are only set aside. */
bool sb_take_memory(size_t bytes);
void sb_return_memory(size_t bytes);

/* ---- A block that grows and is kept, so that its pages are faulted in only once ---- */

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
