#include "host/sandbox/run.h"

#include "host/sandbox/fault.h"
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/library.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/stray_character.h"
#include "host/sandbox/words.h"

static void enter(sb_sandbox *sandbox, void (*work)(sb_sandbox *, lua_CFunction),
                  lua_CFunction body) {
    sandbox->outer_locale = uselocale(sandbox->shared->c_locale);
    sandbox->running = &sandbox->main;
    sandbox->outcome = SB_RAN;
    sandbox->callback = NULL;
    if (_setjmp(sandbox->exit) == 0) {
        sb_allow_interrupts(sandbox, true);
        work(sandbox, body);
        sb_allow_interrupts(sandbox, false);
    }
    uselocale(sandbox->outer_locale);
    sb_meter_note_peak(sandbox);
}

static void call_protected(sb_sandbox *sandbox, lua_CFunction body) {
    lua_State *lua = sandbox->main.lua;
    lua_settop(lua, 0);
    lua_pushcfunction(lua, sb_fault_uncaught);
    lua_pushcfunction(lua, body);
    if (lua_pcall(lua, 0, 0, 1) != LUA_OK) {
        /* Lua calls no handler for an error in a handler, or for "not enough memory". */
        sb_fault_unwound(lua);
    }
    sb_meter_settle(lua);
}

void sb_sandbox_run(sb_sandbox *sandbox, lua_CFunction body) {
    enter(sandbox, call_protected, body);
}

/* A collection now, and none until the heap is ten times as large: most games then need none. */
static void put_off_collecting(lua_State *lua) {
    lua_gc(lua, LUA_GCINC, 1000, 0, 0);
    lua_gc(lua, LUA_GCCOLLECT);
    lua_gc(lua, LUA_GCINC, 200, 0, 0);
}

/* Only an allocation could fail outside the parser, and the allocator never returns a failure. */
static void build(sb_sandbox *sandbox, lua_CFunction open_api) {
    sb_meter_lift(sandbox);
    lua_State *lua = sb_new_seeded_state(sb_meter_allocate, sandbox, sandbox->shared->seed_offset);
    sandbox->main = (sb_thread){.lua = lua};
    *(sb_sandbox **)lua_getextraspace(lua) = sandbox;
    sb_open_words(lua);
    sb_open_cell_lists(lua);
    sb_open_library(lua);
    if (!sb_hide_collector(lua)) {
        sb_sandbox_leave(sandbox, SB_FOREIGN_LUA);
    }
    open_api(lua);
    put_off_collecting(lua);

    sb_meter_impose(sandbox);
    const sb_source *source = &sandbox->launch.source;
    /* As in Lua's own programs, a first line such as "#!/usr/bin/lua" is skipped. */
    size_t skipped = 0;
    while (skipped < source->size && source->text[0] == '#' && source->text[skipped] != '\n') {
        skipped++;
    }
    if (sb_compile(lua, source->text + skipped, source->size - skipped, "=" SB_CHUNK_NAME) !=
        LUA_OK) {
        sandbox->unplayable = true;
        sb_name_stray_character(lua, source->text, source->size);
        sb_fault_unwound(lua);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
}

void sb_sandbox_build(sb_sandbox *sandbox, lua_CFunction open_api) {
    sandbox->main.lua = NULL;
    enter(sandbox, build, open_api);
}
