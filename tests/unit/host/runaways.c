/* No script can hang or crash the program, or run once a budget is spent. */
#include "support/scripts.h"
#include "support/unit.h"

#include <pthread.h>

static const sb_budget small = {.instructions = 2000000, .memory = 4 << 20};

/* Scripts in lists run over several lines. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma)

#define FOREVER "while true do end"
#define CLOSER(body) "local c <close> = setmetatable({}, {__close = function() " body " end}) "
#define ENDLESS_LIST "setmetatable({}, {__len = function() return math.maxinteger - 1 end})"

static trial expect_forfeit(const char *body, sb_budget budget, sb_forfeit reason,
                            const char *cause) {
    sb_referee *game = russian_opening();
    const trial result = try_fire(body, game, budget);
    sb_referee_free(game);
    const char *report = result.report.text;
    require(result.action.kind == SB_MOVE_FORFEIT && result.action.forfeit == reason &&
                strncmp(report, "bots/my.lua:2: ", 15) == 0 && strstr(report, cause) &&
                strstr(report, "\ntraceback:\n") && !strstr(result.printed, "ran on"),
            "%s\ngave %d: %s", body, result.action.forfeit, report);
    return result;
}

static void expect_budget_spent(const char *const *bodies) {
    for (; *bodies; bodies++) {
        const trial result = expect_forfeit(*bodies, small, SB_FORFEIT_BUDGET,
                                            "the budget of 2000000 instructions is spent");
        assert_int_equal(result.peak.instructions, small.instructions);
    }
}

TEST(loops_end_wherever_they_hide) {
    expect_budget_spent((const char *[]){
        FOREVER,
        "::again:: goto again",
        "local function f() return f() end f()",
        "pcall(function() " FOREVER " end) print 'ran on'",
        "while true do pcall(pcall, function() " FOREVER " end) end",
        "xpcall(function() " FOREVER " end, function() print 'ran on' end)",
        "xpcall(error, function() " FOREVER " end) print 'ran on'",
        CLOSER("print 'ran on'") FOREVER,
        "do " CLOSER(FOREVER) "end print 'ran on'",
        "pcall(function() " CLOSER(FOREVER) "error() end) print 'ran on'",
        "local _ = setmetatable({}, {__index = function() " FOREVER " end}).x",
        "error(setmetatable({}, {__tostring = function() " FOREVER " end}))",
        "coroutine.resume(coroutine.create(function() " FOREVER " end)) print 'ran on'",
        "coroutine.wrap(function() " CLOSER("print 'ran on'") FOREVER " end)()",
        "local f = coroutine.wrap(function() while true do coroutine.yield() end end) "
        "while true do f() end",
        "local function f(n) for _ = 1, n > 0 and 5 or 0 do coroutine.wrap(f)(n - 1) end end f(50)",
        "local co = coroutine.create(function() " CLOSER(
            FOREVER) "coroutine.yield() end) "
                     "coroutine.resume(co) coroutine.close(co) print 'ran on'",
        "table.sort({1, 2}, function() " FOREVER " end)",
        "load('" FOREVER "')()",
        "load(function() " FOREVER " end) print 'ran on'",
        "load(math.random)",
        "while true do print 'x' end",
        NULL});
}

TEST(library_calls_are_charged) {
    expect_budget_spent((const char *[]){
        "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "('a'):rep(5000):gsub('.-.-.-b', '')",
        "for _ in ('('):rep(100000):gmatch('%b()') do end",
        "('a'):rep(100000):find('[' .. ('b'):rep(100000) .. ']')",
        "('a'):rep(200000):find(('a'):rep(100000) .. 'b', 1, true)",
        "('a'):rep(100000):find('(a*)%1b')",
        "('a'):rep(10000):gsub('()', ('%0'):rep(10000))",
        "while true do (''):rep(math.maxinteger) end",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.insert(" ENDLESS_LIST ", 1, 0)",
        "table.remove(" ENDLESS_LIST ", 1)",
        "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1 << 62)",
        "while true do table.unpack({}, 1, 100000) end",
        "local s = ('a'):rep(100000) while true do s:byte(1, -1) end",
        "local s = ('a'):rep(100000) while true do utf8.len(s) end",
        "local s = (' '):rep(100000) .. 1 while true do tonumber(s) end",
        "local s = ('i'):rep(100000) while true do s:packsize() end",
        "while true do ('%99.99f'):format(1e308) end",
        "local s = ('a or '):rep(20000) while true do load('return ' .. s .. 'a') end",
        "local t = {} for i = 1, 20000 do t[-i] = i end while true do next(t) end",
        "local t = {} for i = 1, 20000 do t[-i] = i end while true do pairs(t) end",
        NULL});
}

TEST(instructions_are_charged_for_large_operands) {
    expect_budget_spent((const char *[]){
        "local a, b = ('x'):rep(300000), ('x'):rep(300000) while a == b do end",
        "local a, b = ('x'):rep(300000), ('x'):rep(300000) while a <= b do end",
        "local a = ('x'):rep(300000) while true do local _ = a .. 'x' end",
        "local s = (' '):rep(300000) .. 1 while true do local _ = s + 1 end",
        "local function f(...) while true do select('#', ...) end end f(('a'):rep(50000):byte(1, "
        "-1))",
        "local t = {} for i = 1, 65536 do t[i] = i end for i = 1, 1e9 do t[-i] = 1 t[-i] = nil end",
        /* Nearly all the memory is in use, so that every few tables need a collection. */
        "local s = {} for i = 1, 41 do s[i] = ('x'):rep(1000):rep(100) end "
        "while true do local _ = {} end",
        NULL});
}

