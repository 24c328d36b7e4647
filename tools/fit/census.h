/* What is learnt by counting where many fleets lay, as tests/bots/student.lua does. */
#ifndef FIT_CENSUS_H
#define FIT_CENSUS_H

#include "sea.h"

/* Both by size. */
typedef struct census {
    float counts[LONGEST + 1][ITEMS]; /* of the ships on each cell, of late */
    map gains[LONGEST + 1];           /* what a place's weight gains for each cell, less 1 */
} census;

void census_count(census *known, const fleet *placed);

/* Fits the gains, so that places weighed by them cover the cells as often as was counted. */
void census_fit(census *known, const family *rules, float crowding);

#endif
