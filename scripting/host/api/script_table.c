/* The table that a script returns: loading the script and its modules, and what it declares. */
#include "host/api/api.h"

#include "base/utf8.h"
#include "base/words.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { OPTION_PRICE = 20, REQUIRE_PRICE = 40, KEY_PRICE = 100 };

#define SMALLEST_OPPONENT "return { fire = function(view) ... end }"

/* Where the value on top was written; no line unless it is a function of Lua's. */
static lua_Debug source_of(lua_State *lua) {
    lua_Debug source = {0};
    if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">S", &source);
    }
    return source;
}

/* Notes that the value on top is the callback `word`, for reports. */
static void name_callback(lua_State *lua, sb_word word) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sandbox->callback = sb_word_text(word);
    const uint64_t serial = lua_isfunction(lua, -1) ? sb_heap_serial(lua_topointer(lua, -1)) : 0;
    if (serial != sandbox->callback_serial) {
        sandbox->callback_serial = serial;
        sandbox->callback_source = source_of(lua);
    }
}

int sb_push_callback(lua_State *lua, sb_word word) {
    sb_push_word(lua, word);
    const int type = lua_gettable(lua, 1);
    name_callback(lua, word);
    return type;
}

static _Noreturn SB_PRINTF(2, 3) void refuse_script(lua_State *lua, const char *pattern, ...) {
    char why[400];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(why, sizeof why, pattern, arguments);
    va_end(arguments);
    sb_sandbox_of(lua)->unplayable = true;
    sb_fault(sb_sandbox_of(lua), SB_FORFEIT_ERROR, SB_NO_TRACE, "%s", why);
}

static _Noreturn void refuse_without_fire(lua_State *lua) {
    lua_pushnil(lua);
    while (lua_next(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1) &&
            sb_edit_distance(lua_tostring(lua, -2), "fire") <= 2) {
            name_callback(lua, SB_WORD_FIRE);
            refuse_script(lua,
                          "the script's table has no `fire`; should `%s` be "
                          "spelt `fire`?",
                          lua_tostring(lua, -2));
        }
        lua_pop(lua, 1);
    }
    refuse_script(lua, "the script's table has no `fire`; write " SMALLEST_OPPONENT);
}

/* `function bot:fire(view)` would get the view as `self`, and nil as `view`. */
static bool is_method(lua_State *lua) {
    const char *first = lua_getlocal(lua, NULL, 1);
    return first && strcmp(first, "self") == 0 && lua_getlocal(lua, NULL, 2);
}

static void check_callback(lua_State *lua, sb_word word) {
    const char *name = sb_word_text(word);
    const int type = sb_push_callback(lua, word);
    if (type == LUA_TNIL && word == SB_WORD_FIRE) {
        refuse_without_fire(lua);
    }
    if (type != LUA_TNIL && type != LUA_TFUNCTION) {
        refuse_script(lua, "`%s` is %s, and must be a function(view)", name,
                      sb_describe(lua, -1).text);
    }
    if (is_method(lua)) {
        refuse_script(lua,
                      "`%s` is called with the view alone, and no `self`; "
                      "define it with a dot, not a colon",
                      name);
    }
    lua_pop(lua, 1);
    sb_sandbox_of(lua)->callback = NULL;
}

/* ---- Options ---- */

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

/* Replaces the declared table on top, or nil, with a copy that the script cannot change. */
static void copy_options(lua_State *lua) {
    const int declared = lua_gettop(lua);
    int count = 0;
    lua_newtable(lua);
    if (!lua_isnil(lua, declared) && !lua_istable(lua, declared)) {
        refuse_script(lua, "`options` is %s, and must be a table of defaults, such as {depth = 2}",
                      sb_describe(lua, declared).text);
    }
    for (lua_pushnil(lua); lua_istable(lua, declared) && lua_next(lua, declared); count++) {
        const int type = lua_type(lua, -1);
        /* Which key is at fault is left unsaid, since Lua's order of them must not show. */
        if (count == SB_MAX_DECLARED_OPTIONS || lua_type(lua, -2) != LUA_TSTRING ||
            lua_rawlen(lua, -2) > SB_MAX_OPTION_KEY || lua_rawlen(lua, -2) == 0 ||
            strspn(lua_tostring(lua, -2), SB_OPTION_KEY_LETTERS) != lua_rawlen(lua, -2) ||
            (type != LUA_TSTRING && type != LUA_TNUMBER && type != LUA_TBOOLEAN &&
             !is_choices(lua))) {
            refuse_script(
                lua,
                "`options` may have %d names of up to %d ASCII letters, digits or '_', each with a "
                "number, a string, a boolean, or a list of strings with no comma and %d bytes in "
                "all",
                SB_MAX_DECLARED_OPTIONS, SB_MAX_OPTION_KEY, SB_MAX_OPTIONS);
        }
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, declared + 1);
    }
    lua_settop(lua, declared + 1);
    lua_replace(lua, declared);
}

