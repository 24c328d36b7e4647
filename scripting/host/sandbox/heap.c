#include "host/sandbox/heap.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    FIRST_CHUNK = 2 << 20,
    HEADER = sizeof(uint64_t),
    FIRST_WISHES = 128,
    ADDRESSES_TO_TRY = 8192
};

typedef struct sb_large_block {
    struct sb_large_block *next;
    struct sb_large_block *previous;
    uint64_t serial;
} sb_large_block;

static size_t footprint(size_t size) {
    return (size + HEADER + SB_HEAP_GRAIN - 1) & ~(size_t)(SB_HEAP_GRAIN - 1);
}

static size_t chunk_size(int index) {
    return (size_t)FIRST_CHUNK << (index / 2);
}

static char *map_near(uintptr_t address, size_t size) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    void *wish = (void *)address;
    void *pages = mmap(wish, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

/* At a multiple of 2^32 if one is free. Reserving 4 GB to cut it from would break `ulimit -v`. */
static char *map_chunk(const sb_heap *heap, size_t size) {
    char *pages = map_near(0, size);
    const uint64_t usual = (uint64_t)(uintptr_t)pages >> 32;
    const uint64_t start = sb_scramble((uintptr_t)&heap->chunks[heap->chunk_count]);
    for (uint64_t tried = 0; pages && (uint32_t)(uintptr_t)pages != 0; tried++) {
        munmap(pages, size);
        if (tried == ADDRESSES_TO_TRY || sizeof(uintptr_t) < sizeof(uint64_t)) {
            return map_near(0, size);
        }
        /* Each heap starts elsewhere, so that the first wish is nearly always granted. */
        const uint64_t away = (start % FIRST_WISHES + tried) % ADDRESSES_TO_TRY;
        const uint64_t wish = usual > ADDRESSES_TO_TRY ? usual - away : usual + 1 + away;
        pages = map_near((uintptr_t)(wish << 32), size);
    }
    return pages;
}

static bool add_chunk(sb_heap *heap) {
    const size_t size = chunk_size(heap->chunk_count);
    char *chunk = heap->chunk_count < SB_HEAP_MAX_CHUNKS ? map_chunk(heap, size) : NULL;
    if (chunk) {
        heap->chunks[heap->chunk_count++] = chunk;
        heap->use.next = chunk;
        heap->use.end = chunk + size;
    }
    return chunk != NULL;
}

static bool has_room(const sb_heap *heap, size_t bytes) {
    return (uintptr_t)heap->use.end - (uintptr_t)heap->use.next >= bytes;
}

static void *cut(sb_heap *heap, size_t bytes) {
    if (!has_room(heap, bytes) && !add_chunk(heap)) {
        return NULL;
    }
    heap->use.next += bytes;
    return heap->use.next - bytes + HEADER;
}

static void *link_large(sb_heap *heap, sb_large_block *large) {
    *(large->previous ? &large->previous->next : &heap->large) = large;
    if (large->next) {
        large->next->previous = large;
    }
    return large + 1;
}

static void *take_large(sb_heap *heap, size_t size) {
    if (heap->saving && heap->chunk_count == 1 && has_room(heap, footprint(size))) {
        return cut(heap, footprint(size));
    }
    sb_large_block *large = malloc(sizeof *large + size);
    if (!large) {
        return NULL;
    }
    *large = (sb_large_block){.next = heap->large};
    return link_large(heap, large);
}

static void *take(sb_heap *heap, size_t size) {
    const size_t bytes = footprint(size);
    void *block;
    if (bytes > SB_HEAP_SMALL) {
        block = take_large(heap, size);
    } else if (heap->use.spare[bytes / SB_HEAP_GRAIN]) {
        block = heap->use.spare[bytes / SB_HEAP_GRAIN];
        heap->use.spare[bytes / SB_HEAP_GRAIN] = *(void **)block;
    } else {
        block = cut(heap, bytes);
    }
    if (block) {
        ((uint64_t *)block)[-1] = ++heap->use.serial;
        heap->use.held += bytes;
    }
    return block;
}

static bool is_from_malloc(const sb_heap *heap, const void *block, size_t size) {
    return footprint(size) > SB_HEAP_SMALL &&
           (uintptr_t)block - (uintptr_t)heap->chunks[0] >= FIRST_CHUNK;
}

void sb_heap_release(sb_heap *heap, void *block, size_t size) {
    const size_t bytes = footprint(size);
    heap->use.held -= bytes;
    if (bytes <= SB_HEAP_SMALL) {
        *(void **)block = heap->use.spare[bytes / SB_HEAP_GRAIN];
        heap->use.spare[bytes / SB_HEAP_GRAIN] = block;
    } else if (is_from_malloc(heap, block, size)) {
        sb_large_block *large = (sb_large_block *)block - 1;
        *(large->previous ? &large->previous->next : &heap->large) = large->next;
        if (large->next) {
            large->next->previous = large->previous;
        }
        free(large);
    }
}

void *sb_heap_resize(sb_heap *heap, void *block, size_t old_size, size_t size) {
    if (!block) {
        return take(heap, size);
    }
    if (footprint(size) == footprint(old_size) && !is_from_malloc(heap, block, old_size)) {
        return block;
    }
    if (footprint(size) > SB_HEAP_SMALL && is_from_malloc(heap, block, old_size)) {
        sb_large_block *large = realloc((sb_large_block *)block - 1, sizeof *large + size);
        if (!large) {
            return NULL;
        }
        heap->use.held = heap->use.held - footprint(old_size) + footprint(size);
        return link_large(heap, large);
    }
    void *moved = take(heap, size);
    if (moved) {
        memcpy(moved, block, old_size < size ? old_size : size);
        sb_heap_release(heap, block, old_size);
    }
    return moved;
}

uint64_t sb_heap_filled(const sb_heap *heap) {
    uint64_t bytes = 0;
    for (int i = 0; i < heap->chunk_count - 1; i++) {
        bytes += chunk_size(i);
    }
    return bytes;
}

static void keep_chunks(sb_heap *heap, int count) {
    while (heap->large) {
        sb_large_block *next = heap->large->next;
        free(heap->large);
        heap->large = next;
    }
    while (heap->chunk_count > count) {
        heap->chunk_count--;
        munmap(heap->chunks[heap->chunk_count], chunk_size(heap->chunk_count));
    }
}

void sb_heap_clear(sb_heap *heap) {
    keep_chunks(heap, 1);
    free(heap->saved);
    heap->saved = NULL;
    heap->saving = true;
    heap->use = (sb_heap_use){0};
    if (heap->chunk_count > 0) {
        heap->use.next = heap->chunks[0];
        heap->use.end = heap->chunks[0] + FIRST_CHUNK;
    }
}

bool sb_heap_save(sb_heap *heap) {
    heap->saving = false;
    if (heap->chunk_count != 1 || heap->large) {
        return true;
    }
    const size_t size = (size_t)(heap->use.next - heap->chunks[0]);
    heap->saved = malloc(size);
    if (heap->saved) {
        memcpy(heap->saved, heap->chunks[0], size);
        heap->saved_use = heap->use;
    }
    return heap->saved != NULL;
}

bool sb_heap_restore(sb_heap *heap) {
    if (!heap->saved) {
        sb_heap_clear(heap);
        return false;
    }
    keep_chunks(heap, 1);
    heap->use = heap->saved_use;
    memcpy(heap->chunks[0], heap->saved, (size_t)(heap->use.next - heap->chunks[0]));
    return true;
}

void sb_heap_free(sb_heap *heap) {
    keep_chunks(heap, 0);
    free(heap->saved);
    *heap = (sb_heap){0};
}
