/* The `view` table. A field is built when it is first read, since most scripts read few. */
#include "host/api/api.h"

#include "rules/names.h"

#include <limits.h>
#include <string.h>

enum { REPLAY_PRICE = 6, KEY_PRICE = 10, TABLE_PRICE = 20 };

/* Where the game stood when a view was made. The log only grows, so a view that a script has kept
 * can still be filled in as it was then. */
typedef struct game_point {
    int events;  /* in the log */
    int pending; /* cells of the next volley */
    int required;
    int allowance;
    bool placed;
} game_point;

/* Kept in a lazy table under a key that no script can make. */
typedef struct stamp {
    game_point point;
    unsigned settled; /* a bit for each field that has been built or assigned, or is absent */
} stamp;

enum { EVENT_BITS = 14, CELL_BITS = 10 };
_Static_assert(SB_MAX_EVENTS < 1 << EVENT_BITS && SB_MAX_CELLS < 1 << CELL_BITS &&
                   SB_FIELD_COUNT + EVENT_BITS + 3 * CELL_BITS + 1 <= 64,
               "a stamp fits");

static void write_stamp(lua_State *lua, int table, stamp value) {
    uint64_t bits = value.settled;
    bits = bits << EVENT_BITS | (uint64_t)value.point.events;
    bits = bits << CELL_BITS | (uint64_t)value.point.pending;
    bits = bits << CELL_BITS | (uint64_t)value.point.required;
    bits = bits << CELL_BITS | (uint64_t)value.point.allowance;
    bits = bits << 1 | value.point.placed;
    lua_pushinteger(lua, (lua_Integer)bits);
    lua_rawsetp(lua, table, NULL);
}

static int take_bits(uint64_t *bits, int count) {
    const int taken = (int)(*bits & ((1U << count) - 1));
    *bits >>= count;
    return taken;
}

static stamp read_stamp(lua_State *lua, int table) {
    lua_rawgetp(lua, table, NULL);
    uint64_t bits = (uint64_t)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    stamp value;
    value.point.placed = take_bits(&bits, 1);
    value.point.allowance = take_bits(&bits, CELL_BITS);
    value.point.required = take_bits(&bits, CELL_BITS);
    value.point.pending = take_bits(&bits, CELL_BITS);
    value.point.events = take_bits(&bits, EVENT_BITS);
    value.settled = (unsigned)bits;
    return value;
}

/* The entries of the log that had been made. */
static int events_at(lua_State *lua, const game_point *point) {
    const int logged = sb_sandbox_of(lua)->view->log->entry_count;
    return point->events < logged ? point->events : logged;
}

static bool is_past(const sb_view *view, const game_point *point) {
    return point->events < view->log->entry_count;
}

/* Returns how many. */
static int pending_at(lua_State *lua, const game_point *point, sb_cell cells[SB_MAX_CELLS]) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_log *log = sandbox->view->log;
    int count = 0;
    if (is_past(sandbox->view, point)) {
        const sb_entry *volley = &log->entries[point->events];
        for (; count < point->pending && count < volley->shot_count; count++) {
            cells[count] = log->shots[volley->first_shot + count].cell;
        }
    } else if (sandbox->view->phase == SB_FIRING) {
        for (; count < point->pending && count < sandbox->action->volley.count; count++) {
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

/* These two return the game's own board where that will do, and else fill `scratch`. */
static const sb_board *own_board_at(lua_State *lua, const game_point *point, sb_board *scratch) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    if (!is_past(view, point)) {
        return view->own;
    }
    replay_board(lua, point->events, view->seat, scratch);
    return scratch;
}

/* It has the pending cells marked. */
static const sb_board *enemy_board_at(lua_State *lua, const game_point *point, sb_board *scratch) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    if (is_past(view, point)) {
        replay_board(lua, point->events, sb_other_seat(view->seat), scratch);
    } else if (point->pending > 0) {
        *scratch = *view->enemy;
    } else {
        return view->enemy;
    }
    sb_cell pending[SB_MAX_CELLS];
    const int count = pending_at(lua, point, pending);
    for (int i = 0; i < count; i++) {
        scratch->marks[pending[i]] = SB_MARK_PENDING;
    }
    return scratch;
}

