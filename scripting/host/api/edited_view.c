/* Reading a view back, for the helpers. One that is untouched is taken from the game itself. */
#include "host/api/api.h"

#include <stdio.h>
#include <string.h>

enum { VIEW = 1, CELL_PRICE = 5 };
enum {
    MARKS = 1 << SB_WORD_ENEMY,
    SIZES = 1 << SB_WORD_AFLOAT,
    LABELS = 1 << SB_WORD_AFLOAT_LABELS
};

static void push_table_field(lua_State *lua, sb_word field) {
    sb_push_word(lua, field);
    if (lua_gettable(lua, VIEW) != LUA_TTABLE) {
        sb_refuse_value(lua, VIEW,
                        "view.%s is %s, not a table; pass the view, or an edited sea.copy of it",
                        sb_word_text(field), sb_describe(lua, -1).text);
    }
}

static void read_marks(lua_State *lua, uint8_t marks[SB_CELL_SLOTS]) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const int known_marks = sb_sandbox_of(lua)->plain_rules ? SB_MARK_SHOT : SB_MARK_COUNT;
    push_table_field(lua, SB_WORD_ENEMY);
    const int enemy = lua_gettop(lua);
    sb_charge(lua, sb_grid_cells(rules) * CELL_PRICE);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        lua_gettable(lua, enemy);
        const int mark = sb_which_word(lua, -1, SB_WORD_FIRST_MARK, known_marks);
        if (mark < 0) {
            sb_refuse_value(
                lua, VIEW,
                "view.enemy.%s is %s, not unknown, pending, water, miss, hit, sunk, mine%s",
                sb_cell_name(cell).text, sb_describe(lua, -1).text,
                known_marks == SB_MARK_COUNT ? ", revealed, shot or island" : " or revealed");
        }
        marks[cell] = (uint8_t)mark;
        lua_settop(lua, enemy);
    }
    lua_pop(lua, 1);
}

