/* The global `sea`, and its small helpers. */
#include "host/api/api.h"

#include "base/utf8.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { CELL_PRICE = 4, ENTRY_PRICE = 10, NOTE_PRICE = 60, DEEPEST = 50 };

static const sb_origin first_argument = {1, "got ", 0};

static sb_cell check_cell(lua_State *lua) {
    sb_cell cell = sb_cell_named(lua, 1);
    if (cell != SB_NO_CELL) {
        sb_charge(lua, 2 * CELL_PRICE);
        return cell;
    }
    cell = sb_read_cell(lua, 1, first_argument);
    sb_check_on_grid(lua, 1, sb_one_cell(cell));
    return cell;
}

static int sea_cell(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const lua_Integer x = luaL_checkinteger(lua, 1);
    const lua_Integer y = luaL_checkinteger(lua, 2);
    sb_charge(lua, 4);
    if (x < 1 || x > rules->width || y < 1 || y > rules->height) {
        lua_pushnil(lua);
    } else {
        sb_push_cell(lua, rules, sb_cell_at((int)x - 1, (int)y - 1));
    }
    return 1;
}

static int sea_xy(lua_State *lua) {
    const sb_cell cell = check_cell(lua);
    lua_pushinteger(lua, sb_cell_column(cell) + 1);
    lua_pushinteger(lua, sb_cell_row(cell) + 1);
    return 2;
}

static int sea_neighbours(lua_State *lua) {
    /* A step past an edge lands off the grid, since a row of sb_cell is wider than any. */
    static const int sides[] = {-SB_ROW, -1, 1, SB_ROW, 0};
    static const int all[] = {-SB_ROW - 1, -SB_ROW, -SB_ROW + 1, -1, 1,
                              SB_ROW - 1,  SB_ROW,  SB_ROW + 1,  0};
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_cell centre = check_cell(lua);
    sb_cell cells[8];
    int count = 0;
    for (const int *step = lua_toboolean(lua, 2) ? all : sides; *step; step++) {
        cells[count] = (sb_cell)(centre + *step);
        count += sb_on_grid(rules, cells[count]);
    }
    sb_push_cells(lua, cells, count);
    return 1;
}

static int sea_cells(lua_State *lua) {
    const sb_piece ship = sb_read_ship(lua, 1, first_argument);
    sb_check_on_grid(lua, 1, ship);
    sb_push_ship_cells(lua, ship);
    return 1;
}

void sb_push_by_cell(lua_State *lua, const double *counts) {
    const int cells = (int)sb_grid_cells(sb_rules_of(lua));
    sb_charge(lua, (uint64_t)cells * CELL_PRICE);
    lua_createtable(lua, 0, cells);
    for (int item = 0; item < cells; item++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
        lua_pushinteger(lua, (lua_Integer)counts[item]);
        lua_rawset(lua, -3);
    }
}

/* It costs the same whether or not anyone keeps the notes. */
static int sea_note(lua_State *lua) {
    sb_note *note = &sb_sandbox_of(lua)->player.note;
    const char *text = luaL_checkstring(lua, 1);
    size_t used = strlen(note->text);
    sb_charge(lua, NOTE_PRICE);
    if (used > 0 && used + 2 < sizeof note->text) {
        note->text[used++] = ' ';
    }
    sb_printable(text, note->text + used, sizeof note->text - used);
    return 0;
}

/* ---- sea.copy ---- */

/* Maps each table met to its copy, so that cycles end and what was shared stays shared. */
enum { COPIES = 2 };

/* A lazy table stays lazy, as its stamp and metatable are copied too. */
static void push_empty_like(lua_State *lua, int table) {
    int entries = 0;
    lua_pushnil(lua);
    while (lua_next(lua, table)) {
        sb_charge(lua, ENTRY_PRICE);
        lua_pop(lua, 1);
        entries++;
    }
    const int items = lua_rawlen(lua, table) == (lua_Unsigned)entries ? entries : 0;
    lua_createtable(lua, sb_list_room(items), entries - items);
    if (lua_getmetatable(lua, table)) {
        lua_setmetatable(lua, -2);
    }
}

/* Replaces the table on top with its copy. */
static void copy_top(lua_State *lua, int depth) { // NOLINT(misc-no-recursion)
    const int table = lua_gettop(lua);
    if (depth == DEEPEST) {
        luaL_argerror(lua, 1, "tables are nested too deep");
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    sb_charge(lua, ENTRY_PRICE);
    lua_pushvalue(lua, table);
    if (lua_rawget(lua, COPIES) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_empty_like(lua, table);
        lua_pushvalue(lua, table);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, COPIES);
        lua_pushnil(lua);
        while (lua_next(lua, table)) {
            if (lua_istable(lua, -1)) {
                copy_top(lua, depth + 1);
            }
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, table + 1);
            sb_charge(lua, 1);
        }
    }
    lua_replace(lua, table);
}

