#include "host/cell_list.h"

#include "host/meter.h"

#include <string.h>

_Static_assert(LUA_VERSION_NUM == 504, "the host knows how Lua 5.4 uses memory, and no other");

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

void sb_push_ship_cells(lua_State *lua, sb_piece ship) {
    sb_cell cells[SB_MAX_SIDE];
    for (int i = 0; i < ship.size; i++) {
        cells[i] = sb_piece_cell(ship, i);
    }
    sb_push_cells(lua, cells, ship.size);
}
