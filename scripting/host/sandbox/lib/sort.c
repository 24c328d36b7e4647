/* table.sort as a merge sort: stable, and with one fixed result even for an order that is none. */
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/meter.h"

/* What is on the stack. */
enum { LIST = 1, ORDER, ITEMS };

enum { ITEM_PRICE = 4, COMPARISON_PRICE = 6, BYTES_PER_INSTRUCTION = 4, MOST_ITEMS = 1 << 29 };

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
    lua_createtable(lua, count, 0);
    int *from = lua_newuserdatauv(lua, 2 * (size_t)count * sizeof *from, 0);
    int *to = from + count;
    for (int i = 0; i < count; i++) {
        sb_charge(lua, ITEM_PRICE);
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
        sb_charge(lua, ITEM_PRICE);
        lua_rawgeti(lua, ITEMS, from[i]);
        lua_seti(lua, LIST, i + 1);
    }
    return 0;
}

const luaL_Reg sb_sort_functions[] = {{"sort", table_sort}, {NULL, NULL}};
