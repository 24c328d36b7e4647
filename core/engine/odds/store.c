#include "odds/store.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

bool sb_store_grow(sb_store *store, size_t size, size_t kept) {
    /* Pages that are never touched cost nothing, while copying does. */
    const size_t wanted = kept > 0 ? 3 * size : size + size / 4;
    const size_t alignment = wanted >= HUGE_PAGE / 2 ? HUGE_PAGE : CACHE_LINE;
    const size_t capacity = (wanted / alignment + 1) * alignment;
    char *allocation = malloc(capacity + alignment);
    if (!allocation) {
        return false;
    }
    char *bytes = allocation + (alignment - (uintptr_t)allocation % alignment) % alignment;
#ifdef MADV_HUGEPAGE
    /* Faulting small pages in would take longer than the counting. */
    if (alignment == HUGE_PAGE) {
        madvise(bytes, capacity, MADV_HUGEPAGE);
    }
#endif
    if (kept > 0) {
        memcpy(bytes, store->bytes, kept);
    }
    free(store->allocation);
    *store = (sb_store){bytes, capacity, allocation};
    return true;
}

void sb_store_free(sb_store *store) {
    free(store->allocation);
    *store = (sb_store){0};
}
