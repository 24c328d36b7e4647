/* A view shows what its seat knows, and behaves as a plain table. */
#include "support/scripts.h"
#include "support/unit.h"

#include <stdio.h>

static sb_ruleset mined_rules(sb_mine_effect effect) {
    sb_ruleset rules = rules_of(4, 3, "21");
    rules.touching = SB_TOUCHING_CORNERS;
    set_rule(&rules, "salvo", SB_SALVO_SHIPS);
    rules.mine_count = 1;
    rules.mine_effect = effect;
    return rules;
}

#define PLACED "A1-B1 D3 mines A3; A2-A3 C1 mines D3"

TEST(every_field_of_api_1_is_as_it_was) {
    const sb_ruleset rules = mined_rules(SB_MINE_REVEAL);
    sb_referee *game = game_after(&rules, PLACED "; C1 D3; B1; A3; A2");
    const trial result =
        try_fire(API_1 SHOW "if view.shots == 1 then for key, value in pairs(view) do "
                            "print(key .. ' ' .. show(value)) end end "
                            "return view.targets[1]",
                 game, SB_DEFAULT_BUDGET);
    assert_string_equal(
        result.printed,
        "afloat {2}\n"
        "allowance 1\n"
        "enemy {A1=pending A2=revealed B1=water C1=sunk C2=water C3=water D1=water D2=water "
        "D3=mine}\n"
        "history {{by=me kind=fires shots={{answer=sunk cell=C1 ship={C1}} {answer=mine cell=D3}}} "
        "{by=me cell=B1 kind=reveals} {by=enemy kind=fires shots={{answer=mine cell=A3}}} "
        "{by=enemy cell=A2 kind=reveals}}\n"
        "own {A2=water A3=mine B1=revealed B3=water}\n"
        "own_mines {A3}\n"
        "own_ships {A1-B1 D3}\n"
        "pending {A1}\n"
        "rules {fleet={2 1} height=3 mines={count=1 effect=reveal} salvo=ships shoot_again=false "
        "touching=corners width=4}\n"
        "seat a\n"
        "shots 1\n"
        "sunk {{C1}}\n"
        "targets {A2 B2 A3 B3}\n");
    assert_int_equal(result.action.volley.count, 2);
    assert_int_equal(result.action.volley.cells[1], cell_of("A2"));
    sb_referee_free(game);
}

TEST(a_backfire_is_in_the_history_and_on_the_own_grid) {
    const sb_ruleset rules = mined_rules(SB_MINE_BACKFIRE);
    sb_referee *game = game_after(&rules, PLACED "; D3 A1; C1 C2");
    const trial result = run_lua_in(game, SHOW "print(show(view.history[1].shots), view.own.D3)");
    assert_string_equal(result.printed, "{{answer=mine backfire=sunk cell=D3 label=1 ship={D3}} "
                                        "{answer=miss cell=A1}}\tsunk\n");
    sb_referee_free(game);
}

TEST(a_list_may_go_past_shots_up_to_the_allowance) {
    sb_ruleset rules = rules_of(3, 2, "11");
    set_rule(&rules, "salvo", 2);
    sb_referee *game = game_after(&rules, "A1 C1; A1 C1; A1 C2; A2 B2");
    const trial result =
        try_fire("print(view.shots, view.allowance) return {'b 1', '1c'}", game, SB_DEFAULT_BUDGET);
    assert_string_equal(result.printed, "1\t2\n");
    assert_int_equal(result.action.kind, SB_MOVE_FIRE);
    assert_int_equal(result.action.volley.count, 2);
    sb_referee_free(game);
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): scripts run over several lines
TEST(a_view_is_a_plain_table) {
    static const char *const checks[] = {
        "assert(getmetatable(view) == nil and #view == 0)",
        "assert(rawget(view, 'seat') == 'a')",
        "assert(next(view) == 'afloat' and next(view, 'sunk') == 'targets')",
        "rawset(view, 'seat', nil) assert(view.seat == nil)",
        "view.seat = nil assert(view.seat == nil and next(view, 'rules') == 'shots')",
        "local _ = view.seat view.seat = nil assert(view.seat == nil)",
        "view.seat, view.mine, view[1] = 1, 2, 3 assert(view.seat + view.mine + #view == 4)",
        "assert(view.targets == view.targets and view.nothing == nil and view[0.5] == nil)",
        "setmetatable(view, {__index = {x = 1}}) assert(view.x == 1 and view.shots == 1)",
        "assert(setmetatable({}, {__index = view}).rules.width == 10)",
        "assert(load('return shots', 'chunk', 't', view)() == 1)",
        "assert(not pcall(function() view[nil] = 1 end))",
        "assert(table.remove(view.targets, 1) == 'A1') table.sort(view.targets) "
        "assert(#view.targets == 99 and view.targets[1] == 'A10')",
        "view.seat = nil view.enemy.A1 = 'hit' view.me = view local copy = sea.copy(view) "
        "assert(copy.seat == nil and copy.enemy.A1 == 'hit' and copy.me == copy) "
        "copy.enemy.A1, copy.rules.width = 'miss', 1 "
        "assert(view.enemy.A1 == 'hit' and view.rules.width == 10 and getmetatable(copy) == nil)"};
    for (size_t i = 0; i < SB_COUNT_OF(checks); i++) {
        run_lua(checks[i]);
    }
}

