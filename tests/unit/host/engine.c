/* Launching, inspecting and reusing players. */
#include "support/allocations.h"
#include "support/scripts.h"
#include "support/unit.h"

static int open_engine(void **state) {
    *state = new_engine();
    return 0;
}

static int close_engine(void **state) {
    sb_engine *engine = *state;
    engine->free(engine);
    return 0;
}

static sb_player *launch(sb_engine *engine, sb_launch options) {
    sb_player *player;
    assert_ok(engine->launch(engine, &options, &player, &error));
    return player;
}

TEST(no_game_or_seat_sees_what_another_left) {
    static const char vandal[] =
        "return {fire = function(view) "
        "  print(count, math.pi, #('x'):rep(2), {}, math.random(1000), #view.targets) "
        "  count, math.pi, getmetatable('').__index, sea.cell = 1, 3, nil, nil "
        "  hoard = {} for i = 1, 30000 do hoard[i] = {} end "
        "  while true do end end}";
    sb_referee *game = russian_opening();
    sb_buffer first = {0};
    for (int round = 0; round < 3; round++) {
        sb_buffer printed[2] = {0};
        sb_player *players[2];
        for (int seat = 0; seat < 2; seat++) {
            sb_launch options = launch_of(vandal, &game->position.rules, SB_SEAT_A, &printed[seat]);
            options.budget.instructions = 1000000;
            players[seat] = launch(*state, options);
        }
        for (int seat = 0; seat < 2; seat++) {
            assert_int_equal(action_of(players[seat], game).forfeit, SB_FORFEIT_BUDGET);
            if (first.size == 0) {
                sb_buffer_text(&first, printed[seat].bytes);
            }
            assert_string_equal(printed[seat].bytes, first.bytes);
            players[seat]->free(players[seat]);
            sb_buffer_free(&printed[seat]);
        }
    }
    assert_contains(first.bytes, "nil\t3.14");
    sb_buffer_free(&first);
    sb_referee_free(game);
}

TEST(each_launch_gets_its_own_script_and_grid) {
    for (int round = 0; round < 120; round++) {
        const int row = 1 + round * 7 % 20;
        const sb_ruleset rules = rules_of(2 + round / 60, 20, "1");
        sb_buffer text = {0};
        sb_buffer_printf(
            &text, "return {fire = function(view) return sea.cell(view.rules.width, %2d) end}",
            row);
        sb_referee *game = game_after(&rules, "A1; A1");
        sb_player *player = launch(*state, launch_of(text.bytes, &rules, SB_SEAT_A, NULL));
        assert_int_equal(action_of(player, game).volley.cells[0],
                         sb_cell_at(rules.width - 1, row - 1));
        player->free(player);
        sb_referee_free(game);
        sb_buffer_free(&text);
    }
}

TEST(a_large_script_plays_again_from_its_bytecode) {
    sb_buffer text = {0};
    sb_buffer_text(&text, "local t = {");
    for (int i = 0; i < 50000; i++) {
        sb_buffer_printf(&text, "'s%d',", i);
    }
    sb_buffer_text(&text, "} return {fire = function() return #t == 50000 and 'B2' end}");
    sb_referee *game = russian_opening();
    for (int round = 0; round < 2; round++) {
        sb_player *player =
            launch(*state, launch_of(text.bytes, &game->position.rules, SB_SEAT_A, NULL));
        assert_int_equal(action_of(player, game).volley.cells[0], cell_of("B2"));
        player->free(player);
    }
    sb_referee_free(game);
    sb_buffer_free(&text);
}

TEST(the_budget_is_fresh_for_each_action_but_not_each_call) {
    static const char busy[] = "local function work() for _ = 1, 60000 do end end work() "
                               "return {fire = function(view) work() return view.targets[1] end}";
    for (int salvo = 1; salvo <= 2; salvo++) {
        sb_ruleset rules = rules_of(4, 4, "1");
        set_rule(&rules, "salvo", salvo);
        sb_referee *game = game_after(&rules, "A1; A1");
        sb_launch options = launch_of(busy, &rules, SB_SEAT_A, NULL);
        options.budget.instructions = 100000;
        sb_player *player = launch(*state, options);
        for (int action = 0; action < 3; action++) {
            assert_int_equal(action_of(player, game).kind,
                             salvo == 1 ? SB_MOVE_FIRE : SB_MOVE_FORFEIT);
        }
        assert_in_range(player->peak.instructions, 60000, salvo == 1 ? 63000 : 100000);
        player->free(player);
        sb_referee_free(game);
    }
}

TEST(any_budget_is_safe) {
    static const uint64_t sizes[] = {0, 1, 100, 1000, 3000, 1 << 20, UINT64_MAX};
    sb_referee *game = russian_opening();
    for (size_t i = 0; i < SB_COUNT_OF(sizes); i++) {
        for (size_t j = 0; j < SB_COUNT_OF(sizes); j++) {
            const trial result = try_fire("return ('A'):rep(1) .. #view.targets // 10", game,
                                          (sb_budget){sizes[i], sizes[j]});
            if (sizes[i] >= 1 << 20 && sizes[j] >= 1 << 20) {
                assert_int_equal(result.action.kind, SB_MOVE_FIRE);
            } else if (sizes[i] <= 100 || sizes[j] <= 100) {
                assert_int_equal(result.action.kind, SB_MOVE_FORFEIT);
            }
            assert_true(result.peak.instructions <= sizes[i] && result.peak.memory <= sizes[j]);
        }
    }
    sb_referee_free(game);
}

