#include "base/error.h"
#include "odds/context.h"
#include "odds/evidence_odds.h"
#include "odds/exact/draw.h"
#include "odds/general/reduce.h"
#include "rules/hidden/witness.h"

#include <string.h>

enum {
    SAMPLING_WORK = 20000000,
    DRAW_WORK = 1500,
    PIECE_WORK = 60,
    SEARCH_STEPS = 4000000,
    STEP_WORK = 8
};

/* The seed is fixed, so that a draw does not depend on which call did this. */
static sb_status get_ready(sb_evidence_sampler *sampler, sb_workspace *workspace,
                           const sb_evidence *evidence) {
    sb_general *general = &sampler->general;
    sampler->work = 0;
    sampler->counted = false;
    SB_TRY(sb_demands_make(&general->demands, evidence, &sampler->work));
    sb_board board;
    if (sb_reduce_to_board(evidence, &general->demands, &board, &sampler->work)) {
        const sb_problem problem = sb_problem_of_board(evidence->rules, &board);
        const sb_status status =
            sb_sweeps_keep(workspace, &problem, SB_WORK_PLAY, &sampler->tables, &sampler->work);
        sampler->counted = status == SB_OK;
        if (status != SB_LIMIT) {
            return status == SB_OK && sampler->tables.total == 0 ? SB_INVALID : status;
        }
    }
    sb_random random = sb_random_from_seed(0);
    if (!sb_general_grow(general, SAMPLING_WORK, &random, &sampler->work)) {
        return SB_NO_MEMORY;
    }
    return general->population.total > 0  ? SB_OK
           : general->population.complete ? SB_INVALID
                                          : SB_LIMIT;
}

static void add_pieces(sb_fleet *layout, const sb_fleet *pieces) {
    for (int i = 0; i < sb_fleet_piece_count(pieces); i++) {
        sb_fleet_add_piece(layout, sb_fleet_piece(pieces, i));
    }
}

/* The counter knows only sizes. Each ship in turn draws from the kinds left of its size. */
static void deal_kinds(const sb_evidence_sampler *sampler, sb_random *random, sb_fleet *layout) {
    const sb_ruleset *rules = &sampler->rules;
    uint16_t left[SB_MAX_SHIPS + 1];
    memcpy(left, sampler->general.demands.wanted, sizeof left);
    for (sb_piece *ship = layout->ships; ship < layout->ships + layout->ship_count; ship++) {
        int seen = 0;
        for (int kind = 1; kind <= rules->kind_count; kind++) {
            if (rules->kinds[kind].size == ship->size && left[kind] > 0) {
                seen += left[kind];
                ship->kind =
                    sb_random_below(random, seen) < left[kind] ? (uint8_t)kind : ship->kind;
            }
        }
        left[ship->kind]--;
    }
}

static void draw(const sb_evidence_sampler *sampler, sb_random *random, sb_sample *sample) {
    const sb_demands *demands = &sampler->general.demands;
    sample->uniform = sampler->counted || sampler->general.population.complete;
    if (sampler->counted) {
        sample->work += sb_draw_layout(&sampler->tables, random, &sample->layout);
        deal_kinds(sampler, random, &sample->layout);
    } else {
        sample->work += PIECE_WORK * (uint64_t)demands->piece_count;
        const sb_population *population = &sampler->general.population;
        sb_population_pick(population, demands, sb_random_up_to(random, population->total - 1),
                           &sample->layout);
    }
    add_pieces(&sample->layout, &demands->fixed);
}

/* Equal evidence that differs in unused bytes is only made ready again. */
static bool same_evidence(const sb_evidence *first, const sb_evidence *second) {
    const size_t start = offsetof(sb_evidence, contradictory);
    const size_t end =
        offsetof(sb_evidence, quotas) + (size_t)first->quota_count * sizeof(sb_quota);
    return memcmp((const char *)first + start, (const char *)second + start, end - start) == 0 &&
           sb_ruleset_equal(first->rules, second->rules);
}

sb_status sb_evidence_sample(sb_odds *odds, const sb_evidence *evidence, sb_random *random,
                             sb_sample *sample, sb_error *error) {
    sb_evidence_sampler *sampler = &odds->evidence_sampler;
    if (!sampler->ready || !same_evidence(&sampler->evidence, evidence)) {
        sampler->rules = *evidence->rules;
        sampler->evidence = *evidence;
        sampler->evidence.rules = &sampler->rules;
        sampler->status = get_ready(sampler, &odds->workspace, evidence);
        sampler->ready = sampler->status != SB_NO_MEMORY;
    }
    sb_fleet_clear(&sample->layout);
    sample->uniform = false;
    sample->setup_work = sampler->work;
    sample->work = DRAW_WORK;
    sb_status status = sampler->status;
    if (status == SB_OK) {
        draw(sampler, random, sample);
    } else if (status == SB_LIMIT) {
        long steps = SEARCH_STEPS;
        status = sb_find_layout(evidence, random, &steps, &sample->layout);
        sample->work += STEP_WORK * (uint64_t)(SEARCH_STEPS - steps);
    }
    SB_TRY(sb_explain_sampling(status, error));
    add_pieces(&sample->layout, &evidence->located);
    sb_fleet_sort(&sample->layout);
    return SB_OK;
}
