/* Weighted layouts, grown side by side one piece at a time (sequential Monte Carlo).
 *
 * Each partial layout takes up its first unmet demand, and every place that supplies it gives a
 * child. Where the children would be too many, each is kept with a chance in proportion to its
 * promise, and then weighs as much as all that it stands for. No layout comes from another whole
 * one, so there is nothing to get stuck in. */
#pragma once

#include "odds/demands.h"

#include <stdint.h>

/* Positive numbers of any size as logarithms, in integers, so that all machines agree. */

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

/* How promising each place is: its chance if pieces could overlap and demands were met only on
 * average, found by iterative scaling.
 *
 * A place's promise is a product with one factor for each unit that it supplies, and the factor
 * depends only on the demand. So the promises of every whole layout have the same product, and
 * following them favours no layout. */

/* A place in the list of a demand that it supplies. */
typedef struct sb_offer {
    sb_logarithm promise; /* the place's, times `amount` */
    uint64_t reach;       /* the list's promises summed up to and with this one, in its `unit` */
    uint32_t place;
    uint32_t amount;
} sb_offer;

typedef struct sb_offers {
    sb_offer *list;
    uint32_t count;
    uint16_t demand;
    sb_logarithm unit;
    sb_logarithm total;
} sb_offers;

/* Starts as {0}. */
typedef struct sb_guide {
    /* The demands in the order to meet them: what was told, the narrowest choice first; then the
     * kinds, largest first, with only their places that explain nothing told. */
    int count;
    sb_offers order[SB_MAX_DEMANDS];
    sb_scratch offers;
    sb_scratch promises; /* an sb_logarithm for each place */
} sb_guide;

/* Takes about a tenth of `effort` at most, beyond the listing. False if there is no memory. */
bool sb_guide_make(sb_guide *guide, const sb_demands *demands, uint64_t effort, uint64_t *work);

/* Starts as {0}. */
typedef struct sb_population {
    bool complete;  /* it is every layout that fits, each of weight 1 */
    uint64_t total; /* of the weights, under 2^40; 0 if there is no layout */
    uint32_t first_whole;
    uint32_t end;
    sb_scratch tree; /* each layout is its parent and one more place; the whole ones come last */
    /* Two generations of layouts in the making. In the end, the first has a uint64_t for each whole
     * one: the weights summed up to and with it. */
    sb_scratch parents;
    sb_scratch children;
} sb_population;

/* Adds to each sb_cell the weight of the layouts with a ship there. False if there is no memory. */
bool sb_population_weigh_cells(sb_population *population, const sb_demands *demands,
                               uint64_t cells[SB_CELL_SLOTS]);

/* Appends the pieces of the layout at `point`, from 0 up to the total, with all laid end to end. */
void sb_population_pick(const sb_population *population, const sb_demands *demands, uint64_t point,
                        sb_fleet *layout);

/* The tables for one piece of evidence. Starts as {0}. */
typedef struct sb_sequential {
    sb_demands demands;
    sb_guide guide;
    sb_population population;
} sb_sequential;

/* Once the demands are made: lists the layouts if they are few, else samples them. Adds about
 * `effort` to `*work`. False if there is no memory. */
bool sb_sequential_grow(sb_sequential *sequential, uint64_t effort, sb_random *random,
                        uint64_t *work);
void sb_sequential_free(sb_sequential *sequential);
