/* The view: a table for scripts, and JSON for programs. A field of the table is built when it is
 * first read, since most scripts read few. */
#include "host/api/api.h"

#include "base/utf8.h"
#include "host/host.h"
#include "rules/names.h"

#include <limits.h>
#include <string.h>

enum { REPLAY_PRICE = 6, NAME_PRICE = 8, KEY_PRICE = 10, TABLE_PRICE = 20 };

enum { EVENT_BITS = 14, CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1 };

/* Where the game stood when a view was made. The log only grows, so a view that a script has kept
 * can still be filled in as it was then. A lazy table has it under a key no script can make. */
typedef union stamp {
    struct {
        unsigned settled : SB_FIELD_COUNT; /* the fields that are built, assigned or absent */
        unsigned events : EVENT_BITS;      /* in the log */
        unsigned pending : CELL_BITS;      /* cells of the next volley */
        unsigned required : CELL_BITS;
        unsigned allowance : CELL_BITS;
        unsigned placed : 1;
    };
    lua_Integer bits;
} stamp;

_Static_assert(SB_MAX_EVENTS < 1 << EVENT_BITS && SB_MAX_CELLS < 1 << CELL_BITS &&
                   sizeof(stamp) == sizeof(lua_Integer),
               "a stamp fits");

/* The masks lose nothing, but show the compiler that the numbers fit. */
static stamp stamp_of(const sb_view *view, const sb_volley *called) {
    stamp now = {.bits = 0};
    now.events = (unsigned)view->log->entry_count % (1U << EVENT_BITS);
    now.pending = (unsigned)(called ? called->count : 0) & CELL_MASK;
    now.required = (unsigned)view->required & CELL_MASK;
    now.allowance = (unsigned)view->allowance & CELL_MASK;
    now.placed = view->phase != SB_PLACING;
    return now;
}

static void write_stamp(lua_State *lua, int table, stamp point, unsigned newly_settled) {
    point.settled = (point.settled | newly_settled) % (1U << SB_FIELD_COUNT);
    lua_pushinteger(lua, point.bits);
    lua_rawsetp(lua, table, NULL);
}

static stamp read_stamp(lua_State *lua, int table) {
    lua_rawgetp(lua, table, NULL);
    const stamp point = {.bits = lua_tointeger(lua, -1)};
    lua_pop(lua, 1);
    return point;
}

/* ---- Writing values, to Lua's stack or as JSON ---- */

enum { DEEPEST = 6 };

typedef struct writer {
    lua_State *lua;  /* or NULL, for JSON */
    sb_buffer *json; /* it has a comma after each value, which closing takes back */
    const sb_ruleset *rules;
    sb_older_api older;
    const sb_view *view;
    const sb_volley *called; /* so far, in the action in hand */
    stamp point;
    int depth; /* of the tables that are open; outside them all, a value stays on the stack */
    const char *keys[DEEPEST];
} writer;

static writer lua_writer(lua_State *lua, stamp point) {
    const sb_sandbox *sandbox = sb_sandbox_of(lua);
    const sb_view *view = sandbox->view;
    return (writer){.lua = lua,
                    .rules = sandbox->launch.rules,
                    .older = sandbox->older,
                    .view = view,
                    .called = view->phase == SB_FIRING ? &sandbox->action->volley : NULL,
                    .point = point};
}

static void charge(const writer *out, uint64_t instructions) {
    if (out->lua) {
        sb_charge(out->lua, instructions);
    }
}

/* Each function below takes the value's key, or NULL for the next item of a list. */

/* Of the Lua value on top. */
static void store(const writer *out, const char *key) {
    if (out->depth > 0 && key) {
        lua_setfield(out->lua, -2, key);
    } else if (out->depth > 0) {
        lua_rawseti(out->lua, -2, (lua_Integer)lua_rawlen(out->lua, -2) + 1);
    }
}

static void add_json(const writer *out, const char *key, const char *text) {
    if (key) {
        sb_buffer_add(out->json, "\"", 1);
        sb_buffer_text(out->json, key);
        sb_buffer_add(out->json, "\":", 2);
    }
    sb_buffer_text(out->json, text);
}

/* `bracket` is "[" or "{". */
static void open_table(writer *out, const char *key, const char *bracket, int size) {
    out->keys[out->depth++] = key;
    if (out->lua) {
        lua_createtable(out->lua, *bracket == '[' ? size : 0, *bracket == '[' ? 0 : size);
    } else {
        add_json(out, key, bracket);
    }
}

