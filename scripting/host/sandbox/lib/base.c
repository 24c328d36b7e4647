/* load, and the functions that look behind a table's metatable. */
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/meter.h"

#include <stdio.h>

/* Some constructs take quadratic time to compile, so the meter gets a look between pieces. */
enum { PIECE = 256, BYTE_PRICE = 8 };

typedef struct unread {
    const char *text;
    size_t size;
} unread;

static const char *read_piece(lua_State *lua, void *context, size_t *size) {
    unread *rest = context;
    *size = rest->size < PIECE ? rest->size : PIECE;
    sb_charge(lua, *size * BYTE_PRICE);
    rest->text += *size;
    rest->size -= *size;
    return rest->text - *size;
}

int sb_compile(lua_State *lua, const char *text, size_t size, const char *name) {
    return lua_load(lua, read_piece, &(unread){text, size}, name, "t");
}

static void gather_pieces(lua_State *lua) {
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (;;) {
        sb_charge(lua, BYTE_PRICE);
        lua_pushvalue(lua, 1);
        lua_call(lua, 0, 1);
        if (!lua_isnil(lua, -1) && !lua_isstring(lua, -1)) {
            luaL_error(lua, "reader function must return a string");
        }
        if (lua_isnil(lua, -1) || (lua_tostring(lua, -1) && lua_rawlen(lua, -1) == 0)) {
            break;
        }
        luaL_addvalue(&text);
    }
    lua_pop(lua, 1);
    luaL_pushresult(&text);
    lua_replace(lua, 1);
}

/* Takes the text or reader, and the name or nil. */
static int compile_or_raise(lua_State *lua) {
    const char *given = lua_tostring(lua, 2);
    if (lua_isfunction(lua, 1)) {
        given = given ? given : "=(load)";
        gather_pieces(lua);
    }
    size_t size;
    const char *text = lua_tolstring(lua, 1, &size);
    char name[SB_LONGEST_CHUNK_NAME + 1];
    snprintf(name, sizeof name, "%.*s", SB_LONGEST_CHUNK_NAME, given ? given : text);
    return sb_compile(lua, text, size, name) == LUA_OK ? 1 : lua_error(lua);
}

/* Whatever mode is asked for, only text is loaded. */
static int base_load(lua_State *lua) {
    const bool has_environment = !lua_isnone(lua, 4);
    luaL_argexpected(lua, lua_isstring(lua, 1) || lua_isfunction(lua, 1), 1, "string or function");
    luaL_optstring(lua, 2, NULL);
    lua_settop(lua, 4);
    lua_pushcfunction(lua, compile_or_raise);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_pcall(lua, 2, 1, 0) != LUA_OK) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1); /* a chunk always has its _ENV */
    }
    return 1;
}

static int base_getmetatable(lua_State *lua) {
    luaL_checkany(lua, 1);
    sb_complete_lazy(lua, 1);
    if (!lua_getmetatable(lua, 1)) {
        lua_pushnil(lua);
    } else {
        luaL_getmetafield(lua, 1, "__metatable");
    }
    return 1;
}

static void refuse_field(lua_State *lua, const char *field, const char *feature) {
    lua_pushstring(lua, field);
    if (lua_rawget(lua, 2) != LUA_TNIL) {
        luaL_error(lua, "%s is not allowed: %s would make games depend on the garbage collector",
                   field, feature);
    }
    lua_pop(lua, 1);
}

static int base_setmetatable(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_istable(lua, 2), 2, "nil or table");
    sb_charge(lua, 8);
    sb_complete_lazy(lua, 1);
    if (luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL) {
        return luaL_error(lua, "cannot change a protected metatable");
    }
    if (lua_istable(lua, 2)) {
        refuse_field(lua, "__gc", "finalizers");
        refuse_field(lua, "__mode", "weak tables");
    }
    lua_settop(lua, 2);
    lua_setmetatable(lua, 1);
    return 1;
}

static void take_raw_arguments(lua_State *lua, int count) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    for (int i = 2; i <= count; i++) {
        luaL_checkany(lua, i);
    }
    lua_settop(lua, count);
    sb_complete_lazy(lua, 1);
}

static int base_rawget(lua_State *lua) {
    take_raw_arguments(lua, 2);
    lua_rawget(lua, 1);
    return 1;
}

static int base_rawset(lua_State *lua) {
    take_raw_arguments(lua, 3);
    lua_rawset(lua, 1);
    return 1;
}

const luaL_Reg sb_base_functions[] = {{"getmetatable", base_getmetatable},
                                      {"load", base_load},
                                      {"rawget", base_rawget},
                                      {"rawset", base_rawset},
                                      {"setmetatable", base_setmetatable},
                                      {NULL, NULL}};
