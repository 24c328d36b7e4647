/* What the sandbox replaces behaves as Lua's own library does. */
#include "support/scripts.h"
#include "support/unit.h"

#include <lauxlib.h>
#include <lualib.h>

static int print_to_buffer(lua_State *lua) {
    sb_buffer *printed = lua_touserdata(lua, lua_upvalueindex(1));
    sb_buffer_printf(printed, "%s\n", luaL_checkstring(lua, 1));
    return 0;
}

static void run_in_lua(const char *text, sb_buffer *printed) {
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    lua_pushlightuserdata(lua, printed);
    lua_pushcclosure(lua, print_to_buffer, 1);
    lua_setglobal(lua, "print");
    require(luaL_dostring(lua, text) == LUA_OK, "%s", lua_tostring(lua, -1));
    lua_close(lua);
}

static void run_in_sandbox(sb_engine *engine, const char *text, sb_buffer *printed) {
    const sb_ruleset rules = sb_ruleset_default();
    const sb_launch launch = launch_of(text, &rules, SB_SEAT_A, printed);
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    assert_string_equal(player->report.text, "");
    player->free(player);
}

static void assert_same_lines(const char *ours, const char *theirs) {
    const char *context = theirs;
    for (size_t at = 0; ours[at] || theirs[at]; at++) {
        context = at > 200 ? theirs + at - 200 : theirs;
        require(ours[at] == theirs[at], "Lua gives\n%.300s\nbut the sandbox\n%.300s", context,
                ours + (context - theirs));
    }
}

TEST(seeded_calls_give_what_lua_gives) {
    char *calls = read_lua_file("library.lua");
    sb_engine *engine = new_engine();
    for (int seed = 1; seed <= 100; seed++) {
        sb_buffer text = {0};
        sb_buffer ours = {0};
        sb_buffer theirs = {0};
        sb_buffer_printf(&text, "local SEED = %d %s", seed, calls);
        run_in_sandbox(engine, text.bytes, &ours);
        run_in_lua(text.bytes, &theirs);
        assert_true(theirs.size > 10000);
        assert_same_lines(ours.bytes, theirs.bytes);
        sb_buffer_free(&text);
        sb_buffer_free(&ours);
        sb_buffer_free(&theirs);
    }
    engine->free(engine);
    free(calls);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeded_calls_give_what_lua_gives)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