static void drop_comma(sb_buffer *json) {
    if (json->size > 0 && json->bytes[json->size - 1] == ',') {
        json->bytes[--json->size] = '\0';
    }
}

static void close_table(writer *out, const char *bracket) {
    const char *key = out->keys[--out->depth];
    if (out->lua) {
        store(out, key);
        return;
    }
    drop_comma(out->json);
    sb_buffer_add(out->json, (char[]){*bracket, ','}, out->depth > 0 ? 2 : 1);
}

static void put_text(const writer *out, const char *key, const char *text) {
    if (out->lua) {
        sb_push_text(out->lua, text);
        store(out, key);
        return;
    }
    add_json(out, key, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (uint8_t)*text < ' ') {
            sb_buffer_printf(out->json, "\\u%04x", (unsigned)*text);
        } else {
            sb_buffer_add(out->json, text, 1);
        }
    }
    sb_buffer_add(out->json, "\",", 2);
}

/* INT_MAX, for no limit, is nil. */
static void put_integer(const writer *out, const char *key, int number) {
    if (out->lua) {
        number == INT_MAX ? lua_pushnil(out->lua) : lua_pushinteger(out->lua, number);
        store(out, key);
    } else if (number == INT_MAX) {
        add_json(out, key, "null,");
    } else {
        add_json(out, key, "");
        sb_buffer_printf(out->json, "%d,", number);
    }
}

static void put_truth(const writer *out, const char *key, bool truth) {
    if (out->lua) {
        lua_pushboolean(out->lua, truth);
        store(out, key);
    } else {
        add_json(out, key, truth ? "true," : "false,");
    }
}

/* Cells and marks are most of a view, so their JSON is spelt with no call for each. */
static char *spell_cell(char *end, sb_cell cell, char after) {
    *end++ = '"';
    end = sb_spell_cell(end, cell);
    *end++ = '"';
    *end++ = after;
    return end;
}

static void put_cells(writer *out, const char *key, const sb_cell *cells, int count) {
    if (out->lua) {
        sb_push_cells(out->lua, cells, count);
        store(out, key);
        return;
    }
    char text[SB_MAX_CELLS * sizeof "\"Z26\""];
    char *end = text;
    for (int i = 0; i < count; i++) {
        end = spell_cell(end, cells[i], ',');
    }
    open_table(out, key, "[", count);
    sb_buffer_add(out->json, text, (size_t)(end - text));
    close_table(out, "]");
}

static void put_marks(writer *out, const char *key, const sb_board *board) {
    const sb_ruleset *rules = out->rules;
    charge(out, sb_grid_cells(rules) * 4);
    open_table(out, key, "{", rules->width * rules->height);
    for (int row = 0; row < rules->height; row++) {
        char text[SB_MAX_SIDE * sizeof "\"Z26\":\"revealed\","];
        char *end = text;
        for (sb_cell cell = sb_cell_at(0, row); cell < sb_cell_at(rules->width, row); cell++) {
            if (out->lua) {
                sb_push_cell(out->lua, rules, cell);
                sb_push_word(out->lua, (sb_word)(SB_WORD_FIRST_MARK + board->marks[cell]));
                lua_rawset(out->lua, -3);
                continue;
            }
            end = spell_cell(end, cell, ':');
            *end++ = '"';
            end = stpcpy(end, sb_mark_words[board->marks[cell]]);
            *end++ = '"';
            *end++ = ',';
        }
        if (end > text) {
            sb_buffer_add(out->json, text, (size_t)(end - text));
        }
    }
    close_table(out, "}");
}

static void put_label(const writer *out, const char *key, int kind) {
    charge(out, NAME_PRICE);
    put_text(out, key, sb_label_name(out->rules, kind).text);
}

static void put_ship_cells(writer *out, const char *key, sb_piece ship) {
    sb_cell cells[SB_MAX_SIDE];
    for (int i = 0; i < ship.size; i++) {
        cells[i] = sb_piece_cell(ship, i);
    }
    put_cells(out, key, cells, ship.size);
}

static void put_ships(writer *out, const char *key, const sb_piece *ships, int count) {
    open_table(out, key, "[", count);
    for (int i = 0; i < count; i++) {
        put_text(out, NULL, sb_piece_name(ships[i]).text);
    }
    charge(out, (uint64_t)count * NAME_PRICE);
    close_table(out, "]");
}

