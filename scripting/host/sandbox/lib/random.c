/* math.random on the seat's own stream. Reruns depend on every number. */
#include "host/sandbox/lib/functions.h"

#include <string.h>

static int math_random(lua_State *lua) {
    sb_random *random = &sb_sandbox_of(lua)->launch.script_random;
    const int arguments = lua_gettop(lua);
    if (arguments == 0) {
        lua_pushnumber(lua, (lua_Number)(sb_random_next(random) >> 11) * 0x1p-53);
        return 1;
    }
    if (arguments > 2) {
        return luaL_error(lua, "wrong number of arguments");
    }
    const lua_Integer low = arguments == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, arguments);
    if (arguments == 1 && high == 0) {
        lua_pushinteger(lua, (lua_Integer)sb_random_next(random));
        return 1;
    }
    luaL_argcheck(lua, low <= high, arguments, "interval is empty");
    const uint64_t drawn = (uint64_t)low + sb_random_up_to(random, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static uint64_t seed_part(lua_State *lua, int argument) {
    int whole;
    uint64_t bits = (uint64_t)lua_tointegerx(lua, argument, &whole);
    if (!whole && !lua_isnoneornil(lua, argument)) {
        const double number = luaL_checknumber(lua, argument);
        memcpy(&bits, &number, sizeof bits);
    }
    return bits;
}

/* With no argument Lua would seed from the clock. Here the seed comes from the stream itself. */
static int math_randomseed(lua_State *lua) {
    sb_random *random = &sb_sandbox_of(lua)->launch.script_random;
    const bool given = !lua_isnoneornil(lua, 1);
    const uint64_t first = given ? seed_part(lua, 1) : sb_random_next(random);
    const uint64_t second = given ? seed_part(lua, 2) : 0;
    *random = sb_random_from_seed(first ^ sb_scramble(second));
    lua_pushinteger(lua, (lua_Integer)first);
    lua_pushinteger(lua, (lua_Integer)second);
    return 2;
}

const luaL_Reg sb_random_functions[] = {
    {"random", math_random}, {"randomseed", math_randomseed}, {NULL, NULL}};
