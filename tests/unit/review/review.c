/* Win chances, costs, and hiding, aiming and luck. */
#include "review/highlights.h"
#include "review/quick_chances.h"
#include "review/search_style.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/scripted.h"
#include "support/unit.h"

#include <math.h>

#define assert_within(actual, expected, margin)                                                    \
    require(fabs((double)(actual) - (expected)) <= (margin), "%s is %f, not %f", #actual,          \
            (double)(actual), (double)(expected))

static sb_referee *game;
static sb_analysis *analysis;
static sb_review reviews[2];

static int forget(void **state __attribute__((unused))) {
    sb_analysis_free(analysis);
    sb_referee_free(game);
    analysis = NULL;
    game = NULL;
    return 0;
}

static void review(sb_referee *played) {
    forget(NULL);
    game = played;
    const sb_fleet *const fleets[2] = {&game->fleets[0], &game->fleets[1]};
    assert_ok(sb_analysis_new(&game->position, &analysis, &error));
    assert_ok(sb_analysis_finish(analysis, &error));
    assert_ok(sb_analysis_review(analysis, fleets, reviews, &error));
}

static void study(sb_ruleset rules, const char *fleet_a, const char *fleet_b, const char *moves) {
    sb_referee *played = placed_game(&rules, fleet_a, fleet_b);
    play_moves(played, moves);
    review(played);
}

/* From 1. */
static const sb_volley_review *volley(int number) {
    const sb_volley_review *found = sb_analysis_volley(analysis, number + 1);
    require(found, "volley %d has no review", number);
    return found;
}

/* A boat in n cells takes 1 to n shots, all as likely. */
TEST(the_win_chance_follows_the_order_of_turns) {
    sb_ruleset rules = rules_of(4, 1, "1");
    study(rules, "A1", "D1", "A1; B1; B1; C1; C1");
    assert_within(volley(1)->win, 0.5, 0.08); /* b must need more of 4 than a of 3 */
    assert_within(volley(2)->win, 1 / 3.0, 0.08);
    assert_within(volley(5)->win, 0.5, 0.08);
    rules.equal_turns = true;
    study(rules, "A1", "D1", "D1");
    assert_within(volley(1)->win, 0.75 + 0.25 / 2, 0.08);
    rules = rules_of(5, 1, "3");
    set_rule(&rules, "shoot_again", true);
    study(rules, "A1-C1", "A1-C1", "A1");
    assert_true(volley(1)->win == 1);
}

TEST(a_shot_that_cannot_hit_costs_one_and_the_best_nothing) {
    study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "B1; E1; A1; D1; C1");
    const sb_judgement *blunder = &volley(3)->shots[0].judged;
    assert_true(blunder->cost == 1 && blunder->grade == SB_GRADE_BLUNDER);
    assert_true(blunder->better == cell_of("D1") && blunder->reason == SB_REASON_EMPTY);
    assert_true(sb_try_shot(volley(3), cell_of("A1")).cost == 1);
    assert_int_equal(sb_try_shot(volley(3), cell_of("D1")).grade, SB_GRADE_BEST);
    assert_in_range(sb_try_shot(volley(3), cell_of("C1")).grade, SB_GRADE_GOOD, SB_GRADE_MISTAKE);

    sb_costly_shot costly[SB_COSTLIEST];
    assert_int_equal(sb_costliest_shots(analysis, SB_EITHER_SEAT, costly), SB_COSTLIEST);
    assert_true(costly[0].event == 4 && costly[1].judged.cost >= costly[2].judged.cost);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, SB_NO_EVENT, 1), 4);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, 4, 1), SB_NO_EVENT);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, SB_MAX_EVENTS, -1), 4);
}

TEST(each_reason_is_given_where_it_holds) {
    study(rules_of(7, 7, "3"), "A1-C1", "C4-E4", "D4; G7; D5; F7; C4");
    assert_int_equal(volley(2)->shots[0].judged.reason, SB_REASON_LIKELIER);
    study(rules_of(7, 7, "32"), "A1-C1 A3-B3", "C4-E4 A7-B7", "D4; G7; B1");
    assert_int_equal(volley(3)->shots[0].judged.reason, SB_REASON_FOLLOWS);
    study(rules_of(12, 12, "11"), "H8 H1", "H8 H1", "A1");
    const sb_judgement *corner = &volley(1)->shots[0].judged;
    assert_true(corner->reason == SB_REASON_CLEARS && corner->better_chance < corner->chance);
}

TEST(a_fleet_in_the_corner_hides_and_a_wasted_shot_is_aiming) {
    study(rules_of(9, 1, "3"), "A1-C1", "D1-F1", "E1; E1; D1; I1; F1");
    assert_true(reviews[SB_SEAT_A].hiding > reviews[SB_SEAT_B].hiding + 0.3);
    const double aiming = reviews[SB_SEAT_A].aiming;
    const double luck = reviews[SB_SEAT_A].luck;
    study(rules_of(9, 1, "3"), "A1-C1", "D1-F1", "E1; E1; A1; I1; D1; H1; F1");
    assert_within(reviews[SB_SEAT_A].aiming, aiming - 1, 0.3);
    assert_within(reviews[SB_SEAT_A].luck, luck, 0.3);
}

