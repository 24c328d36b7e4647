/* pairs and next, in a fixed order: booleans, numbers, strings bytewise, then objects by creation.
 */
#include "host/library/library.h"

#include <stdlib.h>
#include <string.h>

typedef enum key_kind { KEY_BOOLEAN, KEY_INTEGER, KEY_FLOAT, KEY_STRING, KEY_OBJECT } key_kind;

/* Valid while the Lua value is. */
typedef struct sort_key {
    uint64_t rank; /* orders keys of one kind; of a string, its first bytes */
    union {
        const char *text;
        lua_Number number;
    };
    size_t size; /* of a string, else 0 */
    key_kind kind;
    int slot; /* in the unsorted list */
} sort_key;

#define SIGN_BIT (UINT64_C(1) << 63)

/* Of any value but nil. */
static sort_key key_at(lua_State *lua, int index) {
    sort_key key = {.kind = KEY_OBJECT};
    int whole;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        key.kind = KEY_BOOLEAN;
        key.rank = (uint64_t)lua_toboolean(lua, index);
        break;
    case LUA_TNUMBER:
        key.rank = (uint64_t)lua_tointegerx(lua, index, &whole) ^ SIGN_BIT;
        key.kind = whole ? KEY_INTEGER : KEY_FLOAT;
        key.number = lua_tonumber(lua, index);
        break;
    case LUA_TSTRING:
        key.kind = KEY_STRING;
        key.text = lua_tolstring(lua, index, &key.size);
        for (size_t i = 0; i < key.size && i < sizeof key.rank; i++) {
            key.rank |= (uint64_t)(unsigned char)key.text[i] << (56 - 8 * i);
        }
        break;
    case LUA_TTHREAD:
        key.rank = sb_heap_serial(lua_getextraspace(lua_tothread(lua, index)));
        break;
    case LUA_TUSERDATA:
        key.rank = ((const sb_object *)lua_touserdata(lua, index))->serial;
        break;
    default: /* a table or a closure: scripts have no bare C function */
        key.rank = sb_heap_serial(lua_topointer(lua, index));
        break;
    }
    return key;
}

static bool is_number(const sort_key *key) {
    return key->kind == KEY_INTEGER || key->kind == KEY_FLOAT;
}

/* A float key is no integer. So it can only tie with one that was rounded up to 2^63. */
static int compare_with_float(const sort_key *first, const sort_key *second) {
    if (first->number != second->number) {
        return first->number < second->number ? -1 : 1;
    }
    return (int)first->kind - (int)second->kind;
}

static int compare_texts(const sort_key *first, const sort_key *second) {
    const size_t shared = first->size < second->size ? first->size : second->size;
    const int order = memcmp(first->text, second->text, shared);
    return order != 0 ? order : (first->size > second->size) - (first->size < second->size);
}

static int compare_keys(const void *one, const void *other) {
    const sort_key *first = one;
    const sort_key *second = other;
    if (first->kind != second->kind || first->kind == KEY_FLOAT) {
        return is_number(first) && is_number(second) ? compare_with_float(first, second)
                                                     : (int)first->kind - (int)second->kind;
    }
    if (first->rank != second->rank) {
        return first->rank < second->rank ? -1 : 1;
    }
    return first->kind == KEY_STRING ? compare_texts(first, second) : 0;
}

/* ---- Walks ----
 *
 * A walk is a table's keys, sorted, and a position among them. It skips a key whose value has gone,
 * and does not see one that was added: Lua allows the first, and leaves the second undefined. */

enum { KEY_PRICE = 6, STEP_PRICE = 6, BYTES_PER_INSTRUCTION = 32, MOST_KEYS = 1 << 29 };

/* A userdata, whose user values are its table and a list of the keys. */
typedef struct walk {
    int count;
    int position; /* how many keys have been passed */
    bool is_list; /* the keys are 1 to count, and not listed */
} walk;

enum { WALK_TABLE = 1, WALK_KEYS = 2 };