static bool has_only_items(lua_State *lua) {
    lua_Unsigned keys = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        keys++;
    }
    return keys == lua_rawlen(lua, -1);
}

static void read_declared_options(lua_State *lua, sb_declared *declared) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        sb_declared_option *option = &declared->options[declared->option_count++];
        snprintf(option->key, sizeof option->key, "%s", lua_tostring(lua, -2));
        const int type = lua_type(lua, -1);
        option->type = lua_isinteger(lua, -1) ? SB_OPTION_INTEGER
                       : type == LUA_TNUMBER  ? SB_OPTION_NUMBER
                       : type == LUA_TBOOLEAN ? SB_OPTION_TRUTH
                                              : SB_OPTION_TEXT;
        if (type == LUA_TTABLE && !(is_choices(lua) && has_only_items(lua))) {
            refuse_script(lua, "the choices of the option `%s` must be a plain list of strings",
                          option->key);
        }
        char *choices = option->choices;
        for (int at = 1; type == LUA_TTABLE && at <= (int)lua_rawlen(lua, -1); at++) {
            lua_rawgeti(lua, -1, at);
            choices = stpcpy(stpcpy(choices, lua_tostring(lua, -1)), ",");
            lua_pop(lua, 1);
        }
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
            sb_push_text(lua, option.value);
        } else if (!lua_isinteger(lua, -2) && !sb_sandbox_of(lua)->older.options_change_type) {
            lua_pushnumber(lua, lua_tonumber(lua, -1));
            lua_replace(lua, -2);
        }
        lua_replace(lua, -2);
    }
}

void sb_push_options(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, -3);) {
        sb_charge(lua, OPTION_PRICE);
        if (lua_istable(lua, -1)) {
            lua_rawgeti(lua, -1, 1);
            lua_replace(lua, -2);
        }
        apply_option(lua, lua_tostring(lua, -2));
        lua_setfield(lua, -3, lua_tostring(lua, -2));
    }
    lua_remove(lua, -2);
}

/* ---- Loading and inspecting ---- */

static void push_compiled_script(lua_State *lua) {
    const sb_source *source = &sb_sandbox_of(lua)->launch.source;
    /* As in Lua's own programs, a first line such as "#!/usr/bin/lua" is skipped. */
    size_t skipped = 0;
    while (skipped < source->size && source->text[0] == '#' && source->text[skipped] != '\n') {
        skipped++;
    }
    if (!sb_compile_once(lua, source->text + skipped, source->size - skipped, "=" SB_CHUNK_NAME)) {
        sb_sandbox_of(lua)->unplayable = true;
        sb_fault_unwound(lua);
    }
}

/* A script of api 1 is inspected under the newest first, and may mean anything by these names. */
static void load_finish_and_options(lua_State *lua) {
    const bool is_bare = lua_getfield(lua, 1, "api") == LUA_TNUMBER && lua_tonumber(lua, -1) == 1;
    lua_pushnil(lua);
    if (!is_bare) {
        check_callback(lua, SB_WORD_FINISH);
        lua_getfield(lua, 1, "options");
    }
    copy_options(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
    lua_settop(lua, 1);
}

int sb_load_script(lua_State *lua) {
    push_compiled_script(lua);
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, 1)) {
        refuse_script(lua, "the script returns %s, not a table; end it with " SMALLEST_OPPONENT,
                      lua_isnil(lua, 1) ? "nothing" : sb_describe(lua, 1).text);
    }
    check_callback(lua, SB_WORD_FIRE);
    check_callback(lua, SB_WORD_PLACE);
    check_callback(lua, SB_WORD_REVEAL);
    if (!sb_sandbox_of(lua)->older.is_bare) {
        load_finish_and_options(lua);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    return 0;
}

