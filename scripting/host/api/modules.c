#include "host/api/modules.h"

#include "host/api/values.h"
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/stray_character.h"

#include <stdio.h>
#include <string.h>

enum { NAME = 1, LOADED, CALL_PRICE = 40 };

static bool find_module(lua_State *lua, sb_module *module) {
    const sb_source *source = &sb_sandbox_of(lua)->launch.source;
    size_t size;
    const char *name = lua_tolstring(lua, NAME, &size);
    sb_charge(lua, source->modules_size / 64);
    for (size_t offset = 0; sb_next_module(source, &offset, module);) {
        if (module->name_size == size && memcmp(module->name, name, size) == 0) {
            return true;
        }
    }
    return false;
}

static void push_chunk(lua_State *lua) {
    sb_module module;
    const bool found = find_module(lua, &module);
    char chunk_name[SB_LONGEST_CHUNK_NAME + 1];
    snprintf(chunk_name, sizeof chunk_name, "=%.*s.lua", SB_LONGEST_CHUNK_NAME - 5,
             lua_tostring(lua, NAME));
    if (!found || sb_compile(lua, module.text, module.size, chunk_name) != LUA_OK) {
        sb_sandbox_of(lua)->memory.lacks_module = true;
        if (found) {
            sb_name_stray_character(lua, module.text, module.size);
            lua_error(lua);
        }
        luaL_error(
            lua,
            "there is no module %s in the script's folder; a name must be written out in the call, "
            "in at most %d ASCII letters, digits, '_', '-' and '.'",
            sb_describe(lua, NAME).text, SB_MAX_MODULE_NAME);
    }
}

static void note_result(lua_State *lua, int index) {
    lua_pushvalue(lua, NAME);
    lua_pushvalue(lua, index);
    lua_rawset(lua, LOADED);
}

/* While a module runs, or once it has failed, the table of modules stands in for its result. */
static int require(lua_State *lua) {
    luaL_checktype(lua, NAME, LUA_TSTRING);
    lua_settop(lua, NAME);
    sb_charge(lua, CALL_PRICE + lua_rawlen(lua, NAME));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_MODULES);
    lua_pushvalue(lua, NAME);
    if (lua_rawget(lua, LOADED) == LUA_TNIL) {
        push_chunk(lua);
        note_result(lua, LOADED);
        lua_pushvalue(lua, NAME);
        lua_call(lua, 1, 1);
        if (lua_isnil(lua, -1)) {
            lua_pushboolean(lua, true);
        }
        note_result(lua, lua_gettop(lua));
    } else if (lua_rawequal(lua, -1, LOADED)) {
        luaL_error(lua, "the module %s requires itself, or has failed to load",
                   sb_describe(lua, NAME).text);
    }
    return 1;
}

void sb_open_modules(lua_State *lua) {
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_MODULES);
    lua_pushnil(lua);
    lua_pushcclosure(lua, require, 1);
    lua_setglobal(lua, "require");
}
