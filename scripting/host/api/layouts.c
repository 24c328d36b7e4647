/* The helpers that count and draw whole layouts: sea.odds, sea.sample and sea.random_fleet. */
#include "host/api/api.h"

#include "rules/fleet.h"

#include <string.h>

enum { WORK_PER_INSTRUCTION = 8, COUNTING_PRICE = 200, USUAL_SAMPLING = 10000000 };

/* For one call into the odds, which bound their own work. That is counted only afterwards, by
 * charge_work, so the watchdog looks away until then. */
static sb_odds *begin_work(lua_State *lua) {
    sb_shared *shared = sb_sandbox_of(lua)->shared;
    shared->watched = NULL;
    return shared->odds;
}

static void charge_work(lua_State *lua, sb_status status, uint64_t work) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (status == SB_NO_MEMORY) {
        sb_sandbox_leave(sandbox, SB_OUT_OF_MEMORY);
    }
    sandbox->has_sampled = false;
    sb_charge(lua, COUNTING_PRICE + work / WORK_PER_INSTRUCTION);
    sandbox->shared->watched = sandbox;
}

static SB_OWN_FRAME void push_odds(lua_State *lua, const sb_board *board, sb_effort effort) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    const uint64_t seed = sb_random_next(&sandbox->launch.helper_random);
    const sb_evidence *evidence = sandbox->plain_rules ? NULL : sb_gather_evidence(lua, board);
    sb_chances chances = {0};
    sb_odds *odds = begin_work(lua);
    const sb_status status =
        evidence ? sb_evidence_chances(odds, evidence, effort, seed, &chances, NULL)
                 : sb_find_chances(odds, rules, board, effort.counting, seed, &chances, NULL);
    if (chances.none && sandbox->older.odds_are_guessed) {
        sb_guess_for_old_apis(odds, board, evidence, &chances);
    }
    charge_work(lua, status, chances.work);
    double counts[SB_MAX_CELLS];
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        counts[sb_map_index(rules, cell)] = (double)chances.cells[cell];
    }
    sb_push_by_cell(lua, counts);
    lua_pushinteger(lua, (lua_Integer)chances.total);
    lua_pushboolean(lua, chances.exact);
}

static uint64_t check_limit(lua_State *lua, int argument, lua_Integer usual) {
    const lua_Integer limit = luaL_optinteger(lua, argument, usual);
    luaL_argcheck(lua, limit >= 0, argument, "the limit cannot be negative");
    return (uint64_t)limit < SB_WORK_PLAY ? (uint64_t)limit : SB_WORK_PLAY;
}

int sb_sea_odds(lua_State *lua) {
    const bool plain_rules = sb_sandbox_of(lua)->plain_rules;
    sb_board scratch;
    const sb_board *board = sb_check_board(lua, &scratch, plain_rules);
    const sb_effort effort = {check_limit(lua, 2, (lua_Integer)SB_WORK_PLAY),
                              plain_rules ? 0 : check_limit(lua, 3, USUAL_SAMPLING)};
    push_odds(lua, board, effort);
    return 3;
}

static int push_layout(lua_State *lua, sb_status status, sb_fleet *layout) {
    if (status != SB_OK) {
        lua_pushnil(lua);
        return 1;
    }
    sb_fleet_sort(layout);
    sb_push_ships(lua, layout->ships, layout->ship_count);
    sb_push_cells(lua, layout->mines, layout->mine_count);
    return 2;
}

static bool same_position(const sb_board *first, const sb_board *second) {
    const size_t ships = (size_t)first->afloat_count;
    return memcmp(first->marks, second->marks, sizeof first->marks) == 0 &&
           first->afloat_count == second->afloat_count &&
           memcmp(first->afloat, second->afloat, ships) == 0 &&
           memcmp(first->afloat_kinds, second->afloat_kinds, ships) == 0;
}

static void add_what_is_found(const sb_ruleset *rules, const sb_board *board, sb_fleet *layout) {
    for (int i = 0; i < board->sunk_count; i++) {
        layout->ships[layout->ship_count++] = board->sunk[i];
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_board_mark(board, cell) == SB_MARK_MINE) {
            layout->mines[layout->mine_count++] = cell;
        }
    }
}

