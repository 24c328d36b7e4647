/* Games small enough to work out on paper. */
#include "review/analysis.h"

#include "base/error.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"

#include <math.h>

#define assert_near(actual, expected)                                                              \
    require(fabs((double)(actual) - (expected)) < 1e-6, "%s is %f, not %f", #actual,               \
            (double)(actual), (double)(expected))

typedef struct studied {
    sb_referee *game;
    sb_analysis *analysis;
} studied;

static studied study(sb_ruleset rules, const char *fleet_a, const char *fleet_b,
                     const char *moves) {
    studied it = {placed_game(&rules, fleet_a, fleet_b), NULL};
    play_moves(it.game, moves);
    assert_ok(sb_analysis_new(&it.game->position, &it.analysis, &error));
    assert_ok(sb_analysis_finish(it.analysis, &error));
    return it;
}

static void forget(studied it) {
    sb_analysis_free(it.analysis);
    sb_referee_free(it.game);
}

static const sb_volley_review *volley_of(studied it, int move) {
    const sb_volley_review *volley = sb_analysis_volley(it.analysis, move + 1);
    require(volley, "move %d has no review", move);
    return volley;
}

static void assert_shot(studied it, int move, int index, double chance, const char *best,
                        double best_chance, bool wasted) {
    const sb_shot_review *shot = &volley_of(it, move)->shots[index];
    assert_near(shot->chance, chance);
    assert_int_equal(shot->best, cell_of(best));
    assert_near(shot->best_chance, best_chance);
    assert_int_equal(shot->wasted, wasted);
}

/* A ship of 2 lies in a row of 5 in four ways: the ends hold it in one, the others in two. */
TEST(single_shots) {
    const studied it = study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "B1; E1; A1; hint; D1; C1");
    assert_shot(it, 1, 0, 0.5, "B1", 0.5, false);
    assert_shot(it, 2, 0, 0.25, "B1", 0.5, false);
    assert_shot(it, 3, 0, 0, "D1", 1, true);
    assert_null(sb_analysis_volley(it.analysis, 5));
    assert_shot(it, 5, 0, 1.0 / 3, "B1", 2.0 / 3, false);
    assert_shot(it, 6, 0, 0.5, "D1", 1, false);
    assert_near(volley_of(it, 3)->heat[cell_of("E1")], 0.5);
    assert_near(volley_of(it, 3)->heat[cell_of("B1")], 0);

    const sb_score a = sb_analysis_score(it.analysis, SB_SEAT_A);
    assert_true(a.shots == 3 && a.hits == 1 && a.wasted == 1 && a.hints == 0 && a.exact);
    assert_near(a.accuracy, 1 / 2.5);
    assert_near(a.luck, 0);
    const sb_score b = sb_analysis_score(it.analysis, SB_SEAT_B);
    assert_true(b.shots == 2 && b.hits == 0 && b.wasted == 0 && b.hints == 1);
    assert_near(b.accuracy, 0.5);
    assert_near(b.luck, -7.0 / 12);
    assert_near(sb_analysis_score_after(it.analysis, SB_SEAT_A, 3).luck, -0.5);
    assert_near(sb_analysis_score_after(it.analysis, SB_SEAT_B, 3).accuracy, 1);
    forget(it);
}

TEST(a_volley_is_judged_whole_in_any_order) {
    sb_ruleset rules = rules_of(5, 1, "2");
    set_rule(&rules, "salvo", 2);
    const studied it = study(rules, "D1-E1", "D1-E1", "A1 B1; B1 A1");
    assert_shot(it, 1, 0, 0.25, "C1", 0.5, false);
    assert_shot(it, 1, 1, 0.5, "B1", 0.5, false);
    assert_shot(it, 2, 0, 0.5, "B1", 0.5, false);
    assert_shot(it, 2, 1, 0.25, "C1", 0.5, false);
    forget(it);
}

TEST(a_hopeless_cell_that_the_volley_needs_is_not_wasted) {
    sb_ruleset rules = rules_of(5, 1, "2");
    set_rule(&rules, "salvo", 2);
    const studied it = study(rules, "A1-B1", "A1-B1", "A1 E1; D1 E1; D1 B1");
    assert_shot(it, 3, 0, 0, "D1", 0, false);
    assert_shot(it, 3, 1, 1, "B1", 1, false);
    forget(it);
}

TEST(unfired_cells_of_a_winning_volley_count_as_misses) {
    sb_ruleset rules = rules_of(4, 1, "1");
    set_rule(&rules, "salvo", 3);
    const studied it = study(rules, "A1", "A1", "A1 B1 C1");
    assert_int_equal(volley_of(it, 1)->shots[1].shot.answer, SB_UNFIRED);
    assert_near(sb_analysis_score(it.analysis, SB_SEAT_A).luck, 0.25);
    forget(it);
}

static sb_ruleset mined_row(sb_mine_effect effect) {
    sb_ruleset rules = rules_of(4, 1, "1");
    rules.touching = SB_TOUCHING_ANY;
    rules.mine_count = 1;
    rules.mine_effect = effect;
    return rules;
}

