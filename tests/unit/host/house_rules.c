/* Views and helpers under the house rules. Saved games rerun on these results, so none may change.
 */
#include "rules/names.h"
#include "support/scripts.h"
#include "support/twins.h"
#include "support/unit.h"
#include "support/variants.h"

/* A 5x3 grid where ships may touch, and then these settings, which end with NULL. */
static sb_referee *game_with(const char *const *settings, const char *actions) {
    const char *all[12] = {"grid=5x3", "touching=any"};
    size_t count = 2;
    while (*settings) {
        all[count++] = *settings++;
    }
    sb_named_rules variant;
    assert_ok(sb_variant_load_with("russian", all, count, &variant, &error));
    return game_after(&variant.rules, actions);
}

#define GAME(actions, ...) game_with((const char *const[]){__VA_ARGS__, NULL}, actions)
#define NAMED "fleet=[{name: Tug, shape: [XX, X.]}, {name: Ketch, size: 3}]"
#define PLACED "A1+B1+A2 C3-E3; A1+B1+A2 C1-E1"

static void expect_printed(sb_referee *game, const char *body, const char *expected) {
    assert_string_equal(run_lua_in(game, body).printed, expected);
    sb_referee_free(game);
}

TEST(the_rules_and_ships_are_as_documented) {
    expect_printed(
        GAME(PLACED, NAMED, "islands=[A3]", "salvo=longest", "equal_turns=true", "columns=ПАРУС"),
        API_2 SHOW "for _, key in ipairs{'rules', 'enemy', 'afloat_labels', 'own_ships'} do "
                   "print(show(view[key])) end",
        "{bent=false columns={П А Р У С} equal_turns=true fleet={3 3} height=3 islands={A3} "
        "mines={count=0 effect=reveal} salvo=longest ships={{label=Tug name=Tug shape={XX X.} "
        "size=3} {label=Ketch name=Ketch size=3}} shoot_again=false tells=cells totals=false "
        "touching=any width=5}\n"
        "{A3=island}\n"
        "{Tug Ketch}\n"
        "{A1+B1+A2 C3-E3}\n");
}

TEST(a_view_has_what_was_told) {
    static const char *const cases[][2] = {
        {"tells=cells", "{answer=hit cell=C1}\t{answer=sunk cell=E1 label=Ketch ship={C1 D1 E1}}\t"
                        "{C1=sunk D1=sunk E1=sunk}\t{Tug}\t1\n"},
        {"tells=sinkings", "{answer=hit cell=C1}\t{answer=sunk cell=E1 label=Ketch}\t"
                           "{C1=hit D1=hit E1=sunk}\t{Tug}\t0\n"},
        {"tells=hits", "{answer=hit cell=C1 label=Ketch}\t{answer=sunk cell=E1 label=Ketch}\t"
                       "{C1=hit D1=hit E1=sunk}\t{Tug}\t0\n"},
        {"tells=nothing", "{answer=hit cell=C1}\t{answer=hit cell=E1}\t"
                          "{C1=hit D1=hit E1=hit}\t{Tug Ketch}\t0\n"}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        expect_printed(GAME(PLACED "; C1 D1 E1; A3 B3 B2", NAMED, "salvo=3", cases[i][0]),
                       SHOW
                       "local shots = view.history[1].shots print(show(shots[1]), "
                       "show(shots[3]), show(view.enemy), show(view.afloat_labels), #view.sunk)",
                       cases[i][1]);
    }
}

TEST(pooled_answers_are_apart_from_their_cells) {
    expect_printed(GAME(PLACED "; C1 B3; A3 B3", NAMED, "salvo=2", "totals=true", "tells=hits"),
                   SHOW "for _, event in ipairs(view.history) do "
                        "print(show(event.shots), show(event.totals)) end print(show(view.enemy))",
                   "{{answer=shot cell=C1} {answer=shot cell=B3}}\t"
                   "{{answer=miss} {answer=hit label=Ketch}}\n"
                   "{{answer=miss cell=A3} {answer=miss cell=B3}}\t{{answer=miss} {answer=miss}}\n"
                   "{B3=shot C1=shot}\n");
}

