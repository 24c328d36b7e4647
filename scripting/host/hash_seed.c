/* lua_newstate allocates its first block, draws the seed, and allocates a second block before it
 * hashes any string. So an allocator can see the seed, and replace it, on its second call. */
#include "host/hash_seed.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { PROBE_WORDS = 512 };

typedef struct probe {
    uintptr_t block[PROBE_WORDS];
    uintptr_t seen[PROBE_WORDS]; /* the block at the second call */
    int calls;
} probe;

static void *watch(void *context, void *block, size_t old_size, size_t size) {
    (void)block;
    (void)old_size;
    probe *state = context;
    if (++state->calls == 2) {
        memcpy(state->seen, state->block, sizeof state->seen);
    }
    return state->calls == 1 && size <= sizeof state->block ? state->block : NULL;
}

size_t sb_find_hash_seed(void) {
    probe probes[2] = {0};
    for (int i = 0; i < 2; i++) {
        lua_newstate(watch, &probes[i]); /* fails, having got no second block */
    }
    /* Pointers to the block or its probe differ by this much. Only the seed differs otherwise. */
    const uintptr_t apart = sizeof(probe);
    size_t offset = 0;
    int found = 0;
    for (size_t word = 0; word < PROBE_WORDS; word++) {
        const char *first = (const char *)&probes[0].seen[word];
        const char *second = (const char *)&probes[1].seen[word];
        const bool is_pointer = probes[1].seen[word] - probes[0].seen[word] == apart &&
                                probes[0].seen[word] - (uintptr_t)probes < apart;
        for (size_t at = 0; at < sizeof(uintptr_t) && !is_pointer; at += sizeof(unsigned)) {
            if (memcmp(first + at, second + at, sizeof(unsigned)) != 0) {
                offset = word * sizeof(uintptr_t) + at;
                found++;
            }
        }
    }
    return found == 1 ? offset : 0;
}

typedef struct seeder {
    lua_Alloc allocate;
    void *context;
    size_t offset;
    char *first_block;
    int calls;
} seeder;

static void *allocate_and_seed(void *context, void *block, size_t old_size, size_t size) {
    seeder *state = context;
    void *made = state->allocate(state->context, block, old_size, size);
    if (++state->calls == 1) {
        state->first_block = made;
    } else if (state->calls == 2 && state->offset > 0) {
        const unsigned seed = 0x5EABA771U;
        memcpy(state->first_block + state->offset, &seed, sizeof seed);
    }
    return made;
}

lua_State *sb_new_seeded_state(lua_Alloc allocate, void *context, size_t seed_offset) {
    seeder state = {.allocate = allocate, .context = context, .offset = seed_offset};
    lua_State *lua = lua_newstate(allocate_and_seed, &state);
    if (lua) {
        lua_setallocf(lua, allocate, context);
    }
    return lua;
}
