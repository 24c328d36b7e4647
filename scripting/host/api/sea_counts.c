/* The helpers that count: sea.placements, sea.places, sea.density and sea.odds. Under the rules of
 * replay format 1 they keep to the methods that api 1 fixed. */
#include "host/api/edited_view.h"
#include "host/api/helpers.h"
#include "host/api/listing.h"
#include "host/api/values.h"
#include "host/api/work.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"
#include "odds/density.h"
#include "odds/evidence_odds.h"

enum { CELL_PRICE = 4, USUAL_SAMPLING = 10000000 };

/* Lua's own calls may come back here through a view's metamethods, up to 200 deep. So the large
 * arrays are in functions that are only entered once the view has been read. */
#define APART __attribute__((noinline))

static APART void push_straight_placements(lua_State *lua, const sb_board *board, int length) {
    sb_segment ships[SB_MAX_PLACEMENTS];
    const int count = sb_placements(sb_rules_of(lua), board, length, ships);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        sb_push_ship_cells(lua, sb_segment_piece(ships[i]));
        lua_rawseti(lua, -2, i + 1);
    }
}

static APART void push_placements(lua_State *lua, const sb_board *board, sb_wanted wanted) {
    const sb_listing listing = sb_start_listing(lua, board);
    const sb_places *places = sb_push_ship_places(lua, &listing, wanted);
    lua_createtable(lua, places->count, 0);
    for (int i = 0; i < places->count; i++) {
        sb_push_ship_cells(lua, sb_places_piece(places, i));
        lua_rawseti(lua, -2, i + 1);
    }
}

/* Argument 2 is a length, or a ship's name. A size of 0 stands for any that is too long. */
static sb_wanted check_wanted(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    if (lua_type(lua, 2) == LUA_TSTRING && !sb_sandbox_of(lua)->old_rules) {
        size_t size;
        const char *text = lua_tolstring(lua, 2, &size);
        sb_charge(lua, (uint64_t)rules->kind_count * (CELL_PRICE + size));
        const int label = sb_find_label(rules, text, size);
        luaL_argcheck(lua, label != SB_NO_KIND, 2, "no ship has that label");
        return (sb_wanted){.size = rules->kinds[label].size, .label = label};
    }
    const lua_Integer length = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, length >= 1, 2, "a ship's length is at least 1");
    return (sb_wanted){.size = length > SB_MAX_SIDE ? 0 : (int)length};
}

int sb_sea_placements(lua_State *lua) {
    const bool old_rules = sb_sandbox_of(lua)->old_rules;
    sb_board board;
    sb_check_board(lua, &board, old_rules);
    const sb_wanted wanted = check_wanted(lua);
    sb_charge(lua, sb_grid_cells(sb_rules_of(lua)) * CELL_PRICE);
    if (old_rules) {
        push_straight_placements(lua, &board, wanted.size);
    } else {
        push_placements(lua, &board, wanted);
    }
    return 1;
}

/* A list with the places of each label that has such ships. */
static void push_by_label(lua_State *lua, const sb_listing *listing, bool sunk) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_charge(lua, (uint64_t)rules->kind_count * (uint64_t)rules->ship_count);
    lua_createtable(lua, sunk ? 0 : 4, 0);
    for (int label = 1, count = 0; label <= rules->kind_count; label++) {
        const sb_wanted wanted = {rules->kinds[label].size, label, sunk};
        if (sb_listing_count(listing, wanted) > 0) {
            sb_push_ship_places(lua, listing, wanted);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

int sb_sea_places(lua_State *lua) {
    sb_board board;
    sb_check_board(lua, &board, false);
    const sb_listing listing = sb_start_listing(lua, &board);
    push_by_label(lua, &listing, false);
    push_by_label(lua, &listing, true);
    sb_push_mine_places(lua, &listing);
    return 3;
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

static APART void push_straight_density(lua_State *lua, const sb_board *board) {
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

static APART void push_density(lua_State *lua, const sb_board *board) {
    const sb_listing listing = sb_start_listing(lua, board);
    uint64_t counts[SB_CELL_SLOTS] = {0};
    push_by_label(lua, &listing, false);
    for (int number = 1; lua_rawgeti(lua, -1, number) != LUA_TNIL; number++) {
        const sb_places *places = lua_touserdata(lua, -1);
        for (int i = 0; i < places->count; i++) {
            const sb_piece ship = sb_places_piece(places, i);
            sb_charge(lua, ship.size);
            for (int n = 0; n < ship.size; n++) {
                counts[sb_piece_cell(ship, n)] += (uint64_t)places->ships;
            }
        }
        lua_pop(lua, 1);
    }
    push_by_cell(lua, counts);
}

int sb_sea_density(lua_State *lua) {
    const bool old_rules = sb_sandbox_of(lua)->old_rules;
    sb_board board;
    sb_check_board(lua, &board, old_rules);
    (old_rules ? push_straight_density : push_density)(lua, &board);
    return 1;
}

static APART void push_odds(lua_State *lua, const sb_board *board, sb_effort effort) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    const uint64_t seed = sb_random_next(&sandbox->launch.helper_random);
    const sb_evidence *evidence = sandbox->old_rules ? NULL : sb_gather_evidence(lua, board);
    sb_chances chances = {0};
    sb_odds *odds = sb_begin_work(lua);
    const sb_status status =
        evidence ? sb_evidence_chances(odds, evidence, effort, seed, &chances, NULL)
                 : sb_find_chances(odds, rules, board, effort.counting, seed, &chances, NULL);
    if (chances.none) {
        sb_guess_for_old_apis(odds, board, evidence, &chances);
    }
    sb_charge_work(lua, status, chances.work);
    push_by_cell(lua, chances.cells);
    lua_pushinteger(lua, (lua_Integer)chances.total);
    lua_pushboolean(lua, chances.exact);
}

static uint64_t check_limit(lua_State *lua, int argument, lua_Integer usual) {
    const lua_Integer limit = luaL_optinteger(lua, argument, usual);
    luaL_argcheck(lua, limit >= 0, argument, "the limit cannot be negative");
    return (uint64_t)limit < SB_WORK_PLAY ? (uint64_t)limit : SB_WORK_PLAY;
}

int sb_sea_odds(lua_State *lua) {
    const bool old_rules = sb_sandbox_of(lua)->old_rules;
    sb_board board;
    sb_check_board(lua, &board, old_rules);
    const sb_effort effort = {check_limit(lua, 2, (lua_Integer)SB_WORK_PLAY),
                              old_rules ? 0 : check_limit(lua, 3, USUAL_SAMPLING)};
    push_odds(lua, &board, effort);
    return 3;
}
