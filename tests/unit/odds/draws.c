/* Sampling and placing. */
#include "base/error.h"
#include "odds/odds.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"

#include <math.h>

enum { MOST_LAYOUTS = 3000, DRAWS_EACH = 20 };

static sb_odds *odds;

typedef struct catalogue {
    size_t count;
    uint64_t hashes[MOST_LAYOUTS];
} catalogue;

static void list_layout(const sb_fleet *layout, void *context) {
    catalogue *all = context;
    if (all->count < MOST_LAYOUTS) {
        all->hashes[all->count++] = hash_layout(layout);
    }
}

static int compare_hashes(const void *first, const void *second) {
    return (*(const uint64_t *)first > *(const uint64_t *)second) -
           (*(const uint64_t *)first < *(const uint64_t *)second);
}

/* Pearson's test, at five standard deviations. */
static void assert_uniform(catalogue *all, const sb_ruleset *rules, const sb_board *board,
                           sb_random *random) {
    int drawn[MOST_LAYOUTS] = {0};
    qsort(all->hashes, all->count, sizeof *all->hashes, compare_hashes);
    for (size_t i = 0; i < DRAWS_EACH * all->count; i++) {
        sb_sample sample;
        assert_ok(sb_sample_layout(odds, rules, board, random, &sample, &error));
        const uint64_t hash = hash_layout(&sample.layout);
        const uint64_t *found =
            bsearch(&hash, all->hashes, all->count, sizeof hash, compare_hashes);
        require(found && sample.uniform, "a draw is no layout of the board");
        drawn[found - all->hashes]++;
    }
    double statistic = 0;
    for (size_t i = 0; i < all->count; i++) {
        statistic += pow(drawn[i] - DRAWS_EACH, 2) / DRAWS_EACH;
    }
    const double freedom = (double)all->count - 1;
    require(fabs(statistic - freedom) < 5 * sqrt(2 * freedom), "chi-square is %.0f for %.0f",
            statistic, freedom);
}

TEST(samples_are_uniform_against_enumeration) {
    static const char *const fleets[] = {"322", "311", "3221", "432"};
    sb_random random = sb_random_from_seed(1);
    for (int round = 0; round < 48;) {
        sb_ruleset rules = rules_of(6, 5, fleets[round % 4]);
        rules.touching = (sb_touching)(round % 3);
        rules.mine_count = round / 24;
        const sb_board board = random_board(&rules, 4 + sb_random_below(&random, 20), &random);
        catalogue all = {0};
        each_layout(&rules, &board, list_layout, &all);
        if (all.count >= 50 && all.count < MOST_LAYOUTS) {
            assert_uniform(&all, &rules, &board, &random);
            round++;
        }
    }
}

TEST(samples_past_64_bits_reach_every_cell_alike) {
    sb_ruleset rules = {.width = 10, .height = 10, .ship_count = 50, .touching = SB_TOUCHING_ANY};
    memset(rules.fleet, 1, 50);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    sb_board board;
    sb_board_start(&board, &rules);
    sb_random random = sb_random_from_seed(2);
    int covered[SB_CELL_SLOTS] = {0};
    for (int draw = 0; draw < 2000; draw++) {
        sb_sample sample;
        assert_ok(sb_sample_layout(odds, &rules, &board, &random, &sample, &error));
        assert_true(sample.uniform && sample.layout.ship_count == 50);
        for (int i = 0; i < 50; i++) {
            covered[sample.layout.ships[i].corner]++;
        }
    }
    for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
        assert_in_range(covered[cell], 900, 1100);
    }
}