/* These two set a field of the table on top. */
static void set_text(lua_State *lua, const char *key, const char *text) {
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_integer(lua_State *lua, const char *key, int number) {
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static void push_sizes(lua_State *lua, const uint8_t *sizes, int count) {
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, sizes[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* ---- view.history ---- */

/* What is told of the ship that was struck. */
static void set_ship(lua_State *lua, const sb_reply *reply) {
    if (reply->label != SB_NO_KIND && !sb_sandbox_of(lua)->older.lacks_format_2) {
        sb_push_label(lua, reply->label);
        lua_setfield(lua, -2, "label");
    }
    if (reply->ship.size > 0) {
        sb_push_ship_cells(lua, reply->ship);
        lua_setfield(lua, -2, "ship");
    }
}

/* What a volley's totals say of each cell that they answer for. */
static sb_mark pooled_mark(const sb_reply *replies, int count) {
    bool missed = false;
    bool struck = false;
    for (int i = 0; i < count; i++) {
        missed |= replies[i].pooled && replies[i].answer == SB_MISS;
        struck |= replies[i].pooled && replies[i].answer != SB_MISS;
    }
    return !struck ? SB_MARK_MISS : missed ? SB_MARK_SHOT : SB_MARK_HIT;
}

static void push_shots(lua_State *lua, const sb_reply *replies, int count) {
    const sb_mark pooled = pooled_mark(replies, count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        const sb_reply *reply = &replies[i];
        lua_createtable(lua, 0, 2);
        sb_push_cell(lua, sb_rules_of(lua), reply->cell);
        lua_setfield(lua, -2, "cell");
        set_text(lua, "answer",
                 reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer]);
        if (reply->backfire != SB_UNFIRED) {
            set_text(lua, "backfire", sb_answer_words[reply->backfire]);
        }
        if (!reply->pooled) {
            set_ship(lua, reply);
        }
        lua_rawseti(lua, -2, i + 1);
    }
}

static void push_totals(lua_State *lua, const sb_reply *replies, int count) {
    sb_charge(lua, TABLE_PRICE * (uint64_t)count);
    lua_createtable(lua, count, 0);
    for (int i = 0, listed = 0; i < count; i++) {
        if (replies[i].pooled) {
            lua_createtable(lua, 0, 1);
            set_text(lua, "answer", sb_answer_words[replies[i].answer]);
            set_ship(lua, &replies[i]);
            lua_rawseti(lua, -2, ++listed);
        }
    }
}

static void push_event(lua_State *lua, const sb_view *view, const sb_entry *entry) {
    sb_charge(lua, TABLE_PRICE * (uint64_t)(1 + entry->shot_count));
    lua_createtable(lua, 0, 3);
    set_text(lua, "by", entry->seat == view->seat ? "me" : "enemy");
    set_text(lua, "kind", sb_move_words[entry->kind]);
    if (entry->kind == SB_MOVE_REVEAL) {
        sb_push_cell(lua, view->rules, entry->revealed);
        lua_setfield(lua, -2, "cell");
        return;
    }
    const sb_reply *replies = view->log->shots + entry->first_shot;
    push_shots(lua, replies, entry->shot_count);
    lua_setfield(lua, -2, "shots");
    if (view->rules->totals) {
        push_totals(lua, replies, entry->shot_count);
        lua_setfield(lua, -2, "totals");
    }
}

static void push_history(lua_State *lua, int events) {
    const sb_view *view = sb_sandbox_of(lua)->view;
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

/* ---- view.rules ---- */

static void push_scalar(lua_State *lua, const sb_rule *rule, sb_seat seat) {
    const int value = sb_rule_get_for(rule, sb_rules_of(lua), seat);
    const sb_choice *choice = sb_rule_choice(rule, value);
    if (!choice) {
        lua_pushinteger(lua, value);
    } else if (strcmp(choice->word, "false") == 0 || strcmp(choice->word, "true") == 0) {
        lua_pushboolean(lua, choice->word[0] == 't');
    } else {
        lua_pushstring(lua, choice->word);
    }
}

static void push_letters(lua_State *lua, const uint32_t *letters) {
    lua_createtable(lua, sb_rules_of(lua)->width, 0);
    for (int column = 0; column < sb_rules_of(lua)->width; column++) {
        lua_pushfstring(lua, "%U", letters[column] ? (long)letters[column] : 'A' + (long)column);
        lua_rawseti(lua, -2, column + 1);
    }
}

/* The rows of a variant file's `shape`. */
static void push_shape(lua_State *lua, sb_piece shape) {
    lua_createtable(lua, shape.height, 0);
    for (int row = 0; row < shape.height; row++) {
        char text[SB_MAX_SIDE];
        for (int column = 0; column < shape.width; column++) {
            text[column] = sb_piece_has(shape, sb_cell_at(column, row)) ? 'X' : '.';
        }
        lua_pushlstring(lua, text, shape.width);
        lua_rawseti(lua, -2, row + 1);
    }
}

static void push_ships(lua_State *lua, const sb_ruleset *rules) {
    lua_createtable(lua, rules->ship_count, 0);
    for (int i = 0; i < rules->ship_count; i++) {
        const sb_kind *kind = &rules->kinds[rules->fleet_kinds[i]];
        lua_createtable(lua, 0, 2);
        set_integer(lua, "size", kind->size);
        sb_push_label(lua, kind->label);
        lua_setfield(lua, -2, "label");
        if (kind->name[0]) {
            set_text(lua, "name", kind->name);
        }
        if (kind->shape.size > 0) {
            push_shape(lua, kind->shape);
            lua_setfield(lua, -2, "shape");
        }
        lua_rawseti(lua, -2, i + 1);
    }
}

/* In the table on top. */
static void set_rule(lua_State *lua, const sb_rule *rule) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_cell cells[SB_MAX_CELLS];
    switch (rule->type) {
    case SB_RULE_GRID:
        set_integer(lua, "width", rules->width);
        set_integer(lua, "height", rules->height);
        return;
    case SB_RULE_FLEET:
        push_sizes(lua, rules->fleet, rules->ship_count);
        break;
    case SB_RULE_SCALAR:
        push_scalar(lua, rule, sb_sandbox_of(lua)->view->seat);
        break;
    case SB_RULE_CELLS:
        sb_push_cells(lua, cells, sb_cells_list(sb_rule_field(rule, rules), cells));
        break;
    case SB_RULE_LETTERS:
        push_letters(lua, sb_rule_field(rule, rules));
        break;
    }
    lua_setfield(lua, -2, sb_rule_member(rule));
}

/* Where the seats may differ, it has the script's own value, and `enemy` has the other. */
static void push_rules(lua_State *lua) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    const int format = sandbox->older.lacks_format_2   ? 1
                       : sandbox->older.lacks_format_3 ? 2
                                                       : INT_MAX;
    lua_createtable(lua, 0, format == 1 ? 7 : 16);
    const int table = lua_gettop(lua);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (rule->format <= format) {
            sb_charge(lua, KEY_PRICE);
            if (rule->group) {
                luaL_getsubtable(lua, table, rule->group);
            }
            set_rule(lua, rule);
        }
        if (rule->by_seat && !sandbox->older.lacks_format_3) {
            luaL_getsubtable(lua, table, "enemy");
            push_scalar(lua, rule, sb_other_seat(sandbox->view->seat));
            lua_setfield(lua, -2, rule->key);
        }
        lua_settop(lua, table);
    }
    if (format > 1) {
        push_ships(lua, sb_rules_of(lua));
        lua_setfield(lua, table, "ships");
    }
}

/* ---- The other fields ---- */

static void push_marks(lua_State *lua, const sb_ruleset *rules, const sb_board *board) {
    sb_charge(lua, sb_grid_cells(rules) * 4);
    lua_createtable(lua, 0, rules->width * rules->height);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        sb_push_word(lua, (sb_word)(SB_WORD_FIRST_MARK + board->marks[cell]));
        lua_rawset(lua, -3);
    }
}

