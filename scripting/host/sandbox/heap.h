/* The memory of one Lua state. A state is never closed, since that would run the script's code and
 * take time: its heap is dropped whole. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Blocks up to SB_HEAP_SMALL are cut from chunks, and larger ones come from malloc. */
enum { SB_HEAP_GRAIN = 16, SB_HEAP_SMALL = 2112 };

/* Chunks that ended games have left, which spare the next one its page faults. Starts as {0}. */
typedef struct sb_chunk_pool {
    struct sb_chunk *first;
    int count;
} sb_chunk_pool;

/* Starts as {.pool = ...}. */
typedef struct sb_heap {
    sb_chunk_pool *pool;
    char *next; /* the untouched part of the newest chunk */
    size_t room;
    uint64_t serial; /* of the newest block */
    uint64_t held;   /* bytes, with headers and padding */
    uint64_t chunk_bytes;
    struct sb_chunk *chunks;
    struct sb_large_block *large;
    void *spare[SB_HEAP_SMALL / SB_HEAP_GRAIN + 1]; /* freed small blocks, by size */
} sb_heap;

/* Each block follows its serial number, whose lowest byte is free for the block's padding. */
static inline size_t sb_heap_footprint(size_t size) {
    return (size + sizeof(uint64_t) + SB_HEAP_GRAIN - 1) & ~(size_t)(SB_HEAP_GRAIN - 1);
}

/* Larger for a block that was made later. */
static inline uint64_t sb_heap_serial(const void *block) {
    return ((const uint64_t *)block)[-1];
}

/* The rarer halves of the next two. */
void *sb_heap_take_fresh(sb_heap *heap, size_t size);
void sb_heap_release_large(sb_heap *heap, void *block);

/* `size` > 0, and includes `padding`, which the caller leaves out when it releases the block. NULL
 * if the machine refuses. */
static inline void *sb_heap_take(sb_heap *heap, size_t size, uint8_t padding) {
    const size_t bytes = sb_heap_footprint(size);
    void *block = bytes <= SB_HEAP_SMALL ? heap->spare[bytes / SB_HEAP_GRAIN] : NULL;
    if (block) {
        heap->spare[bytes / SB_HEAP_GRAIN] = *(void **)block;
    } else if (!(block = sb_heap_take_fresh(heap, size))) {
        return NULL;
    }
    ((uint64_t *)block)[-1] = (heap->serial += UINT8_MAX + 1) | padding;
    heap->held += bytes;
    return block;
}

static inline void sb_heap_release(sb_heap *heap, void *block, size_t size) {
    const size_t bytes = sb_heap_footprint(size + (uint8_t)sb_heap_serial(block));
    heap->held -= bytes;
    if (bytes > SB_HEAP_SMALL) {
        sb_heap_release_large(heap, block);
    } else {
        *(void **)block = heap->spare[bytes / SB_HEAP_GRAIN];
        heap->spare[bytes / SB_HEAP_GRAIN] = block;
    }
}

/* As realloc, of a block with no padding. */
void *sb_heap_resize(sb_heap *heap, void *block, size_t old_size, size_t size);
void sb_heap_free(sb_heap *heap);
void sb_chunk_pool_free(sb_chunk_pool *pool);
