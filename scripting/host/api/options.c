#include "host/api/options.h"

#include "host/api/values.h"
#include "host/sandbox/meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPTION_PRICE = 20 };

static int by_text(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/* Whether the value on top is a list of strings that could be typed, and all fit a declaration. */
static bool is_choices(lua_State *lua) {
    const int count =
        lua_istable(lua, -1) && lua_rawlen(lua, -1) < SB_MAX_OPTIONS ? (int)lua_rawlen(lua, -1) : 0;
    size_t size = 0;
    for (int i = 1; i <= count; i++) {
        const bool text = lua_rawgeti(lua, -1, i) == LUA_TSTRING;
        size += text && strcspn(lua_tostring(lua, -1), ",") == lua_rawlen(lua, -1)
                    ? lua_rawlen(lua, -1) + 1
                    : SB_MAX_OPTIONS + 1;
        lua_pop(lua, 1);
    }
    return count > 0 && size <= SB_MAX_OPTIONS;
}

const char *sb_list_options(lua_State *lua) {
    const char *keys[SB_MAX_DECLARED_OPTIONS];
    const int declared = lua_gettop(lua);
    int count = 0;
    if (!lua_isnil(lua, declared) && !lua_istable(lua, declared)) {
        return lua_pushfstring(
            lua, "`options` is %s, and must be a table of defaults, such as {depth = 2}",
            sb_describe(lua, declared).text);
    }
    for (lua_pushnil(lua); lua_istable(lua, declared) && lua_next(lua, declared); lua_pop(lua, 1)) {
        const int type = lua_type(lua, -1);
        /* Which key is at fault is left unsaid, since Lua's order of them must not show. */
        if (count == SB_MAX_DECLARED_OPTIONS || lua_type(lua, -2) != LUA_TSTRING ||
            lua_rawlen(lua, -2) > SB_MAX_OPTION_KEY || lua_rawlen(lua, -2) == 0 ||
            strspn(lua_tostring(lua, -2), SB_OPTION_KEY_LETTERS) != lua_rawlen(lua, -2) ||
            (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TBOOLEAN &&
             !is_choices(lua))) {
            return lua_pushfstring(
                lua,
                "`options` may have %d names of up to %d ASCII letters, digits or '_', each with a "
                "number, a string, a boolean, or a list of strings with no comma and %d bytes in "
                "all",
                SB_MAX_DECLARED_OPTIONS, SB_MAX_OPTION_KEY, SB_MAX_OPTIONS);
        }
        keys[count++] = lua_tostring(lua, -2);
    }
    qsort(keys, (size_t)count, sizeof *keys, by_text);
    lua_settop(lua, declared);
    lua_createtable(lua, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(lua, keys[i]);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, declared);
        lua_rawseti(lua, -3, 2 * i + 2);
        lua_rawseti(lua, -2, 2 * i + 1);
    }
    lua_replace(lua, declared);
    return NULL;
}

void sb_read_declared_options(lua_State *lua, int index, sb_declared *declared) {
    index = lua_absindex(lua, index);
    declared->option_count = (int)lua_rawlen(lua, index) / 2;
    for (int i = 0; i < declared->option_count; i++) {
        lua_rawgeti(lua, index, 2 * i + 1);
        const int type = lua_rawgeti(lua, index, 2 * i + 2);
        snprintf(declared->options[i].key, sizeof declared->options[i].key, "%s",
                 lua_tostring(lua, -2));
        declared->options[i].type = lua_isinteger(lua, -1) ? SB_OPTION_INTEGER
                                    : type == LUA_TNUMBER  ? SB_OPTION_NUMBER
                                    : type == LUA_TBOOLEAN ? SB_OPTION_TRUTH
                                                           : SB_OPTION_TEXT;
        char *choices = declared->options[i].choices;
        *choices = '\0';
        for (int at = 1; type == LUA_TTABLE && is_choices(lua) && at <= (int)lua_rawlen(lua, -1);
             at++) {
            lua_rawgeti(lua, -1, at);
            choices = stpcpy(stpcpy(choices, lua_tostring(lua, -1)), ",");
            lua_pop(lua, 1);
        }
        lua_pop(lua, 2);
    }
}

/* Gives the default on top the value of its type that was asked for, if any. */
static void apply_option(lua_State *lua, const char *key) {
    sb_option option;
    for (const char *at = sb_sandbox_of(lua)->launch.options; at && sb_next_option(&at, &option);) {
        if (strcmp(option.key, key) != 0) {
            continue;
        }
        if (lua_isboolean(lua, -1)) {
            lua_pushboolean(lua, strcmp(option.value, "true") == 0);
        } else if (lua_type(lua, -1) != LUA_TNUMBER || !lua_stringtonumber(lua, option.value)) {
            lua_pushstring(lua, option.value);
        }
        lua_replace(lua, -2);
    }
}

void sb_push_options(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
    const int count = (int)lua_rawlen(lua, -1) / 2;
    sb_charge(lua, (uint64_t)count * OPTION_PRICE);
    lua_createtable(lua, 0, count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -2, 2 * i + 1);
        if (lua_rawgeti(lua, -3, 2 * i + 2) == LUA_TTABLE) {
            lua_rawgeti(lua, -1, 1);
            lua_replace(lua, -2);
        }
        apply_option(lua, lua_tostring(lua, -2));
        lua_rawset(lua, -3);
    }
    lua_remove(lua, -2);
}
