#include "host/api/opponent.h"

#include "base/nearest.h"
#include "base/utf8.h"
#include "host/api/options.h"
#include "host/api/values.h"
#include "host/api/view.h"
#include "host/sandbox/fault.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/run.h"
#include "host/sandbox/words.h"
#include "rules/fleet.h"

#include <limits.h>
#include <string.h>

#define SMALLEST_OPPONENT "return { fire = function(view) ... end }"

/* Notes that the value on top is the callback `word`, for reports. */
static void name_callback(lua_State *lua, sb_word word) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sandbox->callback = sb_word_text(word);
    const void *function = lua_topointer(lua, -1);
    const uint64_t serial = lua_isfunction(lua, -1) ? sb_heap_serial(function) : 0;
    if (serial != sandbox->memory.callback_serial) {
        lua_Debug about = {0};
        if (serial != 0) {
            lua_pushvalue(lua, -1);
            lua_getinfo(lua, ">S", &about);
        }
        sandbox->memory.callback_serial = serial;
        sandbox->memory.callback_line = about.linedefined > 0 ? about.linedefined : 0;
    }
}

/* Pushes the callback, or nil. The opponent is at index 1. */
static int push_callback(lua_State *lua, sb_word word) {
    sb_push_word(lua, word);
    const int type = lua_gettable(lua, 1);
    name_callback(lua, word);
    return type;
}

static _Noreturn void refuse_script(lua_State *lua, const char *why) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sandbox->unplayable = true;
    sb_fault(sandbox, SB_FORFEIT_ERROR, SB_NO_TRACE, "%s", why);
}

static _Noreturn void refuse_without_fire(lua_State *lua) {
    lua_pushnil(lua);
    while (lua_next(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1) &&
            sb_edit_distance(lua_tostring(lua, -2), "fire") <= 2) {
            name_callback(lua, SB_WORD_FIRE);
            refuse_script(lua, lua_pushfstring(lua,
                                               "the script's table has no `fire`; should `%s` be "
                                               "spelt `fire`?",
                                               lua_tostring(lua, -2)));
        }
        lua_pop(lua, 1);
    }
    refuse_script(lua, "the script's table has no `fire`; write " SMALLEST_OPPONENT);
}

/* `function bot:fire(view)` would get the view as `self`, and nil as `view`. */
static bool is_method(lua_State *lua) {
    const char *first = lua_getlocal(lua, NULL, 1);
    return first && strcmp(first, "self") == 0 && lua_getlocal(lua, NULL, 2);
}

static void check_callback(lua_State *lua, sb_word word) {
    const char *name = sb_word_text(word);
    const int type = push_callback(lua, word);
    if (type == LUA_TNIL && word == SB_WORD_FIRE) {
        refuse_without_fire(lua);
    }
    if (type != LUA_TNIL && type != LUA_TFUNCTION) {
        refuse_script(lua, lua_pushfstring(lua, "`%s` is %s, and must be a function(view)", name,
                                           sb_describe(lua, -1).text));
    }
    if (is_method(lua)) {
        refuse_script(lua, lua_pushfstring(lua,
                                           "`%s` is called with the view alone, and no `self`; "
                                           "define it with a dot, not a colon",
                                           name));
    }
    lua_pop(lua, 1);
}

/* An older script that is only being tried under api 2 may mean anything by these names. */
static void load_api_2(lua_State *lua) {
    const bool declares = lua_getfield(lua, 1, "api") == LUA_TNUMBER && lua_tonumber(lua, -1) >= 2;
    lua_pushnil(lua);
    if (declares) {
        check_callback(lua, SB_WORD_FINISH);
        lua_getfield(lua, 1, "options");
    }
    const char *fault = sb_list_options(lua);
    if (fault) {
        refuse_script(lua, fault);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
    lua_settop(lua, 1);
}

static int load(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, 1)) {
        const sb_phrase got = sb_describe(lua, 1);
        refuse_script(lua,
                      lua_pushfstring(lua, "the script returns %s, not a table; end it with %s",
                                      lua_isnil(lua, 1) ? "nothing" : got.text, SMALLEST_OPPONENT));
    }
    check_callback(lua, SB_WORD_FIRE);
    check_callback(lua, SB_WORD_PLACE);
    check_callback(lua, SB_WORD_REVEAL);
    if (sb_sandbox_of(lua)->launch.api >= 2) {
        load_api_2(lua);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    return 0;
}

void sb_sandbox_load(sb_sandbox *sandbox) {
    sb_sandbox_run(sandbox, load);
}

