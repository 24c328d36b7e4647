/* The ships that a bare `hit` or `sunk` can mean, so that play asks only when there is a choice. */
#ifndef SB_RULES_HIDDEN_VAGUE_CLAIMS_H
#define SB_RULES_HIDDEN_VAGUE_CLAIMS_H

#include "rules/referee.h"

enum { SB_MAX_COMPLETIONS = 64 };

typedef struct sb_completions {
    int count;
    bool more; /* there are others, for which there is no room */
    sb_reply of[SB_MAX_COMPLETIONS];
} sb_completions;

/* Both take a volley and its claims, as for sb_referee_ask. */

/* The first claim, about a fleet not at hand, that lacks a label or cells that the rules tell; or
 * -1. */
int sb_first_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims);

/* Each way to fill in claims[index] that some layout fits, along with some way to fill in the other
 * claims. One that cannot be settled is listed. False if there is none. */
bool sb_complete_vague_claim(const sb_referee *game, const sb_move *move, const sb_reply *claims,
                             int index, sb_completions *completions, sb_refusal *refusal);

#define sb_meanings sb_completions                /* RENAMED */
#define sb_claim_meanings sb_complete_vague_claim /* RENAMED */
#define SB_MAX_MEANINGS SB_MAX_COMPLETIONS        /* RENAMED */

#endif
