/* Games small enough to work out on paper. */
#include "review/analysis.h"

#include "base/error.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"

#include <math.h>

#define assert_within(actual, expected, margin)                                                    \
    require(fabs((double)(actual) - (expected)) <= (margin), "%s is %f, not %f", #actual,          \
            (double)(actual), (double)(expected))

static sb_referee *game;
static sb_analysis *analysis;
static const sb_ledger *ledger;

static int forget(void **state __attribute__((unused))) {
    sb_analysis_free(analysis);
    sb_referee_free(game);
    analysis = NULL;
    game = NULL;
    return 0;
}

static sb_analysis *analysed(void) {
    return sb_analyse(&game->position, (const sb_fleet *[]){&game->fleets[0], &game->fleets[1]});
}

static void review(sb_referee *played) {
    forget(NULL);
    game = played;
    assert_non_null(analysis = analysed());
    ledger = &analysis->ledger;
}

static void study(sb_ruleset rules, const char *fleet_a, const char *fleet_b, const char *moves) {
    sb_referee *played = placed_game(&rules, fleet_a, fleet_b);
    play_moves(played, moves);
    review(played);
}

/* From 1, after the placing. */
static const sb_volley_review *volley(int number) {
    const sb_volley_review *found = sb_analysis_volley(analysis, number + 1);
    require(found && found->heat.known, "volley %d has no review", number);
    return found;
}

static double win_after(int number) {
    return sb_analysis_win(analysis, volley(number)->seat, number + 2);
}

static sb_second_try try_again(int number, const char *cell) {
    static sb_position before;
    sb_position_rewind(&game->position, number + 1, &before);
    return sb_try_shot(volley(number), &before.boards[sb_other_seat(volley(number)->seat)],
                       cell_of(cell));
}

static void assert_shot(int number, int index, double chance, const char *better,
                        double better_chance) {
    const sb_judgement *shot = sb_shot_at(volley(number), volley(number)->replies[index].cell);
    assert_within(volley(number)->heat.chances[shot->cell], chance, 1e-6);
    assert_int_equal(shot->better, cell_of(better));
    assert_within(volley(number)->heat.chances[shot->better], better_chance, 1e-6);
}

static double line_of(sb_seat seat, sb_ledger_line line) {
    return ledger->reviews[seat].lines[line];
}

/* A ship of 2 lies in a row of 5 in four ways: the ends hold it in one, the others in two. */
TEST(single_shots) {
    study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "B1; E1; A1; hint; D1; C1");
    assert_shot(1, 0, 0.5, "B1", 0.5);
    assert_shot(2, 0, 0.25, "B1", 0.5);
    assert_shot(3, 0, 0, "D1", 1);
    assert_null(sb_analysis_volley(analysis, 5));
    assert_shot(5, 0, 1.0 / 3, "B1", 2.0 / 3);
    assert_shot(6, 0, 0.5, "D1", 1);
    const sb_score a = sb_score_after(&game->position, SB_SEAT_A, 8);
    const sb_score b = sb_score_after(&game->position, SB_SEAT_B, 8);
    assert_true(a.shots == 3 && a.hits == 1 && a.hints == 0);
    assert_true(b.shots == 2 && b.hits == 0 && b.hints == 1);
}

TEST(a_shot_that_cannot_hit_costs_one_and_the_best_nothing) {
    study(rules_of(5, 1, "2"), "A1-B1", "C1-D1", "B1; E1; A1; D1; C1");
    const sb_judgement *blunder = volley(3)->shots;
    assert_true(blunder->cost == 1 && blunder->grade == SB_GRADE_BLUNDER);
    assert_int_equal(blunder->reason, SB_REASON_EMPTY);
    assert_int_equal(try_again(3, "A1").outcome, SB_TRY_CALLED);
    assert_int_equal(try_again(3, "B1").outcome, SB_TRY_SHOT_BEFORE);
    assert_int_equal(try_again(3, "D1").shot.grade, SB_GRADE_BEST);
    assert_in_range(try_again(3, "C1").shot.grade, SB_GRADE_GOOD, SB_GRADE_MISTAKE);

    const sb_costliest costliest = sb_costliest_volleys(analysis, SB_EITHER_SEAT);
    const int *events = costliest.events;
    assert_int_equal(costliest.count, SB_COSTLIEST);
    assert_true(events[0] == 4 && volley(events[1] - 1)->cost >= volley(events[2] - 1)->cost);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, SB_NO_EVENT, 1), 4);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, 6, 1), SB_NO_EVENT);
    assert_int_equal(sb_next_mistake(analysis, SB_SEAT_A, 6, -1), 4);
}

