#include "host/api/view_fields.h"

#include "host/api/values.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"

static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_integer(lua_State *lua, const char *key, int number) {
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static void push_lengths(lua_State *lua, const uint8_t *lengths, int count) {
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, lengths[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

static void push_rules(lua_State *lua, const sb_ruleset *rules) {
    lua_createtable(lua, 0, 7);
    set_integer(lua, "width", rules->width);
    set_integer(lua, "height", rules->height);
    push_lengths(lua, rules->fleet, rules->ship_count);
    lua_setfield(lua, -2, "fleet");
    set_text(lua, "touching", sb_touching_words[rules->touching]);
    if (rules->salvo == SB_SALVO_OFF) {
        lua_pushboolean(lua, false);
    } else if (rules->salvo == SB_SALVO_SHIPS) {
        lua_pushliteral(lua, "ships");
    } else {
        lua_pushinteger(lua, rules->salvo);
    }
    lua_setfield(lua, -2, "salvo");
    lua_pushboolean(lua, rules->shoot_again);
    lua_setfield(lua, -2, "shoot_again");
    lua_createtable(lua, 0, 2);
    set_integer(lua, "count", rules->mine_count);
    set_text(lua, "effect", sb_mine_effect_words[rules->mine_effect]);
    lua_setfield(lua, -2, "mines");
}

static void push_marks(lua_State *lua, const sb_ruleset *rules, const sb_board *board) {
    sb_charge(lua, sb_grid_cells(rules) * 4);
    lua_createtable(lua, 0, rules->width * rules->height);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        sb_push_word(lua, (sb_word)(SB_WORD_FIRST_MARK + board->marks[cell]));
        lua_rawset(lua, -3);
    }
}

static void push_targets(lua_State *lua, const sb_ruleset *rules, const sb_board *board) {
    /* No branch on a mark: which cells are open is as good as random. */
    static const uint8_t is_open[SB_MARK_COUNT] = {[SB_MARK_UNKNOWN] = 1, [SB_MARK_REVEALED] = 1};
    sb_cell cells[SB_MAX_CELLS];
    size_t count = 0;
    for (int row = 0; row < rules->height; row++) {
        const size_t end = sb_cell_at(rules->width, row);
        for (size_t cell = sb_cell_at(0, row); cell < end; cell++) {
            cells[count] = (sb_cell)cell;
            count += is_open[board->marks[cell]];
        }
    }
    sb_charge(lua, sb_grid_cells(rules) / 4);
    sb_push_cells(lua, cells, (int)count);
}

static void push_sunk(lua_State *lua, const sb_board *board) {
    lua_createtable(lua, board->sunk_count, 0);
    for (int i = 0; i < board->sunk_count; i++) {
        sb_push_ship_cells(lua, board->sunk[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

static void push_shot(lua_State *lua, const sb_reply *shot) {
    lua_createtable(lua, 0, 2);
    sb_push_cell(lua, sb_rules_of(lua), shot->cell);
    lua_setfield(lua, -2, "cell");
    set_text(lua, "answer", sb_answer_words[shot->answer]);
    if (shot->backfire != SB_UNFIRED) {
        set_text(lua, "backfire", sb_answer_words[shot->backfire]);
    }
    if (shot->ship.size > 0) {
        sb_push_ship_cells(lua, shot->ship);
        lua_setfield(lua, -2, "ship");
    }
}

static void push_event(lua_State *lua, const sb_view *view, const sb_entry *entry) {
    sb_charge(lua, 20 * (uint64_t)(1 + entry->shot_count));
    lua_createtable(lua, 0, 3);
    set_text(lua, "by", entry->seat == view->seat ? "me" : "enemy");
    set_text(lua, "kind", sb_move_words[entry->kind]);
    if (entry->kind == SB_MOVE_REVEAL) {
        sb_push_cell(lua, view->rules, entry->revealed);
        lua_setfield(lua, -2, "cell");
        return;
    }
    lua_createtable(lua, entry->shot_count, 0);
    for (int i = 0; i < entry->shot_count; i++) {
        push_shot(lua, &view->log->shots[entry->first_shot + i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "shots");
}

static void push_history(lua_State *lua, const sb_view *view, int events) {
    sb_charge(lua, (uint64_t)events);
    lua_createtable(lua, events, 0);
    int count = 0;
    for (const sb_entry *entry = view->log->entries; entry < view->log->entries + events; entry++) {
        if (entry->kind == SB_MOVE_FIRE || entry->kind == SB_MOVE_REVEAL) {
            push_event(lua, view, entry);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

static void push_pending(lua_State *lua, const sb_moment *moment) {
    sb_cell cells[SB_MAX_CELLS];
    sb_push_cells(lua, cells, sb_moment_pending(lua, moment, cells));
}

static void push_enemy_field(lua_State *lua, const sb_board *board, sb_word field) {
    if (field == SB_WORD_TARGETS) {
        push_targets(lua, sb_rules_of(lua), board);
    } else if (field == SB_WORD_ENEMY) {
        push_marks(lua, sb_rules_of(lua), board);
    } else if (field == SB_WORD_AFLOAT) {
        push_lengths(lua, board->afloat, board->afloat_count);
    } else {
        push_sunk(lua, board);
    }
}

void sb_push_field(lua_State *lua, const sb_moment *moment, sb_word field) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    sb_board scratch;
    switch (field) {
    case SB_WORD_SHOTS:
        lua_pushinteger(lua, moment->required - moment->pending);
        break;
    case SB_WORD_ALLOWANCE:
        lua_pushinteger(lua, moment->allowance - moment->pending);
        break;
    case SB_WORD_PENDING:
        push_pending(lua, moment);
        break;
    case SB_WORD_RULES:
        push_rules(lua, view->rules);
        break;
    case SB_WORD_HISTORY:
        push_history(lua, view, sb_moment_events(lua, moment));
        break;
    case SB_WORD_SEAT:
        lua_pushstring(lua, sb_seat_words[view->seat]);
        break;
    case SB_WORD_OWN:
        push_marks(lua, view->rules, sb_moment_own(lua, moment, &scratch));
        break;
    case SB_WORD_OWN_SHIPS:
        sb_push_ships(lua, view->layout->ships, moment->placed ? view->layout->ship_count : 0);
        break;
    case SB_WORD_OWN_MINES:
        sb_push_cells(lua, view->layout->mines, moment->placed ? view->layout->mine_count : 0);
        break;
    default:
        push_enemy_field(lua, sb_moment_enemy(lua, moment, &scratch), field);
        break;
    }
}
