/* A referee on the heap, and moves that need no claims: for tests, benchmarks and fuzzers. */
#pragma once

#include "base/error.h"
#include "rules/referee.h"

#include <stdlib.h>

static inline sb_status sb_referee_new(const sb_ruleset *rules, sb_referee **game,
                                       sb_error *error) {
    *game = NULL;
    SB_TRY(sb_ruleset_check(rules, error));
    *game = malloc(sizeof **game);
    if (!*game) {
        return sb_fail_memory(error);
    }
    sb_referee_start(*game, rules, (sb_terms){0});
    return SB_OK;
}

static inline void sb_referee_free(sb_referee *game) {
    free(game);
}

/* `event` may be NULL. */
static inline sb_status sb_referee_apply(sb_referee *game, const sb_move *move,
                                         sb_played_move *event, sb_error *error) {
    sb_refusal refusal;
    const sb_status status = sb_referee_accept(game, move, NULL, &refusal);
    if (status != SB_OK) {
        return status == SB_ILLEGAL ? sb_refusal_fail(&refusal, error) : sb_fail_memory(error);
    }
    if (event) {
        sb_referee_event(game, sb_referee_event_count(game) - 1, event);
    }
    return SB_OK;
}
