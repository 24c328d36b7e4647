/* Whichever way a layout is drawn, each is as likely as another; and whether one way gives up does
 * not depend on the layout it would have drawn. So trying them in turn is uniform too. */
#include "odds/sample/placer.h"

#include "base/error.h"
#include "odds/context.h"
#include "odds/exact/draw.h"
#include "rules/ruleset.h"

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
    if (cache->probed && sb_problems_equal(&cache->problem, &problem) &&
        sb_ruleset_equal(&cache->rules, placement->rules)) {
        return;
    }
    cache->problem = problem;
    cache->rules = *placement->rules;
    cache->probed = true;
    cache->tried_counting = false;
    cache->probe_work = 0;
    cache->tight = false;
    sb_random random = sb_random_from_seed(0);
    long steps = PROBE_STEPS;
    for (int i = 0; i < PROBE_DRAWS && !cache->tight; i++) {
        sb_fleet layout;
        cache->tight = !scatter(placement, &random, &steps, &layout, &cache->probe_work);
    }
}

static sb_status try_counting(sb_placing_cache *cache, sb_workspace *workspace, sb_error *error) {
    if (!sb_ships_are_straight(&cache->rules)) {
        cache->counted = false;
        cache->count_work = 0;
    } else if (!cache->tried_counting) {
        cache->count_work = 0;
        const sb_status status = sb_sweeps_keep(workspace, &cache->problem, 2 * SB_WORK_PLAY,
                                                &cache->tables, &cache->count_work);
        if (status == SB_NO_MEMORY) {
            return sb_fail_memory(error);
        }
        cache->tried_counting = true;
        cache->counted = status == SB_OK;
    }
    return SB_OK;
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
    SB_TRY(try_counting(cache, workspace, error));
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
