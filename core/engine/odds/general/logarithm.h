/* Positive numbers of any size as logarithms, in integers, so that all machines agree. */
#ifndef SB_ODDS_GENERAL_LOGARITHM_H
#define SB_ODDS_GENERAL_LOGARITHM_H

#include <stdint.h>

/* To base 2, with 16 bits after the point. */
typedef int64_t sb_logarithm;

#define SB_BITS(count) ((sb_logarithm)(count)*65536)

/* `number` > 0. */
static inline sb_logarithm sb_log2(uint64_t number) {
    const int zeros = __builtin_clzll(number);
    uint64_t mantissa = number << zeros >> 32;
    sb_logarithm result = 63 - zeros;
    for (int bit = 0; bit < 16; bit++) {
        mantissa *= mantissa;
        const int carry = (int)(mantissa >> 63);
        mantissa >>= 31 + carry;
        result = 2 * result + carry;
    }
    return result;
}

/* Right to one part in 8,000 before rounding down, and at most 2^62. */
static inline uint64_t sb_exp2(sb_logarithm power) {
    if (power < 0 || power >= SB_BITS(62)) {
        return power < 0 ? 0 : UINT64_C(1) << 62;
    }
    const uint64_t part = (uint64_t)power & 0xFFFF;
    const uint64_t slope = 45576 + (part * (14823 + (part * 5137 >> 16)) >> 16);
    return ((UINT64_C(1) << 32) + part * slope) << 30 >> (62 - (power >> 16));
}

#endif
