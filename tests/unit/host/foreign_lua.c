/* A Lua whose internals differ, made by standing in for two of the shared library's functions. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include "host/sandbox/state.h"
#include "support/scripts.h"
#include "support/unit.h"

#include <dlfcn.h>

static bool keeps_items_elsewhere;
static const char *own_event; /* which this Lua does not look up by the string that is pushed */

/* Allocates first a block that is the size of the items, and is not them. */
void lua_createtable(lua_State *lua, int items, int fields) {
    void (*real)(lua_State *, int, int);
    *(void **)&real = dlsym(RTLD_NEXT, "lua_createtable");
    if (keeps_items_elsewhere && items > 0) {
        void *context;
        const lua_Alloc allocate = lua_getallocf(lua, &context);
        memset(allocate(context, NULL, 0, (size_t)items * 16), 0xFF, (size_t)items * 16);
    }
    real(lua, items, fields);
}

const char *lua_pushstring(lua_State *lua, const char *text) {
    const char *(*real)(lua_State *, const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "lua_pushstring");
    return real(lua, own_event && text && strcmp(text, own_event) == 0 ? "another" : text);
}

static const char script[] =
    "return {fire = function(view) return #view.targets == 100 and view.targets[12] end}";

static bool copies_cells(void) {
    sb_referee *game = russian_opening();
    sb_engine *engine = untimed_engine();
    const sb_launch launch = launch_of(script, &game->position.rules, SB_SEAT_A, NULL);
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    assert_int_equal(action_of(player, game).volley.cells[0], cell_of("B2"));
    const bool copies = ((sb_sandbox *)player)->cell_values != NULL;
    player->free(player);
    engine->free(engine);
    sb_referee_free(game);
    return copies;
}

TEST(lists_are_built_through_the_api_where_they_cannot_be_copied) {
    assert_true(copies_cells());
    keeps_items_elsewhere = true;
    assert_false(copies_cells());
    keeps_items_elsewhere = false;
}

TEST(no_script_runs_where_the_collector_cannot_be_hidden) {
    static const char *const events[] = {"__gc", "__mode"};
    const sb_ruleset rules = sb_ruleset_default();
    const sb_launch launch = launch_of(script, &rules, SB_SEAT_A, NULL);
    sb_engine *engine = untimed_engine();
    for (size_t i = 0; i < SB_COUNT_OF(events); i++) {
        sb_player *player;
        own_event = events[i];
        assert_fails(engine->launch(engine, &launch, &player, &error), SB_IO, "this system's Lua");
    }
    own_event = NULL;
    engine->free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_are_built_through_the_api_where_they_cannot_be_copied),
        cmocka_unit_test(no_script_runs_where_the_collector_cannot_be_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
