#include "host/api/edited_view.h"

#include "host/api/values.h"
#include "host/api/view.h"
#include "host/sandbox/meter.h"
#include "host/sandbox/words.h"

#include <stdarg.h>
#include <string.h>

enum { VIEW = 1, CELL_PRICE = 5, MARKS = SB_MARK_COUNT };

static void refuse(lua_State *lua, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = lua_pushvfstring(lua, pattern, arguments);
    va_end(arguments);
    luaL_argerror(lua, VIEW, message);
}

static void push_table_field(lua_State *lua, sb_word field) {
    sb_push_word(lua, field);
    if (lua_gettable(lua, VIEW) != LUA_TTABLE) {
        refuse(lua, "view.%s is %s, not a table; pass the view, or an edited sea.copy of it",
               sb_word_text(field), sb_describe(lua, -1).text);
    }
}

static void read_marks(lua_State *lua, sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    push_table_field(lua, SB_WORD_ENEMY);
    const int enemy = lua_gettop(lua);
    sb_charge(lua, sb_grid_cells(rules) * CELL_PRICE);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        lua_gettable(lua, enemy);
        const int mark = sb_which_word(lua, -1, SB_WORD_FIRST_MARK, MARKS);
        if (mark < 0) {
            refuse(lua,
                   "view.enemy.%s is %s, not unknown, pending, water, miss, hit, sunk, mine or "
                   "revealed",
                   sb_cell_name(cell).text, sb_describe(lua, -1).text);
        }
        board->marks[cell] = (uint8_t)mark;
        lua_settop(lua, enemy);
    }
    lua_pop(lua, 1);
}

static int list_length(lua_State *lua, sb_word field, int most) {
    push_table_field(lua, field);
    const lua_Integer length = luaL_len(lua, -1);
    if (length > most) {
        refuse(lua, "view.%s has more than %d ships", sb_word_text(field), most);
    }
    sb_charge(lua, length > 0 ? (uint64_t)length * CELL_PRICE : 0);
    return length > 0 ? (int)length : 0;
}

static void read_afloat(lua_State *lua, sb_board *board) {
    board->afloat_count = list_length(lua, SB_WORD_AFLOAT, SB_MAX_SHIPS);
    for (int i = 0; i < board->afloat_count; i++) {
        const bool is_number = lua_geti(lua, -1, i + 1) == LUA_TNUMBER;
        const lua_Integer length = is_number ? lua_tointeger(lua, -1) : 0;
        if (length < 1 || length > SB_MAX_SIDE) {
            refuse(lua, "view.afloat[%d] is %s, not a length from 1 to %d", i + 1,
                   sb_describe(lua, -1).text, SB_MAX_SIDE);
        }
        int at = i;
        for (; at > 0 && board->afloat[at - 1] < length; at--) {
            board->afloat[at] = board->afloat[at - 1];
        }
        board->afloat[at] = (uint8_t)length;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void sb_check_board(lua_State *lua, sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    luaL_argexpected(lua, lua_istable(lua, VIEW), VIEW, "view");
    sb_charge(lua, sb_grid_cells(rules));
    *board = (sb_board){0};
    sb_board given;
    if (sb_untouched_board(lua, VIEW, SB_WORD_ENEMY, &given)) {
        memcpy(board->marks, given.marks, sizeof board->marks);
    } else {
        read_marks(lua, board);
    }
    if (sb_untouched_board(lua, VIEW, SB_WORD_AFLOAT, &given)) {
        board->afloat_count = given.afloat_count;
        memcpy(board->afloat, given.afloat, (size_t)given.afloat_count);
    } else {
        read_afloat(lua, board);
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (board->marks[cell] == SB_MARK_PENDING) {
            board->marks[cell] = SB_MARK_UNKNOWN;
        }
        board->open_count += sb_mark_is_open(sb_board_mark(board, cell));
        board->mines_found += board->marks[cell] == SB_MARK_MINE;
    }
    if (board->mines_found > rules->mine_count) {
        refuse(lua, "view.enemy shows %d mines, and the variant has %d", board->mines_found,
               rules->mine_count);
    }
}

/* From the list of cells on top, in any order. */
static sb_piece read_sunk_ship(lua_State *lua, int number) {
    sb_cell cells[SB_MAX_CELLS];
    int count;
    sb_phrase complaint;
    if (!sb_read_cells(lua, -1, cells, &count, &complaint)) {
        refuse(lua, "view.sunk[%d] is %s", number, complaint.text);
    }
    sb_cell first = SB_NO_CELL;
    sb_cell last = 0;
    for (int i = 0; i < count; i++) {
        first = cells[i] < first ? cells[i] : first;
        last = cells[i] > last ? cells[i] : last;
    }
    sb_piece ship = {0};
    if (count == 0 || !sb_piece_between(first, last, &ship) || ship.size != count) {
        refuse(lua, "view.sunk[%d] is not the cells of one ship", number);
    }
    sb_check_on_grid(lua, VIEW, ship);
    return ship;
}

void sb_check_sunk(lua_State *lua, sb_board *board) {
    board->sunk_count = list_length(lua, SB_WORD_SUNK, SB_MAX_SHIPS);
    if (board->sunk_count + board->afloat_count > SB_MAX_SHIPS) {
        refuse(lua, "view.sunk and view.afloat have more than %d ships", SB_MAX_SHIPS);
    }
    for (int i = 0; i < board->sunk_count; i++) {
        lua_geti(lua, -1, i + 1);
        board->sunk[i] = read_sunk_ship(lua, i + 1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}
