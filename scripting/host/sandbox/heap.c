#include "host/sandbox/heap.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 64 << 10, MOST_POOLED = 32 };

typedef struct sb_chunk {
    struct sb_chunk *next;
    uint64_t blocks[CHUNK_BYTES / sizeof(uint64_t)];
} sb_chunk;

typedef struct sb_large_block {
    struct sb_large_block *next;
    struct sb_large_block *previous;
    uint64_t size; /* with this head */
    uint64_t serial;
} sb_large_block;

/* As realloc, within the embedder's bound on memory. */
static void *grow(void *block, size_t old_size, size_t size) {
    if (!sb_take_memory(size)) {
        return NULL;
    }
    void *grown = realloc(block, size);
    sb_return_memory(grown ? old_size : size);
    return grown;
}

static void give_back(void *block, size_t size) {
    free(block);
    sb_return_memory(size);
}

static bool add_chunk(sb_heap *heap) {
    sb_chunk *chunk = heap->pool->first;
    if (chunk) {
        *heap->pool = (sb_chunk_pool){chunk->next, heap->pool->count - 1};
    } else if (!(chunk = grow(NULL, 0, sizeof *chunk))) {
        return false;
    }
    chunk->next = heap->chunks;
    heap->chunks = chunk;
    heap->chunk_bytes += CHUNK_BYTES;
    heap->next = (char *)chunk->blocks;
    heap->room = CHUNK_BYTES;
    return true;
}

/* A new large block, or one that changes its size. */
static void *place_large(sb_heap *heap, void *block, size_t size) {
    sb_large_block *old = block ? (sb_large_block *)block - 1 : NULL;
    const sb_large_block head = old ? *old : (sb_large_block){.next = heap->large};
    sb_large_block *large = grow(old, (size_t)head.size, sizeof head + size);
    if (!large) {
        return NULL;
    }
    *large = head;
    large->size = sizeof head + size;
    *(head.previous ? &head.previous->next : &heap->large) = large;
    if (head.next) {
        head.next->previous = large;
    }
    return large + 1;
}

void *sb_heap_take_fresh(sb_heap *heap, size_t size) {
    const size_t bytes = sb_heap_footprint(size);
    if (bytes > SB_HEAP_SMALL) {
        return place_large(heap, NULL, size);
    }
    if (heap->room < bytes && !add_chunk(heap)) {
        return NULL;
    }
    heap->next += bytes;
    heap->room -= bytes;
    return heap->next - bytes + sizeof(uint64_t);
}

void sb_heap_release_large(sb_heap *heap, void *block) {
    sb_large_block *large = (sb_large_block *)block - 1;
    *(large->previous ? &large->previous->next : &heap->large) = large->next;
    if (large->next) {
        large->next->previous = large->previous;
    }
    give_back(large, (size_t)large->size);
}

void *sb_heap_resize(sb_heap *heap, void *block, size_t old_size, size_t size) {
    const size_t old_bytes = sb_heap_footprint(old_size);
    const size_t bytes = sb_heap_footprint(size);
    if (bytes > SB_HEAP_SMALL && old_bytes > SB_HEAP_SMALL) {
        void *moved = place_large(heap, block, size);
        heap->held = moved ? heap->held - old_bytes + bytes : heap->held;
        return moved;
    }
    void *moved = bytes == old_bytes ? block : sb_heap_take(heap, size, 0);
    if (moved && moved != block) {
        memcpy(moved, block, old_size < size ? old_size : size);
        sb_heap_release(heap, block, old_size);
    }
    return moved;
}

void sb_heap_free(sb_heap *heap) {
    for (sb_large_block *large; (large = heap->large);) {
        heap->large = large->next;
        give_back(large, (size_t)large->size);
    }
    for (sb_chunk *chunk; (chunk = heap->chunks);) {
        heap->chunks = chunk->next;
        if (heap->pool->count == MOST_POOLED) {
            give_back(chunk, sizeof *chunk);
        } else {
            chunk->next = heap->pool->first;
            *heap->pool = (sb_chunk_pool){chunk, heap->pool->count + 1};
        }
    }
}

void sb_chunk_pool_free(sb_chunk_pool *pool) {
    for (sb_chunk *chunk; (chunk = pool->first);) {
        pool->first = chunk->next;
        give_back(chunk, sizeof *chunk);
    }
}