TEST(the_targets_are_a_plain_list) {
    static const char *const checks[] = {
        "assert(#t == 100 and t[12] == 'B2' and t[100] == 'J10' and #t == 100)",
        "assert(t[0] == nil and t[1] == 'A1')",
        "assert(t[101] == nil and t.x == nil)",
        "assert(t[2.0] == 'B1')",
        "assert(rawlen(t) == 100)",
        "assert(rawget(t, 3) == 'C1')",
        "assert(next(t) == 1 and getmetatable(t) == nil)",
        "t[100] = nil assert(#t == 99 and t[1] == 'A1')",
        "t[#t + 1] = 'X' assert(#t == 101 and t[100] == 'J10')",
        "assert(select('#', table.unpack(t)) == 100)",
        "assert(#table.concat(t) == 210)",
        "assert(sea.map(t):sum() == 100)",
        "assert(sea.random_fleet{avoid = t} == nil)",
        "local copy = sea.copy(view).targets t[1] = nil assert(#copy == 100 and copy[1] == 'A1')"};
    for (size_t i = 0; i < SB_COUNT_OF(checks); i++) {
        char body[200];
        snprintf(body, sizeof body, "local t = view.targets %s", checks[i]);
        run_lua(body);
    }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

/* Plays the script against random actions, and returns how many times it acted. */
static int play_against_chance(sb_engine *engine, const char *text, int combination,
                               sb_buffer *printed) {
    sb_random random = sb_random_from_seed((uint64_t)combination);
    sb_ruleset rules = random_rules(combination, &random);
    if (combination % 3 == 0) {
        add_random_handicap(&rules, &random);
    }
    const sb_launch launch = launch_of(text, &rules, (sb_seat)(combination % 2), printed);
    sb_referee *game = game_after(&rules, "");
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    int actions = 0;
    while (game->position.phase != SB_OVER) {
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        if (game->position.turn == launch.seat) {
            action = action_of(player, game);
            require(action.kind != SB_MOVE_FORFEIT, "options %d: %s", combination,
                    player->report.text);
            actions++;
        }
        if (game->position.turn != launch.seat || action.kind != SB_MOVE_FIRE) {
            random_action(&view, &random, &action);
        }
        assert_ok(sb_referee_apply(game, &action, NULL, &error));
    }
    player->free(player);
    sb_referee_free(game);
    return actions;
}

/* `body` runs first in every callback. */
static void play_every_option(const char *prelude, const char *body, sb_buffer *printed) {
    sb_buffer text = {0};
    sb_buffer_printf(&text,
                     SHOW "%s local function look(view) %s end return {place = look, reveal = look,"
                          "fire = function(view) local targets = sea.copy(view).targets look(view) "
                          "return targets[math.random(#targets)] end}",
                     prelude, body);
    sb_engine *engine = new_engine();
    int actions = 0;
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        actions += play_against_chance(engine, text.bytes, combination, printed);
    }
    assert_true(actions > 4 * OPTION_COMBINATIONS);
    engine->free(engine);
    sb_buffer_free(&text);
}

TEST(a_copy_that_is_read_later_shows_the_game_as_it_was) {
    play_every_option("local kept = {}",
                      "for _, age in ipairs{0, 5} do local old = kept[#kept - age] "
                      "  assert(not old or show(sea.copy(old.copy)) == old.text) end "
                      "local list = sea.copy(view).targets assert(#list == rawlen(list)) "
                      "local _ = #kept % 2 == 0 and view.targets "
                      "kept[#kept + 1] = {copy = sea.copy(view)} kept[#kept].text = show(view)",
                      NULL);
}

TEST(changing_a_view_changes_nothing_else) {
    sb_buffer untouched = {0};
    sb_buffer wrecked = {0};
    play_every_option("", "print(show(view))", &untouched);
    play_every_option("local function wreck(t) for key, value in pairs(t) do "
                      "if type(value) == 'table' then wreck(value) end t[key] = 'J1' end end",
                      "print(show(view)) wreck(view)", &wrecked);
    assert_true(strcmp(untouched.bytes, wrecked.bytes) == 0);
    sb_buffer_free(&untouched);
    sb_buffer_free(&wrecked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_api_1_is_as_it_was),
        cmocka_unit_test(a_backfire_is_in_the_history_and_on_the_own_grid),
        cmocka_unit_test(a_list_may_go_past_shots_up_to_the_allowance),
        cmocka_unit_test(a_view_is_a_plain_table),
        cmocka_unit_test(a_copy_that_is_read_later_shows_the_game_as_it_was),
        cmocka_unit_test(changing_a_view_changes_nothing_else),
        cmocka_unit_test(the_targets_are_a_plain_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
