#include "host/collector.h"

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
