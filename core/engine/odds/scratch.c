#include "odds/scratch.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

/* A huge page is taken whole once it is touched. */
static bool count_as_taken(sb_scratch *scratch, size_t size) {
    const size_t pages = (size / HUGE_PAGE + 1) * HUGE_PAGE;
    const size_t usable = pages < scratch->capacity ? pages : scratch->capacity;
    if (!sb_take_memory(usable - scratch->usable)) {
        return false;
    }
    scratch->usable = usable;
    return true;
}

bool sb_scratch_grow(sb_scratch *scratch, size_t size, size_t kept) {
    if (scratch->bytes && size <= scratch->capacity) {
        return count_as_taken(scratch, size);
    }
    if (kept == 0) {
        sb_scratch_free(scratch);
    }
    /* Pages that are never touched cost nothing, while copying does. */
    const size_t wanted = kept > 0 ? 2 * size : size + size / 4;
    const size_t alignment = wanted >= HUGE_PAGE / 2 ? HUGE_PAGE : CACHE_LINE;
    sb_scratch larger = {.capacity = (wanted / alignment + 1) * alignment};
    larger.allocation = malloc(larger.capacity + alignment);
    if (!larger.allocation || !count_as_taken(&larger, size)) {
        free(larger.allocation);
        return false;
    }
    larger.bytes = (char *)larger.allocation +
                   (alignment - (uintptr_t)larger.allocation % alignment) % alignment;
#ifdef MADV_HUGEPAGE
    /* Faulting small pages in would take longer than the counting. */
    if (alignment == HUGE_PAGE) {
        madvise(larger.bytes, larger.capacity, MADV_HUGEPAGE);
    }
#endif
    if (kept > 0) {
        memcpy(larger.bytes, scratch->bytes, kept);
    }
    sb_scratch_free(scratch);
    *scratch = larger;
    return true;
}

void sb_scratch_free(sb_scratch *scratch) {
    sb_return_memory(scratch->usable);
    free(scratch->allocation);
    *scratch = (sb_scratch){0};
}
