#include "server/limits.h"

#include "base/memory.h"
#include "base/words.h"
#include "os/files.h"
#include "os/system.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

struct server_limits server_limits = {.games = 1000000,
                                      .new_games = 60,
                                      .requests = 3000,
                                      .connections = 10000,
                                      .silence = 30,
                                      .idle = 300,
                                      .open = 700,
                                      .wait = 25,
                                      .claim = 600,
                                      .invitation = 604800,
                                      .memory = 400};

sb_status server_set_limit(const char *setting, sb_error *error) {
    static const struct {
        const char *name;
        long *value;
        long lowest, highest;
    } rows[] = {{"games", &server_limits.games, 1, 1000000000},
                {"new-games", &server_limits.new_games, 1, 1000000},
                {"requests", &server_limits.requests, 1, 1000000},
                {"connections", &server_limits.connections, 1, 1000000},
                {"silence", &server_limits.silence, 1, 3600},
                {"idle", &server_limits.idle, 1, 86400},
                {"open", &server_limits.open, 1, 1000000},
                {"wait", &server_limits.wait, 1, 25},
                {"claim", &server_limits.claim, 1, 31536000},
                {"invitation", &server_limits.invitation, 1, 31536000},
                {"memory", &server_limits.memory, 200, 1000000}};
    const size_t size = strcspn(setting, "=");
    const char *names[SB_COUNT_OF(rows)];
    for (size_t i = 0; i < SB_COUNT_OF(rows); i++) {
        names[i] = rows[i].name;
    }
    const int row = sb_find_word(setting, size, SB_WORDS(names));
    if (row == SB_NO_WORD) {
        return sb_fail(error, SB_INVALID, "there is no limit '%.*s'; %s", (int)size, setting,
                       sb_suggest(setting, size, SB_WORDS(names)).text);
    }
    char *end = NULL;
    const long value = *rows[row].value = strtol(setting + size + (setting[size] == '='), &end, 10);
    return value >= rows[row].lowest && value <= rows[row].highest && !*end
               ? SB_OK
               : sb_fail(error, SB_INVALID, "write %s=N, with N from %ld to %ld", names[row],
                         rows[row].lowest, rows[row].highest);
}

/* ---- Rates ---- */

/* Addresses that fall on one slot share its allowance. The hash is keyed, so none can choose to. */
enum { SLOTS = 1 << 18, MINUTE = 60 * 1000 * 1000 };

static unsigned char slot_key[crypto_shorthash_KEYBYTES];
/* When all that a slot has taken will have come back. Times here are in microseconds. */
static int64_t paid_off[2][SLOTS];

int64_t server_throttle(server_rate rate, const struct in6_addr *address) {
    const int64_t period = rate == SERVER_REQUESTS ? MINUTE : (int64_t)60 * MINUTE;
    const long count = rate == SERVER_REQUESTS ? server_limits.requests : server_limits.new_games;
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, address->s6_addr, sizeof *address, slot_key);
    int64_t *slot = &paid_off[rate][hash % SLOTS];
    const int64_t now = os_steady_milliseconds() * 1000;
    const int64_t next = MAX(*slot, now) + period / count;
    if (next - now > period) {
        return (next - now - period + 999) / 1000;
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

static _Atomic ptrdiff_t room;
static _Atomic ptrdiff_t freed; /* since memory was last given back */

static _Thread_local struct {
    ptrdiff_t taken; /* since the thread last freed its own */
    ptrdiff_t most;  /* in this job */
    bool refused;
} own;

void server_memory_add(ptrdiff_t bytes) {
    room -= bytes;
    if (bytes < 0) {
        freed -= bytes;
    }
}

static bool meter(ptrdiff_t bytes) {
    server_memory_add(bytes);
    if (bytes > 0 && (own.taken + bytes > own.most || room < KEPT_FROM_ENGINE)) {
        room += bytes;
        own.refused = true;
        return false;
    }
    /* What other threads took, and this one frees, earns it nothing. */
    own.taken = MAX(own.taken + bytes, 0);
    return true;
}

sb_status server_limits_start(sb_error *error) {
    room = (ptrdiff_t)server_limits.memory * MB - UNCOUNTED;
    sb_meter_memory(meter);
#if defined(__GLIBC__)
    /* Then only the pages that are used take memory, however long the server runs. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    /* Each sets 64 MB of addresses aside, and there would be one for nearly every thread. */
    mallopt(M_ARENA_MAX, ARENAS);
#endif
    return os_platform()->random(os_platform(), slot_key, sizeof slot_key, error);
}

bool server_memory_is_full(void) {
    return room < 0;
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
