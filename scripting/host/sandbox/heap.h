/* The memory of one Lua state.
 *
 * Lua hashes an object by the low 32 bits of its address, and hashes decide when tables grow. Here
 * those bits follow from the calls made, so that a script costs the same in every run.
 *
 * A state is never closed: its heap is cleared, or put back as it was when saved. */
#ifndef SB_HOST_SANDBOX_HEAP_H
#define SB_HOST_SANDBOX_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SB_HEAP_GRAIN = 16,
    /* Holds the largest closure. Larger blocks are never hashed by address, so malloc will do. */
    SB_HEAP_SMALL = 2112,
    SB_HEAP_MAX_CHUNKS = 40
};

/* What changes as blocks come and go. */
typedef struct sb_heap_use {
    char *next; /* the untouched part of the newest chunk */
    char *end;
    void *spare[SB_HEAP_SMALL / SB_HEAP_GRAIN + 1]; /* freed small blocks, by size */
    uint64_t serial;
    uint64_t held; /* bytes, with headers and padding */
} sb_heap_use;

/* Starts as {0}. */
typedef struct sb_heap {
    sb_heap_use use;
    char *chunks[SB_HEAP_MAX_CHUNKS];
    int chunk_count;
    struct sb_large_block *large;
    bool saving; /* large blocks go in the first chunk too, until sb_heap_save */
    char *saved; /* a copy of the first chunk's used part, or NULL */
    sb_heap_use saved_use;
} sb_heap;

/* As realloc, given the old size (0 for no block). `size` > 0. NULL if the machine refuses. */
void *sb_heap_resize(sb_heap *heap, void *block, size_t old_size, size_t size);
void sb_heap_release(sb_heap *heap, void *block, size_t size);

/* Larger for a block that was made later. */
static inline uint64_t sb_heap_serial(const void *block) {
    return ((const uint64_t *)block)[-1];
}

/* The bytes set aside for small blocks, in use or not, before the newest chunk. */
uint64_t sb_heap_filled(const sb_heap *heap);

/* Drops every block and what was saved. */
void sb_heap_clear(sb_heap *heap);
/* Remembers all blocks, if they are few enough. False if the machine refuses. */
bool sb_heap_save(sb_heap *heap);
/* Goes back to what was saved, or clears the heap if nothing was. Says which. */
bool sb_heap_restore(sb_heap *heap);
void sb_heap_free(sb_heap *heap);

#endif
