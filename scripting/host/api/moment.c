#include "host/api/moment.h"

#include "host/sandbox/meter.h"

enum { REPLAY_PRICE = 6 };

sb_moment sb_moment_now(const sb_sandbox *sandbox) {
    const sb_view *view = sandbox->view;
    return (sb_moment){.events = view->log->entry_count,
                       .pending = view->phase == SB_FIRING ? sandbox->action->volley.count : 0,
                       .required = view->required,
                       .allowance = view->allowance,
                       .placed = view->phase != SB_PLACING};
}

int sb_moment_events(lua_State *lua, const sb_moment *moment) {
    const int logged = sb_sandbox_of(lua)->view->log->entry_count;
    return moment->events < logged ? moment->events : logged;
}

static bool is_past(const sb_view *view, const sb_moment *moment) {
    return moment->events < view->log->entry_count;
}

int sb_moment_pending(lua_State *lua, const sb_moment *moment, sb_cell cells[SB_MAX_CELLS]) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_log *log = sandbox->view->log;
    int count = 0;
    if (is_past(sandbox->view, moment)) {
        const sb_entry *volley = &log->entries[moment->events];
        for (; count < moment->pending && count < volley->shot_count; count++) {
            cells[count] = log->shots[volley->first_shot + count].cell;
        }
    } else if (sandbox->view->phase == SB_FIRING) {
        for (; count < moment->pending && count < sandbox->action->volley.count; count++) {
            cells[count] = sandbox->action->volley.cells[count];
        }
    }
    return count;
}

static void replay_board(lua_State *lua, int events, sb_seat owner, sb_board *board) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    sb_charge(lua, (uint64_t)(events + view->log->shot_count) * REPLAY_PRICE);
    sb_board_start(board, view->rules);
    for (const sb_entry *entry = view->log->entries; entry < view->log->entries + events; entry++) {
        if (entry->kind == SB_MOVE_REVEAL && entry->seat == owner) {
            sb_board_reveal(board, entry->revealed);
        }
        const sb_reply *shots = view->log->shots + entry->first_shot;
        if (entry->seat == owner) {
            sb_board_note_backfires(board, view->rules, shots, entry->shot_count);
        } else {
            sb_board_note_volley(board, view->rules, shots, entry->shot_count);
        }
    }
}

const sb_board *sb_moment_own(lua_State *lua, const sb_moment *moment, sb_board *scratch) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    if (!is_past(view, moment)) {
        return view->own;
    }
    replay_board(lua, moment->events, view->seat, scratch);
    return scratch;
}

const sb_board *sb_moment_enemy(lua_State *lua, const sb_moment *moment, sb_board *scratch) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    if (is_past(view, moment)) {
        replay_board(lua, moment->events, sb_other_seat(view->seat), scratch);
    } else if (moment->pending > 0) {
        *scratch = *view->enemy;
    } else {
        return view->enemy;
    }
    sb_cell pending[SB_MAX_CELLS];
    const int count = sb_moment_pending(lua, moment, pending);
    for (int i = 0; i < count; i++) {
        scratch->marks[pending[i]] = SB_MARK_PENDING;
    }
    return scratch;
}
