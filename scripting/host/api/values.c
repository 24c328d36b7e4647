/* Cells, ships and layouts, to and from Lua. */
#include "host/api/api.h"

#include "base/utf8.h"
#include "rules/notation.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NAME = 32,
    LONGEST_CELL_LIST = 4 * SB_MAX_SIDE,
    LONGEST_QUOTE = 40,
    READING_PRICE = 8
};

#define A_CELL "a cell such as \"B7\""
#define A_SHIP "a ship such as \"A1-A4\""
#define FROM_NUMBERS "; sea.cell(x, y) makes a cell from numbers"

static SB_PRINTF(2, 3) bool complain(sb_phrase *complaint, const char *pattern, ...) {
    sb_phrase made;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(made.text, sizeof made.text, pattern, arguments);
    va_end(arguments);
    *complaint = made;
    return false;
}

sb_phrase sb_describe(lua_State *lua, int index) {
    sb_phrase phrase;
    char quote[LONGEST_QUOTE + 1];
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return (sb_phrase){"nil"};
    case LUA_TBOOLEAN:
        complain(&phrase, "%s", lua_toboolean(lua, index) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        complain(&phrase, "the number %.14g", lua_tonumber(lua, index));
        break;
    case LUA_TSTRING:
        complain(&phrase, "\"%s%s\"", sb_printable(lua_tostring(lua, index), quote, sizeof quote),
                 lua_rawlen(lua, index) > LONGEST_QUOTE ? "..." : "");
        break;
    default:
        complain(&phrase, "a %s", luaL_typename(lua, index));
        break;
    }
    return phrase;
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

bool sb_read_cell(lua_State *lua, int index, sb_cell *cell, sb_phrase *complaint) {
    size_t size;
    const char *text = name_at(lua, index, LONGEST_NAME, &size);
    if (text && sb_parse_cell(text, size, cell)) {
        return true;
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
    return complain(complaint, "%s, not " A_CELL "%s", sb_describe(lua, index).text, advice);
}

bool sb_read_ship(lua_State *lua, int index, sb_piece *ship, sb_phrase *complaint) {
    size_t size;
    const bool joins_cells = !sb_sandbox_of(lua)->older.lacks_format_2;
    const char *text = name_at(lua, index, joins_cells ? LONGEST_CELL_LIST : LONGEST_NAME, &size);
    return (text && (joins_cells || !strchr(text, '+')) && sb_parse_ship(text, size, ship)) ||
           complain(complaint, "%s, not " A_SHIP "; name its two ends, in one row or column%s",
                    sb_describe(lua, index).text, joins_cells ? ", or join its cells with +" : "");
}

/* How many items the list at `index` has, or -1. Anything but items would be silently lost. */
static int list_length(lua_State *lua, int index, const char *items, int most,
                       sb_phrase *complaint) {
    if (lua_isnoneornil(lua, index)) {
        return 0;
    }
    if (!lua_istable(lua, index)) {
        complain(complaint, "%s, not a list of %s", sb_describe(lua, index).text, items);
        return -1;
    }
    int count = 0;
    sb_complete_lazy(lua, index);
    lua_pushnil(lua);
    while (lua_next(lua, index)) {
        lua_pop(lua, 1);
        if (!lua_isinteger(lua, -1) || ++count > most) {
            if (count > most) {
                complain(complaint, "a list of more than %d %s", most, items);
            } else {
                complain(complaint, "a table with named fields, not a list of %s%s", items,
                         is_coordinates(lua, index) ? FROM_NUMBERS : "");
            }
            lua_pop(lua, 1);
            return -1;
        }
    }
    return count;
}

static bool blame_item(sb_phrase *complaint, int number) {
    return complain(complaint, "a list whose item %d is %s", number, complaint->text);
}

bool sb_read_cells(lua_State *lua, int index, sb_cell cells[SB_MAX_CELLS], int *count,
                   sb_phrase *complaint) {
    index = lua_absindex(lua, index);
    *count = list_length(lua, index, "cells", SB_MAX_CELLS, complaint);
    for (int i = 0; i < *count; i++) {
        lua_rawgeti(lua, index, i + 1);
        if (!sb_read_cell(lua, -1, &cells[i], complaint)) {
            return blame_item(complaint, i + 1);
        }
        lua_pop(lua, 1);
    }
    return *count >= 0;
}

bool sb_read_ships(lua_State *lua, int index, sb_fleet *layout, sb_phrase *complaint) {
    index = lua_absindex(lua, index);
    layout->ship_count = list_length(lua, index, "ships", SB_MAX_SHIPS, complaint);
    for (int i = 0; i < layout->ship_count; i++) {
        lua_rawgeti(lua, index, i + 1);
        if (!sb_read_ship(lua, -1, &layout->ships[i], complaint)) {
            return blame_item(complaint, i + 1);
        }
        lua_pop(lua, 1);
    }
    return layout->ship_count >= 0;
}

bool sb_read_layout(lua_State *lua, int ships, int mines, sb_fleet *layout, sb_phrase *complaint) {
    if (lua_istable(lua, ships) && type_of_field(lua, ships, "ships") != LUA_TNIL) {
        return complain(complaint, "one table with a field `ships`; return two lists, as in "
                                   "`return ships, mines`");
    }
    if (!sb_read_ships(lua, ships, layout, complaint)) {
        return false;
    }
    return sb_read_cells(lua, mines, layout->mines, &layout->mine_count, complaint) ||
           complain(complaint, "as its mines %s", complaint->text);
}

_Noreturn void sb_refuse_argument(lua_State *lua, int argument, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = lua_pushvfstring(lua, pattern, arguments);
    va_end(arguments);
    luaL_argerror(lua, argument, message);
    abort(); /* Lua does not declare that it never returns */
}

void sb_check_on_grid(lua_State *lua, int argument, sb_piece piece) {
    const sb_ruleset *rules = sb_rules_of(lua);
    if (!sb_piece_on_grid(rules, piece)) {
        const sb_refusal refusal = sb_refusal_off_grid(rules, piece);
        sb_error why;
        sb_refusal_fail(&refusal, &why);
        sb_refuse_argument(lua, argument, "%s", why.message);
    }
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

void sb_push_label(lua_State *lua, int kind) {
    sb_charge(lua, READING_PRICE);
    lua_pushstring(lua, sb_label_name(sb_rules_of(lua), kind).text);
}

void sb_push_ship_cells(lua_State *lua, sb_piece ship) {
    sb_cell cells[SB_MAX_SIDE];
    for (int i = 0; i < ship.size; i++) {
        cells[i] = sb_piece_cell(ship, i);
    }
    sb_push_cells(lua, cells, ship.size);
}

void sb_push_ships(lua_State *lua, const sb_piece *ships, int count) {
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(lua, sb_piece_name(ships[i]).text);
        lua_rawseti(lua, -2, i + 1);
    }
    sb_charge(lua, (uint64_t)count * READING_PRICE);
}
