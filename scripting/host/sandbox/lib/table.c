/* The table functions that loop. Each is charged step by step, so `__len` may say what it likes. */
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/meter.h"

#include <limits.h>

enum { ITEM_PRICE = 2, NUMBER_PRICE = 40 };

static lua_Integer length_of_list(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

/* Lua's integers wrap around. */
static lua_Integer plus(lua_Integer number, lua_Unsigned more) {
    return (lua_Integer)((lua_Unsigned)number + more);
}

static void copy_item(lua_State *lua, lua_Integer from, int table, lua_Integer to) {
    sb_charge(lua, ITEM_PRICE);
    lua_geti(lua, 1, from);
    lua_seti(lua, table, to);
}

static int table_insert(lua_State *lua) {
    const lua_Integer end = plus(length_of_list(lua), 1);
    lua_Integer position = end;
    if (lua_gettop(lua) == 3) {
        position = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, (lua_Unsigned)position - 1 < (lua_Unsigned)end, 2,
                      "position out of bounds");
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    for (lua_Integer at = end; at > position; at--) {
        copy_item(lua, at - 1, 1, at);
    }
    lua_seti(lua, 1, position);
    return 0;
}

static int table_remove(lua_State *lua) {
    const lua_Integer length = length_of_list(lua);
    lua_Integer at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (lua_Unsigned)at - 1 <= (lua_Unsigned)length, 2,
                  "position out of bounds");
    lua_geti(lua, 1, at);
    for (; at < length; at++) {
        copy_item(lua, at + 1, 1, at);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, at);
    return 1;
}

static int table_move(lua_State *lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    const lua_Integer to = luaL_checkinteger(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    if (first <= last) {
        const lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
        luaL_argcheck(lua, span < LUA_MAXINTEGER, 3, "too many elements to move");
        luaL_argcheck(lua, to <= LUA_MAXINTEGER - (lua_Integer)span, 4, "destination wrap around");
        const bool backwards =
            to > first && to <= last && (target == 1 || lua_compare(lua, 1, target, LUA_OPEQ));
        for (lua_Unsigned done = 0; done <= span; done++) {
            const lua_Unsigned offset = backwards ? span - done : done;
            copy_item(lua, plus(first, offset), target, plus(to, offset));
        }
    }
    lua_pushvalue(lua, target);
    return 1;
}

static int table_concat(lua_State *lua) {
    const lua_Integer length = length_of_list(lua);
    size_t separator_size;
    const char *separator = luaL_optlstring(lua, 2, "", &separator_size);
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    const lua_Integer last = luaL_optinteger(lua, 4, length);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (lua_Integer at = first; at <= last; at++) {
        const int type = lua_geti(lua, 1, at);
        if (type != LUA_TSTRING && type != LUA_TNUMBER) {
            return luaL_error(lua, "invalid value (%s) at index %I in table for 'concat'",
                              luaL_typename(lua, -1), at);
        }
        luaL_addvalue(&text);
        sb_charge(lua, type == LUA_TNUMBER ? NUMBER_PRICE : 2 * ITEM_PRICE);
        if (at == last) {
            break;
        }
        luaL_addlstring(&text, separator, separator_size);
    }
    luaL_pushresult(&text);
    return 1;
}

static int table_unpack(lua_State *lua) {
    const lua_Integer first = luaL_optinteger(lua, 2, 1);
    const lua_Integer last = lua_isnoneornil(lua, 3) ? luaL_len(lua, 1) : luaL_checkinteger(lua, 3);
    if (first > last) {
        return 0;
    }
    const lua_Unsigned span = (lua_Unsigned)last - (lua_Unsigned)first;
    if (span >= INT_MAX || !lua_checkstack(lua, (int)span + 1)) {
        return luaL_error(lua, "too many results to unpack");
    }
    for (lua_Unsigned done = 0; done <= span; done++) {
        sb_charge(lua, ITEM_PRICE);
        lua_geti(lua, 1, plus(first, done));
    }
    return (int)span + 1;
}

const luaL_Reg sb_table_functions[] = {{"concat", table_concat}, {"insert", table_insert},
                                       {"move", table_move},     {"remove", table_remove},
                                       {"unpack", table_unpack}, {NULL, NULL}};
