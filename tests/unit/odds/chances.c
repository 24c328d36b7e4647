#include "odds/odds.h"

#include "base/error.h"
#include "odds/walk.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"

#include <math.h>

static sb_odds *odds;

static sb_chances find(const sb_ruleset *rules, const sb_board *board, uint64_t limit,
                       uint64_t seed) {
    sb_chances chances;
    assert_ok(sb_find_chances(odds, rules, board, limit, seed, &chances, &error));
    return chances;
}

static double worst_difference(const sb_chances *first, const sb_chances *second) {
    double worst = 0;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        worst = fmax(worst, fabs((double)first->cells[cell] / (double)first->total -
                                 (double)second->cells[cell] / (double)second->total));
    }
    return worst;
}

TEST(counts_are_shifted_until_under_two_to_the_forty) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    sb_board board;
    sb_board_start(&board, &rules);
    const sb_chances chances = find(&rules, &board, SB_WORK_PLAY, 0);
    assert_true(chances.exact);
    assert_int_equal(chances.total, 1855545978831780 >> 11);
    assert_int_equal(chances.cells[cell_of("C1")], 475795243932227 >> 11);
}

TEST(estimates_are_near_the_counts) {
    static const char *const fleets[] = {"54332", "4332221111"};
    sb_random random = sb_random_from_seed(1);
    double sum = 0;
    enum { ROUNDS = 36 };
    for (int round = 0; round < ROUNDS; round++) {
        sb_ruleset rules = rules_of(10, 10, fleets[round % 2]);
        rules.touching = (sb_touching)(round % 3);
        rules.mine_count = round % 4 == 0 ? 2 : 0;
        const sb_board board = random_board(&rules, 15 + round, &random);
        const sb_chances counted = find(&rules, &board, SB_WORK_MOST, 0);
        const sb_chances estimated = find(&rules, &board, 0, (uint64_t)round);
        assert_true(counted.exact && !estimated.exact);
        assert_true(worst_difference(&counted, &estimated) < 0.15);
        sum += worst_difference(&counted, &estimated);
    }
    assert_true(sum / ROUNDS < 0.04);
}

/* A kind of step that favoured some layouts would show in a walk this long. */
TEST(the_walk_has_no_bias) {
    static sb_choices choices;
    sb_random random = sb_random_from_seed(2);
    for (int round = 0; round < 12; round++) {
        sb_ruleset rules = rules_of(7, 6, round % 2 ? "4321" : "322");
        rules.touching = (sb_touching)(round % 3);
        rules.mine_count = round / 6;
        const sb_board board = random_board(&rules, round, &random);
        const sb_problem position = sb_problem_of_board(&rules, &board);
        sb_chain chain;
        sb_chances walked = {.total = 2000000};
        assert_true(sb_choices_list(&choices, &position, &walked.work));
        assert_true(sb_chain_start(&chain, &choices, &random, &walked.work));
        sb_chain_walk(&chain, &choices, &random, (int)walked.total, walked.cells);
        sb_chances counted = find(&rules, &board, SB_WORK_MOST, 0);
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            counted.cells[cell] *= board.marks[cell] != SB_MARK_SUNK;
        }
        assert_true(worst_difference(&counted, &walked) < 0.015);
    }
    sb_choices_free(&choices);
}

TEST(the_largest_variants_get_a_prompt_and_coherent_estimate) {
    sb_random random = sb_random_from_seed(3);
    for (int round = 0; round < 6; round++) {
        sb_ruleset rules = {
            .width = 26, .height = 26, .ship_count = SB_MAX_SHIPS, .mine_count = 10};
        rules.touching = (sb_touching)(round % 3);
        uint64_t ship_cells = 0;
        for (int i = 0; i < SB_MAX_SHIPS; i++) {
            rules.fleet[i] = (uint8_t)(i < 4 ? 4 : i < 16 ? 3 : i < 40 ? 2 : 1);
            ship_cells += rules.fleet[i];
        }
        sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
        const sb_board board = random_board(&rules, 40 * round, &random);
        const sb_chances chances = find(&rules, &board, SB_WORK_PLAY, 1);
        assert_false(chances.exact);
        assert_in_range(chances.work, 1, SB_WORK_PLAY / 2);
        uint64_t sum = 0;
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            const sb_mark mark = (sb_mark)board.marks[cell];
            const bool ship =
                mark == SB_MARK_HIT || mark == SB_MARK_SUNK || mark == SB_MARK_REVEALED;
            assert_true(mark == SB_MARK_UNKNOWN || chances.cells[cell] == ship * chances.total);
            sum += chances.cells[cell];
        }
        assert_true(chances.total > 0);
        assert_int_equal(sum, ship_cells * chances.total);
    }
}

TEST(a_plainly_impossible_board_has_no_layouts_at_any_size) {
    const sb_ruleset rules = rules_of(26, 26, "54332");
    sb_board board;
    sb_board_start(&board, &rules);
    board.marks[cell_of("M13")] = board.marks[cell_of("N14")] = SB_MARK_HIT;
    const sb_chances chances = find(&rules, &board, SB_WORK_PLAY, 0);
    assert_true(chances.exact);
    assert_int_equal(chances.total, 0);
    assert_int_equal(find(&rules, &board, 0, 0).total, 0);
}

TEST(where_no_layout_is_found_there_is_still_a_guess) {
    const sb_ruleset rules = rules_of(8, 6, "4332221111");
    sb_board board;
    sb_board_start(&board, &rules);
    board.marks[cell_of("A1")] = SB_MARK_MISS;
    const sb_chances chances = find(&rules, &board, 0, 0);
    assert_false(chances.exact);
    assert_int_equal(chances.cells[cell_of("A1")], 0);
    assert_in_range(chances.cells[cell_of("D3")], chances.cells[cell_of("H6")], chances.total - 1);
}

static sb_status estimate_afresh(void *context, sb_error *error) {
    const sb_ruleset *rules = context;
    sb_odds *fresh = NULL;
    sb_board board;
    sb_chances chances;
    sb_board_start(&board, rules);
    board.marks[0] = SB_MARK_HIT;
    SB_TRY(sb_odds_new(&fresh, error));
    const sb_status status = sb_find_chances(fresh, rules, &board, 50000, 0, &chances, error);
    assert_true(status != SB_OK || (!chances.exact && chances.cells[0] == chances.total));
    sb_odds_free(fresh);
    return status;
}

TEST(each_allocation_may_fail) {
    sb_ruleset rules = rules_of(10, 10, "54332");
    assert_true(fail_each_allocation(estimate_afresh, &rules) > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_shifted_until_under_two_to_the_forty),
        cmocka_unit_test(estimates_are_near_the_counts),
        cmocka_unit_test(the_walk_has_no_bias),
        cmocka_unit_test(the_largest_variants_get_a_prompt_and_coherent_estimate),
        cmocka_unit_test(a_plainly_impossible_board_has_no_layouts_at_any_size),
        cmocka_unit_test(where_no_layout_is_found_there_is_still_a_guess),
        cmocka_unit_test(each_allocation_may_fail),
    };
    const int failures =
        sb_odds_new(&odds, NULL) != SB_OK || cmocka_run_group_tests(tests, NULL, NULL);
    sb_odds_free(odds);
    return failures;
}