TEST(a_cost_does_not_depend_on_the_answer) {
    study(rules_of(7, 7, "3"), "A1-C1", "A1-C1", "A1");
    const sb_judgement hit = volley(1)->shots[0];
    study(rules_of(7, 7, "3"), "A1-C1", "C4-E4", "A1");
    assert_true(hit.cost > 0 && hit.cost == volley(1)->cost &&
                hit.better == volley(1)->shots->better);
    assert_true(line_of(SB_SEAT_A, SB_AIMING) == -hit.cost);
}

TEST(each_reason_is_given_where_it_holds) {
    study(rules_of(7, 7, "3"), "A1-C1", "C4-E4", "D4; G7");
    assert_int_equal(volley(2)->shots->reason, SB_REASON_LIKELIER);
    study(rules_of(7, 7, "32"), "A1-C1 A3-B3", "C4-E4 A7-B7", "D4; G7; A1");
    assert_int_equal(volley(3)->shots->reason, SB_REASON_FOLLOWS);
    assert_int_equal(try_again(3, "C3").shot.reason, SB_REASON_EMPTY); /* known water */
}

TEST(a_volley_is_judged_whole_in_any_order) {
    sb_ruleset rules = rules_of(5, 1, "2");
    set_rule(&rules, "salvo", 2);
    study(rules, "D1-E1", "D1-E1", "A1 B1; B1 A1");
    assert_shot(1, 0, 0.25, "D1", 0.5);
    assert_shot(1, 1, 0.5, "B1", 0.5);
    assert_shot(2, 0, 0.5, "B1", 0.5);
    assert_shot(2, 1, 0.25, "D1", 0.5);
    assert_true(volley(1)->cost == volley(2)->cost);
}

TEST(a_clump_costs_much_more_than_a_spread_volley) {
    const char *fleet = "A1-A4 A6-A8 C1-C3 A10-B10 C5-C6 C8-D8 J1 H4 J7 G9";
    sb_ruleset rules = rules_of(10, 10, "4332221111");
    set_rule(&rules, "salvo", 10);
    study(rules, fleet, fleet, "D4 E4 F4 D5 E5 F5 D6 E6 F6 G5; C1 H1 A3 J3 A8 J8 C10 H10 E4 F7");
    assert_true(volley(1)->cost > volley(2)->cost + 2);
    assert_true(volley(1)->shots->grade >= SB_GRADE_MISTAKE);
    assert_int_equal(volley(1)->shots->reason, SB_REASON_OVERLAPS);
}

TEST(a_hopeless_cell_that_the_volley_needs_costs_nothing) {
    sb_ruleset rules = rules_of(5, 1, "2");
    set_rule(&rules, "salvo", 2);
    study(rules, "A1-B1", "A1-B1", "A1 E1; D1 E1; D1 B1");
    assert_shot(3, 0, 0, "D1", 0);
    assert_shot(3, 1, 1, "B1", 1);
}

static sb_ruleset mined_row(sb_mine_effect effect) {
    sb_ruleset rules = rules_of(4, 1, "1");
    rules.touching = SB_TOUCHING_ANY;
    rules.mine_count = 1;
    rules.mine_effect = effect;
    return rules;
}