static int list_length(lua_State *lua, sb_word field, int most) {
    push_table_field(lua, field);
    const lua_Integer length = luaL_len(lua, -1);
    if (length > most) {
        sb_refuse_value(lua, VIEW, "view.%s has more than %d ships", sb_word_text(field), most);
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
            sb_refuse_value(lua, VIEW, "view.afloat[%d] is %s, not a length from 1 to %d", i + 1,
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

/* Counts each label of `afloat_labels`, which may be missing. */
static void read_labels(lua_State *lua, int listed[SB_MAX_SHIPS + 1]) {
    sb_push_word(lua, SB_WORD_AFLOAT_LABELS);
    const bool given = lua_gettable(lua, VIEW) != LUA_TNIL;
    lua_pop(lua, 1);
    if (!given) {
        return;
    }
    const sb_ruleset *rules = sb_rules_of(lua);
    for (int i = list_length(lua, SB_WORD_AFLOAT_LABELS, SB_MAX_SHIPS); i > 0; i--) {
        size_t size = 0;
        const char *text = lua_geti(lua, -1, i) == LUA_TSTRING ? lua_tolstring(lua, -1, &size) : "";
        sb_charge(lua, (uint64_t)rules->kind_count * (CELL_PRICE + size));
        const int label = sb_find_label(rules, text, size);
        if (label == SB_NO_KIND) {
            sb_refuse_value(lua, VIEW, "view.afloat_labels[%d] is %s, not a ship's label", i,
                            sb_describe(lua, -1).text);
        }
        listed[label]++;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

/* Gives each length afloat a kind: one with a listed label if it can, that is afloat in the game
 * if it can. */
static void choose_kinds(lua_State *lua, sb_board *board) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_view *game = sb_sandbox_of(lua)->view;
    int listed[SB_MAX_SHIPS + 1] = {0};
    int afloat[SB_MAX_SHIPS + 1] = {0};
    int chosen[SB_MAX_SHIPS + 1] = {0};
    if (!sb_sandbox_of(lua)->plain_rules) {
        read_labels(lua, listed);
    }
    for (int i = 0; game && i < game->enemy->afloat_count; i++) {
        afloat[game->enemy->afloat_kinds[i]]++;
    }
    sb_charge(lua, (uint64_t)board->afloat_count * (uint64_t)rules->kind_count);
    for (int i = 0; i < board->afloat_count; i++) {
        int best = SB_NO_KIND;
        for (int kind = 1, most = 0; kind <= rules->kind_count; kind++) {
            const sb_kind *ship = &rules->kinds[kind];
            const int merit = 1 + 2 * (listed[ship->label] > 0) + (chosen[kind] < afloat[kind]);
            if (ship->size == board->afloat[i] && chosen[kind] < ship->count && merit > most) {
                best = kind;
                most = merit;
            }
        }
        if (best == SB_NO_KIND) {
            sb_refuse_value(lua, VIEW, "view.afloat has more ships of length %d than the fleet",
                            board->afloat[i]);
        }
        chosen[best]++;
        listed[rules->kinds[best].label]--;
    }
    for (int kind = 1, i = 0; kind <= rules->kind_count; i += chosen[kind++]) {
        memset(board->afloat_kinds + i, kind, (size_t)chosen[kind]);
    }
}

const uint8_t *sb_check_marks(lua_State *lua, sb_board *scratch) {
    luaL_argexpected(lua, lua_istable(lua, VIEW), VIEW, "view");
    const sb_board *given = sb_untouched_board(lua, MARKS, scratch);
    if (!given) {
        read_marks(lua, scratch->marks);
    }
    return (given ? given : scratch)->marks;
}

static void read_board(lua_State *lua, sb_board *board, bool any_length) {
    sb_board scratch;
    memset(scratch.marks, 0, sizeof scratch.marks);
    memcpy(board->marks, sb_check_marks(lua, &scratch), sizeof board->marks);
    const sb_board *given = sb_untouched_board(lua, SIZES, &scratch);
    if (given) {
        board->afloat_count = given->afloat_count;
        memcpy(board->afloat, given->afloat, sizeof board->afloat);
        memcpy(board->afloat_kinds, given->afloat_kinds, sizeof board->afloat_kinds);
    } else {
        read_afloat(lua, board);
    }
    if (!any_length && !sb_untouched_board(lua, SIZES | LABELS, &scratch)) {
        choose_kinds(lua, board);
    }
}

const sb_board *sb_check_board(lua_State *lua, sb_board *board, bool any_length) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_charge(lua, sb_grid_cells(rules));
    const sb_board *given =
        sb_untouched_board(lua, MARKS | SIZES | (any_length ? 0 : LABELS), board);
    if (given && given != board) {
        return given;
    }
    if (!given) {
        *board = (sb_board){0};
        read_board(lua, board, any_length);
    }
    board->open_count = board->mines_found = board->sunk_count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        board->marks[cell] = (uint8_t)(mark == SB_MARK_PENDING ? SB_MARK_UNKNOWN : mark);
        board->open_count += sb_mark_is_open(sb_board_mark(board, cell));
        board->mines_found += mark == SB_MARK_MINE;
    }
    if (board->mines_found > rules->mine_count) {
        sb_refuse_value(lua, VIEW, "view.enemy shows %d mines, and the variant has %d",
                        board->mines_found, rules->mine_count);
    }
    return board;
}

/* From the list of cells on top, in any order. */
static sb_piece read_sunk_ship(lua_State *lua, int number) {
    sb_cell cells[SB_MAX_CELLS];
    char lead[32];
    snprintf(lead, sizeof lead, "view.sunk[%d] is ", number);
    const int count = sb_read_cells(lua, -1, (sb_origin){VIEW, lead, 0}, cells);
    sb_cell first = SB_NO_CELL;
    sb_cell last = 0;
    sb_cells set = {{0}};
    for (int i = 0; i < count; i++) {
        first = cells[i] < first ? cells[i] : first;
        last = cells[i] > last ? cells[i] : last;
        sb_cells_add(&set, cells[i]);
    }
    sb_piece ship = {0};
    const bool is_ship =
        count > 0 && (sb_sandbox_of(lua)->plain_rules ? sb_piece_between(first, last, &ship)
                                                      : sb_piece_of_cells(&set, &ship));
    if (!is_ship || ship.size != count) {
        sb_refuse_value(lua, VIEW, "view.sunk[%d] is not the cells of one ship", number);
    }
    sb_check_on_grid(lua, VIEW, ship);
    return ship;
}

void sb_check_sunk(lua_State *lua, sb_board *board) {
    board->sunk_count = list_length(lua, SB_WORD_SUNK, SB_MAX_SHIPS);
    if (board->sunk_count + board->afloat_count > SB_MAX_SHIPS) {
        sb_refuse_value(lua, VIEW, "view.sunk and view.afloat have more than %d ships",
                        SB_MAX_SHIPS);
    }
    for (int i = 0; i < board->sunk_count; i++) {
        lua_geti(lua, -1, i + 1);
        board->sunk[i] = read_sunk_ship(lua, i + 1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

/* The history still holds if the script has only supposed more about cells that are not shot. */
static bool only_supposes(const sb_ruleset *rules, const sb_board *board, const sb_board *real) {
    bool holds = board->afloat_count == real->afloat_count &&
                 memcmp(board->afloat_kinds, real->afloat_kinds, (size_t)real->afloat_count) == 0;
    for (sb_cell cell = 0; holds && sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        const sb_mark was = sb_board_mark(real, cell);
        const bool is_empty = mark == SB_MARK_MISS || mark == SB_MARK_WATER;
        holds = mark == was || (sb_mark_is_open(was) && mark == SB_MARK_HIT) ||
                (was == SB_MARK_UNKNOWN && (is_empty || mark == SB_MARK_REVEALED));
    }
    return holds;
}

static void suppose(sb_evidence *evidence, sb_cell cell, sb_mark mark) {
    const bool is_ship = mark == SB_MARK_HIT || mark == SB_MARK_REVEALED;
    sb_cells_add(is_ship ? &evidence->ship : &evidence->no_ship, cell);
    sb_cells_add(&evidence->no_mine, cell);
    if (mark == SB_MARK_HIT) {
        sb_cells_add(&evidence->shot, cell);
        evidence->cells[cell] = (sb_cell_evidence){.moment = SB_MAX_SHOTS, .answers = 1 << SB_HIT};
    }
}

const sb_evidence *sb_gather_evidence(lua_State *lua, const sb_board *board) {
    sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_ruleset *rules = sandbox->launch.rules;
    const sb_view *game = sandbox->view;
    sb_evidence *evidence = &sandbox->shared->evidence;
    sb_charge(lua, sb_grid_cells(rules) * CELL_PRICE);
    if (sandbox->plain_rules || !game ||
        (board != game->enemy && !only_supposes(rules, board, game->enemy))) {
        sb_evidence_of_marks(rules, board, evidence);
        return evidence;
    }
    sb_charge(lua, (uint64_t)(game->log->entry_count + game->log->shot_count) * CELL_PRICE);
    sb_evidence_of(game->position, sb_other_seat(game->seat), evidence);
    for (sb_cell cell = 0; board != game->enemy && sb_on_grid(rules, cell);
         cell = sb_next_cell(rules, cell)) {
        if (board->marks[cell] != game->enemy->marks[cell]) {
            suppose(evidence, cell, sb_board_mark(board, cell));
        }
    }
    return evidence;
}
