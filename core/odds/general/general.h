/* The general sampler's tables for one piece of evidence. */
#ifndef SB_ODDS_GENERAL_GENERAL_H
#define SB_ODDS_GENERAL_GENERAL_H

#include "odds/general/population.h"

/* Starts as {0}. */
typedef struct sb_general {
    sb_demands demands;
    sb_guide guide;
    sb_population population;
} sb_general;

/* Once the demands are made. Adds about `effort` to `*work`. False if there is no memory. */
static inline bool sb_general_grow(sb_general *general, uint64_t effort, sb_random *random,
                                   uint64_t *work) {
    const uint64_t before = *work;
    if (!sb_guide_make(&general->guide, &general->demands, effort, work)) {
        return false;
    }
    const uint64_t guiding = *work - before;
    return sb_population_grow(&general->population, &general->demands, &general->guide,
                              guiding < effort / 2 ? effort - guiding : effort / 2, random, work);
}

static inline void sb_general_free(sb_general *general) {
    sb_demands_free(&general->demands);
    sb_guide_free(&general->guide);
    sb_population_free(&general->population);
}

#endif
