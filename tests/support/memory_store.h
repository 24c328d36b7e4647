/* The engine's platform in memory, with a clock that stands still and a write that can fail. */
#pragma once

#include "base/platform.h"

typedef struct memory_store {
    sb_platform platform; /* its folder is "data" */
    int64_t time;
    long writes;        /* appends, replacements and removals so far, failed ones too */
    long failing_write; /* the one with this number, from 1, gives SB_IO and changes nothing */
    uint64_t draws;     /* its random bytes depend on this alone */
    struct memory_text *texts;
} memory_store;

/* For one thread. Its own allocations never fail. */
memory_store *memory_store_new(void);
void memory_store_free(memory_store *store);

/* What it holds under the name, until the next write; NULL if nothing. */
const char *memory_store_get(const memory_store *store, const char *name);
/* Not counted as a write. */
void memory_store_put(memory_store *store, const char *name, const char *text);