/* Leaves them in a list where the script was: a script that is inspected never plays. */
static int fetch_declared(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    lua_createtable(lua, 3, 0);
    lua_getfield(lua, 1, "name");
    lua_rawseti(lua, 2, 1);
    lua_pushliteral(lua, "api");
    /* An old script's table may have an __index that objects to a key it has never heard of. */
    (sb_sandbox_of(lua)->launch.api >= 2 ? lua_gettable : lua_rawget)(lua, 1);
    lua_rawseti(lua, 2, 2);
    if (lua_rawgeti(lua, 2, 2) == LUA_TNUMBER) {
        lua_getfield(lua, 1, "finish");
        lua_rawseti(lua, 2, 3);
    }
    lua_settop(lua, 2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    return 0;
}

sb_status sb_sandbox_declared(sb_sandbox *sandbox, sb_declared *declared, sb_error *error) {
    sb_sandbox_run(sandbox, fetch_declared);
    if (sandbox->outcome != SB_RAN) {
        return sandbox->outcome == SB_OUT_OF_MEMORY ? sb_fail_memory(error) : SB_OK;
    }
    lua_State *lua = sandbox->main.lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    if (lua_rawgeti(lua, -1, 1) == LUA_TSTRING) {
        sb_printable(lua_tostring(lua, -1), declared->name, sizeof declared->name);
    }
    const lua_Integer api = lua_rawgeti(lua, -2, 2) == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
    if (api > SB_OLDEST_API) {
        declared->api = api < INT_MAX ? (int)api : INT_MAX;
        declared->finishes = lua_rawgeti(lua, -3, 3) == LUA_TFUNCTION;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_OPTIONS);
        sb_read_declared_options(lua, -1, declared);
    }
    return SB_OK;
}

static _Noreturn void refuse_result(sb_sandbox *sandbox, const sb_phrase *complaint) {
    sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE, "%s returned %s", sandbox->callback,
             complaint->text);
}

static _Noreturn void refuse_move(sb_sandbox *sandbox, const sb_refusal *refusal) {
    sb_error why;
    sb_refusal_fail(refusal, &why);
    sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE, "%s made an illegal move: %s",
             sandbox->callback, why.message);
}

static void call_with_view(lua_State *lua, int results) {
    sb_push_view(lua);
    lua_call(lua, 1, results);
}

static void add_target(sb_sandbox *sandbox, sb_cell cell) {
    sb_volley *volley = &sandbox->action->volley;
    sb_refusal refusal;
    if (!sb_view_check_target(sandbox->view, volley, cell, &refusal)) {
        refuse_move(sandbox, &refusal);
    }
    volley->cells[volley->count++] = cell;
}

static void add_list_of_targets(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    sb_volley listed;
    sb_phrase complaint;
    if (!sb_read_cells(lua, -1, listed.cells, &listed.count, &complaint)) {
        refuse_result(sandbox, &complaint);
    }
    if (listed.count == 0) {
        refuse_result(sandbox, &(sb_phrase){"an empty list; it must call at least one cell"});
    }
    for (int i = 0; i < listed.count; i++) {
        add_target(sandbox, listed.cells[i]);
    }
}

static sb_cell returned_cell(lua_State *lua) {
    sb_cell cell;
    sb_phrase complaint;
    if (!sb_read_cell(lua, -1, &cell, &complaint)) {
        refuse_result(sb_sandbox_of(lua), &complaint);
    }
    return cell;
}

static void ask_fire(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    do {
        push_callback(lua, SB_WORD_FIRE);
        call_with_view(lua, 1);
        if (lua_istable(lua, -1)) {
            add_list_of_targets(lua);
        } else {
            add_target(sandbox, returned_cell(lua));
        }
        lua_pop(lua, 1);
    } while (sandbox->action->volley.count < sandbox->view->required);
}

static void ask_place(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (push_callback(lua, SB_WORD_PLACE) == LUA_TNIL) {
        return;
    }
    call_with_view(lua, 2);
    sb_phrase complaint;
    if (!sb_read_layout(lua, -2, -1, &sandbox->action->layout, &complaint)) {
        refuse_result(sandbox, &complaint);
    }
    sb_refusal refusal;
    if (!sb_fleet_check_part(sandbox->view->rules, &sandbox->action->layout, &refusal)) {
        refuse_move(sandbox, &refusal);
    }
}

