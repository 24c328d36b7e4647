/* Views and helpers under the house rules. These results are api 2, so none may change. */
#include "formats/variant/variant.h"
#include "rules/names.h"
#include "support/scripts.h"
#include "support/twins.h"
#include "support/unit.h"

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
        SHOW "for _, key in ipairs{'rules', 'enemy', 'afloat_labels', 'own_ships'} do "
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
