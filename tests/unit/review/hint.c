#include "review/heat.h"

#include "base/error.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"

static sb_status hint_from_view(const sb_view *view, const sb_volley *pending, sb_random *random,
                                sb_hint *hint, sb_error *error) {
    sb_odds *odds = NULL;
    SB_TRY(sb_odds_new(&odds, error));
    sb_heat heat;
    const sb_status status = sb_heat_find(odds, view->position, sb_other_seat(view->seat),
                                          SB_EFFORT_PLAY, sb_random_next(random), &heat, error);
    sb_odds_free(odds);
    SB_TRY(status);
    sb_hint_of_heat(view, pending, &heat, hint);
    return SB_OK;
}

static sb_hint hint_for(const sb_referee *game, sb_seat seat, const sb_volley *pending,
                        uint64_t seed) {
    const sb_view view = sb_referee_view(game, seat);
    sb_random random = sb_random_from_seed(seed);
    sb_hint hint;
    assert_ok(hint_from_view(&view, pending, &random, &hint, &error));
    return hint;
}

static void assert_hinted(const sb_hint *hint, int index, const char *cell, double chance) {
    assert_int_equal(hint->cells[index], cell_of(cell));
    assert_true(hint->chances[index] == chance);
}

TEST(names_the_likeliest_open_cell) {
    const sb_ruleset rules = rules_of(5, 1, "2");
    sb_referee *game = placed_game(&rules, "A1-B1", "D1-E1");
    sb_hint hint = hint_for(game, SB_SEAT_A, NULL, 1);
    assert_true(hint.count == 1 && hint.exact);
    assert_hinted(&hint, 0, "B1", 0.5);
    play_moves(game, "E1");
    hint = hint_for(game, SB_SEAT_A, NULL, 1);
    assert_int_equal(hint.count, 1);
    assert_hinted(&hint, 0, "D1", 1);
    sb_referee_free(game);
}

TEST(completes_a_volley) {
    sb_ruleset rules = rules_of(5, 1, "2");
    set_rule(&rules, "salvo", 4);
    sb_referee *game = placed_game(&rules, "A1-B1", "D1-E1");
    const sb_volley pending = {1, {cell_of("C1")}};
    const sb_hint hint = hint_for(game, SB_SEAT_A, &pending, 1);
    assert_int_equal(hint.count, 3);
    assert_hinted(&hint, 0, "B1", 0.5);
    assert_hinted(&hint, 1, "D1", 0.5);
    assert_hinted(&hint, 2, "A1", 0.25);
    sb_referee_free(game);
}

TEST(shrinks_with_the_open_cells) {
    sb_ruleset rules = rules_of(2, 1, "1");
    set_rule(&rules, "salvo", 9);
    sb_referee *game = placed_game(&rules, "A1", "B1");
    assert_int_equal(hint_for(game, SB_SEAT_A, NULL, 1).count, 2);
    const sb_volley pending = {2, {cell_of("A1"), cell_of("B1")}};
    assert_int_equal(hint_for(game, SB_SEAT_A, &pending, 1).count, 0);
    sb_referee_free(game);
}

TEST(an_estimate_is_labelled_and_follows_from_the_stream) {
    const sb_ruleset rules = rules_of(26, 26, "987654");
    const char *fleet = "A1-I1 A3-H3 A5-G5 A7-F7 A9-E9 A11-D11";
    sb_referee *game = placed_game(&rules, fleet, fleet);
    const sb_hint first = hint_for(game, SB_SEAT_A, NULL, 7);
    const sb_hint again = hint_for(game, SB_SEAT_A, NULL, 7);
    assert_false(first.exact);
    assert_true(first.chances[0] > 39.0 / 676 && first.chances[0] < 0.2);
    assert_true(first.cells[0] == again.cells[0] && first.chances[0] == again.chances[0]);
    sb_referee_free(game);
}

static sb_status find_hint(void *game, sb_error *error) {
    const sb_view view = sb_referee_view(game, SB_SEAT_A);
    sb_random random = sb_random_from_seed(1);
    sb_hint hint;
    return hint_from_view(&view, NULL, &random, &hint, error);
}

TEST(survives_failing_allocations) {
    const sb_ruleset rules = rules_of(5, 5, "21");
    sb_referee *game = placed_game(&rules, "A1-B1 E5", "A1-B1 E5");
    assert_true(fail_each_allocation(find_hint, game) > 0);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_the_likeliest_open_cell),
        cmocka_unit_test(completes_a_volley),
        cmocka_unit_test(shrinks_with_the_open_cells),
        cmocka_unit_test(an_estimate_is_labelled_and_follows_from_the_stream),
        cmocka_unit_test(survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
