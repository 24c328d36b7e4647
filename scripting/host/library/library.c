#include "host/library/library.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

enum { CALL_PRICE = 4, JUMP_PRICE = 40, UTF8_BYTES_PER_INSTRUCTION = 4 };

/* The functions below stand in for one of Lua's, which is their upvalue. None of those that they
 * call has upvalues itself, so it can run in the same frame and keep its name in messages. */
static int call_original(lua_State *lua) {
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    sb_charge(lua, CALL_PRICE + (uint64_t)results);
    return results;
}

/* A caught error takes a long jump, and may not come back here, so it is paid for first. */
static int as_jump(lua_State *lua) {
    sb_charge(lua, JUMP_PRICE);
    return call_original(lua);
}

static uint64_t text_in_arguments(lua_State *lua) {
    uint64_t bytes = 0;
    for (int i = lua_gettop(lua); i > 0; i--) {
        bytes += 1 + (lua_type(lua, i) == LUA_TSTRING ? lua_rawlen(lua, i) : 0);
    }
    return bytes;
}

static int by_text(lua_State *lua) {
    sb_charge(lua, text_in_arguments(lua));
    return call_original(lua);
}

static int by_utf8_text(lua_State *lua) {
    sb_charge(lua, text_in_arguments(lua) / UTF8_BYTES_PER_INSTRUCTION);
    return call_original(lua);
}

static int by_first_text(lua_State *lua) {
    sb_charge(lua, lua_type(lua, 1) == LUA_TSTRING ? lua_rawlen(lua, 1) : 0);
    return call_original(lua);
}