TEST(placements_follow_labels_and_leave_sunk_ships_alone) {
    /* The Tug is hit at B1, and the Ketch is sunk beside it. */
#define SUNK_BESIDE GAME(PLACED "; C1 D1 E1 B1; A3 B3 B2 C2", NAMED, "salvo=4", "tells=sinkings")
    expect_printed(SUNK_BESIDE,
                   SHOW
                   "local through = {} for _, cells in ipairs(sea.placements(view, 'tug')) do "
                   "  local text = table.concat(cells) assert(not text:find '[CDE]1') "
                   "  through[#through + 1] = text:find 'B1' and text or nil end "
                   "print(show(through), #sea.placements(view, 'Ketch'), sea.density(view).D1)",
                   "{A1B1A2 A1B1B2 B1A2B2 B1B2C2}\t0\t0\n");
    expect_printed(SUNK_BESIDE,
                   API_2 SHOW
                   "local afloat, sunk = sea.places(view) local cells, total = sea.odds(view) "
                   "print(afloat[1].label, #afloat, sunk[1].label, #sunk[1], show(sunk[1][1])) "
                   "print(cells.B2 / total, (sea.sample(view))[2])",
                   "Tug\t1\tKetch\t1\t{C1 D1 E1}\n0.75\tC1-E1\n");
}

TEST(a_script_sees_its_own_rules_and_the_enemys) {
#define HANDICAP                                                                                   \
    GAME("A1-B1; A1-B1; C1 D1 E1", "fleet=[2]", "salvo={a: 3, b: enemy_ships}",                    \
         "shoot_again={a: false, b: true}", "shots={a: 8, b: 5}")
#define OF_BOTH                                                                                    \
    "for _, r in ipairs{view.rules, view.rules.enemy} do print(r.salvo, r.shoot_again, r.shots) "  \
    "end print(view.shots_left, view.enemy_shots_left)"
#define AS_B_SEES_IT "enemy_ships\ttrue\t5\n3\tfalse\t8\n5\t5\n"
    expect_printed(HANDICAP, OF_BOTH, AS_B_SEES_IT);
    expect_printed(HANDICAP, API_2 OF_BOTH, AS_B_SEES_IT);
    expect_printed(GAME("A1-B1; A1-B1", "fleet=[2]"), OF_BOTH,
                   "false\tfalse\tfalse\nfalse\tfalse\tfalse\nnil\tnil\n");

    sb_referee *game = GAME("A1-B1; A1-B1", "fleet=[2]", "salvo=2", "shots=7");
    const trial result =
        try_fire("print(view.shots_left) return view.targets[1]", game, SB_DEFAULT_BUDGET);
    assert_string_equal(result.printed, "7\n6\n");
    sb_referee_free(game);
}

TEST(every_place_of_a_ship_covers_the_hits_that_named_it) {
#define KETCH_PLACES                                                                               \
    SHOW "local places = sea.places(view)[2] print(#places, sea.density(view).A3, "                \
         "show(sea.placements(view, 'Ketch')))"
#define HIT_AT_D1 GAME(PLACED "; D1; A3", NAMED, "tells=hits", "shoot_again=false")
    expect_printed(HIT_AT_D1, KETCH_PLACES, "3\t3\t{{B1 C1 D1} {C1 D1 E1} {D1 D2 D3}}\n");
    expect_printed(HIT_AT_D1, API_2 "print(#sea.places(view)[2])", "14\n");
    /* One of two pooled cells is the Ketch's. */
    expect_printed(GAME(PLACED "; E1 E3; A3 B3", NAMED, "tells=hits", "salvo=2", "totals=true",
                        "shoot_again=false"),
                   KETCH_PLACES, "2\t3\t{{C1 D1 E1} {C3 D3 E3}}\n");
    /* Two ships share the label, and either may be the one that is hit. */
    expect_printed(
        GAME("A1-B1 A3-B3; A1-B1 A3-B3; A1; E1", "fleet=[2, 2]", "tells=hits", "shoot_again=false"),
        "print(#sea.placements(view, 2))", "22\n");
}

