/* sea.copy. A view's unbuilt fields stay unbuilt: its stamp and metatable are copied too. */
#include "host/api/helpers.h"
#include "host/sandbox/meter.h"

enum { DEEPEST = 50, ENTRY_PRICE = 10 };

/* Maps each table met to its copy, so that cycles end and what was shared stays shared. */
enum { COPIES = 2 };

static void push_empty_like(lua_State *lua, int table) {
    int entries = 0;
    lua_pushnil(lua);
    while (lua_next(lua, table)) {
        sb_charge(lua, ENTRY_PRICE);
        lua_pop(lua, 1);
        entries++;
    }
    const int items = lua_rawlen(lua, table) == (lua_Unsigned)entries ? entries : 0;
    lua_createtable(lua, items, entries - items);
    if (lua_getmetatable(lua, table)) {
        lua_setmetatable(lua, -2);
    }
}

/* Replaces the table on top with its copy. */
static void copy_top(lua_State *lua, int depth) { // NOLINT(misc-no-recursion)
    const int table = lua_gettop(lua);
    if (depth == DEEPEST) {
        luaL_argerror(lua, 1, "tables are nested too deep");
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sb_charge(lua, ENTRY_PRICE);
    lua_pushvalue(lua, table);
    if (lua_rawget(lua, COPIES) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_empty_like(lua, table);
        lua_pushvalue(lua, table);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, COPIES);
        lua_pushnil(lua);
        while (lua_next(lua, table)) {
            if (lua_istable(lua, -1)) {
                copy_top(lua, depth + 1);
            }
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, table + 1);
            sb_charge(lua, 1);
        }
    }
    lua_replace(lua, table);
}

int sb_sea_copy(lua_State *lua) {
    luaL_argexpected(lua, lua_istable(lua, 1), 1, "view");
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    copy_top(lua, 0);
    return 1;
}
