/* The three things that the sandbox needs and Lua's API does not offer. Each is tried out when an
 * engine is made, and has a test that goes wrong without it. */
#include "host/sandbox/sandbox.h"

#include <string.h>

_Static_assert(LUA_VERSION_NUM == 504, "the host knows how Lua 5.4 uses memory, and no other");

/* ---- The hash seed ----
 *
 * Lua seeds its string hash from the clock and from addresses. Hashes decide when a table grows,
 * and so what a script costs, and what `#` gives for a list with holes.
 *
 * lua_newstate allocates its first block, draws the seed, and allocates a second
 * block before it hashes any string. So an allocator can replace the seed on its second call. */

enum { PROBE_WORDS = 512 };

typedef struct probe {
    uintptr_t block[PROBE_WORDS];
    uintptr_t seen[PROBE_WORDS]; /* the block at the second call */
    size_t size;
    int calls;
} probe;

static void *watch(void *context, void *block, size_t old_size, size_t size) {
    (void)block;
    (void)old_size;
    probe *state = context;
    if (++state->calls == 1) {
        state->size = size;
    } else if (state->calls == 2) {
        memcpy(state->seen, state->block, sizeof state->seen);
    }
    return state->calls == 1 && size <= sizeof state->block ? state->block : NULL;
}

static size_t find_seed(size_t *block_size) {
    probe probes[2] = {0};
    for (int i = 0; i < 2; i++) {
        lua_newstate(watch, &probes[i]); /* fails, having got no second block */
    }
    *block_size = probes[0].size;
    /* Pointers to the block or its probe differ by this much. Only the seed differs otherwise. */
    const uintptr_t apart = sizeof(probe);
    size_t offset = 0;
    int found = 0;
    for (size_t word = 0; word < PROBE_WORDS; word++) {
        const char *first = (const char *)&probes[0].seen[word];
        const char *second = (const char *)&probes[1].seen[word];
        const bool is_pointer = probes[1].seen[word] - probes[0].seen[word] == apart &&
                                probes[0].seen[word] - (uintptr_t)probes < apart;
        for (size_t at = 0; at < sizeof(uintptr_t) && !is_pointer; at += sizeof(unsigned)) {
            if (memcmp(first + at, second + at, sizeof(unsigned)) != 0) {
                offset = word * sizeof(uintptr_t) + at;
                found++;
            }
        }
    }
    return found == 1 ? offset : 0;
}

typedef struct seeder {
    sb_sandbox *sandbox;
    char *first_block;
    int calls;
} seeder;

static void *allocate_and_seed(void *context, void *block, size_t old_size, size_t size) {
    seeder *state = context;
    const size_t offset = state->sandbox->shared->lua.seed_offset;
    void *made = sb_meter_allocate(state->sandbox, block, old_size, size);
    if (++state->calls == 1) {
        state->first_block = made;
    } else if (state->calls == 2 && offset > 0) {
        const unsigned seed = 0x5EABA771U;
        memcpy(state->first_block + offset, &seed, sizeof seed);
    }
    return made;
}

/* ---- Weak tables and finalizers ----
 *
 * They would show a script when garbage is collected, and a finalizer runs with no meter.
 * `setmetatable` alone cannot rule them out, as a metatable may change afterwards. */

/* Lua looks metatables up by one interned string. With a letter changed under its old hash, that is
 * a string which no script can make. Returns it. */
static const void *hide_event(lua_State *lua, const char *name) {
    ((char *)lua_pushstring(lua, name))[0] = '^';
    const void *hidden = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return hidden;
}

static int note_finalizer(lua_State *lua) {
    *(bool *)lua_touserdata(lua, lua_upvalueindex(1)) = true;
    return 0;
}

/* Lets go of a table with a finalizer, and of the value in a weak table. */
static bool ignores_events(lua_State *lua) {
    bool *finalized = lua_newuserdatauv(lua, sizeof *finalized, 0);
    *finalized = false;
    lua_newtable(lua);
    const int metatable = lua_gettop(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, metatable, "__mode");
    lua_pushvalue(lua, metatable - 1);
    lua_pushcclosure(lua, note_finalizer, 1);
    lua_setfield(lua, metatable, "__gc");
    for (int i = 0; i < 2; i++) {
        lua_newtable(lua);
        lua_newtable(lua);
        lua_rawseti(lua, -2, 1);
        lua_pushvalue(lua, metatable);
        lua_setmetatable(lua, -2);
    }
    lua_pop(lua, 1);
    lua_gc(lua, LUA_GCCOLLECT);
    return lua_rawgeti(lua, -1, 1) == LUA_TTABLE && !*finalized;
}

/* ---- Circles of `__call` ----
 *
 * Lua follows one within a single instruction, for minutes, with no hook and no allocation. It
 * looks each link up by a string that its first block points to, so another string there ends the
 * chain. */

static const void **call_name_of(lua_State *lua, size_t offset) {
    return (void *)((char *)lua_getextraspace(lua) + offset);
}

/* By its neighbours in Lua's list of events. 0 if it is not found. */
static size_t find_call_name(lua_State *lua, size_t block_size) {
    static const char *const names[] = {"__concat", "__call", "__close"};
    const void *wanted[SB_COUNT_OF(names)];
    for (size_t i = 0; i < SB_COUNT_OF(names); i++) {
        lua_pushstring(lua, names[i]);
        wanted[i] = lua_topointer(lua, -1);
    }
    for (size_t at = 0; at + sizeof wanted <= block_size; at += sizeof *wanted) {
        if (memcmp(call_name_of(lua, at), wanted, sizeof wanted) == 0) {
            return at + sizeof *wanted;
        }
    }
    return 0;
}

void sb_disable_call_event(sb_sandbox *sandbox) {
    *call_name_of(sandbox->main.lua, sandbox->shared->lua.call_name_offset) = sandbox->hidden_word;
}

/* ---- All three ---- */

int sb_find_lua_layout(lua_State *lua) {
    sb_lua_layout *layout = lua_touserdata(lua, 1);
    size_t block_size;
    layout->seed_offset = find_seed(&block_size);
    layout->call_name_offset = find_call_name(lua, block_size);
    hide_event(lua, "__mode");
    hide_event(lua, "__gc");
    layout->is_known = layout->call_name_offset > 0 && ignores_events(lua);
    return 0;
}

void sb_open_state(sb_sandbox *sandbox) {
    lua_State *lua = lua_newstate(allocate_and_seed, &(seeder){.sandbox = sandbox});
    lua_setallocf(lua, sb_meter_allocate, sandbox);
    lua_gc(lua, LUA_GCSTOP);
    *(sb_sandbox **)lua_getextraspace(lua) = sandbox;
    sandbox->main.lua = lua;

    /* The two metatables that need the events are made first: a weak table's, and a buffer's. */
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SHOWN);
    luaL_Buffer large;
    luaL_buffinitsize(lua, &large, sizeof large);
    luaL_pushresult(&large);
    lua_pop(lua, 1);

    hide_event(lua, "__mode");
    sandbox->hidden_word = hide_event(lua, "__gc");
}