void sb_push_ships(lua_State *lua, const sb_piece *ships, int count) {
    put_ships(&(writer){.lua = lua}, NULL, ships, count);
}

void sb_push_ship_cells(lua_State *lua, sb_piece ship) {
    put_ship_cells(&(writer){.lua = lua}, NULL, ship);
}

static void put_sizes(writer *out, const char *key, const uint8_t *sizes, int count) {
    open_table(out, key, "[", count);
    for (int i = 0; i < count; i++) {
        put_integer(out, NULL, sizes[i]);
    }
    close_table(out, "]");
}

/* ---- The game as it stood ---- */

static bool is_past(const writer *out) {
    return out->point.events < out->view->log->entry_count;
}

/* Returns how many. */
static int pending_at(const writer *out, sb_cell cells[SB_MAX_CELLS]) {
    const sb_log *log = out->view->log;
    int count = 0;
    if (is_past(out)) {
        const sb_entry *volley = &log->entries[out->point.events];
        for (; count < out->point.pending && count < volley->shot_count; count++) {
            cells[count] = log->shots[volley->first_shot + count].cell;
        }
    } else if (out->called) {
        for (; count < out->point.pending && count < out->called->count; count++) {
            cells[count] = out->called->cells[count];
        }
    }
    return count;
}

static void charge_replays(const writer *out, int count) {
    charge(out,
           (uint64_t)(count * (out->point.events + out->view->log->shot_count)) * REPLAY_PRICE);
}

