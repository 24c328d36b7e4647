#include "server/limits.h"

#include "base/memory.h"
#include "base/words.h"
#include "os/files.h"
#include "os/system.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

static const struct {
    const char *name;
    long usual, lowest, highest;
} rows[SERVER_LIMIT_COUNT] = {
    [SERVER_LIMIT_GAMES] = {"games", 1000000, 1, 1000000000},
    [SERVER_LIMIT_NEW_GAMES] = {"new-games", 60, 1, 1000000},
    [SERVER_LIMIT_REQUESTS] = {"requests", 3000, 1, 1000000},
    [SERVER_LIMIT_CONNECTIONS] = {"connections", 10000, 1, 1000000},
    [SERVER_LIMIT_SILENCE] = {"silence", 30, 1, 3600},
    [SERVER_LIMIT_IDLE] = {"idle", 300, 1, 86400},
    [SERVER_LIMIT_OPEN] = {"open", 700, 1, 1000000},
    [SERVER_LIMIT_WAIT] = {"wait", 25, 1, 25},
    [SERVER_LIMIT_CLAIM] = {"claim", 600, 1, 31536000},
    [SERVER_LIMIT_INVITATION] = {"invitation", 604800, 1, 31536000},
    [SERVER_LIMIT_MEMORY] = {"memory", 400, 200, 1000000},
};

void server_default_limits(long limits[SERVER_LIMIT_COUNT]) {
    for (int i = 0; i < SERVER_LIMIT_COUNT; i++) {
        limits[i] = rows[i].usual;
    }
}

sb_status server_set_limit(long limits[SERVER_LIMIT_COUNT], const char *setting, sb_error *error) {
    const size_t size = strcspn(setting, "=");
    const char *names[SERVER_LIMIT_COUNT];
    for (int i = 0; i < SERVER_LIMIT_COUNT; i++) {
        names[i] = rows[i].name;
        if (strlen(names[i]) != size || strncmp(names[i], setting, size) != 0) {
            continue;
        }
        char *end = NULL;
        const long value = setting[size] ? strtol(setting + size + 1, &end, 10) : 0;
        if (value < rows[i].lowest || value > rows[i].highest || *end) {
            return sb_fail(error, SB_INVALID, "write %s=N, with N from %ld to %ld", names[i],
                           rows[i].lowest, rows[i].highest);
        }
        limits[i] = value;
        return SB_OK;
    }
    return sb_fail(error, SB_INVALID, "there is no limit '%.*s'; %s", (int)size, setting,
                   sb_suggest(setting, size, SB_WORDS(names)).text);
}

/* ---- Rates ---- */

/* Addresses that fall on one slot share its allowance. The hash is keyed, so none can choose to. */
enum { SLOTS = 1 << 18, MICROSECONDS = 1000 };

struct server_throttle {
    unsigned char key[crypto_shorthash_KEYBYTES];
    int64_t period; /* times here are in microseconds */
    int64_t cost;
    int64_t paid_off[SLOTS]; /* when all that the slot has taken will have come back */
};

sb_status server_throttle_new(long count, int64_t period, server_throttle **throttle,
                              sb_error *error) {
    server_throttle *made = *throttle = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->period = period * MICROSECONDS;
    made->cost = made->period / count;
    return os_platform()->random(os_platform(), made->key, sizeof made->key, error);
}

int64_t server_throttle_take(server_throttle *throttle, const struct in6_addr *address) {
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, address->s6_addr, sizeof *address, throttle->key);
    int64_t *slot = &throttle->paid_off[hash % SLOTS];
    const int64_t now = os_steady_milliseconds() * MICROSECONDS;
    const int64_t next = (*slot > now ? *slot : now) + throttle->cost;
    if (next - now > throttle->period) {
        return (next - now - throttle->period + MICROSECONDS - 1) / MICROSECONDS;
    }
    *slot = next;
    return 0;
}

/* ---- Memory ---- */

enum {
    MB = 1000 * 1000,
    UNCOUNTED = 50 * MB, /* the program, its stacks, and what jobs use only for a moment */
    KEPT_FROM_ENGINE = 20 * MB,
    SMALL_JOB = 8 * MB,
    LARGE_BLOCK = 64 << 10,
    ARENAS = 4
};

static ptrdiff_t countable;
static _Atomic ptrdiff_t counted;
static _Atomic ptrdiff_t freed; /* since memory was last given back */

static _Thread_local struct {
    ptrdiff_t taken; /* since the thread last freed its own */
    ptrdiff_t most;  /* in this job */
    bool refused;
} own;

void server_memory_add(ptrdiff_t bytes) {
    counted += bytes;
    if (bytes < 0) {
        freed -= bytes;
    }
}

static bool meter(ptrdiff_t bytes) {
    server_memory_add(bytes);
    if (bytes > 0 && (own.taken + bytes > own.most || counted > countable - KEPT_FROM_ENGINE)) {
        counted -= bytes;
        own.refused = true;
        return false;
    }
    /* What other threads took, and this one frees, earns it nothing. */
    own.taken = own.taken + bytes > 0 ? own.taken + bytes : 0;
    return true;
}

void server_memory_start(long megabytes) {
    countable = (ptrdiff_t)megabytes * MB - UNCOUNTED;
    sb_meter_memory(megabytes > 0 ? meter : NULL);
    sb_map_large_blocks(LARGE_BLOCK);
#if defined(__GLIBC__)
    /* Each sets 64 MB of addresses aside, and there would be one for nearly every thread. */
    mallopt(M_ARENA_MAX, ARENAS);
#endif
}

bool server_memory_is_full(void) {
    return counted > countable;
}

void server_memory_begin_job(bool large) {
    own.most = large ? PTRDIFF_MAX : own.taken + SMALL_JOB;
    own.refused = false;
}

bool server_memory_was_refused(void) {
    return own.refused;
}

bool server_memory_is_worth_freeing(void) {
    const bool worth = own.taken > SMALL_JOB / 2;
    own.taken = worth ? 0 : own.taken;
    return worth;
}

void server_memory_give_back(void) {
    if (freed > SMALL_JOB) {
        freed = 0;
#if defined(__GLIBC__)
        malloc_trim(0);
#endif
    }
}