TEST(helpers_are_charged) {
    expect_budget_spent((const char *[]){
        "while true do sea.odds(view, 0) end", "while true do sea.sample(view) end",
        "while true do sea.density(view) end", "while true do sea.placements(view, 2) end",
        "while true do sea.votes(view) end", "while true do sea.random_fleet() end",
        "pairs(view) while true do sea.copy(view) end", NULL});
}

TEST(spelling_a_float_is_charged) {
    const trial result = run_lua("for i = 1, 10000 do local _ = i / 7 .. '' end");
    assert_in_range(result.peak.instructions, 300000, 600000);
}

TEST(memory_is_bounded) {
    static const char *const bodies[] = {
        "local t = {} while true do t[#t + 1] = 1 end", "local t while true do t = {t} end",
        "local s = 'x' while true do s = s .. s end", "('x'):rep(1 << 40)",
        "('xy'):rep(math.maxinteger, 'z')", "pcall(string.rep, 'x', 1 << 40) print 'ran on'",
        CLOSER("print 'ran on'") "local t while true do t = {t} end",
        "string.pack('c2000000000', '')", "local s = ('x'):rep(1 << 20) s:gsub('.', {x = s})",
        "local s = ('x'):rep(1 << 20) table.concat(setmetatable({}, {__index = function() "
        "return s end}), '', 1, 1 << 40)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 28 end}))",
        "local t = {} while true do t[#t + 1] = coroutine.create(print) end",
        "local function f() return 1 + f() end f()",
        /* Each round leaves blocks of a size that no later round can reuse. */
        "for size = 100, 2000, 16 do local t = {} for i = 1, (3 << 20) // (size + 80) do "
        "t[i] = ('x'):rep(size) end end"};
    const sb_budget budget = {SB_DEFAULT_BUDGET.instructions, small.memory};
    for (size_t i = 0; i < SB_COUNT_OF(bodies); i++) {
        const trial result = expect_forfeit(bodies[i], budget, SB_FORFEIT_MEMORY,
                                            "the budget of 4194304 bytes is spent");
        assert_int_equal(result.peak.memory, budget.memory);
    }
}