static void replay_board(const writer *out, sb_seat owner, sb_board *board) {
    const sb_view *view = out->view;
    const int events = out->point.events;
    charge_replays(out, 1);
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
static const sb_board *own_board_at(const writer *out, sb_board *scratch) {
    if (!is_past(out)) {
        return out->view->own;
    }
    replay_board(out, out->view->seat, scratch);
    return scratch;
}

/* It has the pending cells marked. */
static const sb_board *enemy_board_at(const writer *out, sb_board *scratch) {
    if (is_past(out)) {
        replay_board(out, sb_other_seat(out->view->seat), scratch);
    } else if (out->point.pending > 0) {
        *scratch = *out->view->enemy;
    } else {
        return out->view->enemy;
    }
    sb_cell pending[SB_MAX_CELLS];
    const int count = pending_at(out, pending);
    for (int i = 0; i < count; i++) {
        scratch->marks[pending[i]] = SB_MARK_PENDING;
    }
    return scratch;
}

/* ---- view.history ---- */

/* What is told of the ship that was struck. */
static void put_struck_ship(writer *out, const sb_reply *reply) {
    if (reply->label != SB_NO_KIND && !out->older.lacks_format_2) {
        put_label(out, "label", reply->label);
    }
    if (reply->ship.size > 0) {
        put_ship_cells(out, "ship", reply->ship);
    }
}

static void put_shots(writer *out, const sb_reply *replies, int count) {
    const sb_mark pooled = sb_pooled_mark(replies, count);
    open_table(out, "shots", "[", count);
    for (const sb_reply *reply = replies; reply < replies + count; reply++) {
        open_table(out, NULL, "{", 2);
        put_text(out, "cell", sb_cell_name(reply->cell).text);
        put_text(out, "answer",
                 reply->pooled ? sb_mark_words[pooled] : sb_answer_words[reply->answer]);
        if (reply->backfire != SB_UNFIRED) {
            put_text(out, "backfire", sb_answer_words[reply->backfire]);
        }
        if (!reply->pooled) {
            put_struck_ship(out, reply);
        }
        close_table(out, "}");
    }
    close_table(out, "]");
}

static void put_totals(writer *out, const sb_reply *replies, int count) {
    charge(out, TABLE_PRICE * (uint64_t)count);
    open_table(out, "totals", "[", count);
    for (const sb_reply *reply = replies; reply < replies + count; reply++) {
        if (reply->pooled) {
            open_table(out, NULL, "{", 1);
            put_text(out, "answer", sb_answer_words[reply->answer]);
            put_struck_ship(out, reply);
            close_table(out, "}");
        }
    }
    close_table(out, "]");
}

static void put_event(writer *out, const sb_entry *entry) {
    const sb_reply *replies = out->view->log->shots + entry->first_shot;
    charge(out, TABLE_PRICE * (uint64_t)(1 + entry->shot_count));
    open_table(out, NULL, "{", 3);
    put_text(out, "by", entry->seat == out->view->seat ? "me" : "enemy");
    put_text(out, "kind", sb_move_words[entry->kind]);
    if (entry->kind == SB_MOVE_REVEAL) {
        put_text(out, "cell", sb_cell_name(entry->revealed).text);
    } else {
        put_shots(out, replies, entry->shot_count);
    }
    if (entry->kind == SB_MOVE_FIRE && out->rules->totals) {
        put_totals(out, replies, entry->shot_count);
    }
    close_table(out, "}");
}

static void put_history(writer *out, const char *key, int first) {
    const sb_log *log = out->view->log;
    const int events = is_past(out) ? out->point.events : log->entry_count;
    charge(out, (uint64_t)events);
    open_table(out, key, "[", events);
    for (const sb_entry *entry = log->entries + first; entry < log->entries + events; entry++) {
        if (entry->kind == SB_MOVE_FIRE || entry->kind == SB_MOVE_REVEAL) {
            put_event(out, entry);
        }
    }
    close_table(out, "]");
}

/* ---- view.rules ---- */

static void put_scalar(const writer *out, const sb_rule *rule, sb_seat seat) {
    const int value = sb_rule_get_for(rule, out->rules, seat);
    const sb_choice *choice = sb_rule_choice(rule, value);
    if (!choice) {
        put_integer(out, sb_rule_member(rule), value);
    } else if (strcmp(choice->word, "false") == 0 || strcmp(choice->word, "true") == 0) {
        put_truth(out, sb_rule_member(rule), choice->word[0] == 't');
    } else {
        put_text(out, sb_rule_member(rule), choice->word);
    }
}

static void put_letters(writer *out, const char *key, const uint32_t *letters) {
    open_table(out, key, "[", out->rules->width);
    for (int column = 0; column < out->rules->width; column++) {
        char text[8] = "";
        sb_utf8_encode(text, letters[column] ? letters[column] : 'A' + (uint32_t)column);
        put_text(out, NULL, text);
    }
    close_table(out, "]");
}

/* The rows of a variant file's `shape`. */
static void put_shape(writer *out, sb_piece shape) {
    open_table(out, "shape", "[", shape.height);
    for (int row = 0; row < shape.height; row++) {
        char text[SB_MAX_SIDE + 1] = "";
        for (int column = 0; column < shape.width; column++) {
            text[column] = sb_piece_has(shape, sb_cell_at(column, row)) ? 'X' : '.';
        }
        put_text(out, NULL, text);
    }
    close_table(out, "]");
}

static void put_kinds(writer *out) {
    const sb_ruleset *rules = out->rules;
    open_table(out, "ships", "[", rules->ship_count);
    for (int i = 0; i < rules->ship_count; i++) {
        const sb_kind *kind = &rules->kinds[rules->fleet_kinds[i]];
        open_table(out, NULL, "{", 2);
        put_integer(out, "size", kind->size);
        put_label(out, "label", kind->label);
        if (kind->name[0]) {
            put_text(out, "name", kind->name);
        }
        if (kind->shape.size > 0) {
            put_shape(out, kind->shape);
        }
        close_table(out, "}");
    }
    close_table(out, "]");
}

static void put_rule(writer *out, const sb_rule *rule, sb_seat seat) {
    const sb_ruleset *rules = out->rules;
    sb_cell cells[SB_MAX_CELLS];
    charge(out, KEY_PRICE);
    switch (rule->type) {
    case SB_RULE_GRID:
        put_integer(out, "width", rules->width);
        put_integer(out, "height", rules->height);
        break;
    case SB_RULE_FLEET:
        put_sizes(out, rule->key, rules->fleet, rules->ship_count);
        break;
    case SB_RULE_SCALAR:
        put_scalar(out, rule, seat);
        break;
    case SB_RULE_CELLS:
        put_cells(out, rule->key, cells, sb_cells_list(sb_rule_field(rule, rules), cells));
        break;
    case SB_RULE_LETTERS:
        put_letters(out, rule->key, sb_rule_field(rule, rules));
        break;
    }
}

/* Where the seats may differ, it has the seat's own value, and `enemy` has the other. */
static void put_rules(writer *out, sb_seat seat) {
    const int format = out->older.lacks_format_2 ? 1 : out->older.lacks_format_3 ? 2 : INT_MAX;
    open_table(out, NULL, "{", format == 1 ? 7 : 16);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        /* A group's rows stand together. */
        if (rule->format <= format && rule->group && !rule[-1].group) {
            open_table(out, rule->group, "{", 0);
        }
        if (rule->format <= format) {
            put_rule(out, rule, seat);
        }
        if (out->depth > 1 && !rule[1].group) {
            close_table(out, "}");
        }
    }
    if (format > 2) {
        open_table(out, "enemy", "{", 0);
        for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
            if (rule->by_seat) {
                put_scalar(out, rule, sb_other_seat(seat));
            }
        }
        close_table(out, "}");
    }
    if (format > 1) {
        put_kinds(out);
    }
    close_table(out, "}");
}

