#include "host/host.h"

#include "host/api/api.h"
#include "host/library/library.h"

#include <stdlib.h>

typedef struct host {
    sb_engine engine;
    sb_shared shared;
    sb_ruleset default_rules;
} host;

static void free_player(sb_player *player) {
    sb_heap_free(&((sb_sandbox *)player)->heap);
    free(player);
}

static void adopt(sb_engine *engine, sb_player *player) {
    sb_sandbox *sandbox = (sb_sandbox *)player;
    sandbox->shared = &((host *)engine)->shared;
    sandbox->heap.pool = &sandbox->shared->pool;
}

static int open_globals(lua_State *lua) {
    sb_open_library(lua);
    sb_open_views(lua);
    sb_open_sea(lua);
    if (!sb_sandbox_of(lua)->older.is_bare) {
        sb_open_require(lua);
    }
    return 0;
}

static bool are_plain(const sb_ruleset *rules) {
    const sb_rule *rule = sb_rule_table;
    while (rule->key && sb_rule_format(rule, rules) != 2) {
        rule++;
    }
    return !rule->key;
}

/* Loads the script, and if that goes well runs `look`, unless that is NULL. */
static sb_status start(sb_engine *engine, const sb_launch *launch, lua_CFunction look,
                       sb_declared *declared, sb_player **player, sb_error *error) {
    if (launch->api < SB_OLDEST_API || launch->api > SB_API) {
        return sb_fail(error, SB_INVALID, "the script needs api %d, and this release has api %d",
                       launch->api, SB_API);
    }
    if (!((host *)engine)->shared.lua.is_known) {
        return sb_fail(error, SB_IO,
                       "scripts cannot run safely on this system's Lua, whose __gc, __mode and "
                       "__call cannot be turned off; use a stock Lua 5.4");
    }
    sb_sandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        return sb_fail_memory(error);
    }
    sandbox->player.act = sb_sandbox_act;
    sandbox->player.finish = sb_sandbox_finish;
    sandbox->player.free = free_player;
    sandbox->launch = *launch;
    sandbox->declared = declared;
    sandbox->older = sb_older_api_of(launch->api, launch->rules);
    sandbox->plain_rules = are_plain(launch->rules);
    adopt(engine, &sandbox->player);
    sb_sandbox_build(sandbox, open_globals);
    if (sandbox->outcome == SB_RAN) {
        sb_sandbox_run(sandbox, sb_load_script);
    }
    if (sandbox->outcome == SB_RAN && look) {
        sb_sandbox_run(sandbox, look);
    }
    if (sandbox->outcome == SB_OUT_OF_MEMORY) {
        free_player(&sandbox->player);
        return sb_fail_memory(error);
    }
    *player = &sandbox->player;
    return SB_OK;
}

static sb_status launch_player(sb_engine *engine, const sb_launch *launch, sb_player **player,
                               sb_error *error) {
    return start(engine, launch, NULL, NULL, player, error);
}

static sb_launch outside_any_game(sb_engine *engine, const sb_source *source, int api,
                                  sb_budget budget) {
    return (sb_launch){.source = *source,
                       .api = api,
                       .budget = budget,
                       .rules = &((host *)engine)->default_rules,
                       .script_random = sb_random_from_seed(0),
                       .helper_random = sb_random_from_seed(1)};
}

static sb_status inspect_under(sb_engine *engine, sb_launch launch, sb_declared *declared,
                               sb_error *error) {
    *declared = (sb_declared){.api = launch.api};
    sb_player *player;
    SB_TRY(start(engine, &launch, sb_read_declared, declared, &player, error));
    const sb_sandbox *sandbox = (sb_sandbox *)player;
    declared->fault = sandbox->fault;
    const bool refused = sandbox->outcome == SB_FORFEITED && sandbox->unplayable;
    free_player(player);
    const sb_error *fault = &declared->fault;
    return refused ? sb_fail_at(error, SB_INVALID, fault->line, 0, "%s", fault->message) : SB_OK;
}

/* A script says which api it needs only by running, so it is tried under the newest first. */
static sb_status inspect(sb_engine *engine, const sb_source *source, sb_budget budget,
                         sb_declared *declared, sb_error *error) {
    sb_launch launch = outside_any_game(engine, source, SB_API, budget);
    SB_TRY(inspect_under(engine, launch, declared, error));
    launch.api = declared->api;
    return launch.api == SB_API ? SB_OK : inspect_under(engine, launch, declared, error);
}

sb_status sb_host_find_unused(sb_engine *engine, const sb_source *source, int api, sb_budget budget,
                              sb_report *report, sb_error *error) {
    const sb_launch launch = outside_any_game(engine, source, api, budget);
    sb_player *player;
    SB_TRY(start(engine, &launch, sb_find_unused, NULL, &player, error));
    *report = ((sb_sandbox *)player)->outcome == SB_RAN ? player->report : (sb_report){""};
    free_player(player);
    return SB_OK;
}

void sb_host_watch(sb_engine *engine, int64_t nanoseconds) {
    sb_sandbox *running = ((host *)engine)->shared.watched;
    if (running) {
        sb_meter_watch(running, nanoseconds);
    }
}

static void free_host(sb_engine *engine) {
    sb_shared *shared = &((host *)engine)->shared;
    if (shared->c_locale) {
        freelocale(shared->c_locale);
    }
    sb_chunk_pool_free(&shared->pool);
    sb_forget_compiled(shared);
    sb_odds_free(shared->odds);
    free(engine);
}

/* Learns something of the system's Lua, in a state of its own. False if memory runs out. */
static bool study_lua(lua_CFunction study, void *findings) {
    lua_State *lua = luaL_newstate();
    if (!lua) {
        return false;
    }
    lua_pushcfunction(lua, study);
    lua_pushlightuserdata(lua, findings);
    const bool done = lua_pcall(lua, 1, 0, 0) == LUA_OK;
    lua_close(lua);
    return done;
}

sb_status sb_host_new(sb_engine **engine, sb_error *error) {
    host *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->engine =
        (sb_engine){.inspect = inspect, .launch = launch_player, .adopt = adopt, .free = free_host};
    made->default_rules = sb_ruleset_default();
    sb_shared *shared = &made->shared;
    shared->advise = sb_advise;
    shared->c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!shared->c_locale || !study_lua(sb_find_lua_layout, &shared->lua) ||
        !study_lua(sb_find_library, shared->originals) ||
        sb_odds_new(&shared->odds, error) != SB_OK) {
        free_host(&made->engine);
        return sb_fail_memory(error);
    }
    *engine = &made->engine;
    return SB_OK;
}