TEST(choices_may_be_left_to_chance) {
    static const char *const scripts[] = {
        "return {fire = print}", "return {fire = print, place = print, reveal = print}",
        ("return {fire = print, place = function() return {'B1-A1'}, {'D2'} end, "
         "reveal = function(view) return sea.cells(view.own_ships[1])[2] end}")};
    sb_ruleset rules = rules_of(4, 4, "21");
    rules.mine_count = 1;
    sb_referee *placing = game_after(&rules, "");
    sb_referee *revealing = game_after(&rules, "A1-B1 D4 mines D2; A1-B1 D4 mines D2; D2");
    for (int i = 0; i < 3; i++) {
        const sb_move placed = try_script(scripts[i], placing, SB_DEFAULT_BUDGET).action;
        assert_int_equal(placed.kind, SB_MOVE_PLACE);
        assert_int_equal(placed.layout.ship_count, i == 2);
        assert_int_equal(placed.layout.mine_count, i == 2);
        const sb_move revealed = try_script(scripts[i], revealing, SB_DEFAULT_BUDGET).action;
        assert_int_equal(revealed.kind, SB_MOVE_REVEAL);
        assert_int_equal(revealed.revealed, i == 2 ? cell_of("B1") : SB_NO_CELL);
    }
    sb_referee_free(placing);
    sb_referee_free(revealing);
}

TEST(inspection_finds_the_name_and_leaves_other_faults_for_later) {
    static const char *const cases[][2] = {{"return {fire = print, name = 'Nemo\\27'}", "Nemo?"},
                                           {"return {fire = print}", ""},
                                           {"error 'early'", ""},
                                           {"while true do end", ""}};
    sb_engine *engine = *state;
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        const sb_source source = {.text = cases[i][0], .size = strlen(cases[i][0])};
        sb_declared declared = {.name = "stale"};
        assert_ok(engine->inspect(engine, &source, (sb_budget){100000, 100000}, &declared, &error));
        assert_string_equal(declared.name, cases[i][1]);
    }
}

TEST(an_unknown_api_is_refused) {
    const sb_ruleset rules = sb_ruleset_default();
    sb_launch options = launch_of("", &rules, SB_SEAT_A, NULL);
    options.api = SB_API + 1;
    sb_engine *engine = *state;
    sb_player *player;
    assert_fails(engine->launch(engine, &options, &player, &error), SB_INVALID, "needs api 4");
}

/* It catches every error, but must never get to see the machine's. */
static const char hungry[] =
    "return {name = 'Hungry', fire = function(view) "
    "  local ok = pcall(function() local t = {} for i = 1, 40000 do t[i] = {} end "
    "    for _ in pairs(view) do end ('x'):rep(9000):gsub('x', 'yy') "
    "    sea.odds(view) sea.sample(view) sea.random_fleet() end) "
    "  return ok and 'A1' end}";

static sb_status act_once(sb_engine *engine, const sb_referee *game, sb_error *error) {
    const sb_launch options = launch_of(hungry, &game->position.rules, SB_SEAT_A, NULL);
    sb_declared declared;
    SB_TRY(engine->inspect(engine, &options.source, options.budget, &declared, error));
    sb_report unused;
    SB_TRY(
        sb_host_find_unused(engine, &options.source, options.api, options.budget, &unused, error));
    sb_player *player;
    SB_TRY(engine->launch(engine, &options, &player, error));
    const sb_view view = sb_referee_view(game, SB_SEAT_A);
    sb_move action;
    const sb_status status = player->act(player, &view, &action, error);
    require(status != SB_OK || action.kind == SB_MOVE_FIRE, "%s", player->report.text);
    player->free(player);
    return status;
}

static sb_status play_hungrily(void *game, sb_error *error) {
    sb_engine *engine;
    SB_TRY(sb_host_new(&engine, error));
    const sb_status status = act_once(engine, game, error);
    assert_int_equal(status == SB_OK ? SB_OK : act_once(engine, game, error), SB_OK);
    engine->free(engine);
    return status;
}

TEST(each_allocation_may_fail_and_is_never_a_forfeit) {
    const sb_ruleset rules = rules_of(5, 5, "21");
    sb_referee *game = game_after(&rules, "A1-B1 D4; A1-B1 D4");
    assert_true(fail_each_allocation(play_hungrily, game) > 20);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_game_or_seat_sees_what_another_left),
        cmocka_unit_test(each_launch_gets_its_own_script_and_grid),
        cmocka_unit_test(a_large_script_plays_again_from_its_bytecode),
        cmocka_unit_test(the_budget_is_fresh_for_each_action_but_not_each_call),
        cmocka_unit_test(any_budget_is_safe),
        cmocka_unit_test(choices_may_be_left_to_chance),
        cmocka_unit_test(inspection_finds_the_name_and_leaves_other_faults_for_later),
        cmocka_unit_test(an_unknown_api_is_refused),
        cmocka_unit_test(each_allocation_may_fail_and_is_never_a_forfeit),
    };
    return cmocka_run_group_tests(tests, open_engine, close_engine);
}
