/* Cells, ships and layouts, to and from Lua. */
#include "host/api/api.h"

#include "base/utf8.h"
#include "rules/notation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_NAME = 32,
    LONGEST_CELL_LIST = 4 * SB_MAX_SIDE,
    LONGEST_QUOTE = 40,
    READING_PRICE = 8
};

#define FROM_NUMBERS "; sea.cell(x, y) makes a cell from numbers"

sb_phrase sb_describe(lua_State *lua, int index) {
    sb_phrase phrase;
    char quote[LONGEST_QUOTE + 1];
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return (sb_phrase){"nil"};
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) ? (sb_phrase){"true"} : (sb_phrase){"false"};
    case LUA_TNUMBER:
        snprintf(phrase.text, sizeof phrase.text, "the number %.14g", lua_tonumber(lua, index));
        return phrase;
    case LUA_TSTRING:
        snprintf(phrase.text, sizeof phrase.text, "\"%s%s\"",
                 sb_printable(lua_tostring(lua, index), quote, sizeof quote),
                 lua_rawlen(lua, index) > LONGEST_QUOTE ? "..." : "");
        return phrase;
    default:
        snprintf(phrase.text, sizeof phrase.text, "a %s", luaL_typename(lua, index));
        return phrase;
    }
}

_Noreturn void sb_refuse_value(lua_State *lua, int argument, const char *pattern, ...) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    char why[400];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(why, sizeof why, pattern, arguments);
    va_end(arguments);
    if (argument != SB_RESULT) {
        luaL_argerror(lua, argument, sb_push_text(lua, why));
    }
    sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE, "%s returned %s", sandbox->callback, why);
}

_Noreturn void sb_refuse_by_rules(lua_State *lua, int argument, const sb_refusal *refusal) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_error why;
    sb_refusal_fail(refusal, &why);
    if (argument != SB_RESULT) {
        sb_refuse_value(lua, argument, "%s", why.message);
    }
    sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE, "%s made an illegal move: %s",
             sandbox->callback, why.message);
}

void sb_check_on_grid(lua_State *lua, int argument, sb_piece piece) {
    if (!sb_piece_on_grid(sb_rules_of(lua), piece)) {
        const sb_refusal refusal = sb_refusal_off_grid(sb_rules_of(lua), piece);
        sb_refuse_by_rules(lua, argument, &refusal);
    }
}

static _Noreturn void refuse_as(lua_State *lua, int index, sb_origin from, const char *wanted,
                                const char *advice) {
    char list[40] = "";
    if (from.item > 0) {
        snprintf(list, sizeof list, "a list whose item %d is ", from.item);
    }
    sb_refuse_value(lua, from.argument, "%s%s%s, not %s%s", from.lead, list,
                    sb_describe(lua, index).text, wanted, advice);
}

static int type_of_field(lua_State *lua, int table, const char *name) {
    table = lua_absindex(lua, table);
    lua_pushstring(lua, name);
    const int type = lua_rawget(lua, table);
    lua_pop(lua, 1);
    return type;
}

static int type_of_first_item(lua_State *lua, int table) {
    const int type = lua_rawgeti(lua, table, 1);
    lua_pop(lua, 1);
    return type;
}

/* A number, {3, 4} or {x = 3, y = 4}. */
static bool is_coordinates(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER ||
           (lua_istable(lua, index) && (type_of_first_item(lua, index) == LUA_TNUMBER ||
                                        type_of_field(lua, index, "x") == LUA_TNUMBER));
}

/* The string at `index` if it is short enough to be a name. */
static const char *name_at(lua_State *lua, int index, size_t longest, size_t *size) {
    sb_charge(lua, READING_PRICE);
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, size) : NULL;
    return text && *size <= longest ? text : NULL;
}

sb_cell sb_cell_named(lua_State *lua, int index) {
    size_t size = 0;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &size) : "";
    if (size < 2 || size > 3 || text[1] < '1' || text[1] > '9' || text[size - 1] < '0' ||
        text[size - 1] > '9') {
        return SB_NO_CELL;
    }
    const int column = text[0] - 'A';
    const int row = (size == 3 ? 10 * (text[1] - '0') : 0) + text[size - 1] - '1';
    return column >= 0 && column < sb_rules_of(lua)->width && row < sb_rules_of(lua)->height
               ? sb_cell_at(column, row)
               : SB_NO_CELL;
}

