#include "host/api/sea.h"

#include "host/api/helpers.h"
#include "host/api/values.h"
#include "host/sandbox/library.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"

static sb_cell check_cell(lua_State *lua) {
    sb_cell cell = 0;
    sb_phrase complaint;
    if (!sb_read_cell(lua, 1, &cell, &complaint)) {
        luaL_argerror(lua, 1, lua_pushfstring(lua, "got %s", complaint.text));
    }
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
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_cell centre = check_cell(lua);
    const bool corners = lua_toboolean(lua, 2);
    sb_cell cells[8];
    int count = 0;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const int column = sb_cell_column(centre) + across;
            const int row = sb_cell_row(centre) + down;
            const int steps = (across != 0) + (down != 0);
            if ((steps == 1 || (steps == 2 && corners)) && column >= 0 && column < rules->width &&
                row >= 0 && row < rules->height) {
                cells[count++] = sb_cell_at(column, row);
            }
        }
    }
    sb_push_cells(lua, cells, count);
    return 1;
}

static int sea_cells(lua_State *lua) {
    sb_piece ship = {0};
    sb_phrase complaint;
    if (!sb_read_ship(lua, 1, &ship, &complaint)) {
        luaL_argerror(lua, 1, lua_pushfstring(lua, "got %s", complaint.text));
    }
    sb_check_on_grid(lua, 1, ship);
    sb_push_ship_cells(lua, ship);
    return 1;
}

const luaL_Reg sb_sea_helpers[] = {{"cell", sea_cell},
                                   {"cells", sea_cells},
                                   {"copy", sb_sea_copy},
                                   {"density", sb_sea_density},
                                   {"neighbours", sea_neighbours},
                                   {"odds", sb_sea_odds},
                                   {"placements", sb_sea_placements},
                                   {"random_fleet", sb_sea_random_fleet},
                                   {"sample", sb_sea_sample},
                                   {"xy", sea_xy},
                                   {NULL, NULL}};

const luaL_Reg sb_sea_helpers_2[] = {{"heat", sb_sea_heat},     {"note", sb_sea_note},
                                     {"map", sb_sea_map},       {"marked", sb_sea_marked},
                                     {"places", sb_sea_places}, {NULL, NULL}};

void sb_open_sea(lua_State *lua) {
    luaL_newlibtable(lua, sb_sea_helpers);
    sb_add_functions(lua, sb_sea_helpers);
    if (sb_sandbox_of(lua)->launch.api >= 2) {
        sb_add_functions(lua, sb_sea_helpers_2);
    }
    lua_setglobal(lua, "sea");
}