/* ---- The other fields ---- */

static void put_targets(writer *out, const char *key, const sb_board *board) {
    /* No branch on a mark: which cells are open is as good as random. */
    static const uint8_t is_open[SB_MARK_COUNT] = {[SB_MARK_UNKNOWN] = 1, [SB_MARK_REVEALED] = 1};
    const sb_ruleset *rules = out->rules;
    sb_cell cells[SB_MAX_CELLS];
    size_t count = 0;
    for (int row = 0; row < rules->height; row++) {
        const size_t end = sb_cell_at(rules->width, row);
        for (size_t cell = sb_cell_at(0, row); cell < end; cell++) {
            cells[count] = (sb_cell)cell;
            count += is_open[board->marks[cell]];
        }
    }
    charge(out, sb_grid_cells(rules) / 4);
    put_cells(out, key, cells, (int)count);
}

static void put_enemy_field(writer *out, const char *key, sb_word field) {
    sb_board scratch;
    const sb_board *board = enemy_board_at(out, &scratch);
    if (field == SB_WORD_TARGETS) {
        put_targets(out, key, board);
    } else if (field == SB_WORD_ENEMY) {
        put_marks(out, key, board);
    } else if (field == SB_WORD_AFLOAT) {
        put_sizes(out, key, board->afloat, board->afloat_count);
    } else {
        const int count = field == SB_WORD_SUNK ? board->sunk_count : board->afloat_count;
        open_table(out, key, "[", count);
        for (int i = 0; i < count; i++) {
            field == SB_WORD_SUNK ? put_ship_cells(out, NULL, board->sunk[i])
                                  : put_label(out, NULL, board->afloat_kinds[i]);
        }
        close_table(out, "]");
    }
}

static int shots_left(const writer *out, sb_seat seat) {
    const sb_view *view = out->view;
    int left = sb_shots_left(&view->position->turns, view->rules, seat);
    if (left == INT_MAX) {
        return left;
    }
    for (int i = out->point.events; i < view->log->entry_count; i++) {
        left += view->log->entries[i].seat == seat ? view->log->entries[i].shot_count : 0;
    }
    return left - (seat == view->seat ? out->point.pending : 0);
}

/* Any but a script's options and memory. Every table in it is new. */
static void put_field(writer *out, const char *key, sb_word field) {
    const sb_view *view = out->view;
    const stamp *point = &out->point;
    sb_board scratch;
    sb_cell cells[SB_MAX_CELLS];
    switch (field) {
    case SB_WORD_SHOTS:
        put_integer(out, key, point->required - point->pending);
        break;
    case SB_WORD_ALLOWANCE:
        put_integer(out, key, point->allowance - point->pending);
        break;
    case SB_WORD_SHOTS_LEFT:
        put_integer(out, key, shots_left(out, view->seat));
        break;
    case SB_WORD_ENEMY_SHOTS_LEFT:
        put_integer(out, key, shots_left(out, sb_other_seat(view->seat)));
        break;
    case SB_WORD_PENDING:
        put_cells(out, key, cells, pending_at(out, cells));
        break;
    case SB_WORD_RULES:
        put_rules(out, view->seat);
        break;
    case SB_WORD_HISTORY:
        put_history(out, key, 0);
        break;
    case SB_WORD_SEAT:
        put_text(out, key, sb_seat_words[view->seat]);
        break;
    case SB_WORD_OWN:
        put_marks(out, key, own_board_at(out, &scratch));
        break;
    case SB_WORD_OWN_SHIPS:
        put_ships(out, key, view->layout->ships, point->placed ? view->layout->ship_count : 0);
        break;
    case SB_WORD_OWN_MINES:
        put_cells(out, key, view->layout->mines, point->placed ? view->layout->mine_count : 0);
        break;
    default:
        put_enemy_field(out, key, field);
        break;
    }
}