TEST(a_table_has_only_so_many_keys) {
    static const char *const bodies[] = {
        "local t = {} for i = 1, 1 << 20 do t[-i] = i end",
        "local t, map = {}, sea.map() for i = 1, 1 << 20 do rawset(t, -i, map) end",
        "local t = {} for i = 1, 1 << 18 do t[-i] = i end "
        "table.move({1}, 1, 1, -(1 << 20), t, table.unpack({}, 1, 3 << 18))",
        /* Its list part gives way. */
        "local t = {} for i = 1, 1 << 20 do t[i] = i end "
        "for i = 1, 1 << 20 do if i % 3 > 0 then t[i] = nil end end t.x = 1"};
    for (size_t i = 0; i < SB_COUNT_OF(bodies); i++) {
        expect_forfeit(bodies[i], SB_DEFAULT_BUDGET, SB_FORFEIT_MEMORY,
                       "a table has more than 262144 keys");
    }
}

TEST(texts_and_lists_may_be_as_large_as_too_many_keys) {
#define LEGAL "local legal = {} for i = 1, 200000 do legal[-i] = i end "
#define LIST "local t = {} for i = 1, 3 << 18 do t[i] = i end "
    run_lua(LEGAL "assert(#table.concat{('x'):rep(12 << 20)} == 12 << 20)");
    run_lua(LEGAL LIST "table.sort(t)");
    run_lua(LEGAL LIST "assert(#sea.copy(t) == 3 << 18)");
    run_lua(LEGAL "assert(table.pack(table.unpack({}, 1, 3 << 18)).n == 3 << 18)");
    run_lua(LIST "assert(#{table.unpack(t)} == 3 << 18)");
}

TEST(garbage_does_not_count) {
    sb_referee *game = russian_opening();
    const trial result = try_fire("local kept = {} for i = 1, 30 do kept[i] = ('x'):rep(1e5) end "
                                  "for _ = 1, 100 do ('y'):rep(3e5) end return 'A1'",
                                  game, (sb_budget){SB_DEFAULT_BUDGET.instructions, small.memory});
    require(result.action.kind == SB_MOVE_FIRE, "%s", result.report.text);
    sb_referee_free(game);
}

static void *recurse_deeply(void *unused) {
    static const char *const bodies[] = {
        "local function f(a, b, c, d, e) return 1 + f() end f()",
        "local function f() ('x'):gsub('.', f) end f()",
        "local function f() table.sort({1, 2}, f) end f()",
        "local function f() coroutine.wrap(f)() end f()",
        "local t = setmetatable({}, {__tostring = function(t) return ('%s'):format(t) end}) "
        "print(t)",
        "sea.sample(setmetatable({}, {__index = sea.sample}))",
        "sea.odds(setmetatable({}, {__index = sea.odds}))",
        "sea.random_fleet(setmetatable({}, {__index = sea.random_fleet}))",
        "assert(load(('('):rep(1000) .. 1 .. (')'):rep(1000)))",
        "assert(load('return ' .. ('{'):rep(1000)))", "('a'):rep(300):find(('a?'):rep(300))",
        "local t = {} for _ = 1, 1000 do t = {t} end sea.copy(t)",
        /* Each close starts Lua's count of C calls afresh. */
        "local function deep(n, f) if n == 0 then return f() end "
        "('x'):gsub('.', function() deep(n - 1, f) end) end "
        "local function nest() local co = coroutine.create(function() " CLOSER(
            "deep(90, nest)") "coroutine.yield() end) coroutine.resume(co) "
                              "assert(coroutine.close(co)) end nest()"};
    for (size_t i = 0; i < SB_COUNT_OF(bodies); i++) {
        expect_forfeit(bodies[i], SB_DEFAULT_BUDGET, SB_FORFEIT_ERROR, "");
    }
    return unused;
}

TEST(recursion_ends_in_an_error_within_a_stack_of_4_megabytes) {
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 4 << 20), 0);
    assert_int_equal(pthread_create(&thread, &attributes, recurse_deeply, NULL), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
}

TEST(a_closed_coroutine_has_no_stale_handler) {
    const trial result = run_lua(
        "local function deep(n) return n > 0 and 1 + deep(n - 1) or xpcall(coroutine.yield, print) "
        "end local co = coroutine.create(function() " CLOSER(
            "for _ = 1, 300000 do local _ = {} end error('in close', 0)") "deep(100000) end) "
                                                                          "coroutine.resume(co) "
                                                                          "print(coroutine.close("
                                                                          "co))");
    assert_string_equal(result.printed, "false\tin close\n");
}

