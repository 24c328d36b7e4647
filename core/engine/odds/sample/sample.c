#include "odds/sample/sample.h"

#include "base/error.h"
#include "odds/context.h"
#include "odds/exact/draw.h"

enum { SETTLING_STEPS = 2000, DRAWING_STEPS = 100 }; /* for each piece */

/* The seed is fixed, so that a draw does not depend on which call did this. */
static sb_status start_walking(sb_sampler *sampler, const sb_problem *problem) {
    sb_choices *choices = &sampler->choices;
    sb_random random = sb_random_from_seed(0);
    if (!sb_choices_list(choices, problem, &sampler->work)) {
        return SB_NO_MEMORY;
    }
    if (!sb_chain_start(&sampler->start, choices, &random, &sampler->work)) {
        return sb_choices_are_lacking(choices) ? SB_INVALID : SB_LIMIT;
    }
    const int steps = SETTLING_STEPS * choices->piece_count;
    sb_chain_walk(&sampler->start, choices, &random, steps, NULL);
    sampler->work += (uint64_t)steps * SB_STEP_WORK;
    return SB_OK;
}

static void get_ready(sb_sampler *sampler, sb_workspace *workspace, const sb_problem *problem) {
    sampler->work = 0;
    sampler->status =
        sb_sweeps_keep(workspace, problem, SB_WORK_PLAY, &sampler->tables, &sampler->work);
    sampler->counted = sampler->status == SB_OK;
    if (sampler->counted && sampler->tables.total == 0) {
        sampler->status = SB_INVALID;
    } else if (sampler->status == SB_LIMIT) {
        sampler->status = start_walking(sampler, problem);
    }
    sampler->ready = sampler->status != SB_NO_MEMORY;
}

/* Returns the work. */
static uint64_t walk_to_layout(const sb_sampler *sampler, sb_random *random, sb_fleet *layout) {
    const sb_choices *choices = &sampler->choices;
    const int steps = DRAWING_STEPS * choices->piece_count;
    sb_chain chain = sampler->start;
    sb_chain_walk(&chain, choices, random, steps, NULL);
    for (int i = 0; i < choices->piece_count; i++) {
        if (choices->lengths[i] == SB_MINE_LENGTH) {
            layout->mines[layout->mine_count++] = chain.pieces[i].start;
        } else {
            layout->ships[layout->ship_count++] = sb_segment_piece(chain.pieces[i]);
        }
    }
    return (uint64_t)steps * SB_STEP_WORK;
}

sb_status sb_explain_sampling(sb_status status, sb_error *error) {
    switch (status) {
    case SB_OK:
        return SB_OK;
    case SB_INVALID:
        return sb_fail(error, SB_INVALID, "no layout fits what is known");
    case SB_LIMIT:
        return sb_fail(error, SB_LIMIT, "a bounded search found no layout that fits what is known");
    default:
        return sb_fail_memory(error);
    }
}

sb_status sb_sample_layout(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           sb_random *random, sb_sample *sample, sb_error *error) {
    sb_sampler *sampler = &odds->sampler;
    const sb_problem problem = sb_problem_of_board(rules, board);
    if (!sampler->ready || !sb_problems_equal(&sampler->tables.problem, &problem)) {
        get_ready(sampler, &odds->workspace, &problem);
    }
    sb_fleet_clear(&sample->layout);
    sample->uniform = sampler->counted;
    sample->setup_work = sampler->work;
    sample->work = 5 * (uint64_t)(rules->width * rules->height);
    SB_TRY(sb_explain_sampling(sampler->status, error));
    sample->work += sampler->counted ? sb_draw_layout(&sampler->tables, random, &sample->layout)
                                     : walk_to_layout(sampler, random, &sample->layout);
    sb_fleet_sort(&sample->layout);
    return SB_OK;
}
