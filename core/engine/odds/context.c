#include "odds/context.h"
#include "base/error.h"

#include <stdlib.h>

sb_status sb_odds_new(sb_odds **odds, sb_error *error) {
    sb_odds *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->workspace.vectors = sb_best_vectors();
    *odds = made;
    return SB_OK;
}

void sb_odds_free(sb_odds *odds) {
    if (!odds) {
        return;
    }
    sb_workspace_free(&odds->workspace);
    sb_memo_free(&odds->memo);
    sb_choices_free(&odds->estimating);
    sb_sweeps_free(&odds->sampler.tables);
    sb_choices_free(&odds->sampler.choices);
    sb_general_free(&odds->weighing);
    sb_sweeps_free(&odds->evidence_sampler.tables);
    sb_general_free(&odds->evidence_sampler.general);
    sb_sweeps_free(&odds->whole_fleet.tables);
    sb_sweeps_free(&odds->rest_of_fleet.tables);
    free(odds);
}