static void push_targets(lua_State *lua, const sb_board *board) {
    /* No branch on a mark: which cells are open is as good as random. */
    static const uint8_t is_open[SB_MARK_COUNT] = {[SB_MARK_UNKNOWN] = 1, [SB_MARK_REVEALED] = 1};
    const sb_ruleset *rules = sb_rules_of(lua);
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

static void push_enemy_field(lua_State *lua, const game_point *point, sb_word field) {
    sb_board scratch;
    const sb_board *board = enemy_board_at(lua, point, &scratch);
    if (field == SB_WORD_TARGETS) {
        push_targets(lua, board);
    } else if (field == SB_WORD_ENEMY) {
        push_marks(lua, sb_rules_of(lua), board);
    } else if (field == SB_WORD_AFLOAT) {
        push_sizes(lua, board->afloat, board->afloat_count);
    } else if (field == SB_WORD_AFLOAT_LABELS) {
        push_labels(lua, board);
    } else {
        push_sunk(lua, board);
    }
}

/* nil where there is no limit. */
static void push_shots_left(lua_State *lua, const game_point *point, sb_seat seat) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    int left = sb_shots_left(&view->position->turns, view->rules, seat);
    if (left == INT_MAX) {
        lua_pushnil(lua);
        return;
    }
    for (int i = point->events; i < view->log->entry_count; i++) {
        left += view->log->entries[i].seat == seat ? view->log->entries[i].shot_count : 0;
    }
    lua_pushinteger(lua, left - (seat == view->seat ? point->pending : 0));
}

