/* What varies from run to run in Lua does not vary in the sandbox. */
#include "support/scripts.h"
#include "support/unit.h"

#include <locale.h>
#include <stdio.h>

TEST(keys_come_in_a_fixed_order) {
    run_lua(
        "local first, second = {}, function() end "
        "local third, fourth = coroutine.create(print), ('x'):gmatch('.') "
        "local order = {false, true, -math.huge, -2.0^64, math.mininteger, -1.5, -1, 0, 0.5, 1, "
        "2, 3, 10, math.maxinteger - 1, math.maxinteger, 2.0^63, math.huge, '', '\\0', '1', "
        "'A1', 'A10', 'A2', 'a', 'a\\0', 'abcdefgh', 'abcdefgha', 'abcdefghb', '\\xFF', "
        "math.abs, first, second, third, fourth} "
        "for round = 1, 20 do "
        "  local t = {} "
        "  for i = 1, #order do local at = (i + round) * 7 % #order + 1 t[order[at]] = at end "
        "  for _, walk in ipairs{pairs, function(x) return next, x end} do "
        "    local count = 0 "
        "    for key, at in walk(t) do count = count + 1 assert(at == count, count) "
        "      assert(rawequal(key, order[at])) end "
        "    assert(count == #order) "
        "  end "
        "  assert(next(t, order[round]) == order[round + 1]) "
        "end");
}

TEST(cells_come_bytewise) {
    run_lua("local odd = sea.density(view) odd.J9, odd.K1 = nil, 1 "
            "for _, t in ipairs{view.enemy, odd, view.own} do "
            "  local last, count = '', 0 "
            "  for at in pairs(t) do assert(last < at) last, count = at, count + 1 end "
            "  assert(count == 100) "
            "end");
}

TEST(a_table_may_change_while_it_is_walked) {
    const trial result =
        run_lua("for _, walk in ipairs{pairs, function(x) return next, x end} do "
                "  for _, t in ipairs{{1, 2, 3, 4}, {a = 1, b = 2, c = 3, d = 4}} do "
                "    local seen = '' "
                "    for key, value in walk(t) do "
                "      seen = seen .. value "
                "      for _, inner in walk(t) do seen = seen .. '.' .. inner end "
                "      t[key] = nil "
                "      if value == 1 then t[3], t.c = nil, nil t[t[4] and 4 or 'd'] = 9 end "
                "      seen = seen .. ' ' "
                "    end "
                "    print(seen, next(t)) "
                "  end "
                "end");
#define WALKED "1.1.2.3.4 2.2.9 9.9 \tnil\n"
    assert_string_equal(result.printed, WALKED WALKED WALKED WALKED);
}

TEST(next_needs_no_walk_in_progress) {
    run_lua("local t = {a = 1, c = 3, e = 5} "
            "assert(next(t, 'a') == 'c') t.b = 2 assert(next(t, 'a') == 'b') "
            "local step = pairs(t) "
            "assert(step(t, 'c') == 'e' and step(t) == 'a' and step({z = 1}) == 'z') "
            "local tables, keys = {}, {} "
            "for i = 1, 20 do tables[i] = {a = 1, b = 2, c = 3} end "
            "for _, wanted in ipairs{'a', 'b', 'c', false} do for i = 1, 20 do "
            "  keys[i] = next(tables[i], keys[i]) assert((keys[i] or false) == wanted) end end");
}

TEST(a_walk_with_next_is_not_quadratic) {
    const trial result = run_lua("local t = {} for i = 1, 10000 do t['k' .. i] = i end "
                                 "local sum = 0 for _, i in next, t do sum = sum + i end "
                                 "assert(sum == 50005000)");
    assert_in_range(result.peak.instructions, 100000, 2000000);
}

TEST(sort_is_stable_and_takes_any_order) {
    const trial result =
        run_lua("local t = {} for i = 1, 1000 do t[i] = {key = math.random(10), at = i} end "
                "table.sort(t, function(a, b) return a.key < b.key end) "
                "for i = 2, #t do local a, b = t[i - 1], t[i] "
                "  assert(a.key < b.key or a.key == b.key and a.at < b.at) end "
                "t = {1, 2, 3, 4, 5} table.sort(t, function() return true end) "
                "print(table.unpack(t))");
    assert_string_equal(result.printed, "5\t4\t3\t2\t1\n");
}

TEST(no_address_is_shown) {
    const trial result =
        run_lua("local a, b = {}, setmetatable({}, {__name = 'Ship'}) "
                "print(b, a, print, coroutine.create(print)) print(tostring(a)) "
                "print(('%s %p %12p|%%p %p %p %d'):format(b, a, a, 1, 'text', 7))");
    assert_string_equal(result.printed, "Ship: 0x00000001\ttable: 0x00000002\tfunction: 0x00000003"
                                        "\tthread: 0x00000004\ntable: 0x00000002\n"
                                        "Ship: 0x00000001 0x00000002   0x00000002|%p (null) "
                                        "0x00000005 7\n");
}

TEST(the_collector_cannot_be_seen) {
    run_lua("assert(not pcall(setmetatable, {}, {__gc = print})) "
            "assert(not pcall(setmetatable, {}, {__gc = false})) "
            "assert(not pcall(setmetatable, {}, {__mode = 'k'})) "
            "local late, collected = {}, false "
            "local weak = setmetatable({{}}, late) setmetatable({}, late) "
            "late.__mode, late['^_mode'] = 'v', 'v' "
            "late.__gc = function() collected = true end "
            "late['^_gc'] = late.__gc sea.copy(weak) "
            "for _ = 1, 300000 do local _ = {1, 2, 3} end "
            "assert(weak[1] and not collected and late.__mode == 'v')");
}

