/* The helpers that count: sea.placements, sea.density and sea.odds. */
#include "host/api/edited_view.h"
#include "host/api/helpers.h"
#include "host/api/values.h"
#include "host/api/work.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"
#include "odds/chances.h"
#include "odds/density.h"

enum { CELL_PRICE = 4 };

/* Lua's own calls may come back here through a view's metamethods, up to 200 deep. So the large
 * arrays are in functions that are only entered once the view has been read. */
#define APART __attribute__((noinline))

static APART void push_placements(lua_State *lua, const sb_board *board, int length) {
    sb_segment ships[SB_MAX_PLACEMENTS];
    const int count = sb_placements(sb_rules_of(lua), board, length, ships);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        sb_push_ship_cells(lua, sb_segment_piece(ships[i]));
        lua_rawseti(lua, -2, i + 1);
    }
}

int sb_sea_placements(lua_State *lua) {
    sb_board board;
    sb_check_board(lua, &board);
    const lua_Integer length = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, length >= 1, 2, "a ship's length is at least 1");
    sb_charge(lua, sb_grid_cells(sb_rules_of(lua)) * CELL_PRICE);
    if (length > SB_MAX_SIDE) {
        lua_newtable(lua);
    } else {
        push_placements(lua, &board, (int)length);
    }
    return 1;
}

static void push_by_cell(lua_State *lua, const uint64_t counts[SB_CELL_SLOTS]) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_charge(lua, sb_grid_cells(rules) * CELL_PRICE);
    lua_createtable(lua, 0, (int)sb_grid_cells(rules));
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        lua_pushinteger(lua, (lua_Integer)counts[cell]);
        lua_rawset(lua, -3);
    }
}

static APART void push_density(lua_State *lua, const sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    for (int i = 0; i < board->afloat_count; i++) {
        const bool is_new = i == 0 || board->afloat[i] != board->afloat[i - 1];
        sb_charge(lua, is_new ? sb_grid_cells(rules) * (CELL_PRICE + board->afloat[i]) : 1);
    }
    uint32_t density[SB_CELL_SLOTS];
    uint64_t counts[SB_CELL_SLOTS];
    sb_density(rules, board, density);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        counts[cell] = density[cell];
    }
    push_by_cell(lua, counts);
}

int sb_sea_density(lua_State *lua) {
    sb_board board;
    sb_check_board(lua, &board);
    push_density(lua, &board);
    return 1;
}

static APART void push_odds(lua_State *lua, const sb_board *board, uint64_t limit) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const uint64_t seed = sb_random_next(&sandbox->launch.helper_random);
    sb_chances chances = {0};
    const sb_status status = sb_find_chances(sb_begin_work(lua), sandbox->launch.rules, board,
                                             limit, seed, &chances, NULL);
    sb_charge_work(lua, status, chances.work);
    push_by_cell(lua, chances.cells);
    lua_pushinteger(lua, (lua_Integer)chances.total);
    lua_pushboolean(lua, chances.exact);
}

int sb_sea_odds(lua_State *lua) {
    sb_board board;
    sb_check_board(lua, &board);
    const lua_Integer limit = luaL_optinteger(lua, 2, (lua_Integer)SB_WORK_PLAY);
    luaL_argcheck(lua, limit >= 0, 2, "the limit cannot be negative");
    push_odds(lua, &board, (uint64_t)limit < SB_WORK_PLAY ? (uint64_t)limit : SB_WORK_PLAY);
    return 3;
}