TEST(holding_long_strings_costs_nothing) {
    const trial result = run_lua("local a, b = ('a'):rep(1e5), ('b'):rep(1e5) "
                                 "for i = 1, #a do assert(a:byte(i) < b:byte(i)) end");
    assert_in_range(result.peak.instructions, 1000000, 4000000);
}

TEST(printing_is_cut_short) {
    sb_referee *game = russian_opening();
    static const char *const scripts[] = {
        "return {fire = function() for i = 1, 5000 do print(i) end return 'A1' end}",
        "return {fire = function() print(('\\n'):rep(5000)) return 'A1' end}",
        "return {fire = function() print(('x'):rep(1e6)) print(1) return 'A1' end}"};
    sb_engine *engine = new_engine();
    for (size_t i = 0; i < SB_COUNT_OF(scripts); i++) {
        sb_buffer printed = {0};
        const sb_launch launch = launch_of(scripts[i], &game->position.rules, SB_SEAT_A, &printed);
        sb_player *player;
        assert_ok(engine->launch(engine, &launch, &player, &error));
        assert_int_equal(action_of(player, game).kind, SB_MOVE_FIRE);
        const size_t first_move = printed.size;
        assert_in_range(first_move, 1, 10000);
        assert_string_equal(strchr(printed.bytes, '('),
                            "(too much output: the rest of this move's is left out)\n");
        action_of(player, game);
        assert_int_equal(printed.size, 2 * first_move);
        player->free(player);
        sb_buffer_free(&printed);
    }
    engine->free(engine);
    sb_referee_free(game);
}

TEST(nothing_reaches_outside) {
    const trial result = run_lua(
        "local function list(t) local names = {} for name in pairs(t) do names[#names + 1] = name "
        "end print(table.concat(names, ' ')) end "
        "for _, t in ipairs{_G, coroutine, math, sea, string, table, utf8, getmetatable ''} do "
        "list(t) end "
        "assert(load 'return _ENV'() == _G and getmetatable('').__index == string) "
        "print(select(2, load('\\27Lua', 'x', 'b'))) "
        "print(select(2, pcall(function() error 'here' end)))");
    assert_string_equal(
        result.printed,
        "_G _VERSION assert coroutine error getmetatable ipairs load math next pairs pcall print "
        "rawequal rawget rawlen rawset require sea select setmetatable string table tonumber "
        "tostring type "
        "utf8 xpcall\n"
        "close create isyieldable resume running status wrap yield\n"
        "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger "
        "modf pi rad random randomseed sin sqrt tan tointeger type ult\n"
        "cell cells copy density heat map marked neighbours note odds placements places "
        "random_fleet sample votes xy\n"
        "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack "
        "upper\n"
        "concat insert move pack remove sort unpack\n"
        "char charpattern codepoint codes len offset\n"
        "__add __div __idiv __index __mod __mul __pow __sub __unm\n"
        "attempt to load a binary chunk (mode is 't')\n"
        "script:2: here\n");
}
// NOLINTEND(bugprone-suspicious-missing-comma)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_end_wherever_they_hide),
        cmocka_unit_test(library_calls_are_charged),
        cmocka_unit_test(instructions_are_charged_for_large_operands),
        cmocka_unit_test(helpers_are_charged),
        cmocka_unit_test(spelling_a_float_is_charged),
        cmocka_unit_test(memory_is_bounded),
        cmocka_unit_test(a_table_has_only_so_many_keys),
        cmocka_unit_test(texts_and_lists_may_be_as_large_as_too_many_keys),
        cmocka_unit_test(garbage_does_not_count),
        cmocka_unit_test(recursion_ends_in_an_error_within_a_stack_of_4_megabytes),
        cmocka_unit_test(a_closed_coroutine_has_no_stale_handler),
        cmocka_unit_test(holding_long_strings_costs_nothing),
        cmocka_unit_test(printing_is_cut_short),
        cmocka_unit_test(nothing_reaches_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
