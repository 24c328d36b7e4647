/* Asking a script for a move, checking what it returns, and telling it of the end. */
#include "host/api/api.h"

#include "rules/fleet.h"

/* False if the script has no such function, which only `fire` must. */
static bool call_with_view(lua_State *lua, sb_word callback, int results) {
    if (sb_push_callback(lua, callback) == LUA_TNIL && callback != SB_WORD_FIRE) {
        return false;
    }
    sb_push_view(lua);
    lua_call(lua, 1, results);
    return true;
}

static void ask_fire(lua_State *lua, const sb_view *view, sb_volley *volley) {
    do {
        call_with_view(lua, SB_WORD_FIRE, 1);
        sb_cell cells[SB_MAX_CELLS];
        int count = 1;
        if (!lua_istable(lua, -1)) {
            cells[0] = sb_read_cell(lua, -1, SB_RETURNED);
        } else if ((count = sb_read_cells(lua, -1, SB_RETURNED, cells)) == 0) {
            sb_refuse_value(lua, SB_RESULT, "an empty list; it must call at least one cell");
        }
        for (int i = 0; i < count; i++) {
            sb_refusal refusal;
            if (!sb_view_check_target(view, volley, cells[i], &refusal)) {
                sb_refuse_by_rules(lua, SB_RESULT, &refusal);
            }
            volley->cells[volley->count++] = cells[i];
        }
        lua_pop(lua, 1);
    } while (volley->count < view->required);
}

static void ask_place(lua_State *lua, const sb_view *view, sb_fleet *layout) {
    if (call_with_view(lua, SB_WORD_PLACE, 2)) {
        sb_read_layout(lua, layout);
        sb_refusal refusal;
        if (!sb_fleet_check_part(view->rules, layout, &refusal)) {
            sb_refuse_by_rules(lua, SB_RESULT, &refusal);
        }
    }
}

static void ask_reveal(lua_State *lua, const sb_view *view, sb_move *action) {
    if (call_with_view(lua, SB_WORD_REVEAL, 1) && !lua_isnil(lua, -1)) {
        action->revealed = sb_read_cell(lua, -1, SB_RETURNED);
        sb_refusal refusal;
        if (!sb_view_check(view, action, &refusal)) {
            sb_refuse_by_rules(lua, SB_RESULT, &refusal);
        }
    }
}

static int ask(lua_State *lua) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    sb_move *action = sb_sandbox_of(lua)->action;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_SCRIPT);
    switch (view->phase) {
    case SB_PLACING:
        action->kind = SB_MOVE_PLACE;
        sb_fleet_clear(&action->layout);
        ask_place(lua, view, &action->layout);
        break;
    case SB_REVEALING:
        action->kind = SB_MOVE_REVEAL;
        action->revealed = SB_NO_CELL;
        ask_reveal(lua, view, action);
        break;
    default:
        action->kind = SB_MOVE_FIRE;
        action->volley.count = 0;
        ask_fire(lua, view, &action->volley);
        break;
    }
    return 0;
}

static void run_with_view(sb_sandbox *sandbox, const sb_view *view, lua_CFunction body) {
    if (sandbox->view) {
        sandbox->player.last = 0;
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
    if (!call_with_view(lua, SB_WORD_FINISH, 1) || lua_isnil(lua, -1)) {
        return 0;
    }
    if (lua_type(lua, -1) != LUA_TSTRING) {
        sb_refuse_value(lua, SB_RESULT, "%s, not a string or nil", sb_describe(lua, -1).text);
    }
    if (lua_rawlen(lua, -1) > SB_MAX_MEMORY) {
        sb_refuse_value(lua, SB_RESULT, "%zu bytes, and a memory holds %d",
                        (size_t)lua_rawlen(lua, -1), SB_MAX_MEMORY);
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