static int sea_copy(lua_State *lua) {
    luaL_argexpected(lua, lua_istable(lua, 1), 1, "view");
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, 1);
    copy_top(lua, 0);
    return 1;
}

/* ---- The table of helpers, and advice for a script that looks for what is not there ---- */

static const struct {
    const char *name;
    lua_CFunction function;
    int api; /* the first that has it */
} helpers[] = {{"cell", sea_cell, 1},
               {"cells", sea_cells, 1},
               {"copy", sea_copy, 1},
               {"density", sb_sea_density, 1},
               {"neighbours", sea_neighbours, 1},
               {"odds", sb_sea_odds, 1},
               {"placements", sb_sea_placements, 1},
               {"random_fleet", sb_sea_random_fleet, 1},
               {"sample", sb_sea_sample, 1},
               {"xy", sea_xy, 1},
               {"heat", sb_sea_heat, 2},
               {"note", sea_note, 2},
               {"map", sb_sea_map, 2},
               {"marked", sb_sea_marked, 2},
               {"places", sb_sea_places, 2},
               {"votes", sb_sea_votes, 3}};

void sb_open_sea(lua_State *lua) {
    lua_createtable(lua, 0, (int)SB_COUNT_OF(helpers));
    for (size_t i = 0; i < SB_COUNT_OF(helpers); i++) {
        if (helpers[i].api <= sb_sandbox_of(lua)->launch.api) {
            sb_add_functions(lua,
                             (luaL_Reg[]){{helpers[i].name, helpers[i].function}, {NULL, NULL}});
        }
    }
    lua_setglobal(lua, "sea");
}

static const struct {
    const char *global;
    const char *advice;
} absent[] = {
    {"os", "scripts have no clock or system; math.random is already seeded by the game"},
    {"io", "scripts have no files; use print to write to the log"},
    {"require", "remove api = 1 from the script's table to use modules"},
    {"package", "there is no package library; require \"name\" loads a module"},
    {"dofile", "scripts have no files; require \"name\" loads a module"},
    {"loadfile", "scripts have no files; require \"name\" loads a module"},
    {"debug", "there is no debug library; an error shows its traceback anyway"},
    {"collectgarbage", "there is no collectgarbage; memory is freed when it is needed"},
    {"unpack", "in Lua 5.4 it is table.unpack"},
    {"loadstring", "in Lua 5.4 it is load"},
    {"view", "the view is an argument: write fire = function(view)"},
};

/* Those of `view.rules` that are looked for in `view`. */
static const char *const rule_keys[] = {"width", "height", "fleet", "mines"};

static void suggest(sb_advice *advice, const char *typed, const char *table, const char *word) {
    const int distance = sb_edit_distance(typed, word);
    if (!advice->text[0] && strcmp(typed, word) != 0 && distance <= (strlen(word) > 6 ? 2 : 1)) {
        snprintf(advice->text, sizeof advice->text, "did you mean %s.%s?", table, word);
    }
}

sb_advice sb_advise(int api, const char *message) {
    sb_advice advice = {""};
    char kind[8];
    char name[32];
    const char *nil = strstr(message, "a nil value (");
    if (!nil || sscanf(nil, "a nil value (%7s '%31[^']", kind, name) != 2) {
        return advice;
    }
    for (size_t i = 0; i < SB_COUNT_OF(absent) && strcmp(kind, "global") == 0; i++) {
        if (strcmp(name, absent[i].global) == 0) {
            snprintf(advice.text, sizeof advice.text, "%s", absent[i].advice);
        }
    }
    if (strcmp(kind, "field") == 0 && strstr(message, "attempt to call")) {
        for (size_t i = 0; i < SB_COUNT_OF(helpers); i++) {
            if (helpers[i].api <= api) {
                suggest(&advice, name, "sea", helpers[i].name);
            } else if (strcmp(name, helpers[i].name) == 0) {
                snprintf(advice.text, sizeof advice.text,
                         "remove api = %d from the script's table to use sea.%s", api, name);
            }
        }
    } else if (strcmp(kind, "field") == 0) {
        for (int field = 0; field < SB_FIELD_COUNT; field++) {
            suggest(&advice, name, "view", sb_word_text((sb_word)field));
        }
        for (size_t i = 0; i < SB_COUNT_OF(rule_keys); i++) {
            if (strcmp(name, rule_keys[i]) == 0) {
                snprintf(advice.text, sizeof advice.text, "did you mean view.rules.%s?", name);
            }
        }
    }
    return advice;
}