TEST(samples_of_a_board_too_large_to_count_fit_it_and_vary) {
    sb_random random = sb_random_from_seed(3);
    for (int touching = 0; touching < 3; touching++) {
        sb_ruleset rules = rules_of(26, 26, "8765544433332222211111");
        rules.touching = (sb_touching)touching;
        rules.mine_count = 5;
        const sb_board board = random_board(&rules, 120, &random);
        uint64_t last = 0;
        for (int draw = 0; draw < 20; draw++) {
            sb_sample sample;
            assert_ok(sb_sample_layout(odds, &rules, &board, &random, &sample, &error));
            assert_false(sample.uniform);
            assert_true(layout_fits_board(&rules, &board, &sample.layout));
            assert_int_not_equal(hash_layout(&sample.layout), last);
            last = hash_layout(&sample.layout);
        }
    }
}

TEST(an_impossible_board_has_no_sample) {
    sb_random random = sb_random_from_seed(4);
    for (int side = 6; side <= 26; side += 20) {
        const sb_ruleset rules = rules_of(side, side, "4332");
        sb_board board;
        sb_sample sample;
        sb_board_start(&board, &rules);
        board.marks[cell_of("E5")] = board.marks[cell_of("F6")] = SB_MARK_HIT;
        assert_fails(sb_sample_layout(odds, &rules, &board, &random, &sample, &error), SB_INVALID,
                     "no layout fits");
    }
}

/* Each cell has a ship as often as counting says, to five standard deviations. */
static void assert_placed_uniformly(const sb_placement *placement, const sb_board *board,
                                    int draws) {
    const sb_ruleset *rules = placement->rules;
    const sb_placer placer = sb_counting_placer(odds);
    sb_random random = sb_random_from_seed(5);
    int covered[SB_CELL_SLOTS] = {0};
    for (int draw = 0; draw < draws; draw++) {
        sb_fleet layout;
        sb_refusal refusal;
        assert_ok(placer.complete(placer.context, placement, &random, &layout, &error));
        assert_true(sb_fleet_check(rules, &layout, &refusal));
        assert_true(sb_fleet_contains(&layout, &placement->kept));
        const sb_cells ships = sb_fleet_ship_cells(&layout);
        for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
            covered[cell] += sb_cells_has(&ships, cell);
        }
    }
    sb_counts counts;
    assert_ok(sb_count_layouts(odds, rules, board, SB_WORK_MOST, &counts, &error));
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const double chance = (double)counts.cells[cell] / (double)counts.layouts;
        require(fabs(covered[cell] - draws * chance) <= 5 * sqrt(draws * chance * (1 - chance)),
                "cell %d: %d of %d, at a chance of %f", cell, covered[cell], draws, chance);
    }
}

TEST(tight_fleets_are_placed_uniformly) {
    sb_ruleset tight[] = {rules_of(7, 7, "4332221111"), rules_of(9, 6, "4332221111"),
                          rules_of(8, 8, "4332221111"), rules_of(10, 10, "5443332222")};
    tight[2].mine_count = 2;
    for (size_t i = 0; i < SB_COUNT_OF(tight); i++) {
        const sb_placement placement = {.rules = &tight[i]};
        sb_board board;
        sb_board_start(&board, &tight[i]);
        assert_placed_uniformly(&placement, &board, 20000);
    }
}

TEST(kept_ships_and_avoided_cells_are_honoured) {
    const sb_ruleset rules = rules_of(7, 7, "4332221111");
    sb_placement placement = {.rules = &rules, .kept = layout_of("A1-B1")};
    sb_cells_add(&placement.avoid, cell_of("G7"));
    sb_board board;
    sb_board_start(&board, &rules);
    note_shot(&board, &rules, cell_of("A1"), SB_SUNK, placement.kept.ships[0]);
    board.marks[cell_of("G7")] = SB_MARK_MISS;
    assert_placed_uniformly(&placement, &board, 600);

    sb_random random = sb_random_from_seed(6);
    sb_fleet layout;
    uint64_t work = 0;
    placement.kept = layout_of("B2-E2 B4");
    assert_fails(sb_place_fleet(odds, &placement, &random, &layout, &work, &error), SB_INVALID,
                 "the rest of the fleet cannot fit");
}

