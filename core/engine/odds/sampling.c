/* Random layouts. */
#include "odds/context.h"

#include "base/error.h"
#include "rules/hidden/layout_search.h"

#include <string.h>

/* ---- From a board ---- */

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

/* SB_LIMIT if it is too large to count, and SB_INVALID if it has no layout. */
static sb_status start_counting(sb_sampler *sampler, sb_workspace *workspace,
                                const sb_problem *problem) {
    const sb_status status =
        sb_sweeps_keep(workspace, problem, SB_WORK_PLAY, &sampler->tables, &sampler->work);
    sampler->counted = status == SB_OK;
    return sampler->counted && sampler->tables.total == 0 ? SB_INVALID : status;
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

/* Returns `status`, having filled `error` with what it means for a sample. */
static sb_status explain_sampling(sb_status status, sb_error *error) {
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
    if (sampler->ready != SB_FOR_PROBLEM ||
        !sb_problems_equal(&sampler->tables.problem, &problem)) {
        sampler->work = 0;
        const sb_status status = start_counting(sampler, &odds->workspace, &problem);
        sampler->status = status == SB_LIMIT ? start_walking(sampler, &problem) : status;
        sampler->ready = sampler->status == SB_NO_MEMORY ? SB_NOT_READY : SB_FOR_PROBLEM;
    }
    sb_fleet_clear(&sample->layout);
    sample->uniform = sampler->counted;
    sample->setup_work = sampler->work;
    sample->work = 5 * (uint64_t)(rules->width * rules->height);
    SB_TRY(explain_sampling(sampler->status, error));
    sample->work += sampler->counted ? sb_draw_layout(&sampler->tables, random, &sample->layout)
                                     : walk_to_layout(sampler, random, &sample->layout);
    sb_fleet_sort(&sample->layout);
    return SB_OK;
}

/* ---- From all that was told ---- */

enum {
    SAMPLING_WORK = 20000000,
    DRAW_WORK = 1500,
    PIECE_WORK = 60,
    SEARCH_STEPS = 4000000,
    STEP_WORK = 8
};

/* The seed is fixed, so that a draw does not depend on which call did this. */
static sb_status prepare_for_evidence(sb_sampler *sampler, sb_workspace *workspace,
                                      const sb_evidence *evidence) {
    sb_sequential *sequential = &sampler->sequential;
    sampler->work = 0;
    sampler->counted = false;
    SB_TRY(sb_demands_make(&sequential->demands, evidence, &sampler->work));
    sb_board board;
    if (sb_reduce_to_board(evidence, &sequential->demands, &board, &sampler->work)) {
        const sb_problem problem = sb_problem_of_board(evidence->rules, &board);
        const sb_status status = start_counting(sampler, workspace, &problem);
        if (status != SB_LIMIT) {
            return status;
        }
    }
    sb_random random = sb_random_from_seed(0);
    if (!sb_sequential_grow(sequential, SAMPLING_WORK, &random, &sampler->work)) {
        return SB_NO_MEMORY;
    }
    return sequential->population.total > 0  ? SB_OK
           : sequential->population.complete ? SB_INVALID
                                             : SB_LIMIT;
}

/* The counter knows only sizes. Each ship in turn draws from the kinds left of its size. */
static void deal_kinds(const sb_sampler *sampler, sb_random *random, sb_fleet *layout) {
    const sb_ruleset *rules = &sampler->rules;
    uint16_t left[SB_MAX_SHIPS + 1];
    memcpy(left, sampler->sequential.demands.wanted, sizeof left);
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

static void draw(const sb_sampler *sampler, sb_random *random, sb_sample *sample) {
    const sb_demands *demands = &sampler->sequential.demands;
    sample->uniform = sampler->counted || sampler->sequential.population.complete;
    if (sampler->counted) {
        sample->work += sb_draw_layout(&sampler->tables, random, &sample->layout);
        deal_kinds(sampler, random, &sample->layout);
    } else {
        sample->work += PIECE_WORK * (uint64_t)demands->piece_count;
        const sb_population *population = &sampler->sequential.population;
        sb_population_pick(population, demands, sb_random_up_to(random, population->total - 1),
                           &sample->layout);
    }
    sb_fleet_add_all(&sample->layout, &demands->fixed);
}

/* Equal evidence that differs in unused bytes is only made ready again. */
static bool same_evidence(const sb_evidence *first, const sb_evidence *second) {
    const size_t start = offsetof(sb_evidence, contradictory);
    const size_t end =
        offsetof(sb_evidence, quotas) + (size_t)first->quota_count * sizeof(sb_quota);
    return memcmp((const char *)first + start, (const char *)second + start, end - start) == 0 &&
           sb_ruleset_equal(first->rules, second->rules);
}

static sb_status search_layout(const sb_evidence *evidence, sb_random *random, sb_fleet *layout,
                               uint64_t *work) {
    long steps = SEARCH_STEPS;
    const sb_status status = sb_find_layout(evidence, random, &steps, layout);
    *work += STEP_WORK * (uint64_t)(SEARCH_STEPS - steps);
    return status;
}

sb_status sb_evidence_sample(sb_odds *odds, const sb_evidence *evidence, sb_random *random,
                             sb_sample *sample, sb_error *error) {
    sb_sampler *sampler = &odds->sampler;
    if (sampler->ready != SB_FOR_EVIDENCE || !same_evidence(&sampler->evidence, evidence)) {
        sampler->rules = *evidence->rules;
        sampler->evidence = *evidence;
        sampler->evidence.rules = &sampler->rules;
        sampler->status = prepare_for_evidence(sampler, &odds->workspace, evidence);
        sampler->ready = sampler->status == SB_NO_MEMORY ? SB_NOT_READY : SB_FOR_EVIDENCE;
    }
    sb_fleet_clear(&sample->layout);
    sample->uniform = false;
    sample->setup_work = sampler->work;
    sample->work = DRAW_WORK;
    sb_status status = sampler->status;
    if (status == SB_OK) {
        draw(sampler, random, sample);
    } else if (status == SB_LIMIT) {
        status = search_layout(evidence, random, &sample->layout, &sample->work);
    }
    SB_TRY(explain_sampling(status, error));
    sb_fleet_add_all(&sample->layout, &evidence->located);
    sb_fleet_sort(&sample->layout);
    return SB_OK;
}

sb_status sb_evidence_layouts(sb_odds *odds, const sb_evidence *evidence, uint64_t effort,
                              sb_random *random, int count, sb_layout_handler *handler,
                              void *context, uint64_t *work) {
    sb_sequential *sampler = &odds->weighing;
    const sb_status status = sb_demands_make(&sampler->demands, evidence, work);
    if (status == SB_NO_MEMORY ||
        (status == SB_OK && !sb_sequential_grow(sampler, effort, random, work))) {
        return SB_NO_MEMORY;
    }
    const uint64_t total = status == SB_OK ? sampler->population.total : 0;
    sb_fleet layout;
    if (total == 0) {
        SB_TRY(search_layout(evidence, random, &layout, work));
    }
    for (int index = 0; index < count; index++) {
        if (total > 0) {
            /* One from each equal stretch, which varies less than free draws. */
            const uint64_t point = (uint64_t)index * total + sb_random_up_to(random, total - 1);
            layout = sampler->demands.fixed;
            sb_population_pick(&sampler->population, &sampler->demands, point / (uint64_t)count,
                               &layout);
        }
        handler(context, index, &layout);
    }
    return SB_OK;
}

/* ---- Placing ---- */

/* Whichever way a layout is drawn, each is as likely as another; and whether one way gives up does
 * not depend on the layout it would have drawn. So trying them in turn is uniform too. */

enum {
    FIRST_STEPS = 100000, /* nearly always enough on an ordinary grid */
    PROBE_DRAWS = 32,
    PROBE_STEPS = 1200000,
    SCATTER_STEP_WORK = 8,
    PACK_STEP_WORK = 20
};

/* Spends from `*steps`. */
static bool scatter(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout,
                    uint64_t *work) {
    const long before = *steps;
    const bool placed = sb_scatter(placement, random, steps, layout);
    *work += 5000 + (uint64_t)(before - *steps) * SCATTER_STEP_WORK;
    return placed;
}

/* Finds out whether rejection is too slow here. The seed is fixed, so that the answer can be kept
 * without any later draw depending on which call found it. */
static void probe(sb_placing_cache *cache, const sb_placement *placement) {
    const sb_problem problem = sb_problem_of_placement(placement);
    if (sb_problems_equal(&cache->problem, &problem) &&
        sb_ruleset_equal(&cache->rules, placement->rules)) {
        return;
    }
    cache->problem = problem;
    cache->rules = *placement->rules;
    cache->to_count = sb_ships_are_straight(placement->rules);
    cache->tight = cache->counted = false;
    cache->probe_work = cache->count_work = 0;
    sb_random random = sb_random_from_seed(0);
    long steps = PROBE_STEPS;
    for (int i = 0; i < PROBE_DRAWS && !cache->tight; i++) {
        sb_fleet layout;
        cache->tight = !scatter(placement, &random, &steps, &layout, &cache->probe_work);
    }
}

/* `*setup_work` is that of what the cache keeps, whether or not it had it already. */
static sb_status place_with(sb_placing_cache *cache, sb_workspace *workspace,
                            const sb_placement *placement, sb_random *random, sb_fleet *layout,
                            uint64_t *work, uint64_t *setup_work, sb_error *error) {
    probe(cache, placement);
    *setup_work += cache->probe_work;
    long steps = SB_SCATTER_STEPS;
    if (!cache->tight && scatter(placement, random, &steps, layout, work)) {
        return SB_OK;
    }
    if (cache->to_count) {
        cache->count_work = 0;
        const sb_status status = sb_sweeps_keep(workspace, &cache->problem, 2 * SB_WORK_PLAY,
                                                &cache->tables, &cache->count_work);
        if (status == SB_NO_MEMORY) {
            return sb_fail_memory(error);
        }
        cache->to_count = false;
        cache->counted = status == SB_OK;
    }
    *setup_work += cache->count_work;
    if (cache->counted && cache->tables.total == 0) {
        return sb_fail(error, SB_INVALID, "%s cannot fit on the %dx%d grid",
                       sb_fleet_piece_count(&placement->kept) > 0 ? "the rest of the fleet"
                                                                  : "the fleet",
                       placement->rules->width, placement->rules->height);
    }
    if (cache->counted) {
        *layout = placement->kept;
        *work += sb_draw_layout(&cache->tables, random, layout);
        sb_deal_kinds(placement, random, layout);
        return SB_OK;
    }
    if (steps > 0 && scatter(placement, random, &steps, layout, work)) {
        return SB_OK;
    }
    steps = 0;
    const sb_status status = sb_pack(placement, random, &steps, layout, error);
    *work += (uint64_t)steps * PACK_STEP_WORK;
    return status;
}

sb_status sb_place_fleet(sb_odds *odds, const sb_placement *placement, sb_random *random,
                         sb_fleet *layout, uint64_t *work, sb_error *error) {
    *work = 0;
    if (sb_fleet_piece_count(&placement->kept) == 0 && sb_cells_count(&placement->avoid) == 0) {
        uint64_t once_for_these_rules = 0;
        return place_with(&odds->whole_fleet, &odds->workspace, placement, random, layout, work,
                          &once_for_these_rules, error);
    }
    /* This one is unlikely to come again, so a probe would mostly be wasted. */
    long steps = FIRST_STEPS;
    return scatter(placement, random, &steps, layout, work)
               ? SB_OK
               : place_with(&odds->rest_of_fleet, &odds->workspace, placement, random, layout, work,
                            work, error);
}

static sb_status complete(void *context, const sb_placement *placement, sb_random *random,
                          sb_fleet *layout, sb_error *error) {
    uint64_t work = 0;
    return sb_place_fleet(context, placement, random, layout, &work, error);
}

sb_placer sb_counting_placer(sb_odds *odds) {
    return (sb_placer){.complete = complete, .context = odds};
}