/* `seat` is to fire. Fails unless each of the enemy's ships afloat has its true place listed. */
static void expect_true_places_listed(const sb_referee *game, sb_seat seat) {
    const sb_fleet *fleet = sb_referee_fleet(game, sb_other_seat(seat));
    const sb_board *board = &game->position.boards[sb_other_seat(seat)];
    sb_buffer body = {0};
    sb_buffer_text(&body, "local listed = {} for _, places in ipairs((sea.places(view))) do "
                          "for i = 1, #places do listed[table.concat(places[i])] = true end end ");
    for (int i = 0; i < fleet->ship_count; i++) {
        bool afloat = false;
        for (int n = 0; n < fleet->ships[i].size; n++) {
            afloat |= !sb_mark_is_shot(sb_board_mark(board, sb_piece_cell(fleet->ships[i], n)));
        }
        sb_buffer_printf(&body,
                         afloat ? "assert(listed[table.concat(sea.cells '%s')]) " : "--[[%s]]",
                         sb_piece_name(fleet->ships[i]).text);
    }
    run_lua_in(game, body.bytes);
    sb_buffer_free(&body);
}

TEST(no_rule_hides_a_ships_true_place) {
    sb_random random = sb_random_from_seed(3);
    int positions = 0;
    for (int round = 0; round < 400; round++) {
        const sb_ruleset rules = random_house_rules(6, &random);
        sb_referee *game = game_after(&rules, "");
        while (game->position.phase != SB_OVER) {
            const sb_view view = sb_referee_view(game, game->position.turn);
            if (view.phase == SB_FIRING) {
                expect_true_places_listed(game, view.seat);
                positions += sb_hits_are_labelled(&rules);
            }
            sb_move action;
            random_action(&view, &random, &action);
            assert_ok(sb_referee_apply(game, &action, NULL, &error));
        }
        sb_referee_free(game);
    }
    assert_true(positions > 300);
}

TEST(odds_say_when_there_is_no_estimate) {
    /* Nothing fits, which an estimate cannot know: it only finds no layout. */
#define NO_ROOM                                                                                    \
    "for x = 1, 5 do view.enemy[sea.cell(x, 2)] = 'miss' view.enemy[sea.cell(x, 3)] = 'miss' end " \
    "local cells, total, exact = sea.odds(view, 0) print(total > 0, cells.C1 > 0, exact)"
    expect_printed(GAME("A1-C1 A3-C3; A1-C1 A3-C3", "fleet=[3, 3]"), NO_ROOM,
                   "false\tfalse\tfalse\n");
    expect_printed(GAME("A1-C1 A3-C3; A1-C1 A3-C3", "fleet=[3, 3]"), API_2 NO_ROOM,
                   "true\ttrue\tfalse\n");
}

TEST(supposing_keeps_the_history_and_other_edits_leave_the_marks) {
#define TOLD_KETCH GAME(PLACED "; C1; A3", NAMED, "tells=hits")
#define TUG_ON_C1                                                                                  \
    "local on = 0 for _, cells in ipairs(sea.placements(view, 'Tug')) do "                         \
    "on = on + (table.concat(cells):find 'C1' and 1 or 0) end print(on) "
    expect_printed(TOLD_KETCH,
                   "view.enemy.B1, view.enemy.D1 = 'miss', 'hit' " TUG_ON_C1
                   "local cells, total = sea.odds(view) print(cells.E1 > cells.C3, cells.B1)",
                   "0\ntrue\t0\n");
    expect_printed(TOLD_KETCH, "view.afloat, view.afloat_labels = {3}, {'Tug'} " TUG_ON_C1, "6\n");
    expect_printed(
        TOLD_KETCH, "view.afloat[3] = 3 print(select(2, pcall(sea.odds, view)))",
        "bad argument #1 to '?' (view.afloat has more ships of length 3 than the fleet)\n");
}

TEST(a_script_places_shaped_ships_in_the_order_of_their_kinds) {
    sb_referee *game = GAME("", NAMED);
    const trial result = try_script("return {fire = print, place = function() return "
                                    "sea.random_fleet{ships = {'c3+d3+e3'}} end}",
                                    game, SB_DEFAULT_BUDGET);
    assert_int_equal(result.action.kind, SB_MOVE_PLACE);
    assert_false(sb_piece_is_straight(result.action.layout.ships[0]));
    assert_string_equal(sb_piece_name(result.action.layout.ships[1]).text, "C3-E3");
    sb_referee_free(game);
}

