/* A bounded search for a witness: any layout that fits the evidence. */
#ifndef SB_RULES_HIDDEN_WITNESS_H
#define SB_RULES_HIDDEN_WITNESS_H

#include "base/random.h"
#include "rules/hidden/evidence.h"

/* Fills `rest` with the pieces left, or gives SB_INVALID if no layout fits. `random` varies which
 * is found, but not uniformly. Spends from `*steps`, each some nanoseconds, and gives SB_LIMIT when
 * they run out. */
sb_status sb_find_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                         sb_fleet *rest);

/* The same, but first keeps what it can of `witness`, a whole layout or an empty one, that fitted
 * earlier evidence. That becomes a whole layout that fits, or else stays as it is. */
sb_status sb_mend_witness(const sb_evidence *evidence, sb_random *random, long *steps,
                          sb_fleet *witness);

#endif