static int count_keys(lua_State *lua, int table, bool *is_list) {
    int count = 0;
    *is_list = true;
    lua_pushnil(lua);
    while (lua_next(lua, table)) {
        lua_pop(lua, 1);
        if (++count == MOST_KEYS) {
            luaL_error(lua, "table too large to traverse");
        }
        *is_list = *is_list && lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == count;
    }
    sb_charge(lua, (uint64_t)count * KEY_PRICE);
    return count;
}

static void push_sorted_keys(lua_State *lua, int table, int count) {
    sort_key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    lua_createtable(lua, sb_list_room(count), 0);
    const int unsorted = lua_gettop(lua);
    uint64_t price = 0;
    lua_pushnil(lua);
    for (int i = 0; i < count && lua_next(lua, table); i++) {
        keys[i] = key_at(lua, -2);
        keys[i].slot = i + 1;
        price += 1 + keys[i].size / BYTES_PER_INSTRUCTION;
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, unsorted, i + 1);
    }
    lua_settop(lua, unsorted);
    for (int run = 1; run < count; run *= 2) {
        sb_charge(lua, price);
    }
    sb_charge(lua, 2 * (uint64_t)count); /* for the room that qsort takes */
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, sb_list_room(count), 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, keys[i].slot);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

static bool is_keyed_by_cells(lua_State *lua, int table, int count) {
    const sb_ruleset *rules = sb_rules_of(lua);
    bool all = count == rules->width * rules->height;
    for (int i = 0; i < count && all; i++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + i);
        all = lua_rawget(lua, table) != LUA_TNIL;
        lua_pop(lua, 1);
    }
    return all;
}

/* Scripts mostly walk tables such as view.enemy, which can share one sorted list. */
static void push_keys(lua_State *lua, int table, int count) {
    if (!is_keyed_by_cells(lua, table, count)) {
        push_sorted_keys(lua, table, count);
    } else if (lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SORTED_CELLS) != LUA_TTABLE) {
        lua_pop(lua, 1);
        push_sorted_keys(lua, table, count);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SORTED_CELLS);
    }
}

/* For the table at index 1. */
static walk *push_walk(lua_State *lua) {
    walk *made = lua_newuserdatauv(lua, sizeof *made, 2);
    made->position = 0;
    made->count = count_keys(lua, 1, &made->is_list);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, WALK_TABLE);
    if (!made->is_list) {
        push_keys(lua, 1, made->count);
        lua_setiuservalue(lua, -2, WALK_KEYS);
    }
    return made;
}

/* `keys` is the index of the walk's list. */
static void push_key(lua_State *lua, const walk *state, int keys, int number) {
    if (state->is_list) {
        lua_pushinteger(lua, number);
    } else {
        lua_rawgeti(lua, keys, number);
    }
}

/* Whether the key at index 2 is the one that the walk gave last. */
static bool is_at_key(lua_State *lua, const walk *state, int keys) {
    if (state->position == 0) {
        return lua_isnil(lua, 2);
    }
    push_key(lua, state, keys, state->position);
    const bool same = lua_rawequal(lua, 2, -1);
    lua_pop(lua, 1);
    return same;
}

static void seek_key(lua_State *lua, walk *state, int keys) {
    state->position = 0;
    if (lua_isnil(lua, 2)) {
        return;
    }
    const sort_key wanted = key_at(lua, 2);
    for (int beyond = state->count; state->position < beyond;) {
        const int middle = state->position + (beyond - state->position) / 2;
        sb_charge(lua, KEY_PRICE + wanted.size / BYTES_PER_INSTRUCTION);
        push_key(lua, state, keys, middle + 1);
        const sort_key key = key_at(lua, -1);
        if (compare_keys(&key, &wanted) <= 0) {
            state->position = middle + 1;
        } else {
            beyond = middle;
        }
        lua_pop(lua, 1);
    }
}

