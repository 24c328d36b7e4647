/* Single positions with known outcomes. */
#include "rules/fleet.h"
#include "support/games.h"
#include "support/unit.h"

static sb_status place(sb_referee *game, const char *text, sb_error *error) {
    const sb_move action = {
        .kind = SB_MOVE_PLACE, .seat = game->position.turn, .layout = layout_of(text)};
    return sb_referee_apply(game, &action, NULL, error);
}

static sb_referee *start(sb_ruleset rules, const char *first, const char *second) {
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&rules, &game, &error));
    assert_ok(place(game, first, &error));
    assert_ok(place(game, second, &error));
    return game;
}

static sb_status fire(sb_referee *game, const char *cells, sb_error *error) {
    const sb_fleet called = layout_of(cells);
    sb_move action = {
        .kind = SB_MOVE_FIRE, .seat = game->position.turn, .volley.count = called.ship_count};
    for (int i = 0; i < called.ship_count; i++) {
        action.volley.cells[i] = called.ships[i].corner;
    }
    return sb_referee_apply(game, &action, NULL, error);
}

static sb_reply last_shot(const sb_referee *game) {
    return game->position.log.shots[game->position.log.shot_count - 1];
}

static sb_ruleset mined(sb_mine_effect effect, int count, const char *fleet) {
    sb_ruleset rules = rules_of(5, 5, fleet);
    rules.mine_count = count;
    rules.mine_effect = effect;
    return rules;
}

TEST(bent_ships_find_their_kinds_in_any_order) {
    sb_ruleset rules = rules_of(5, 5, "3");
    rules.bent = true;
    const sb_kind corner = {.shape = layout_of("A1+B1+A2").ships[0], .size = 3};
    assert_ok(sb_ruleset_add_ship(&rules, &corner, &error));
    sb_referee *game = start(rules, "A1+B1+A2 E1-E3", "E1-E3 A1+B1+A2");
    for (int seat = 0; seat < 2; seat++) {
        assert_true(sb_piece_is_straight(game->fleets[seat].ships[0]));
        assert_int_equal(game->fleets[seat].ships[1].kind, 2);
    }
    sb_referee_rewind(game, 0, game);
    assert_fails(place(game, "A1-A3 E1-E3", &error), SB_ILLEGAL, "one ship of length 3 too many");
    sb_referee_free(game);
}

TEST(bad_layouts_are_explained) {
    static const char *const cases[][2] = {
        {"A1-B1 A1 mines E5", "A1 overlaps A1-B1"},
        {"A1-B1 C2 mines E5", "C2 touches A1-B1"},
        {"A1-B1 D1 mines E2", "E2 touches D1"},
        {"E1-F1 A1 mines E5", "E1-F1 is off the grid, which ends at E5"},
        {"A1-C1 E1 mines E5", "A1-C1 has length 3, and the fleet has no such ship"},
        {"A1 C1 mines E5", "C1 is one ship of length 1 too many"},
        {"A1 mines E5", "a ship of length 2 is missing"},
        {"A1-B1 D1", "too few mines: this variant has 1"},
        {"A1-B1 D1 mines A5 E5", "too many mines: this variant has 1"},
    };
    const sb_ruleset rules = mined(SB_MINE_REVEAL, 1, "21");
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&rules, &game, &error));
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_fails(place(game, cases[i][0], &error), SB_ILLEGAL, cases[i][1]);
    }
    assert_fails(fire(game, "A1", &error), SB_ILLEGAL, "must be placed first");
    sb_referee_free(game);
}

TEST(a_repeated_shot_costs_nothing) {
    sb_referee *game = start(rules_of(4, 4, "2"), "A1-B1", "A1-B1");
    assert_ok(fire(game, "A1", &error));
    assert_ok(fire(game, "D4", &error));
    assert_fails(fire(game, "A1", &error), SB_ILLEGAL, "A1 has already been shot");
    assert_int_equal(game->position.turn, SB_SEAT_A);
    assert_int_equal(sb_referee_event_count(game), 4);
    assert_int_equal(game->position.boards[SB_SEAT_B].afloat_count, 1);
    sb_referee_free(game);
}

TEST(a_salvo_shrinks_to_the_open_cells) {
    sb_ruleset rules = rules_of(3, 2, "11");
    set_rule(&rules, "salvo", 3);
    sb_referee *game = start(rules, "A1 C1", "A1 C2");
    assert_fails(fire(game, "A1 A2", &error), SB_ILLEGAL, "at least 3");
    assert_fails(fire(game, "A1 A2 A1", &error), SB_ILLEGAL, "A1 is already in this volley");
    assert_ok(fire(game, "A1 A2 B1", &error));
    assert_ok(fire(game, "A2 B2 C2", &error));
    assert_int_equal(sb_referee_view(game, SB_SEAT_A).required, 2);
    assert_ok(fire(game, "C2 C1", &error));
    assert_int_equal(last_shot(game).answer, SB_UNFIRED);
    assert_int_equal(game->position.result, SB_A_WINS);
    sb_referee_free(game);
}

