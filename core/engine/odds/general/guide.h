/* How promising each place is: its chance if pieces could overlap and demands were met only on
 * average, found by iterative scaling.
 *
 * A place's promise is a product with one factor for each unit that it supplies, and the factor
 * depends only on the demand. So the promises of every whole layout have the same product, and
 * following them favours no layout. */
#ifndef SB_ODDS_GENERAL_GUIDE_H
#define SB_ODDS_GENERAL_GUIDE_H

#include "odds/general/demands.h"
#include "odds/general/logarithm.h"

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
    sb_store offers;
    sb_store promises; /* an sb_logarithm for each place */
} sb_guide;

/* Takes about a tenth of `effort` at most, beyond the listing. False if there is no memory. */
bool sb_guide_make(sb_guide *guide, const sb_demands *demands, uint64_t effort, uint64_t *work);
void sb_guide_free(sb_guide *guide);

#endif
