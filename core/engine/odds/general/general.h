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
bool sb_general_grow(sb_general *general, uint64_t effort, sb_random *random, uint64_t *work);
void sb_general_free(sb_general *general);

#endif