TEST(a_backfire_is_no_hit_and_cells_it_cuts_off_are_not_expected_to_be) {
    sb_ruleset rules = mined_row(SB_MINE_BACKFIRE);
    set_rule(&rules, "salvo", 3);
    const studied it = study(rules, "A1 mines D1", "B1 mines A1", "A1 B1 C1");
    assert_int_equal(volley_of(it, 1)->shots[0].shot.backfire, SB_SUNK);
    const sb_score a = sb_analysis_score(it.analysis, SB_SEAT_A);
    assert_true(a.shots == 3 && a.hits == 0);
    assert_near(a.expected, 0.25);
    assert_int_equal(sb_analysis_score(it.analysis, SB_SEAT_B).hits, 0);
    forget(it);
}

TEST(a_revealed_cell_is_certain) {
    const studied it =
        study(mined_row(SB_MINE_REVEAL), "C1 mines D1", "B1 mines A1", "A1; C1; B1; D1");
    assert_shot(it, 3, 0, 0, "C1", 1, true);
    forget(it);
}

/* Once a ship is wounded, a shot at a boat among some ninety cells is far behind. */
TEST(a_long_shot_beside_a_likely_one_is_wasted) {
    const studied it =
        study(rules_of(10, 10, "21"), "A1-B1 J10", "A1-B1 J10", "A1; E5; E5; F5; B2");
    const sb_shot_review *far = &volley_of(it, 3)->shots[0];
    assert_true(far->wasted && far->chance > 0);
    assert_false(volley_of(it, 4)->shots[0].wasted);
    assert_true(volley_of(it, 5)->shots[0].wasted);
    forget(it);
}

TEST(follows_a_game_that_goes_on) {
    const studied it = study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "");
    assert_true(sb_analysis_done(it.analysis));
    play_moves(it.game, "B1; E1");
    assert_false(sb_analysis_done(it.analysis));
    assert_ok(sb_analysis_step(it.analysis, &error));
    assert_int_equal(sb_analysis_progress(it.analysis), 3);
    assert_null(sb_analysis_volley(it.analysis, 3));
    assert_null(sb_analysis_volley(it.analysis, -1));
    assert_int_equal(sb_analysis_score(it.analysis, SB_SEAT_B).shots, 0);
    assert_ok(sb_analysis_step(it.analysis, &error));
    assert_ok(sb_analysis_step(it.analysis, &error));
    assert_int_equal(sb_analysis_progress(it.analysis), 4);
    forget(it);
}

TEST(an_estimate_is_labelled_repeatable_and_blind_to_the_fleets) {
    const sb_ruleset rules = rules_of(26, 26, "987654");
    const char *fleet = "A1-I1 A3-H3 A5-G5 A7-F7 A9-E9 A11-D11";
    const char *other = "A2-I2 A4-H4 A6-G6 A8-F8 A10-E10 A12-D12";
    const studied first = study(rules, fleet, fleet, "M13; Z26");
    const studied second = study(rules, other, other, "M13; Z26");
    assert_false(volley_of(first, 1)->exact);
    assert_false(sb_analysis_score(first.analysis, SB_SEAT_B).exact);
    double ship_cells = 0;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        assert_true(volley_of(first, 2)->heat[cell] == volley_of(second, 2)->heat[cell]);
        ship_cells += volley_of(first, 2)->heat[cell];
    }
    assert_true(fabs(ship_cells - 39) < 0.5);
    forget(first);
    forget(second);
}

/* A step that fails is tried again, and must then give the whole result. */
static sb_status analyse_with_retry(void *game, sb_error *failure) {
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&((sb_referee *)game)->position, &analysis, failure));
    const sb_status status = sb_analysis_finish(analysis, failure);
    if (status == SB_OK || sb_analysis_finish(analysis, NULL) == SB_OK) {
        assert_near(sb_analysis_score(analysis, SB_SEAT_A).expected, 1);
    }
    sb_analysis_free(analysis);
    return status;
}

TEST(survives_failing_allocations) {
    const studied it = study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "B1; E1; A1; D1; C1");
    assert_true(fail_each_allocation(analyse_with_retry, it.game) >= 6);
    forget(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_shots),
        cmocka_unit_test(a_volley_is_judged_whole_in_any_order),
        cmocka_unit_test(a_hopeless_cell_that_the_volley_needs_is_not_wasted),
        cmocka_unit_test(unfired_cells_of_a_winning_volley_count_as_misses),
        cmocka_unit_test(a_backfire_is_no_hit_and_cells_it_cuts_off_are_not_expected_to_be),
        cmocka_unit_test(a_revealed_cell_is_certain),
        cmocka_unit_test(a_long_shot_beside_a_likely_one_is_wasted),
        cmocka_unit_test(follows_a_game_that_goes_on),
        cmocka_unit_test(an_estimate_is_labelled_repeatable_and_blind_to_the_fleets),
        cmocka_unit_test(survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