TEST(a_backfire_that_sinks_the_last_ship_loses) {
    sb_referee *game = start(mined(SB_MINE_BACKFIRE, 1, "1"), "C3 mines A1", "A1 mines C3");
    assert_ok(fire(game, "C3", &error));
    assert_int_equal(last_shot(game).answer, SB_MINE);
    assert_int_equal(last_shot(game).backfire, SB_SUNK);
    assert_int_equal(game->position.phase, SB_OVER);
    assert_int_equal(game->position.result, SB_B_WINS);
    sb_referee_free(game);
}

TEST(a_skipped_turn_gives_the_other_seat_two) {
    sb_referee *game = start(mined(SB_MINE_SKIP_TURN, 1, "1"), "C3 mines A1", "A1 mines C3");
    assert_ok(fire(game, "C3", &error));
    assert_ok(fire(game, "E1", &error));
    assert_int_equal(game->position.turn, SB_SEAT_B);
    assert_int_equal(game->position.reason, SB_TURN_ENEMY_SKIPPED);
    assert_ok(fire(game, "E2", &error));
    assert_int_equal(game->position.turn, SB_SEAT_A);
    sb_referee_free(game);
}

TEST(no_more_is_owed_than_can_be_revealed) {
    sb_ruleset rules = mined(SB_MINE_REVEAL, 2, "1");
    set_rule(&rules, "salvo", 2);
    sb_referee *game = start(rules, "C3 mines A1 E1", "C3 mines A1 E1");
    assert_ok(fire(game, "A1 E1", &error));
    sb_move reveal = {.kind = SB_MOVE_REVEAL, .seat = SB_SEAT_A, .revealed = cell_of("A1")};
    assert_fails(sb_referee_apply(game, &reveal, NULL, &error), SB_ILLEGAL, "A1 is not a cell of");
    reveal.revealed = cell_of("C3");
    assert_ok(sb_referee_apply(game, &reveal, NULL, &error));
    assert_int_equal(game->position.turn, SB_SEAT_B);
    assert_int_equal(game->position.phase, SB_FIRING);
    sb_referee_free(game);
}

TEST(hints_are_limited) {
    sb_referee *game = start(rules_of(1, 1, "1"), "A1", "A1");
    const sb_move hint = {.kind = SB_MOVE_HINT, .seat = SB_SEAT_A};
    for (int i = 0; i < SB_MAX_HINTS; i++) {
        assert_ok(sb_referee_apply(game, &hint, NULL, &error));
    }
    assert_fails(sb_referee_apply(game, &hint, NULL, &error), SB_ILLEGAL, "5000");
    assert_ok(fire(game, "A1", &error));
    sb_referee_free(game);
}

TEST(values_out_of_range_are_refused) {
    sb_referee *game = start(rules_of(4, 4, "2"), "A1-B1", "A1-B1");
    static const int counts[] = {-1, 0, 2, SB_MAX_CELLS + 1};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        const sb_move action = {.kind = SB_MOVE_FIRE, .volley.count = counts[i]};
        assert_int_equal(sb_referee_apply(game, &action, NULL, NULL), SB_ILLEGAL);
    }
    const sb_move far = {.kind = SB_MOVE_FIRE, .volley = {1, {0xFFFF}}};
    assert_fails(sb_referee_apply(game, &far, NULL, &error), SB_ILLEGAL, "off the grid");
    const sb_move strange = {.kind = (sb_move_kind)7};
    assert_fails(sb_referee_apply(game, &strange, NULL, &error), SB_ILLEGAL, "not an action");
    sb_referee_free(game);
}

TEST(rewinding_gives_the_position_of_that_time) {
    sb_referee *game = start(rules_of(4, 4, "2"), "A1-B1", "A1-B1");
    sb_referee *past = start(rules_of(1, 1, "1"), "A1", "A1");
    assert_ok(fire(game, "A1", &error));
    assert_ok(fire(game, "D4", &error));
    assert_ok(fire(game, "B1", &error));
    sb_referee_rewind(game, 4, past);
    assert_int_equal(past->position.phase, SB_FIRING);
    assert_int_equal(sb_board_mark(&past->position.boards[SB_SEAT_B], cell_of("A1")), SB_MARK_HIT);
    sb_referee_free(past);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bent_ships_find_their_kinds_in_any_order),
        cmocka_unit_test(bad_layouts_are_explained),
        cmocka_unit_test(a_repeated_shot_costs_nothing),
        cmocka_unit_test(a_salvo_shrinks_to_the_open_cells),
        cmocka_unit_test(a_backfire_that_sinks_the_last_ship_loses),
        cmocka_unit_test(a_skipped_turn_gives_the_other_seat_two),
        cmocka_unit_test(no_more_is_owed_than_can_be_revealed),
        cmocka_unit_test(hints_are_limited),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(rewinding_gives_the_position_of_that_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