TEST(a_backfire_is_no_hit_and_the_margin_follows_the_result) {
    sb_ruleset rules = mined_row(SB_MINE_BACKFIRE);
    set_rule(&rules, "salvo", 3);
    study(rules, "A1 mines D1", "B1 mines A1", "A1 B1 C1");
    assert_int_equal(volley(1)->replies[0].backfire, SB_SUNK);
    assert_int_equal(sb_score_after(&game->position, SB_SEAT_A, 3).hits, 0);
    assert_int_equal(sb_score_after(&game->position, SB_SEAT_B, 3).hits, 0);
    assert_true(ledger->margin < 0 && win_after(1) == 0);
}

TEST(a_revealed_cell_is_certain) {
    study(mined_row(SB_MINE_REVEAL), "C1 mines D1", "B1 mines A1", "A1; C1; B1; D1");
    assert_shot(3, 0, 0, "C1", 1);
}

/* A boat in n cells takes 1 to n shots, all as likely. */
TEST(the_win_chance_follows_the_order_of_turns) {
    sb_ruleset rules = rules_of(4, 1, "1");
    study(rules, "A1", "D1", "A1; B1; B1; C1; C1");
    assert_within(win_after(1), 0.5, 0.08); /* b must need more of 4 than a of 3 */
    assert_within(win_after(2), 1 / 3.0, 0.08);
    assert_within(win_after(5), 0.5, 0.08);
    rules.equal_turns = true;
    study(rules, "A1", "D1", "D1");
    assert_within(win_after(1), 0.75 + 0.25 / 2, 0.08);
    rules = rules_of(4, 1, "1");
    set_rule(&rules, "shots", 1);
    study(rules, "A1", "D1", "A1");
    assert_within(win_after(1), 0.75 / 2, 0.08); /* a draw, unless b's only shot hits */
}

TEST(a_fleet_in_the_corner_hides_like_its_mirror_image) {
    study(rules_of(9, 1, "3"), "A1-C1", "D1-F1", "");
    const double corner = line_of(SB_SEAT_A, SB_HIDING);
    assert_true(corner > line_of(SB_SEAT_B, SB_HIDING) + 0.3);
    study(rules_of(9, 1, "3"), "G1-I1", "D1-F1", "E1; E1; D1; I1; F1");
    assert_within(line_of(SB_SEAT_A, SB_HIDING), corner, 1e-9);
}

TEST(hiding_is_as_precise_where_islands_leave_no_mirror_image) {
    sb_ruleset rules = rules_of(7, 7, "32");
    study(rules, "C2-E2 B5-B6", "C2-E2 B5-B6", "");
    const double symmetric = ledger->errors[SB_HIDING];
    sb_cells_add(&rules.islands, cell_of("G6"));
    study(rules, "C2-E2 B5-B6", "C2-E2 B5-B6", "");
    assert_within(ledger->errors[SB_HIDING] / symmetric, 1, 0.3);
}

TEST(a_wasted_shot_is_aiming_and_not_luck) {
    study(rules_of(9, 1, "3"), "A1-C1", "D1-F1", "E1; C1; D1; B1; F1");
    const sb_ledger clean = *ledger;
    study(rules_of(9, 1, "3"), "A1-C1", "D1-F1", "E1; C1; A1; B1; D1; A1");
    assert_within(line_of(SB_SEAT_A, SB_AIMING), clean.reviews[SB_SEAT_A].lines[SB_AIMING] - 1,
                  0.1);
    assert_int_equal(game->position.result, SB_B_WINS);
    assert_true(clean.margin > 0 && ledger->margin < 0);
    assert_int_not_equal(clean.decided_by, SB_AIMING);
}

/* Four cells of four: nothing but the turns can decide. */
TEST(the_first_move_or_a_handicap_decides_where_nothing_else_can) {
    sb_ruleset rules = rules_of(4, 1, "4");
    study(rules, "A1-D1", "A1-D1", "A1; A1; B1; B1; C1; C1; D1");
    assert_int_equal(ledger->decided_by, SB_FIRST_MOVE);
    assert_true(ledger->margin == 0.5 && line_of(SB_SEAT_A, SB_FIRST_MOVE) == 0.5);
    assert_true(line_of(SB_SEAT_A, SB_LUCK) == 0 && line_of(SB_SEAT_B, SB_HIDING) == 0);
    rules = rules_of(7, 7, "32");
    rules.salvo[SB_SEAT_B] = 3;
    study(rules, "A1-C1 A3-B3", "A1-C1 A3-B3", "");
    assert_true(line_of(SB_SEAT_B, SB_FIRST_MOVE) > 5 && line_of(SB_SEAT_A, SB_FIRST_MOVE) == 0);
    assert_true(sb_analysis_win(analysis, SB_SEAT_B, 2) > 0.85);
}

