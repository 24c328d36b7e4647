/* A bounded search for any layout that fits the evidence. */
#ifndef SB_RULES_HIDDEN_LAYOUT_SEARCH_H
#define SB_RULES_HIDDEN_LAYOUT_SEARCH_H

#include "base/random.h"
#include "rules/hidden/evidence.h"

#include <stdint.h>

/* Fills `rest` with the pieces left, or gives SB_INVALID if no layout fits. `random` varies which
 * is found, but not uniformly. Spends from `*steps`, each some nanoseconds, and gives SB_LIMIT when
 * they run out. */
sb_status sb_find_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                         sb_fleet *rest);

/* The same, but first keeps what it can of `layout`, a whole layout or an empty one, that fitted
 * earlier evidence. That becomes a whole layout that fits, or else stays as it is. */
sb_status sb_repair_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                           sb_fleet *layout);

/* ---- What a place gives towards the demands that a layout must meet ---- */

typedef struct sb_supply {
    uint16_t demand;
    uint16_t amount;
} sb_supply;

/* Gives the new count of the supplies, which must have room for one more. */
static inline int sb_supply_one(sb_supply *supplies, int count, uint16_t demand) {
    int at = 0;
    while (at < count && supplies[at].demand != demand) {
        at++;
    }
    if (at == count) {
        supplies[count++] = (sb_supply){demand, 0};
    }
    supplies[at].amount++;
    return count;
}

#define sb_mend_witness sb_repair_layout /* RENAMED */

#endif