static void ask_reveal(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    if (push_callback(lua, SB_WORD_REVEAL) != LUA_TNIL) {
        call_with_view(lua, 1);
    }
    if (lua_isnil(lua, -1)) {
        return;
    }
    sandbox->action->revealed = returned_cell(lua);
    sb_refusal refusal;
    if (!sb_view_check(sandbox->view, sandbox->action, &refusal)) {
        refuse_move(sandbox, &refusal);
    }
}

static int ask(lua_State *lua) {
    sb_move *action = sb_sandbox_of(lua)->action;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    switch (sb_sandbox_of(lua)->view->phase) {
    case SB_PLACING:
        action->kind = SB_MOVE_PLACE;
        sb_fleet_clear(&action->layout);
        ask_place(lua);
        break;
    case SB_REVEALING:
        action->kind = SB_MOVE_REVEAL;
        action->revealed = SB_NO_CELL;
        ask_reveal(lua);
        break;
    default:
        action->kind = SB_MOVE_FIRE;
        action->volley.count = 0;
        ask_fire(lua);
        break;
    }
    return 0;
}

static void run_with_view(sb_sandbox *sandbox, const sb_view *view, lua_CFunction body) {
    sandbox->view = view;
    sandbox->memory.lines_printed = 0;
    sandbox->memory.bytes_printed = 0;
    sandbox->memory.has_sampled = false;
    sandbox->player.note.text[0] = '\0';
    sandbox->player.note.has_heat = false;
    sb_meter_refill(sandbox, 0);
    sb_sandbox_run(sandbox, body);
}

sb_status sb_sandbox_act(sb_player *player, const sb_view *view, sb_move *action, sb_error *error) {
    sb_sandbox *sandbox = (sb_sandbox *)player;
    if (view->phase == SB_OVER) {
        return sb_refusal_fail(&(sb_refusal){.kind = SB_REFUSE_GAME_OVER}, error);
    }
    action->seat = view->seat;
    if (sandbox->outcome == SB_RAN) {
        sandbox->action = action;
        run_with_view(sandbox, view, ask);
    }
    if (sandbox->outcome == SB_OUT_OF_MEMORY) {
        return sb_fail_memory(error);
    }
    if (sandbox->outcome == SB_FORFEITED) {
        action->kind = SB_MOVE_FORFEIT;
        action->forfeit = sandbox->forfeit;
    }
    return SB_OK;
}

static int tell_end(lua_State *lua) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_position *game = sandbox->view->position;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    if (push_callback(lua, SB_WORD_FINISH) == LUA_TNIL) {
        return 0;
    }
    sb_push_view(lua);
    lua_pushstring(lua, game->drawn                           ? "drawn"
                        : game->winner == sandbox->view->seat ? "won"
                                                              : "lost");
    lua_setfield(lua, -2, "result");
    if (sandbox->shown) {
        sb_push_ships(lua, sandbox->shown->ships, sandbox->shown->ship_count);
        lua_setfield(lua, -2, "enemy_ships");
        sb_push_cells(lua, sandbox->shown->mines, sandbox->shown->mine_count);
        lua_setfield(lua, -2, "enemy_mines");
    }
    lua_call(lua, 1, 1);
    if (lua_isnil(lua, -1)) {
        return 0;
    }
    if (lua_type(lua, -1) != LUA_TSTRING) {
        sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE,
                 "finish returned %s, not a string or nil", sb_describe(lua, -1).text);
    }
    if (lua_rawlen(lua, -1) > SB_MAX_MEMORY) {
        sb_fault(sandbox, SB_FORFEIT_ILLEGAL, SB_NO_TRACE,
                 "finish returned %zu bytes, and a memory holds %d", (size_t)lua_rawlen(lua, -1),
                 SB_MAX_MEMORY);
    }
    sandbox->kept.bytes = lua_tolstring(lua, -1, &sandbox->kept.size);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    return 0;
}

sb_status sb_sandbox_finish(sb_player *player, const sb_view *view, const sb_fleet *enemy,
                            sb_memory *memory, sb_error *error) {
    sb_sandbox *sandbox = (sb_sandbox *)player;
    const bool alive = sandbox->outcome == SB_RAN && sandbox->launch.api >= 2;
    sandbox->shown = enemy;
    sandbox->kept = (sb_memory){0};
    if (alive) {
        run_with_view(sandbox, view, tell_end);
    }
    player->finish_failed = alive && sandbox->outcome == SB_FORFEITED;
    *memory = sandbox->outcome == SB_RAN ? sandbox->kept : (sb_memory){0};
    return sandbox->outcome == SB_OUT_OF_MEMORY ? sb_fail_memory(error) : SB_OK;
}
