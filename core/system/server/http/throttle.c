#include "server/http/throttle.h"

#include "base/hash.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Addresses that fall on one slot share its allowance. The hash is keyed, so none can choose to. */
enum { SLOTS = 1 << 18, MICROSECONDS = 1000 };

struct server_throttle {
    unsigned char key[crypto_shorthash_KEYBYTES];
    int64_t period; /* times here are in microseconds */
    int64_t cost;
    _Atomic int64_t paid_off[SLOTS]; /* when all that the slot has taken will have come back */
};

sb_status server_throttle_new(long count, int64_t period, server_throttle **throttle,
                              sb_error *error) {
    unsigned char key[crypto_shorthash_KEYBYTES];
    SB_TRY(sb_fresh_bytes(key, sizeof key, error));
    server_throttle *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    memcpy(made->key, key, sizeof key);
    made->period = period * MICROSECONDS;
    made->cost = made->period / count;
    *throttle = made;
    return SB_OK;
}

void server_throttle_free(server_throttle *throttle) {
    free(throttle);
}

int64_t server_throttle_take(server_throttle *throttle, const struct in6_addr *address,
                             int64_t now) {
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, address->s6_addr,
                     IN6_IS_ADDR_V4MAPPED(address) ? 16 : 8, throttle->key);
    _Atomic int64_t *slot = &throttle->paid_off[hash % SLOTS];
    now *= MICROSECONDS;
    for (int64_t seen = atomic_load(slot);;) {
        const int64_t next = (seen > now ? seen : now) + throttle->cost;
        if (next - now > throttle->period) {
            return (next - now - throttle->period + MICROSECONDS - 1) / MICROSECONDS;
        }
        if (atomic_compare_exchange_weak(slot, &seen, next)) {
            return 0;
        }
    }
}
