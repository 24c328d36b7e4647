/* A block of memory that grows and is kept, so that its pages are faulted in only once. */
#ifndef SB_ODDS_STORE_H
#define SB_ODDS_STORE_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct sb_store {
    void *bytes; /* aligned to a cache line */
    size_t capacity;
    void *allocation;
} sb_store;

bool sb_store_grow(sb_store *store, size_t size, size_t kept);

/* Makes room for `size` bytes, of which the first `kept` stay as they are. False, with the store
 * unchanged, if there is no memory. */
static inline bool sb_store_reserve(sb_store *store, size_t size, size_t kept) {
    return (store->bytes && size <= store->capacity) || sb_store_grow(store, size, kept);
}

/* The same for `more` items after the first `count`. */
static inline bool sb_store_extend(sb_store *store, size_t count, size_t more, size_t item_size) {
    return sb_store_reserve(store, (count + more) * item_size, count * item_size);
}

void sb_store_free(sb_store *store);

#endif
