/* Replacements among the basic functions, and for math.random. */
#include "host/library/library.h"

#include <stdio.h>
#include <string.h>

enum {
    STEP_PRICE = 8,
    NUMBER_PRICE = 40,
    FORMAT_PRICE = 100,
    PRINT_PRICE = 200,
    MOST_LINES = 2000, /* in one action */
    MOST_BYTES = 256 * 1024
};

/* ---- load, and the functions that look behind a table's metatable ---- */

static void gather_pieces(lua_State *lua) {
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (;;) {
        sb_charge(lua, STEP_PRICE);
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
    return sb_compile(lua, text, size, name) ? 1 : lua_error(lua);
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
    sb_charge(lua, STEP_PRICE);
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

/* ---- tostring, print and string.format ----
 *
 * Where Lua would give an address, these number objects in the order they are first shown. */

static void push_identity(lua_State *lua, int index) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SHOWN);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    lua_Integer number = lua_tointeger(lua, -1);
    if (number == 0) {
        number = ++sb_sandbox_of(lua)->objects_shown;
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, number);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    char text[24];
    snprintf(text, sizeof text, "0x%08llx", (unsigned long long)number);
    lua_pushstring(lua, text);
}

static bool has_tostring(lua_State *lua, int index) {
    const bool has = luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL;
    lua_pop(lua, has);
    return has;
}

/* `tostring` without addresses. */
static void push_shown(lua_State *lua, int index) {
    sb_charge(lua, lua_type(lua, index) == LUA_TSTRING ? 1 : NUMBER_PRICE);
    if (lua_type(lua, index) <= LUA_TSTRING || has_tostring(lua, index)) {
        luaL_tolstring(lua, index, NULL);
        return;
    }
    const int name = luaL_getmetafield(lua, index, "__name");
    if (name != LUA_TSTRING) {
        lua_pop(lua, name != LUA_TNIL);
        lua_pushstring(lua, luaL_typename(lua, index));
    }
    lua_pushliteral(lua, ": ");
    push_identity(lua, index);
    lua_concat(lua, 3);
}

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    push_shown(lua, 1);
    return 1;
}

/* Turns the `%p` that ends at `letter` of the format into `%s`, and its argument into text. */
static void replace_pointer(lua_State *lua, size_t letter, int argument) {
    size_t size;
    const char *format = lua_tolstring(lua, 1, &size);
    luaL_Buffer changed;
    char *copy = luaL_buffinitsize(lua, &changed, size);
    memcpy(copy, format, size);
    copy[letter] = 's';
    luaL_pushresultsize(&changed, size);
    lua_replace(lua, 1);
    if (lua_type(lua, argument) >= LUA_TSTRING) {
        push_identity(lua, argument);
    } else {
        lua_pushliteral(lua, "(null)");
    }
    lua_replace(lua, argument);
}

/* The conversions are found as Lua finds them. It is left to refuse the malformed ones. */
void sb_prepare_format(lua_State *lua) {
    size_t size;
    const char *format = luaL_checklstring(lua, 1, &size);
    const int last = lua_gettop(lua);
    sb_charge(lua, size);
    int argument = 1;
    for (size_t at = 0; at < size && argument < last; at++) {
        if (format[at] != '%' || format[++at] == '%') {
            continue;
        }
        at += strspn(format + at, "-+ #0123456789.");
        argument++;
        sb_charge(lua, format[at] == 's' ? 1 : FORMAT_PRICE);
        if (format[at] == 'p') {
            replace_pointer(lua, at, argument);
            format = lua_tostring(lua, 1);
        } else if (format[at] == 's') {
            push_shown(lua, argument);
            lua_replace(lua, argument);
        }
    }
}

static void log_line(sb_sandbox *sandbox, const char *text, size_t size) {
    const sb_print_log *log = &sandbox->launch.log;
    uselocale(sandbox->outer_locale);
    log->line(log->context, sandbox->launch.seat, text, size);
    uselocale(sandbox->shared->c_locale);
}

static void log_lines(sb_sandbox *sandbox, const char *text, size_t size) {
    static const char notice[] = "(too much output: the rest of this move's is left out)";
    for (size_t at = 0; at <= size && sandbox->lines_printed <= MOST_LINES;) {
        const char *line_end = memchr(text + at, '\n', size - at);
        const size_t length = line_end ? (size_t)(line_end - text) - at : size - at;
        sandbox->bytes_printed += length;
        if (sandbox->lines_printed++ == MOST_LINES || sandbox->bytes_printed > MOST_BYTES) {
            sandbox->lines_printed = MOST_LINES + 1;
            log_line(sandbox, notice, sizeof notice - 1);
        } else {
            log_line(sandbox, text + at, length);
        }
        at += length + 1;
    }
}

/* Costs the same whether or not anyone reads the log. */
static int base_print(lua_State *lua) {
    const int count = lua_gettop(lua);
    sb_charge(lua, PRINT_PRICE);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) {
            luaL_addchar(&line, '\t');
        }
        push_shown(lua, i);
        luaL_addvalue(&line);
    }
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (sandbox->launch.log.line) {
        log_lines(sandbox, luaL_buffaddr(&line), luaL_bufflen(&line));
    }
    return 0;
}

const luaL_Reg sb_show_functions[] = {
    {"print", base_print}, {"tostring", base_tostring}, {NULL, NULL}};

/* ---- math.random, on the seat's own stream. Reruns depend on every number. ---- */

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