/* Saved games rerun on these, so they may never change. */
TEST(random_numbers_are_pinned) {
    const trial result = run_lua(
        "print(math.random(100), math.random(-5, 5), math.random(0), ('%a'):format(math.random())) "
        "print(math.random(math.mininteger, math.maxinteger), math.random(7, 7)) "
        "math.randomseed(42) print(math.random(1000)) math.randomseed(42, 1) "
        "print(math.random(1000)) math.randomseed(0.5) print(math.random(1000)) "
        "math.randomseed() print(math.random(1000)) "
        "assert(not pcall(math.random, 2, 1) and not pcall(math.random, 1.5))");
    assert_string_equal(result.printed, "70\t5\t-7856363154187860716\t0x1.90b871ef099a8p-2\n"
                                        "3637299787140904563\t7\n791\n246\n67\n128\n");
}

/* When such tables grow depends on which of their keys collide, and so on the hash seed. */
static const char churn[] =
    "local tables = {} for i = 1, 50 do tables[i] = {} end "
    "local keys = {} for i = 1, 300 do keys[i] = 'key' .. i end "
    "for i = 1, 100000 do "
    "  tables[i % 50 + 1][keys[math.random(#keys)]] = math.random(4) == 1 or nil end "
    "for _ = 1, 20 do load(('x = 1 '):rep(500)) end ";

TEST(costs_are_the_same_in_every_state) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "%s return {fire = print}", churn);
    const sb_ruleset rules = sb_ruleset_default();
    const sb_launch launch = launch_of(text.bytes, &rules, SB_SEAT_A, NULL);
    sb_engine *engine = new_engine();
    sb_budget first = {0};
    /* All at once, so that each lies elsewhere. Only the very first is compiled. */
    for (int round = 0; round < 2; round++) {
        sb_player *players[6];
        for (size_t i = 0; i < SB_COUNT_OF(players); i++) {
            assert_ok(engine->launch(engine, &launch, &players[i], &error));
            assert_string_equal(players[i]->report.text, "");
            first = first.memory ? first : players[i]->peak;
            assert_int_equal(players[i]->peak.instructions, first.instructions);
            assert_int_equal(players[i]->peak.memory, first.memory);
        }
        for (size_t i = 0; i < SB_COUNT_OF(players); i++) {
            players[i]->free(players[i]);
        }
    }
    engine->free(engine);
    sb_buffer_free(&text);
}

/* Where Lua finds such a text again by its address, what it saves differs from run to run. */
TEST(a_long_text_costs_the_same_each_time) {
    sb_ruleset rules = rules_of(3, 3, "");
    assert_ok(sb_ruleset_add_ship(
        &rules, &(sb_kind){.name = "A ship whose name is longer than forty bytes", .size = 1},
        &error));
    sb_referee *game = game_after(&rules, "A1; A1");
    static const char *const texts[] = {"places.label", "sea.copy(view).afloat_labels[1]"};
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        char body[200];
        snprintf(body, sizeof body,
                 "local places, kept = sea.places(view)[1], {} "
                 "for i = 1, 4000 do kept[i] = %s end return 'A1'",
                 texts[i]);
        const trial result = try_fire(body, game, (sb_budget){10000000, 200000});
        assert_int_equal(result.action.forfeit, SB_FORFEIT_MEMORY);
    }
    sb_referee_free(game);
}

static int shell(const char *pattern, const char *folder) {
    sb_buffer command = {0};
    sb_buffer_printf(&command, "%s '%s/ru'", pattern, folder);
    const int status = system(command.bytes);
    sb_buffer_free(&command);
    return status;
}

TEST(the_locale_changes_nothing) {
    char folder[] = "/tmp/seabattle-locale-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(shell("localedef -i ru_RU -f KOI8-R", folder), 0);
    assert_int_equal(setenv("LOCPATH", folder, 1), 0);
    assert_non_null(setlocale(LC_ALL, "ru"));
    assert_int_equal(unsetenv("LOCPATH"), 0);
    assert_int_equal(shell("rm -r", folder), 0);
    assert_int_equal(remove(folder), 0);

    const trial result = run_lua("print(0.5, ('%.1f'):format(2), tonumber '1,5', 'a' < 'B', "
                                 "('\\xC1'):upper():byte(), ('\\xC1'):find '%a')");
    char outside[8];
    snprintf(outside, sizeof outside, "%.1f", 0.5);
    setlocale(LC_ALL, "C");
    assert_string_equal(result.printed, "0.5\t2.0\tnil\tfalse\t193\tnil\n");
    assert_string_equal(outside, "0,5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_a_fixed_order),
        cmocka_unit_test(cells_come_bytewise),
        cmocka_unit_test(a_table_may_change_while_it_is_walked),
        cmocka_unit_test(next_needs_no_walk_in_progress),
        cmocka_unit_test(a_walk_with_next_is_not_quadratic),
        cmocka_unit_test(sort_is_stable_and_takes_any_order),
        cmocka_unit_test(no_address_is_shown),
        cmocka_unit_test(the_collector_cannot_be_seen),
        cmocka_unit_test(random_numbers_are_pinned),
        cmocka_unit_test(costs_are_the_same_in_every_state),
        cmocka_unit_test(a_long_text_costs_the_same_each_time),
        cmocka_unit_test(the_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