/* Random shots, against uniform fleets. Each margin is four standard errors. */
TEST(under_any_rules_hiding_and_luck_average_out) {
    enum { GAMES = 150 };
    sb_random random = sb_random_from_seed(14);
    double sums[SB_LEDGER_LINES] = {0};
    for (int round = 0; round < GAMES; round++) {
        const sb_ruleset rules = random_house_rules(5, &random);
        review(random_game(&rules, &random));
        sums[SB_LUCK] += line_of(SB_SEAT_A, SB_LUCK);
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            sums[SB_HIDING] += line_of(seat, SB_HIDING) / 2;
            sums[SB_AIMING] += line_of(seat, SB_AIMING) / 2;
        }
    }
    assert_within(sums[SB_HIDING] / GAMES, 0, 0.3);
    assert_within(sums[SB_LUCK] / GAMES, 0, 0.45);
    assert_true(sums[SB_AIMING] / GAMES < -1);
}

TEST(an_estimate_is_labelled_and_near_the_fleets_size) {
    const char *fleet = "A1-I1 A3-H3 A5-G5 A7-F7 A9-E9 A11-D11";
    study(rules_of(26, 26, "987654"), fleet, fleet, "M13; Z26");
    assert_false(volley(1)->heat.exact);
    double ship_cells = 0;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        ship_cells += volley(2)->heat.chances[cell];
    }
    assert_within(ship_cells, 39, 0.5);
}

static sb_status review_again(void *context __attribute__((unused)), sb_error *failure) {
    sb_analysis *again = analysed();
    const sb_status status = again ? SB_OK : sb_fail_memory(failure);
    assert_true(!again || again->ledger.reviews[0].lines[SB_LUCK] == line_of(SB_SEAT_A, SB_LUCK));
    sb_analysis_free(again);
    return status;
}

TEST(every_allocation_may_fail) {
    sb_ruleset rules = rules_of(5, 2, "2");
    rules.mine_count = 1;
    rules.mine_effect = SB_MINE_BACKFIRE;
    study(rules, "A1-B1 mines E2", "C1-D1 mines A1", "A1; E2; C1");
    assert_true(fail_each_allocation(review_again, NULL) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_shots),
        cmocka_unit_test(a_shot_that_cannot_hit_costs_one_and_the_best_nothing),
        cmocka_unit_test(a_cost_does_not_depend_on_the_answer),
        cmocka_unit_test(each_reason_is_given_where_it_holds),
        cmocka_unit_test(a_volley_is_judged_whole_in_any_order),
        cmocka_unit_test(a_clump_costs_much_more_than_a_spread_volley),
        cmocka_unit_test(a_hopeless_cell_that_the_volley_needs_costs_nothing),
        cmocka_unit_test(a_backfire_is_no_hit_and_the_margin_follows_the_result),
        cmocka_unit_test(a_revealed_cell_is_certain),
        cmocka_unit_test(the_win_chance_follows_the_order_of_turns),
        cmocka_unit_test(a_fleet_in_the_corner_hides_like_its_mirror_image),
        cmocka_unit_test(hiding_is_as_precise_where_islands_leave_no_mirror_image),
        cmocka_unit_test(a_wasted_shot_is_aiming_and_not_luck),
        cmocka_unit_test(the_first_move_or_a_handicap_decides_where_nothing_else_can),
        cmocka_unit_test(under_any_rules_hiding_and_luck_average_out),
        cmocka_unit_test(an_estimate_is_labelled_and_near_the_fleets_size),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