TEST(a_fleet_too_tight_to_scatter_and_too_large_to_count_is_packed) {
    const sb_ruleset rules = rules_of(16, 16, "665554444333332222221111111");
    const sb_placement placement = {.rules = &rules};
    sb_random random = sb_random_from_seed(7);
    sb_fleet layout;
    sb_refusal refusal;
    uint64_t work = 0;
    assert_ok(sb_place_fleet(odds, &placement, &random, &layout, &work, &error));
    assert_true(sb_fleet_check(&rules, &layout, &refusal));
}

/* Samples or places in one of several ways, and returns a hash of the result and its work. */
static sb_status draw_somehow(sb_odds *context, int way, uint64_t *hash, sb_error *error) {
    const sb_ruleset rules =
        way < 4 ? rules_of(7, 7 + way % 2, "4332221111") : rules_of(20, 20, "765432211");
    const sb_placement placement = {.rules = &rules, .kept = layout_of(way == 2 ? "A1" : "")};
    sb_random random = sb_random_from_seed((uint64_t)way);
    sb_sample sample = {.setup_work = 0};
    sb_board board;
    sb_board_start(&board, &rules);
    SB_TRY(way < 3
               ? sb_place_fleet(context, &placement, &random, &sample.layout, &sample.work, error)
               : sb_sample_layout(context, &rules, &board, &random, &sample, error));
    *hash = hash_layout(&sample.layout) + sample.work + 3 * sample.setup_work;
    return SB_OK;
}

TEST(draws_do_not_depend_on_earlier_calls) {
    for (int way = 0; way < 5; way++) {
        sb_odds *fresh = NULL;
        uint64_t expected = 0;
        assert_ok(sb_odds_new(&fresh, &error));
        assert_ok(draw_somehow(fresh, way, &expected, &error));
        sb_odds_free(fresh);
        for (int again = 0; again < 2; again++) {
            uint64_t hash = 0;
            assert_ok(draw_somehow(odds, way, &hash, &error));
            assert_int_equal(hash, expected);
        }
    }
}

/* A context that ran out of memory must still give the right draw afterwards. */
static sb_status draw_afresh(void *context, sb_error *error) {
    const int way = *(int *)context;
    sb_odds *fresh = NULL;
    uint64_t expected = 0;
    uint64_t hash = 0;
    assert_int_equal(draw_somehow(odds, way, &expected, NULL), SB_OK);
    SB_TRY(sb_odds_new(&fresh, error));
    const sb_status status = draw_somehow(fresh, way, &hash, error);
    if (status == SB_OK || draw_somehow(fresh, way, &hash, NULL) == SB_OK) {
        assert_int_equal(hash, expected);
    }
    sb_odds_free(fresh);
    return status;
}

TEST(each_allocation_may_fail) {
    for (int way = 0; way < 5; way += 3) {
        uint64_t hash = 0;
        assert_ok(draw_somehow(odds, way, &hash, &error));
        assert_true(fail_each_allocation(draw_afresh, &way) > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_are_uniform_against_enumeration),
        cmocka_unit_test(samples_past_64_bits_reach_every_cell_alike),
        cmocka_unit_test(samples_of_a_board_too_large_to_count_fit_it_and_vary),
        cmocka_unit_test(an_impossible_board_has_no_sample),
        cmocka_unit_test(tight_fleets_are_placed_uniformly),
        cmocka_unit_test(kept_ships_and_avoided_cells_are_honoured),
        cmocka_unit_test(a_fleet_too_tight_to_scatter_and_too_large_to_count_is_packed),
        cmocka_unit_test(draws_do_not_depend_on_earlier_calls),
        cmocka_unit_test(each_allocation_may_fail),
    };
    const int failures =
        sb_odds_new(&odds, NULL) != SB_OK || cmocka_run_group_tests(tests, NULL, NULL);
    sb_odds_free(odds);
    return failures;
}
