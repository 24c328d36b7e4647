/* The standard library as scripts have it: a list of Lua's own functions, some with a price put on
 * them, and replacements for those that could run away or vary. */
#include "host/library/library.h"

#include <lualib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { CALL_PRICE = 4, JUMP_PRICE = 40, UTF8_BYTES_PER_INSTRUCTION = 4 };
enum { STEP_PRICE = 8, NUMBER_PRICE = 40, FORMAT_PRICE = 100, PRINT_PRICE = 200 };
enum { MOST_LINES = 2000, MOST_BYTES = 256 * 1024 }; /* printed in one action */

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

/* Makes the arguments of string.format free of addresses, and charges for them. The conversions are
 * found as Lua finds them. It is left to refuse the malformed ones. */
static void prepare_format(lua_State *lua) {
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

/* ---- load ---- */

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

/* ---- Lua's own functions, at a price ---- */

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

/* For those that look behind a table's metatable. */
static int as_raw(lua_State *lua) {
    sb_complete_lazy(lua, 1);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static void refuse_field(lua_State *lua, const char *field, const char *feature) {
    lua_pushstring(lua, field);
    if (lua_rawget(lua, 2) != LUA_TNIL) {
        luaL_error(lua, "%s is not allowed: %s would make games depend on the garbage collector",
                   field, feature);
    }
    lua_pop(lua, 1);
}

static int as_setmetatable(lua_State *lua) {
    sb_charge(lua, STEP_PRICE);
    if (lua_istable(lua, 2)) {
        refuse_field(lua, "__gc", "finalizers");
        refuse_field(lua, "__mode", "weak tables");
    }
    return as_raw(lua);
}

static int as_format(lua_State *lua) {
    prepare_format(lua);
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

/* Loops call it often, so once it has its iterator it does without Lua's. */
static int as_ipairs(lua_State *lua) {
    if (lua_gettop(lua) != 1 || lua_isnil(lua, lua_upvalueindex(2))) {
        return as_iterator(lua);
    }
    sb_charge(lua, CALL_PRICE + 3);
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, 0);
    return 3;
}

/* ---- The list ---- */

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
    kept kept[15];
    const luaL_Reg *replaced; /* or NULL */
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
      {"ipairs", as_ipairs},
      {"getmetatable", as_raw},
      {"load", base_load},
      {"rawget rawset", as_raw},
      {"setmetatable", as_setmetatable},
      {"next", sb_ordered_next},
      {"pairs", sb_ordered_pairs},
      {"print", base_print},
      {"tostring", base_tostring}},
     NULL},
    {LUA_COLIBNAME,
     luaopen_coroutine,
     8,
     {{"isyieldable running status", NULL}},
     sb_coroutine_functions},
    {LUA_TABLIBNAME, luaopen_table, 8, {{"pack", NULL}}, sb_table_functions},
    {LUA_STRLIBNAME,
     luaopen_string,
     16,
     {{"len sub", NULL},
      {"byte", call_original},
      {"char lower upper reverse pack packsize", by_text},
      {"unpack", by_first_text},
      {"format", as_format},
      {"rep", as_repeat}},
     sb_pattern_functions},
    {LUA_UTF8LIBNAME,
     luaopen_utf8,
     8,
     {{"char", by_text},
      {"codepoint", call_original},
      {"len offset", by_utf8_text},
      {"codes", as_iterator}},
     NULL},
    {LUA_MATHLIBNAME,
     luaopen_math,
     32,
     {{"abs acos asin atan ceil cos deg exp floor fmod log modf rad sin "
       "sqrt tan tointeger type ult",
       NULL},
      {"max min", by_text},
      {"random", math_random},
      {"randomseed", math_randomseed}},
     NULL},
    /* The strings' metatable. Arithmetic converts a string to a number, and so reads all of it. */
    {NULL,
     luaopen_string,
     16,
     {{"__add __sub __mul __mod __pow __div __idiv __unm", by_text}},
     NULL}};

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
    if (wanted->replaced) {
        sb_add_functions(lua, wanted->replaced);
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
