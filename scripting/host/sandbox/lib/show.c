/* tostring, print and string.format. Where Lua would give an address, these give a number that
 * counts objects in the order they are first shown. */
#include "host/sandbox/lib/functions.h"
#include "host/sandbox/meter.h"

#include <stdio.h>
#include <string.h>

enum {
    NUMBER_PRICE = 40,
    FORMAT_PRICE = 100,
    PRINT_PRICE = 200,
    MOST_LINES = 2000, /* in one action */
    MOST_BYTES = 256 * 1024
};

static const char *push_identity(lua_State *lua, int index) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SHOWN);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    lua_Integer number = lua_tointeger(lua, -1);
    if (number == 0) {
        number = ++sb_sandbox_of(lua)->memory.objects_shown;
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, number);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    char text[24];
    snprintf(text, sizeof text, "0x%08llx", (unsigned long long)number);
    return lua_pushstring(lua, text);
}

static bool is_object(lua_State *lua, int index) {
    return lua_type(lua, index) > LUA_TSTRING;
}

static bool has_tostring(lua_State *lua, int index) {
    const bool has = luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL;
    lua_pop(lua, has);
    return has;
}

const char *sb_push_shown(lua_State *lua, int index, size_t *size) {
    index = lua_absindex(lua, index);
    sb_charge(lua, lua_type(lua, index) == LUA_TSTRING ? 1 : NUMBER_PRICE);
    if (!is_object(lua, index) || has_tostring(lua, index)) {
        return luaL_tolstring(lua, index, size);
    }
    const int name = luaL_getmetafield(lua, index, "__name");
    if (name != LUA_TSTRING) {
        lua_pop(lua, name != LUA_TNIL);
        lua_pushstring(lua, luaL_typename(lua, index));
    }
    lua_pushliteral(lua, ": ");
    push_identity(lua, index);
    lua_concat(lua, 3);
    return lua_tolstring(lua, -1, size);
}

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    sb_push_shown(lua, 1, NULL);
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
            sb_push_shown(lua, argument, NULL);
            lua_replace(lua, argument);
        }
    }
}

static void log_line(sb_sandbox *sandbox, const char *text, size_t size) {
    const sb_print_log *log = &sandbox->launch.log;
    sb_allow_interrupts(sandbox, false);
    uselocale(sandbox->outer_locale);
    log->line(log->context, sandbox->launch.seat, text, size);
    uselocale(sandbox->shared->c_locale);
    sb_allow_interrupts(sandbox, true);
}

static void log_lines(sb_sandbox *sandbox, const char *text, size_t size) {
    static const char notice[] = "(too much output: the rest of this move's is left out)";
    sb_script_memory *memory = &sandbox->memory;
    for (size_t at = 0; at <= size && memory->lines_printed <= MOST_LINES;) {
        const char *line_end = memchr(text + at, '\n', size - at);
        const size_t length = line_end ? (size_t)(line_end - text) - at : size - at;
        memory->bytes_printed += length;
        if (memory->lines_printed++ == MOST_LINES || memory->bytes_printed > MOST_BYTES) {
            memory->lines_printed = MOST_LINES + 1;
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
        sb_push_shown(lua, i, NULL);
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
