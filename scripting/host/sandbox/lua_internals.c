#include "host/sandbox/lua_internals.h"

#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"

#include <string.h>

_Static_assert(LUA_VERSION_NUM == 504, "the host knows how Lua 5.4 uses memory, and no other");

/* The hash seed. lua_newstate allocates its first block, draws the seed, and allocates a second
 * block before it hashes any string. So an allocator can replace the seed on its second call. */

enum { PROBE_WORDS = 512 };

typedef struct probe {
    uintptr_t block[PROBE_WORDS];
    uintptr_t seen[PROBE_WORDS]; /* the block at the second call */
    int calls;
} probe;

static void *watch(void *context, void *block, size_t old_size, size_t size) {
    (void)block;
    (void)old_size;
    probe *state = context;
    if (++state->calls == 2) {
        memcpy(state->seen, state->block, sizeof state->seen);
    }
    return state->calls == 1 && size <= sizeof state->block ? state->block : NULL;
}

size_t sb_find_hash_seed(void) {
    probe probes[2] = {0};
    for (int i = 0; i < 2; i++) {
        lua_newstate(watch, &probes[i]); /* fails, having got no second block */
    }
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
    lua_Alloc allocate;
    void *context;
    size_t offset;
    char *first_block;
    int calls;
} seeder;

static void *allocate_and_seed(void *context, void *block, size_t old_size, size_t size) {
    seeder *state = context;
    void *made = state->allocate(state->context, block, old_size, size);
    if (++state->calls == 1) {
        state->first_block = made;
    } else if (state->calls == 2 && state->offset > 0) {
        const unsigned seed = 0x5EABA771U;
        memcpy(state->first_block + state->offset, &seed, sizeof seed);
    }
    return made;
}

lua_State *sb_new_seeded_state(lua_Alloc allocate, void *context, size_t seed_offset) {
    seeder state = {.allocate = allocate, .context = context, .offset = seed_offset};
    lua_State *lua = lua_newstate(allocate_and_seed, &state);
    if (lua) {
        lua_setallocf(lua, allocate, context);
    }
    return lua;
}

/* The collector looks metatables up by one interned string. With a letter changed under its old
 * hash, that is a string which no script can make. */
static void hide_event(lua_State *lua, const char *name) {
    ((char *)lua_pushstring(lua, name))[0] = '^';
    lua_pop(lua, 1);
}

static int note_finalizer(lua_State *lua) {
    *(bool *)lua_touserdata(lua, lua_upvalueindex(1)) = true;
    return 0;
}

/* Lets go of a table with a finalizer, and of the value in a weak table. */
static bool ignores_events(lua_State *lua) {
    bool finalized = false;
    lua_newtable(lua);
    const int metatable = lua_gettop(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, metatable, "__mode");
    lua_pushlightuserdata(lua, &finalized);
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
    const bool kept = lua_rawgeti(lua, -1, 1) == LUA_TTABLE;
    lua_settop(lua, metatable - 1);
    return kept && !finalized;
}

/* `setmetatable` alone cannot rule out weak tables and finalizers, as a metatable may change
 * afterwards. The two metatables that need them are made first. */
bool sb_hide_collector(lua_State *lua) {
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
    hide_event(lua, "__gc");
    return ignores_events(lua);
}

/* Lists of cells. A list's items are one block of plain values, which our allocator hands out, so
 * they are copied straight from a list of all the names. */

enum { VALUE_SIZE = 16 };

/* Pushes a table with room for `count` items. Returns their block, or NULL. */
static char *push_list(lua_State *lua, int count) {
    sb_catch *caught = &sb_sandbox_of(lua)->caught;
    *caught = (sb_catch){.wanted = true};
    lua_createtable(lua, count, 0);
    caught->wanted = false;
    return caught->size == (size_t)count * VALUE_SIZE ? caught->block : NULL;
}

/* Whether each item of the list on top, all of them strings or nil, lies where it is expected. */
static bool holds_items(lua_State *lua, const char *block, int count) {
    bool holds = true;
    for (int i = 0; i < count && holds; i++) {
        const void *held;
        memcpy(&held, block + (size_t)i * VALUE_SIZE, sizeof held);
        holds = lua_rawgeti(lua, -1, i + 1) == LUA_TNIL || lua_topointer(lua, -1) == held;
        lua_pop(lua, 1);
    }
    return holds;
}

/* Whether the first item of the list on top, copied to a new list, is all that the new one needs.
 */
static bool copies_well(lua_State *lua, const char *block) {
    char *copy = push_list(lua, 1);
    if (copy) {
        memcpy(copy, block, VALUE_SIZE);
    }
    const bool counted = lua_rawlen(lua, -1) == 1;
    lua_rawgeti(lua, -1, 1);
    lua_rawgeti(lua, -3, 1);
    const bool same = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 3);
    return counted && same;
}

void sb_open_cell_lists(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const int count = sb_cell_at(0, rules->height);
    const char *names = push_list(lua, count);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        lua_rawseti(lua, -2, cell + 1);
    }
    const bool as_expected = names && holds_items(lua, names, count) && copies_well(lua, names);
    sb_sandbox_of(lua)->cell_values = as_expected ? names : NULL;
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELL_LIST);
}

/* The names live as long as the state, so the collector need not be told of the copies. */
void sb_push_cells(lua_State *lua, const sb_cell *cells, int count) {
    const char *names = sb_sandbox_of(lua)->cell_values;
    char *items = push_list(lua, count);
    if (names && items) {
        for (size_t i = 0; i < (size_t)count; i++) {
            memcpy(items + i * VALUE_SIZE, names + (size_t)cells[i] * VALUE_SIZE, VALUE_SIZE);
        }
    } else {
        for (int i = 0; i < count; i++) {
            sb_push_cell(lua, sb_rules_of(lua), cells[i]);
            lua_rawseti(lua, -2, i + 1);
        }
    }
    sb_charge(lua, (uint64_t)count);
}