TEST(a_huddled_fleet_hinders_a_search_in_open_sea) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    const sb_fleet huddled = layout_of("A1-A4 A6-A8 C1-C3 A10-B10 C5-C6 C8-D8 J1 H4 J7 G9");
    static sb_general sampler;
    sb_shooter *shooter = sb_shooter_new(&rules);
    sb_random random = sb_random_from_seed(0);
    sb_board board;
    sb_evidence untouched;
    sb_outlook outlook;
    sb_board_start(&board, &rules);
    sb_evidence_of_marks(&rules, &board, &untouched);
    assert_true(shooter && sb_outlook_start(&outlook, &rules, 1000));
    assert_int_equal(sb_outlook_find(&outlook, &untouched, &sampler, shooter, &random), SB_OK);
    assert_within(outlook.shots, 56.5, 1);
    const double huddling = sb_huddling(&rules, &huddled, &outlook);
    sb_search_style styles[2] = {{0}};
    sb_search_style_note(&styles[0], shooter, &outlook, &rules, &board, cell_of("E5"));
    sb_search_style_note(&styles[1], shooter, &outlook, &rules, &board, cell_of("A1"));
    assert_true(huddling > 0.8 && sb_search_hindrance(&styles[0], huddling, 0) > 0.1 &&
                sb_search_hindrance(&styles[1], huddling, 0) < -0.1);
    /* Another order among boats is spared some of the hiding, and never more than all of it. */
    const double spared = -sb_search_hindrance(&(sb_search_style){.boat_openness = 25}, 0, 5);
    assert_true(spared > 1 && spared < 3);
    assert_true(sb_search_hindrance(&(sb_search_style){.boat_openness = 1000}, 0, 5) == -5);
    sb_outlook_free(&outlook);
    sb_general_free(&sampler);
    sb_shooter_free(shooter);
}

/* Random shots, against uniform fleets. Each margin is four standard errors. */
TEST(under_any_rules_hiding_and_luck_average_out) {
    enum { GAMES = 150 };
    sb_random random = sb_random_from_seed(14);
    double sums[2] = {0};
    double aiming = 0;
    for (int round = 0; round < GAMES; round++) {
        const sb_ruleset rules = random_house_rules(5, &random);
        review(random_game(&rules, &random));
        for (int seat = 0; seat < 2; seat++) {
            assert_true(reviews[seat].has_hiding && reviews[seat].has_luck);
            sums[0] += reviews[seat].hiding;
            sums[1] += reviews[seat].luck;
            aiming += reviews[seat].aiming;
        }
        for (int event = 0; event < sb_analysis_progress(analysis); event++) {
            const sb_volley_review *seen = sb_analysis_volley(analysis, event);
            for (int i = 0; seen && i < seen->shot_count; i++) {
                const sb_judgement *judged = &seen->shots[i].judged;
                assert_true(seen->win >= 0 && seen->win <= 1);
                assert_true(judged->cost >= 0 && judged->cost <= 1);
                assert_true(sb_on_grid(&rules, judged->better));
                assert_true((judged->better == judged->cell) == (judged->grade == SB_GRADE_BEST));
            }
        }
    }
    assert_within(sums[0] / (2 * GAMES), 0, 0.3);
    assert_within(sums[1] / (2 * GAMES), 0, 0.45);
    assert_true(aiming / (2 * GAMES) < -1);
}

TEST(quick_chances_are_close_where_ships_are_far_apart) {
    const sb_ruleset rules = rules_of(14, 14, "432");
    sb_random random = sb_random_from_seed(3);
    sb_odds *odds = NULL;
    assert_ok(sb_odds_new(&odds, &error));
    for (int round = 0; round < 12; round++) {
        const sb_board board = random_board(&rules, 40, &random);
        sb_chances exact;
        sb_chances quick;
        double gaps = 0;
        assert_ok(sb_find_chances(odds, &rules, &board, SB_WORK_PLAY, 0, &exact, &error));
        require(exact.exact && sb_quick_chances(&rules, &board, &quick), "no chances to compare");
        for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
            const double right = (double)exact.cells[cell] / (double)exact.total;
            if (sb_board_mark(&board, cell) == SB_MARK_UNKNOWN) {
                const double gap = fabs((double)quick.cells[cell] / (double)quick.total - right);
                assert_within(gap, 0, 0.25);
                gaps += gap;
            }
        }
        assert_within(gaps / board.open_count, 0, 0.01);
    }
    sb_odds_free(odds);
}

/* A step that fails is tried again, and must then give the same review. */
static sb_status review_with_retry(void *context, sb_error *failure) {
    const sb_fleet *const fleets[2] = {&game->fleets[0], &game->fleets[1]};
    sb_analysis *again = NULL;
    sb_review found[2];
    sb_status status = sb_analysis_new(context, &again, failure);
    if (status == SB_OK) {
        status = sb_analysis_finish(again, failure);
        assert_ok(sb_analysis_finish(again, &error));
        const sb_status reviewed = sb_analysis_review(again, fleets, found, failure);
        assert_true(reviewed != SB_OK || found[0].luck == reviews[0].luck);
        status = status == SB_OK ? reviewed : status;
    }
    sb_analysis_free(again);
    return status;
}

TEST(every_allocation_may_fail) {
    sb_ruleset rules = rules_of(5, 2, "2");
    rules.mine_count = 1;
    rules.mine_effect = SB_MINE_BACKFIRE;
    study(rules, "A1-B1 mines E2", "C1-D1 mines A1", "A1; E2; C1");
    assert_true(fail_each_allocation(review_with_retry, &game->position) > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_win_chance_follows_the_order_of_turns),
        cmocka_unit_test(a_shot_that_cannot_hit_costs_one_and_the_best_nothing),
        cmocka_unit_test(each_reason_is_given_where_it_holds),
        cmocka_unit_test(a_fleet_in_the_corner_hides_and_a_wasted_shot_is_aiming),
        cmocka_unit_test(a_huddled_fleet_hinders_a_search_in_open_sea),
        cmocka_unit_test(under_any_rules_hiding_and_luck_average_out),
        cmocka_unit_test(quick_chances_are_close_where_ships_are_far_apart),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
