#include "host/api/view_fields.h"

#include "host/api/options.h"
#include "host/api/values.h"
#include "host/api/view_history.h"
#include "host/api/view_rules.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"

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

static void push_labels(lua_State *lua, const sb_board *board) {
    lua_createtable(lua, board->afloat_count, 0);
    for (int i = 0; i < board->afloat_count; i++) {
        sb_push_label(lua, board->afloat_kinds[i]);
        lua_rawseti(lua, -2, i + 1);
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
        sb_push_sizes(lua, board->afloat, board->afloat_count);
    } else if (field == SB_WORD_AFLOAT_LABELS) {
        push_labels(lua, board);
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
        sb_push_rules(lua);
        break;
    case SB_WORD_HISTORY:
        sb_push_history(lua, sb_moment_events(lua, moment));
        break;
    case SB_WORD_OPTIONS:
        sb_push_options(lua);
        break;
    case SB_WORD_MEMORY:
        lua_pushlstring(lua, sb_sandbox_of(lua)->launch.memory.bytes,
                        sb_sandbox_of(lua)->launch.memory.size);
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