static SB_OWN_FRAME int push_sample(lua_State *lua, const sb_board *board) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    sb_random *random = &sandbox->launch.helper_random;
    const sb_evidence *evidence = sandbox->plain_rules ? NULL : sb_gather_evidence(lua, board);
    sb_sample sample = {0};
    sb_odds *odds = begin_work(lua);
    const sb_status status = evidence ? sb_evidence_sample(odds, evidence, random, &sample, NULL)
                                      : sb_sample_layout(odds, rules, board, random, &sample, NULL);
    /* A run of samples from one position pays for getting ready once. */
    const bool is_ready = sandbox->has_sampled && same_position(&sandbox->sampled, board);
    charge_work(lua, status, sample.work + (is_ready ? 0 : sample.setup_work));
    sandbox->sampled = *board;
    sandbox->has_sampled = true;
    if (status == SB_OK && !evidence) {
        add_what_is_found(rules, board, &sample.layout);
    }
    return push_layout(lua, status, &sample.layout);
}

int sb_sea_sample(lua_State *lua) {
    sb_board scratch;
    sb_board board = *sb_check_board(lua, &scratch, sb_sandbox_of(lua)->plain_rules);
    sb_check_sunk(lua, &board);
    return push_sample(lua, &board);
}

static void check_option_names(lua_State *lua) {
    luaL_argcheck(lua, lua_getfield(lua, 1, "targets") == LUA_TNIL, 1,
                  "it takes no view; write sea.random_fleet()");
    lua_pop(lua, 1);
    lua_pushnil(lua);
    while (lua_next(lua, 1)) {
        const char *name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (strcmp(name, "ships") != 0 && strcmp(name, "mines") != 0 &&
            strcmp(name, "avoid") != 0) {
            sb_refuse_value(lua, 1,
                            "%s is no option; write sea.random_fleet{ships = {...}, "
                            "mines = {...}, avoid = {...}}",
                            sb_describe(lua, -2).text);
        }
        sb_charge(lua, 1);
        lua_pop(lua, 1);
    }
}

/* The options `ships`, `mines` and `avoid` are at 2, 3 and 4. */
static void read_options(lua_State *lua, sb_placement *placement) {
    sb_fleet *kept = &placement->kept;
    sb_volley avoided;
    kept->ship_count = sb_read_ships(lua, 2, (sb_origin){1, "`ships` is ", 0}, kept->ships);
    kept->mine_count = sb_read_cells(lua, 3, (sb_origin){1, "`mines` is ", 0}, kept->mines);
    avoided.count = sb_read_cells(lua, 4, (sb_origin){1, "`avoid` is ", 0}, avoided.cells);
    for (int i = 0; i < avoided.count; i++) {
        sb_check_on_grid(lua, 1, sb_one_cell(avoided.cells[i]));
        sb_cells_add(&placement->avoid, avoided.cells[i]);
    }
    sb_refusal refusal;
    if (!sb_fleet_check_part(placement->rules, kept, &refusal)) {
        sb_refuse_by_rules(lua, 1, &refusal);
    }
}

static SB_OWN_FRAME int complete_fleet(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_placement placement = {.rules = sandbox->launch.rules};
    read_options(lua, &placement);
    sb_fleet layout;
    uint64_t work = 0;
    const sb_status status = sb_place_fleet(begin_work(lua), &placement,
                                            &sandbox->launch.helper_random, &layout, &work, NULL);
    charge_work(lua, status, work);
    if (status == SB_OK) {
        sb_fleet_fill_kinds(placement.rules, &layout);
    }
    return push_layout(lua, status, &layout);
}

int sb_sea_random_fleet(lua_State *lua) {
    lua_settop(lua, 1);
    if (lua_isnil(lua, 1)) {
        lua_settop(lua, 4);
    } else {
        luaL_checktype(lua, 1, LUA_TTABLE);
        check_option_names(lua);
        lua_getfield(lua, 1, "ships");
        lua_getfield(lua, 1, "mines");
        lua_getfield(lua, 1, "avoid");
    }
    return complete_fleet(lua);
}