/* Only an inspection checks these types, since saved games hold scripts that have them wrong. */
int sb_read_declared(lua_State *lua) {
    sb_declared *declared = sb_sandbox_of(lua)->declared;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    if (lua_getfield(lua, 1, "api") != LUA_TNIL) {
        const lua_Integer api = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
        if (api < SB_OLDEST_API) {
            refuse_script(lua, "`api` is %s, and must be a whole number from %d to %d, or left out",
                          sb_describe(lua, -1).text, SB_OLDEST_API, SB_API);
        }
        declared->api = api < INT_MAX ? (int)api : INT_MAX;
    }
    if (lua_getfield(lua, 1, "name") == LUA_TSTRING) {
        sb_printable(lua_tostring(lua, -1), declared->name, sizeof declared->name);
    } else if (!lua_isnil(lua, -1)) {
        refuse_script(lua, "`name` is %s, and must be a string", sb_describe(lua, -1).text);
    }
    if (!sb_sandbox_of(lua)->older.is_bare) {
        declared->finishes = lua_getfield(lua, 1, "finish") == LUA_TFUNCTION;
        read_declared_options(lua, declared);
    }
    return 0;
}

/* ---- `require`, for the modules that came with the source. It reads no file. ---- */

/* What is on the stack. */
enum { NAME = 1, LOADED };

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

/* A script that lacks a module as it loads could never play. */
static void push_chunk(lua_State *lua) {
    sb_module module;
    if (!find_module(lua, &module)) {
        sb_sandbox_of(lua)->unplayable = true;
        luaL_error(
            lua,
            "there is no module %s in the script's folder; a name must be written out in the call, "
            "in at most %d ASCII letters, digits, '_', '-' and '.'",
            sb_describe(lua, NAME).text, SB_MAX_MODULE_NAME);
        return;
    }
    char chunk_name[SB_LONGEST_CHUNK_NAME + 1];
    snprintf(chunk_name, sizeof chunk_name, "=%.*s.lua", SB_LONGEST_CHUNK_NAME - 5,
             lua_tostring(lua, NAME));
    if (!sb_compile_once(lua, module.text, module.size, chunk_name)) {
        sb_sandbox_of(lua)->unplayable = true;
        lua_error(lua);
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
    sb_charge(lua, REQUIRE_PRICE + lua_rawlen(lua, NAME));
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

void sb_open_require(lua_State *lua) {
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_MODULES);
    lua_pushnil(lua);
    lua_pushcclosure(lua, require, 1);
    lua_setglobal(lua, "require");
}

/* ---- `place` and `reveal` may be left out, so a game cannot tell that one is misspelt ---- */

/* What is on the stack. */
enum { OPPONENT = 1, GLOBALS };

/* As `plcae`, `Place` and `place_ships` are like `place`. */
static bool resembles(const char *name, const char *word) {
    return strncasecmp(name, word, strlen(word)) == 0 || sb_edit_distance(name, word) <= 1;
}

static bool note_misspelling(lua_State *lua, const char *word) {
    lua_pushnil(lua);
    while (lua_next(lua, OPPONENT)) {
        sb_charge(lua, KEY_PRICE);
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1) &&
            resembles(lua_tostring(lua, -2), word)) {
            const lua_Debug source = source_of(lua);
            sb_remark(sb_sandbox_of(lua), &source,
                      lua_pushfstring(lua, "the game never calls %s; should it be spelt `%s`?",
                                      sb_describe(lua, -2).text, word));
            return true;
        }
        lua_pop(lua, 1);
    }
    return false;
}

static void note_global(lua_State *lua, const char *word) {
    lua_pushstring(lua, word);
    if (lua_rawget(lua, GLOBALS) == LUA_TFUNCTION) {
        const lua_Debug source = source_of(lua);
        sb_remark(sb_sandbox_of(lua), &source,
                  lua_pushfstring(lua,
                                  "the game never calls the global `%s`; add `%s = %s` to the "
                                  "table that the script returns",
                                  word, word, word));
    }
}

int sb_find_unused(lua_State *lua) {
    static const sb_word optional[] = {SB_WORD_PLACE, SB_WORD_REVEAL};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    lua_pushglobaltable(lua);
    for (size_t i = 0; i < SB_COUNT_OF(optional); i++) {
        const char *word = sb_word_text(optional[i]);
        if (lua_getfield(lua, OPPONENT, word) == LUA_TNIL && !note_misspelling(lua, word)) {
            note_global(lua, word);
        }
        lua_settop(lua, GLOBALS);
    }
    return 0;
}