/* What `finish` gets as well. */
static void put_ending(writer *out, const sb_fleet *shown) {
    const sb_position *game = out->view->position;
    put_text(out, "result",
             !sb_position_is_won(game)                     ? "drawn"
             : game->result == sb_loss_of(out->view->seat) ? "lost"
                                                           : "won");
    if (shown) {
        put_ships(out, "enemy_ships", shown->ships, shown->ship_count);
        put_cells(out, "enemy_mines", shown->mines, shown->mine_count);
    }
}

/* ---- For programs ---- */

void sb_write_rules_json(sb_buffer *json, const sb_ruleset *rules, sb_seat seat) {
    put_rules(&(writer){.json = json, .rules = rules}, seat);
}

void sb_write_view_json(sb_buffer *json, const sb_view *view, const sb_volley *called, int told,
                        const sb_fleet *shown) {
    writer out = {.json = json,
                  .rules = view->rules,
                  .view = view,
                  .called = called,
                  .point = stamp_of(view, called)};
    open_table(&out, NULL, "{", 0);
    for (sb_word field = 0; field < SB_FIELD_COUNT; field++) {
        if (field == SB_WORD_HISTORY) {
            put_history(&out, "news", told);
        } else if (field != SB_WORD_RULES && field != SB_WORD_OPTIONS && field != SB_WORD_MEMORY) {
            put_field(&out, sb_word_text(field), field);
        }
    }
    if (view->phase == SB_OVER) {
        put_ending(&out, shown);
    }
    close_table(&out, "}");
}

/* ---- Filling a table in when it is read ---- */

static void push_field(lua_State *lua, stamp point, sb_word field) {
    const sb_memory memory = sb_sandbox_of(lua)->launch.memory;
    if (field == SB_WORD_OPTIONS) {
        sb_push_options(lua);
    } else if (field == SB_WORD_MEMORY) {
        lua_pushlstring(lua, memory.bytes, memory.size);
    } else {
        writer out = lua_writer(lua, point);
        put_field(&out, NULL, field);
    }
}

/* From here on it is a plain table. */
static void complete(lua_State *lua, int index) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const stamp value = read_stamp(lua, index);
    for (int field = 0; field < SB_FIELD_COUNT; field++) {
        if (!(value.settled >> field & 1U)) {
            sb_push_word(lua, (sb_word)field);
            push_field(lua, value, (sb_word)field);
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
    write_stamp(lua, 1, value, 1U << field);
    return field;
}

static int on_index(lua_State *lua) {
    const stamp value = read_stamp(lua, 1);
    const int field = settle_field(lua, value);
    if (field < 0) {
        return 0;
    }
    push_field(lua, value, (sb_word)field);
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
    const stamp now = stamp_of(view, view->phase == SB_FIRING ? &sandbox->action->volley : NULL);
    const bool has_memory = !sandbox->older.is_bare && sandbox->launch.memory.bytes;
    const unsigned absent = (sandbox->older.lacks_format_2 ? 1U << SB_WORD_AFLOAT_LABELS : 0) |
                            (sandbox->older.is_bare ? 1U << SB_WORD_OPTIONS : 0) |
                            (has_memory ? 0 : 1U << SB_WORD_MEMORY);
    lua_createtable(lua, 0, 4);
    if (view->phase == SB_OVER) {
        writer out = lua_writer(lua, now);
        out.depth = 1;
        put_ending(&out, sandbox->shown);
    }
    write_stamp(lua, -2, now, absent);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_LAZY_METATABLE);
    lua_setmetatable(lua, -2);
}

const sb_board *sb_untouched_board(lua_State *lua, unsigned fields, sb_board *scratch) {
    if (!sb_is_lazy(lua, 1)) {
        return NULL;
    }
    const stamp value = read_stamp(lua, 1);
    if (value.settled & fields) {
        return NULL;
    }
    const writer out = lua_writer(lua, value);
    /* A view that was kept pays for each field, as if the script had read it. */
    if (is_past(&out)) {
        charge_replays(&out, __builtin_popcount(fields) - 1);
    }
    return enemy_board_at(&out, scratch);
}
