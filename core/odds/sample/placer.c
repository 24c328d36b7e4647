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
static void probe(sb_packer *packer, const sb_placement *placement) {
    const sb_problem problem = sb_problem_of_placement(placement);
    if (packer->probed && sb_problems_equal(&packer->problem, &problem) &&
        sb_ruleset_equal(&packer->rules, placement->rules)) {
        return;
    }
    packer->problem = problem;
    packer->rules = *placement->rules;
    packer->probed = true;
    packer->tried_counting = false;
    packer->probe_work = 0;
    packer->tight = false;
    sb_random random = sb_random_from_seed(0);
    long steps = PROBE_STEPS;
    for (int i = 0; i < PROBE_DRAWS && !packer->tight; i++) {
        sb_fleet layout;
        packer->tight = !scatter(placement, &random, &steps, &layout, &packer->probe_work);
    }
}

static sb_status try_counting(sb_packer *packer, sb_workspace *workspace, sb_error *error) {
    if (!sb_ships_are_straight(&packer->rules)) {
        packer->counted = false;
        packer->count_work = 0;
    } else if (!packer->tried_counting) {
        packer->count_work = 0;
        const sb_status status = sb_census_take(workspace, &packer->problem, 2 * SB_WORK_PLAY,
                                                &packer->census, &packer->count_work);
        if (status == SB_NO_MEMORY) {
            return sb_fail_memory(error);
        }
        packer->tried_counting = true;
        packer->counted = status == SB_OK;
    }
    return SB_OK;
}

/* `*setup_work` is that of what the packer keeps, whether or not it had it already. */
static sb_status place_with(sb_packer *packer, sb_workspace *workspace,
                            const sb_placement *placement, sb_random *random, sb_fleet *layout,
                            uint64_t *work, uint64_t *setup_work, sb_error *error) {
    probe(packer, placement);
    *setup_work += packer->probe_work;
    long steps = SB_SCATTER_STEPS;
    if (!packer->tight && scatter(placement, random, &steps, layout, work)) {
        return SB_OK;
    }
    SB_TRY(try_counting(packer, workspace, error));
    *setup_work += packer->count_work;
    if (packer->counted && packer->census.total == 0) {
        return sb_fail(error, SB_INVALID, "%s cannot fit on the %dx%d grid",
                       sb_fleet_piece_count(&placement->kept) > 0 ? "the rest of the fleet"
                                                                  : "the fleet",
                       placement->rules->width, placement->rules->height);
    }
    if (packer->counted) {
        *layout = placement->kept;
        *work += sb_draw_layout(&packer->census, random, layout);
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