/* Every table in it is new. */
static void push_field(lua_State *lua, const game_point *point, sb_word field) {
    const sb_view *view = sb_sandbox_of(lua)->view;
    sb_board scratch;
    sb_cell cells[SB_MAX_CELLS];
    switch (field) {
    case SB_WORD_SHOTS:
        lua_pushinteger(lua, point->required - point->pending);
        break;
    case SB_WORD_ALLOWANCE:
        lua_pushinteger(lua, point->allowance - point->pending);
        break;
    case SB_WORD_SHOTS_LEFT:
        push_shots_left(lua, point, view->seat);
        break;
    case SB_WORD_ENEMY_SHOTS_LEFT:
        push_shots_left(lua, point, sb_other_seat(view->seat));
        break;
    case SB_WORD_PENDING:
        sb_push_cells(lua, cells, pending_at(lua, point, cells));
        break;
    case SB_WORD_RULES:
        push_rules(lua);
        break;
    case SB_WORD_HISTORY:
        push_history(lua, events_at(lua, point));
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
        push_marks(lua, view->rules, own_board_at(lua, point, &scratch));
        break;
    case SB_WORD_OWN_SHIPS:
        sb_push_ships(lua, view->layout->ships, point->placed ? view->layout->ship_count : 0);
        break;
    case SB_WORD_OWN_MINES:
        sb_push_cells(lua, view->layout->mines, point->placed ? view->layout->mine_count : 0);
        break;
    default:
        push_enemy_field(lua, point, field);
        break;
    }
}

/* ---- Filling a table in when it is read ---- */

/* From here on it is a plain table. */
static void complete(lua_State *lua, int index) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const stamp value = read_stamp(lua, index);
    for (int field = 0; field < SB_FIELD_COUNT; field++) {
        if (!(value.settled >> field & 1U)) {
            sb_push_word(lua, (sb_word)field);
            push_field(lua, &value.point, (sb_word)field);
            lua_rawset(lua, index);
        }
    }
    lua_pushnil(lua);
    lua_rawsetp(lua, index, NULL);
    lua_pushnil(lua);
    lua_setmetatable(lua, index);
}

/* For the key at index 2 of the view at index 1: the field if it is yet to be built, else -1. From
 * then on it counts as built. */
static int settle_field(lua_State *lua, stamp value) {
    const int field = sb_which_word(lua, 2, 0, SB_FIELD_COUNT);
    if (field < 0 || value.settled >> field & 1U) {
        return -1;
    }
    value.settled |= 1U << field;
    write_stamp(lua, 1, value);
    return field;
}

static int on_index(lua_State *lua) {
    const stamp value = read_stamp(lua, 1);
    const int field = settle_field(lua, value);
    if (field < 0) {
        return 0;
    }
    push_field(lua, &value.point, (sb_word)field);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
}

static int on_new_index(lua_State *lua) {
    settle_field(lua, read_stamp(lua, 1));
    lua_rawset(lua, 1);
    return 0;
}

void sb_open_views(lua_State *lua) {
    static const luaL_Reg events[] = {
        {"__index", on_index}, {"__newindex", on_new_index}, {NULL, NULL}};
    luaL_newlibtable(lua, events);
    luaL_setfuncs(lua, events, 0);
    sb_sandbox_of(lua)->lazy_metatable = lua_topointer(lua, -1);
    sb_sandbox_of(lua)->complete_lazy = complete;
    lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_LAZY_METATABLE);
}

void sb_push_view(lua_State *lua) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_view *view = sandbox->view;
    const game_point now = {.events = view->log->entry_count,
                            .pending = view->phase == SB_FIRING ? sandbox->action->volley.count : 0,
                            .required = view->required,
                            .allowance = view->allowance,
                            .placed = view->phase != SB_PLACING};
    const bool has_memory = !sandbox->older.is_bare && sandbox->launch.memory.bytes;
    const unsigned absent = (sandbox->older.lacks_format_2 ? 1U << SB_WORD_AFLOAT_LABELS : 0) |
                            (sandbox->older.is_bare ? 1U << SB_WORD_OPTIONS : 0) |
                            (has_memory ? 0 : 1U << SB_WORD_MEMORY);
    lua_createtable(lua, 0, 4);
    write_stamp(lua, -2, (stamp){.point = now, .settled = absent});
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_LAZY_METATABLE);
    lua_setmetatable(lua, -2);
}

const sb_board *sb_untouched_board(lua_State *lua, int index, sb_word field, sb_board *scratch) {
    if (!sb_is_lazy(lua, index)) {
        return NULL;
    }
    const stamp value = read_stamp(lua, index);
    return value.settled >> field & 1U ? NULL : enemy_board_at(lua, &value.point, scratch);
}