/* Returns 2 with the next key and its value pushed, or 1 with nil. */
static int step(lua_State *lua, walk *state, int table, int keys) {
    while (state->position < state->count) {
        sb_charge(lua, STEP_PRICE);
        push_key(lua, state, keys, ++state->position);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    lua_pushnil(lua);
    return 1;
}

static int first_entry(lua_State *lua) {
    sort_key least = {0};
    lua_pushnil(lua); /* at index 3: the least key so far */
    lua_pushnil(lua);
    while (lua_next(lua, 1)) {
        lua_pop(lua, 1);
        const sort_key key = key_at(lua, -1);
        sb_charge(lua, KEY_PRICE + key.size / BYTES_PER_INSTRUCTION);
        if (lua_isnil(lua, 3) || compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(lua, -1, 3);
        }
    }
    if (lua_isnil(lua, 3)) {
        return 1;
    }
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return 2;
}

/* The registry slot of the walk that `next` has for the table at index 1, or 0. */
static int find_walk(lua_State *lua) {
    int found = 0;
    for (int slot = SB_SLOT_WALKS; slot < SB_SLOT_WALKS + SB_WALK_SLOTS && !found; slot++) {
        if (lua_rawgeti(lua, LUA_REGISTRYINDEX, slot) == LUA_TUSERDATA) {
            lua_getiuservalue(lua, -1, WALK_TABLE);
            found = lua_rawequal(lua, 1, -1) ? slot : 0;
        }
        lua_settop(lua, 2);
    }
    return found;
}

static void forget_walk(lua_State *lua, int slot) {
    lua_pushboolean(lua, false);
    lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
}

/* The walk in `slot` goes on if it stands at the key. Leaves a walk's list of keys at index 4. */
static walk *resume_walk(lua_State *lua, int *slot) {
    if (*slot) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, *slot);
        walk *state = lua_touserdata(lua, 3);
        lua_getiuservalue(lua, 3, WALK_KEYS);
        if (is_at_key(lua, state, 4)) {
            return state;
        }
        lua_settop(lua, 2);
    } else {
        int *turn = &sb_sandbox_of(lua)->next_walk;
        *turn = (*turn + 1) % SB_WALK_SLOTS;
        *slot = SB_SLOT_WALKS + *turn;
    }
    walk *state = push_walk(lua);
    lua_pushvalue(lua, 3);
    lua_rawseti(lua, LUA_REGISTRYINDEX, *slot);
    lua_getiuservalue(lua, 3, WALK_KEYS);
    seek_key(lua, state, 4);
    return state;
}

int sb_ordered_next(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    sb_charge(lua, STEP_PRICE);
    sb_complete_lazy(lua, 1);
    int slot = find_walk(lua);
    if (lua_isnil(lua, 2)) {
        if (slot) {
            forget_walk(lua, slot);
        }
        return first_entry(lua);
    }
    const int results = step(lua, resume_walk(lua, &slot), 1, 4);
    if (results == 1) {
        forget_walk(lua, slot);
    }
    return results;
}

/* Its upvalues are the walk, the table and the list of keys. */
static int iterate(lua_State *lua) {
    if (!lua_rawequal(lua, 1, lua_upvalueindex(2))) {
        return sb_ordered_next(lua);
    }
    lua_settop(lua, 2);
    walk *state = lua_touserdata(lua, lua_upvalueindex(1));
    if (!is_at_key(lua, state, lua_upvalueindex(3))) {
        seek_key(lua, state, lua_upvalueindex(3));
    }
    return step(lua, state, 1, lua_upvalueindex(3));
}

static int after_metamethod(lua_State *lua, int status, lua_KContext context) {
    (void)lua;
    (void)status;
    (void)context;
    return 3;
}

int sb_ordered_pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_callk(lua, 1, 3, 0, after_metamethod);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    sb_complete_lazy(lua, 1);
    push_walk(lua);
    lua_pushvalue(lua, 1);
    lua_getiuservalue(lua, 2, WALK_KEYS);
    lua_pushcclosure(lua, iterate, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}
