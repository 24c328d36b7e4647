/* An answer about a grid whose fleet is not known, judged by the marks alone. */
#ifndef SB_RULES_HIDDEN_CLAIM_H
#define SB_RULES_HIDDEN_CLAIM_H

#include "rules/board.h"
#include "rules/refusal.h"

/* Refuses what is plainly impossible, and fills in a label or cells that were left out but follow.
 * Whether some whole layout fits is another's job. A pooled cell's mark is already `shot`. */
bool sb_claim_complete(const sb_ruleset *rules, const sb_board *board, sb_reply *claim,
                       sb_refusal *refusal);

#endif
