/* Asking a script for a move, checking what it returns, and telling it of the end. */
#include "host/api/api.h"

#include "rules/fleet.h"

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
        sb_push_callback(lua, SB_WORD_FIRE);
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
    if (sb_push_callback(lua, SB_WORD_PLACE) == LUA_TNIL) {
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
    if (sb_push_callback(lua, SB_WORD_REVEAL) != LUA_TNIL) {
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
    if (sandbox->view) {
        sandbox->player.last = (sb_budget){0};
    }
    sandbox->view = view;
    sandbox->lines_printed = 0;
    sandbox->bytes_printed = 0;
    sandbox->has_sampled = false;
    sandbox->player.note.text[0] = '\0';
    sandbox->player.note.has_heat = false;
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
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    if (sb_push_callback(lua, SB_WORD_FINISH) == LUA_TNIL) {
        return 0;
    }
    call_with_view(lua, 1);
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
    const bool alive = sandbox->outcome == SB_RAN && !sandbox->older.is_bare;
    sandbox->shown = enemy;
    sandbox->kept = (sb_memory){0};
    if (alive) {
        run_with_view(sandbox, view, tell_end);
    }
    player->finish_failed = alive && sandbox->outcome == SB_FORFEITED;
    *memory = sandbox->outcome == SB_RAN ? sandbox->kept : (sb_memory){0};
    return sandbox->outcome == SB_OUT_OF_MEMORY ? sb_fail_memory(error) : SB_OK;
}