static int as_raw(lua_State *lua) {
    sb_complete_lazy(lua, 1);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int as_format(lua_State *lua) {
    sb_prepare_format(lua);
    return by_text(lua);
}

static int as_repeat(lua_State *lua) {
    size_t size;
    size_t separator;
    luaL_checklstring(lua, 1, &size);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator);
    if (count <= 0 || size + separator == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    uint64_t bytes;
    const bool wraps =
        __builtin_mul_overflow((uint64_t)count, (uint64_t)(size + separator), &bytes);
    sb_meter_expect(lua, wraps ? UINT64_MAX : bytes - separator);
    sb_charge(lua, (uint64_t)count < SB_MOST_CHARGE ? (uint64_t)count : SB_MOST_CHARGE);
    return call_original(lua);
}

/* For ipairs and utf8.codes, whose iterator must be an object too. The second upvalue keeps it. */
static int as_iterator(lua_State *lua) {
    const int results = call_original(lua);
    const lua_CFunction iterator = lua_tocfunction(lua, -results);
    if (lua_tocfunction(lua, lua_upvalueindex(2)) != iterator) {
        lua_pushnil(lua);
        lua_pushcclosure(lua, iterator, 1);
        lua_replace(lua, lua_upvalueindex(2));
    }
    lua_copy(lua, lua_upvalueindex(2), -results);
    return results;
}

/* Functions of Lua's own library to keep. With no stand-in, a function does a bounded amount of
 * work, or as much as the memory that it allocates, which is charged. */
typedef struct kept {
    const char *names;
    lua_CFunction stand_in;
} kept;

typedef struct library {
    const char *name;
    lua_CFunction open;
    int size; /* room for its keys */
    kept kept[7];
    const luaL_Reg *replaced[4];
} library;

/* The order of these is that of the functions as keys of a table, which saved games may rely on. */
static const library libraries[] = {
    {LUA_GNAME,
     luaopen_base,
     32,
     {{"assert rawequal", NULL},
      {"rawlen", as_raw},
      {"select type", NULL},
      {"error pcall xpcall", as_jump},
      {"tonumber", by_text},
      {"ipairs", as_iterator}},
     {sb_base_functions, sb_order_functions, sb_show_functions}},
    {LUA_COLIBNAME,
     luaopen_coroutine,
     8,
     {{"isyieldable running status", NULL}},
     {sb_coroutine_functions}},
    {LUA_TABLIBNAME, luaopen_table, 8, {{"pack", NULL}}, {sb_table_functions}},
    {LUA_STRLIBNAME,
     luaopen_string,
     16,
     {{"len sub", NULL},
      {"byte", call_original},
      {"char lower upper reverse pack packsize", by_text},
      {"unpack", by_first_text},
      {"format", as_format},
      {"rep", as_repeat}},
     {sb_pattern_functions}},
    {LUA_UTF8LIBNAME,
     luaopen_utf8,
     8,
     {{"char", by_text},
      {"codepoint", call_original},
      {"len offset", by_utf8_text},
      {"codes", as_iterator}},
     {NULL}},
    {LUA_MATHLIBNAME,
     luaopen_math,
     32,
     {{"abs acos asin atan ceil cos deg exp floor fmod log modf rad sin "
       " sqrt tan tointeger type ult",
       NULL},
      {"max min", by_text}},
     {sb_random_functions}},
    /* The strings' metatable. Arithmetic converts a string to a number, and so reads all of it. */
    {NULL,
     luaopen_string,
     16,
     {{"__add __sub __mul __mod __pow __div __idiv __unm", by_text}},
     {NULL}}};

/* Returns the size of the first of the names, and moves past it. */
static size_t take_name(const char **names) {
    const size_t size = strcspn(*names, " ");
    *names += size + ((*names)[size] == ' ');
    return size;
}

int sb_find_library(lua_State *lua) {
    lua_CFunction *originals = lua_touserdata(lua, 1);
    for (const library *wanted = libraries; wanted < libraries + SB_COUNT_OF(libraries); wanted++) {
        lua_pushcfunction(lua, wanted->open);
        lua_call(lua, 0, 1);
        if (!wanted->name) {
            lua_pushliteral(lua, "");
            lua_getmetatable(lua, -1);
        }
        for (const kept *list = wanted->kept; list->names; list++) {
            for (const char *rest = list->names, *name; *(name = rest); lua_pop(lua, 1)) {
                lua_pushlstring(lua, name, take_name(&rest));
                lua_rawget(lua, -2);
                *originals++ = lua_tocfunction(lua, -1);
            }
        }
    }
    return 0;
}

static void push_library(lua_State *lua, const library *wanted, const lua_CFunction **originals) {
    lua_createtable(lua, 0, wanted->size);
    for (const kept *list = wanted->kept; list->names; list++) {
        for (const char *rest = list->names, *name; *(name = rest); ++*originals) {
            lua_pushlstring(lua, name, take_name(&rest));
            lua_pushcfunction(lua, **originals);
            lua_pushnil(lua);
            lua_pushcclosure(lua, list->stand_in ? list->stand_in : **originals, 2);
            lua_rawset(lua, -3);
        }
    }
    for (const luaL_Reg *const *functions = wanted->replaced; *functions; functions++) {
        sb_add_functions(lua, *functions);
    }
}

/* The globals are on top. */
static void set_constants(lua_State *lua) {
    static const char character[] = "[\0-\x7F\xC2-\xFD][\x80-\xBF]*";
    lua_pushliteral(lua, LUA_VERSION);
    lua_setfield(lua, -2, "_VERSION");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, LUA_GNAME);
    lua_getfield(lua, -1, LUA_UTF8LIBNAME);
    lua_pushlstring(lua, character, sizeof character - 1);
    lua_setfield(lua, -2, "charpattern");
    lua_getfield(lua, -2, LUA_MATHLIBNAME);
    lua_pushnumber(lua, HUGE_VAL);
    lua_setfield(lua, -2, "huge");
    lua_pushnumber(lua, M_PI);
    lua_setfield(lua, -2, "pi");
    lua_pushinteger(lua, LUA_MAXINTEGER);
    lua_setfield(lua, -2, "maxinteger");
    lua_pushinteger(lua, LUA_MININTEGER);
    lua_setfield(lua, -2, "mininteger");
    lua_pop(lua, 2);
}

void sb_open_library(lua_State *lua) {
    const lua_CFunction *originals = sb_sandbox_of(lua)->shared->originals;
    push_library(lua, &libraries[0], &originals);
    const library *wanted = libraries + 1;
    for (; wanted->name; wanted++) {
        push_library(lua, wanted, &originals);
        lua_setfield(lua, -2, wanted->name);
    }
    lua_pushliteral(lua, "");
    push_library(lua, wanted, &originals);
    lua_getfield(lua, -3, LUA_STRLIBNAME);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    set_constants(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}
