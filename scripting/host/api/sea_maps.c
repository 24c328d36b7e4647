/* The helpers that make maps: sea.map and sea.marked. */
#include "host/api/edited_view.h"
#include "host/api/helpers.h"
#include "host/api/numbers.h"
#include "host/api/values.h"
#include "host/sandbox/words.h"

#include <string.h>

enum { ENTRY_PRICE = 8 };

/* Of the cell or ship on top. */
static void count_cells(lua_State *lua, double *values) {
    sb_piece ship = {0};
    sb_phrase complaint;
    if (!sb_read_ship(lua, -1, &ship, &complaint)) {
        luaL_argerror(lua, 1, lua_pushfstring(lua, "the list has %s", complaint.text));
    }
    sb_check_on_grid(lua, 1, ship);
    sb_charge(lua, ship.size);
    for (int i = 0; i < ship.size; i++) {
        values[sb_map_index(sb_rules_of(lua), sb_piece_cell(ship, i))] += 1;
    }
}

static void read_list(lua_State *lua, double *values) {
    memset(values, 0, sb_grid_cells(sb_rules_of(lua)) * sizeof *values);
    for (lua_Integer number = 1; lua_rawgeti(lua, 1, number) != LUA_TNIL; number++) {
        count_cells(lua, values);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static void read_by_cell(lua_State *lua, double *values) {
    const uint64_t cells = sb_grid_cells(sb_rules_of(lua));
    sb_charge(lua, cells * ENTRY_PRICE);
    for (int item = 0; item < (int)cells; item++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
        const int type = lua_rawget(lua, 1);
        luaL_argcheck(lua, type == LUA_TNIL || type == LUA_TNUMBER, 1,
                      "a cell's value must be a number; sea.marked makes a map of marks");
        values[item] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
}

int sb_sea_map(lua_State *lua) {
    if (lua_isnoneornil(lua, 1)) {
        lua_settop(lua, 0);
        lua_pushinteger(lua, 0);
    }
    if (lua_istable(lua, 1)) {
        const bool is_list = lua_rawgeti(lua, 1, 1) != LUA_TNIL;
        (is_list ? read_list : read_by_cell)(lua, sb_push_numbers(lua, SB_MAP));
    } else {
        const double *given = sb_check_numbers(lua, 1, SB_MAP);
        memcpy(sb_push_numbers(lua, SB_MAP), given,
               sb_grid_cells(sb_rules_of(lua)) * sizeof *given);
    }
    return 1;
}

static void check_mark_values(lua_State *lua, double values[SB_MARK_COUNT]) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    const double other = luaL_optnumber(lua, 3, 0);
    for (int mark = 0; mark < SB_MARK_COUNT; mark++) {
        values[mark] = other;
    }
    lua_pushnil(lua);
    while (lua_next(lua, 2)) {
        const int mark = sb_which_word(lua, -2, SB_WORD_FIRST_MARK, SB_MARK_COUNT);
        if (mark < 0 || lua_type(lua, -1) != LUA_TNUMBER) {
            luaL_argerror(lua, 2, "give a number for each mark, as in {unknown = 1, hit = 5}");
            return;
        }
        values[mark] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
}

int sb_sea_marked(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    double by_mark[SB_MARK_COUNT];
    uint8_t marks[SB_CELL_SLOTS];
    sb_check_marks(lua, marks);
    check_mark_values(lua, by_mark);
    double *values = sb_push_numbers(lua, SB_MAP);
    for (int row = 0; row < rules->height; row++) {
        for (int column = 0; column < rules->width; column++) {
            *values++ = by_mark[marks[sb_cell_at(column, row)]];
        }
    }
    return 1;
}
