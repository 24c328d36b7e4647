#include "host/sandbox/sandbox.h"

#include "rules/names.h"

#include <stdatomic.h>

static void enter(sb_sandbox *sandbox, void (*work)(sb_sandbox *, lua_CFunction),
                  lua_CFunction body) {
    sandbox->outer_locale = uselocale(sandbox->shared->c_locale);
    sandbox->running = &sandbox->main;
    sandbox->callback = NULL;
    if (_setjmp(sandbox->exit) == 0) {
        work(sandbox, body);
    }
    uselocale(sandbox->outer_locale);
}

_Noreturn void sb_sandbox_leave(sb_sandbox *sandbox, sb_run_outcome outcome) {
    sandbox->shared->watched = NULL;
    sandbox->outcome = outcome;
    _longjmp(sandbox->exit, 1);
}

static void call_protected(sb_sandbox *sandbox, lua_CFunction body) {
    lua_State *lua = sandbox->main.lua;
    lua_settop(lua, 0);
    lua_pushcfunction(lua, sb_fault_uncaught);
    lua_pushcfunction(lua, body);
    atomic_signal_fence(memory_order_seq_cst);
    sandbox->shared->watched = sandbox;
    if (lua_pcall(lua, 0, 0, 1) != LUA_OK) {
        /* Lua calls no handler for an error in a handler, or for "not enough memory". */
        sb_fault_unwound(lua);
    }
    sandbox->shared->watched = NULL;
    sb_meter_review(lua);
}

void sb_sandbox_run(sb_sandbox *sandbox, lua_CFunction body) {
    sb_meter_refill(sandbox);
    enter(sandbox, call_protected, body);
    sb_meter_note_use(sandbox);
}

const char *sb_word_text(sb_word word) {
    static const char *const texts[SB_WORD_FIRST_MARK] = {
        "targets",   "enemy",         "shots",     "afloat", "rules",      "sunk",
        "history",   "pending",       "allowance", "seat",   "own",        "own_ships",
        "own_mines", "afloat_labels", "options",   "memory", "shots_left", "enemy_shots_left",
        "place",     "fire",          "reveal",    "finish"};
    return word < SB_WORD_FIRST_MARK ? texts[word] : sb_mark_words[word - SB_WORD_FIRST_MARK];
}

int sb_which_word(lua_State *lua, int index, sb_word first, int count) {
    const void *const *words = sb_sandbox_of(lua)->words + first;
    const void *value = lua_topointer(lua, index);
    for (int i = 0; i < count; i++) {
        if (words[i] == value) {
            return i;
        }
    }
    return -1;
}

/* In order and with no gap, so that Lua keeps them in the registry's array. */
static void fill_slots(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    for (int slot = SB_SLOT_SCRIPT; slot < SB_SLOT_WORDS; slot++) {
        if (slot != SB_SLOT_SHOWN) {
            lua_pushboolean(lua, false);
            lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
        }
    }
    for (int word = 0; word < SB_WORD_COUNT; word++) {
        lua_pushstring(lua, sb_word_text((sb_word)word));
        sandbox->words[word] = lua_topointer(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_WORDS + word);
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        char name[sizeof "Z26"];
        lua_pushlstring(lua, name, (size_t)(sb_spell_cell(name, cell) - name));
        lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + sb_map_index(rules, cell));
    }
}

/* Only an allocation could fail, and the allocator never returns a failure. */
static void build(sb_sandbox *sandbox, lua_CFunction open) {
    sb_meter_start(sandbox);
    sb_open_state(sandbox);
    fill_slots(sandbox->main.lua);
    open(sandbox->main.lua);
    sb_meter_start(sandbox);
}

void sb_sandbox_build(sb_sandbox *sandbox, lua_CFunction open) {
    enter(sandbox, build, open);
}

void sb_add_functions(lua_State *lua, const luaL_Reg *functions) {
    lua_pushnil(lua);
    luaL_setfuncs(lua, functions, 1);
}

bool sb_is_lazy(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        return false;
    }
    const bool lazy = lua_topointer(lua, -1) == sb_sandbox_of(lua)->lazy_metatable;
    lua_pop(lua, 1);
    return lazy;
}

void sb_complete_lazy(lua_State *lua, int index) {
    if (sb_is_lazy(lua, index)) {
        sb_sandbox_of(lua)->complete_lazy(lua, lua_absindex(lua, index));
    }
}
