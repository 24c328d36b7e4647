/* xoshiro256**. Reruns depend on every bit these functions give, so none may ever change. */
#pragma once

#include <stdint.h>

typedef struct sb_random {
    uint64_t state[4];
} sb_random;

sb_random sb_random_from_key(const uint8_t key[32]);

/* For searches, estimates and tests. A game's streams are keyed, so that they keep its seed. */
sb_random sb_random_from_seed(uint64_t seed);

/* SplitMix64's scrambler: a bijection, and a good hash of one word. */
static inline uint64_t sb_scramble(uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
}

static inline uint64_t sb_random_next(sb_random *random) {
    uint64_t *state = random->state;
    const uint64_t scaled = state[1] * 5;
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = state[3] << 45 | state[3] >> 19;
    return (scaled << 7 | scaled >> 57) * 9;
}

/* Exactly uniform in [0, bound), by Lemire's multiply and reject. `bound` > 0. */
static inline int sb_random_below(sb_random *random, int bound) {
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        const uint64_t product = (sb_random_next(random) >> 32) * range;
        if ((uint32_t)product >= range || (uint32_t)product >= (0U - range) % range) {
            return (int)(product >> 32);
        }
    }
}

/* Exactly uniform in [0, highest]. */
uint64_t sb_random_up_to(sb_random *random, uint64_t highest);
