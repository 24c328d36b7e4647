#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

static sb_memory_meter *current;

void sb_meter_memory(sb_memory_meter *meter) {
    current = meter;
}

bool sb_take_memory(size_t bytes) {
    return !current || current((ptrdiff_t)bytes);
}

void sb_return_memory(size_t bytes) {
    if (current) {
        current(-(ptrdiff_t)bytes);
    }
}

enum { PAGE = 4096, HUGE_PAGE = 2 << 20 };

bool sb_scratch_grow(sb_scratch *scratch, size_t size, size_t kept) {
    if (size > scratch->capacity || !scratch->bytes) {
        if (kept == 0) {
            sb_scratch_free(scratch);
        }
        /* Pages that are never touched cost nothing, while moving does. */
        const size_t capacity = size + (kept > 0 ? size : size < HUGE_PAGE ? size / 4 : 0) + 1;
        char *bytes = realloc(scratch->bytes, capacity);
        if (!bytes) {
            return false;
        }
        scratch->bytes = bytes;
        scratch->capacity = capacity;
#ifdef MADV_HUGEPAGE
        /* Faulting small pages in would take longer than the counting. */
        const size_t offset = (uintptr_t)bytes % PAGE;
        if (capacity >= HUGE_PAGE) {
            madvise(bytes - offset, offset + capacity, MADV_HUGEPAGE);
        }
#endif
    }
    /* A huge page is taken whole once it is touched. */
    const size_t usable =
        size + HUGE_PAGE < scratch->capacity ? size + HUGE_PAGE : scratch->capacity;
    if (!sb_take_memory(usable - scratch->usable)) {
        return false;
    }
    scratch->usable = usable;
    return true;
}

void sb_scratch_free(sb_scratch *scratch) {
    sb_return_memory(scratch->usable);
    free(scratch->bytes);
    *scratch = (sb_scratch){0};
}
