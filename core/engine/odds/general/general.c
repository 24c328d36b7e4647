#include "odds/general/general.h"

/* Listing a place takes about this, so to spend less on the layouts would save little. */
enum { LEAST_FOR_A_PLACE = 100 };

bool sb_general_grow(sb_general *general, uint64_t effort, sb_random *random, uint64_t *work) {
    const uint64_t before = *work;
    if (!sb_guide_make(&general->guide, &general->demands, effort, work)) {
        return false;
    }
    const uint64_t least = LEAST_FOR_A_PLACE * (uint64_t)general->demands.place_count;
    const uint64_t guiding = *work - before;
    return sb_population_grow(&general->population, &general->demands, &general->guide,
                              effort > guiding + least ? effort - guiding : least, random, work);
}

void sb_general_free(sb_general *general) {
    sb_demands_free(&general->demands);
    sb_guide_free(&general->guide);
    sb_population_free(&general->population);
}
