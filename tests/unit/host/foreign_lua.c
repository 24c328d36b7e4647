/* A Lua whose internals differ, made by standing in for one of the shared library's functions. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include "support/scripts.h"
#include "support/unit.h"

#include <dlfcn.h>
#include <lua.h>

static const char *own_event; /* which this Lua does not look up by the string that is pushed */

const char *lua_pushstring(lua_State *lua, const char *text) {
    const char *(*real)(lua_State *, const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "lua_pushstring");
    return real(lua, own_event && text && strcmp(text, own_event) == 0 ? "another" : text);
}

TEST(no_script_runs_where_an_event_cannot_be_turned_off) {
    static const char *const events[] = {"__gc", "__mode", "__call"};
    const sb_ruleset rules = sb_ruleset_default();
    const sb_launch launch = launch_of("return {fire = print}", &rules, SB_SEAT_A, NULL);
    for (size_t i = 0; i < SB_COUNT_OF(events); i++) {
        sb_player *player;
        own_event = events[i];
        sb_engine *engine = new_engine();
        assert_fails(engine->launch(engine, &launch, &player, &error), SB_IO, "this system's Lua");
        engine->free(engine);
    }
    own_event = NULL;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_script_runs_where_an_event_cannot_be_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