/* Runs `check` on random games that are being fired, under old rules and new. */
static void each_pair_of_twins(int rounds, void (*check)(sb_referee *twins[2])) {
    int compared = 0;
    for (int round = 0; round < rounds; round++) {
        sb_random random = sb_random_from_seed((uint64_t)round);
        const sb_ruleset rules = round % 4 ? random_house_rules(5, &random)
                                           : random_rules(round / 4 % OPTION_COMBINATIONS, &random);
        const sb_seat enemy = (sb_seat)sb_random_below(&random, 2);
        sb_referee *twins[2];
        if (random_twins(&rules, enemy, &random, twins)) {
            if (twins[0]->position.turn != enemy) {
                check(twins);
                compared++;
            }
            sb_referee_free(twins[0]);
            sb_referee_free(twins[1]);
        }
    }
    assert_true(compared > rounds / 10);
}

static void compare_what_is_seen(sb_referee *twins[2]) {
    static const char spy[] = API_2 SHOW
        "local function look(view) print(show{{sea.odds(view, 1e5, 1e5)}, {sea.sample(view)}, "
        "  sea.density(view), sea.placements(view, view.afloat[1]), {sea.random_fleet()}, view}) "
        "  for _, places in ipairs((sea.places(view))) do print(#places, show(places[1])) end end "
        "return {reveal = look, "
        "fire = function(view) look(view) return {table.unpack(view.targets, 1, view.shots)} end}";
    const trial one = try_script(spy, twins[0], SB_DEFAULT_BUDGET);
    const trial other = try_script(spy, twins[1], SB_DEFAULT_BUDGET);
    assert_contains(one.printed, "targets=");
    assert_string_equal(one.printed, other.printed);
    assert_int_equal(one.peak.instructions, other.peak.instructions);
}

TEST(no_view_or_helper_leaks_the_hidden_fleet) {
    each_pair_of_twins(600, compare_what_is_seen);
}

/* Each of the enemy's true ships is listed somewhere, and each has a chance on all its cells. */
static void find_the_true_fleet(sb_referee *twins[2]) {
    const sb_fleet *fleet = &twins[0]->fleets[sb_other_seat(twins[0]->position.turn)];
    sb_buffer body = {0};
    sb_buffer_text(&body, API_2
                   "local listed, afloat, sunk = {}, sea.places(view) "
                   "for _, places in ipairs(table.move(sunk, 1, #sunk, #afloat + 1, afloat)) do "
                   "  for _, cells in ipairs(places) do listed[table.concat(cells)] = true end end "
                   "for _, cells in ipairs(view.sunk) do listed[table.concat(cells)] = true end "
                   "local odds, _, exact = sea.odds(view, 1e6, 1e5) for _, ship in ipairs{");
    for (int i = 0; i < fleet->ship_count; i++) {
        sb_buffer_printf(&body, "'%s', ", sb_piece_name(fleet->ships[i]).text);
    }
    sb_buffer_text(
        &body,
        "} do assert(listed[table.concat(sea.cells(ship))], ship) "
        "for _, cell in ipairs(sea.cells(ship)) do assert(odds[cell] > 0 or not exact) end end");
    if (twins[0]->position.phase == SB_FIRING) {
        run_lua_in(twins[0], body.bytes);
    }
    sb_buffer_free(&body);
}

TEST(the_helpers_never_rule_out_the_truth) {
    each_pair_of_twins(1200, find_the_true_fleet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_and_ships_are_as_documented),
        cmocka_unit_test(a_view_has_what_was_told),
        cmocka_unit_test(pooled_answers_are_apart_from_their_cells),
        cmocka_unit_test(placements_follow_labels_and_leave_sunk_ships_alone),
        cmocka_unit_test(supposing_keeps_the_history_and_other_edits_leave_the_marks),
        cmocka_unit_test(a_script_places_shaped_ships_in_the_order_of_their_kinds),
        cmocka_unit_test(no_view_or_helper_leaks_the_hidden_fleet),
        cmocka_unit_test(the_helpers_never_rule_out_the_truth),
        cmocka_unit_test(a_script_sees_its_own_rules_and_the_enemys),
        cmocka_unit_test(every_place_of_a_ship_covers_the_hits_that_named_it),
        cmocka_unit_test(no_rule_hides_a_ships_true_place),
        cmocka_unit_test(odds_say_when_there_is_no_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
