#include "base/random.h"

sb_random sb_random_from_key(const uint8_t key[32]) {
    sb_random random = {{0}};
    for (int i = 0; i < 32; i++) {
        random.state[i / 8] |= (uint64_t)key[i] << (8 * (i % 8));
    }
    /* The all-zero state is the generator's one fixed point. */
    const uint64_t any = random.state[0] | random.state[1] | random.state[2] | random.state[3];
    return any ? random : sb_random_from_seed(0);
}

sb_random sb_random_from_seed(uint64_t seed) {
    sb_random random;
    for (int i = 0; i < 4; i++) {
        seed += 0x9E3779B97F4A7C15U;
        random.state[i] = sb_scramble(seed);
    }
    return random;
}

uint64_t sb_random_up_to(sb_random *random, uint64_t highest) {
    const uint64_t mask = highest ? UINT64_MAX >> __builtin_clzll(highest) : 0;
    for (;;) {
        const uint64_t drawn = sb_random_next(random) & mask;
        if (drawn <= highest) {
            return drawn;
        }
    }
}
