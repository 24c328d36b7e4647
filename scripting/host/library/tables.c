/* The table functions that loop. Each is charged step by step, so `__len` may say what it likes. */
#include "host/library/library.h"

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
    lua_settop(lua, 1); /* the meter takes a tall stack for a list in the making */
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
    lua_settop(lua, 5); /* as in table_remove */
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

/* ---- A merge sort: stable, and with one fixed result even for an order that is none ---- */

/* What is on the stack. */
enum { LIST = 1, ORDER, ITEMS };

enum { COMPARISON_PRICE = 6, BYTES_PER_INSTRUCTION = 4, MOST_ITEMS = 1 << 29 };

/* Of two items, by their numbers. */
static bool comes_before(lua_State *lua, int first, int second) {
    sb_charge(lua, COMPARISON_PRICE);
    const bool has_order = !lua_isnil(lua, ORDER);
    if (has_order) {
        lua_pushvalue(lua, ORDER);
    }
    const int type = lua_rawgeti(lua, ITEMS, first);
    lua_rawgeti(lua, ITEMS, second);
    if (has_order) {
        lua_call(lua, 2, 1);
        const bool before = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
        return before;
    }
    if (type == LUA_TSTRING) {
        sb_charge(lua, lua_rawlen(lua, -2) / BYTES_PER_INSTRUCTION);
    }
    const bool before = lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pop(lua, 2);
    return before;
}

static void merge(lua_State *lua, const int *from, int *to, int start, int middle, int end) {
    int left = start;
    int right = middle;
    for (int at = start; at < end; at++) {
        const bool take_right =
            left == middle || (right < end && comes_before(lua, from[right], from[left]));
        to[at] = from[take_right ? right++ : left++];
    }
}

static int table_sort(lua_State *lua) {
    luaL_checktype(lua, LIST, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, LIST);
    if (length < 2) {
        return 0;
    }
    luaL_argcheck(lua, length < MOST_ITEMS, LIST, "array too big");
    if (!lua_isnoneornil(lua, ORDER)) {
        luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    }
    const int count = (int)length;
    lua_settop(lua, ORDER);
    lua_createtable(lua, sb_list_room(count), 0);
    int *from = lua_newuserdatauv(lua, 2 * (size_t)count * sizeof *from, 0);
    int *to = from + count;
    for (int i = 0; i < count; i++) {
        sb_charge(lua, 2 * ITEM_PRICE);
        lua_geti(lua, LIST, i + 1);
        lua_rawseti(lua, ITEMS, i + 1);
        from[i] = i + 1;
    }
    for (int run = 1; run < count; run *= 2) {
        for (int start = 0; start < count; start += 2 * run) {
            const int middle = start + run < count ? start + run : count;
            merge(lua, from, to, start, middle, middle + run < count ? middle + run : count);
        }
        int *merged = to;
        to = from;
        from = merged;
    }
    for (int i = 0; i < count; i++) {
        sb_charge(lua, 2 * ITEM_PRICE);
        lua_rawgeti(lua, ITEMS, from[i]);
        lua_seti(lua, LIST, i + 1);
    }
    return 0;
}

const luaL_Reg sb_table_functions[] = {{"concat", table_concat},
                                       {"insert", table_insert},
                                       {"move", table_move},
                                       {"remove", table_remove},
                                       {"unpack", table_unpack},
                                       {"sort", table_sort},
                                       {NULL, NULL}};