sb_cell sb_read_cell(lua_State *lua, int index, sb_origin from) {
    size_t size;
    sb_cell cell;
    const char *text = name_at(lua, index, LONGEST_NAME, &size);
    if (text && sb_parse_cell(text, size, &cell)) {
        return cell;
    }
    const char *advice = "";
    if (is_coordinates(lua, index)) {
        advice = FROM_NUMBERS;
    } else if (lua_isnoneornil(lua, index)) {
        advice = "; nil comes from a missing return, an index past a list's end, or sea.cell off "
                 "the grid";
    } else if (text) {
        advice = "; columns are letters from A, and rows are numbers from 1";
    }
    refuse_as(lua, index, from, "a cell such as \"B7\"", advice);
}

sb_piece sb_read_ship(lua_State *lua, int index, sb_origin from) {
    size_t size;
    sb_piece ship = {0};
    const bool joins_cells = !sb_sandbox_of(lua)->older.lacks_format_2;
    const char *text = name_at(lua, index, joins_cells ? LONGEST_CELL_LIST : LONGEST_NAME, &size);
    if (text && (joins_cells || !strchr(text, '+')) && sb_parse_ship(text, size, &ship)) {
        return ship;
    }
    refuse_as(lua, index, from, "a ship such as \"A1-A4\"; name its two ends, in one row or column",
              joins_cells ? ", or join its cells with +" : "");
}

/* How many items the list at `index` has. Anything but items would be silently lost. */
static int list_length(lua_State *lua, int index, sb_origin from, const char *items, int most) {
    if (lua_isnoneornil(lua, index)) {
        return 0;
    }
    if (!lua_istable(lua, index)) {
        refuse_as(lua, index, from, "a list of ", items);
    }
    int count = 0;
    sb_complete_lazy(lua, index);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (!lua_isinteger(lua, -2)) {
            sb_refuse_value(lua, from.argument, "%sa table with named fields, not a list of %s%s",
                            from.lead, items, is_coordinates(lua, index) ? FROM_NUMBERS : "");
        }
        if (++count > most) {
            sb_refuse_value(lua, from.argument, "%sa list of more than %d %s", from.lead, most,
                            items);
        }
    }
    return count;
}

int sb_read_cells(lua_State *lua, int index, sb_origin from, sb_cell cells[SB_MAX_CELLS]) {
    const int count = list_length(lua, lua_absindex(lua, index), from, "cells", SB_MAX_CELLS);
    for (from.item = 1; from.item <= count; from.item++) {
        lua_rawgeti(lua, index, from.item);
        cells[from.item - 1] = sb_read_cell(lua, -1, from);
        lua_pop(lua, 1);
    }
    return count;
}

int sb_read_ships(lua_State *lua, int index, sb_origin from, sb_piece ships[SB_MAX_SHIPS]) {
    const int count = list_length(lua, lua_absindex(lua, index), from, "ships", SB_MAX_SHIPS);
    for (from.item = 1; from.item <= count; from.item++) {
        lua_rawgeti(lua, index, from.item);
        ships[from.item - 1] = sb_read_ship(lua, -1, from);
        lua_pop(lua, 1);
    }
    return count;
}

void sb_read_layout(lua_State *lua, sb_fleet *layout) {
    if (lua_istable(lua, -2) && type_of_field(lua, -2, "ships") != LUA_TNIL) {
        sb_refuse_value(lua, SB_RESULT,
                        "one table with a field `ships`; return two lists, as in "
                        "`return ships, mines`");
    }
    layout->ship_count = sb_read_ships(lua, -2, SB_RETURNED, layout->ships);
    layout->mine_count =
        sb_read_cells(lua, -1, (sb_origin){SB_RESULT, "as its mines ", 0}, layout->mines);
}

void sb_push_cells(lua_State *lua, const sb_cell *cells, int count) {
    const sb_ruleset *rules = sb_rules_of(lua);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        sb_push_cell(lua, rules, cells[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    sb_charge(lua, (uint64_t)count);
}
