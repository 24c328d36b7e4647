/* Random layouts that fit what is known. */
#ifndef SB_ODDS_SAMPLE_SAMPLE_H
#define SB_ODDS_SAMPLE_SAMPLE_H

#include "base/random.h"
#include "odds/odds.h"
#include "rules/board.h"
#include "rules/fleet.h"

typedef struct sb_sample {
    sb_fleet layout; /* the ships afloat and the mines not yet found, in canonical order */
    bool uniform;    /* false where the problem is too large to count */
    uint64_t work;   /* of this draw */
    /* Of getting ready for this problem. The context really does it only when the problem differs
     * from that of its last call, but the figure is always given. */
    uint64_t setup_work;
} sb_sample;

/* SB_INVALID if no layout fits; SB_LIMIT if a bounded search found none. The work is filled in
 * either way. */
sb_status sb_sample_layout(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           sb_random *random, sb_sample *sample, sb_error *error);

/* Returns `status`, having filled `error` with what it means for a sample. */
sb_status sb_explain_sampling(sb_status status, sb_error *error);

#endif
