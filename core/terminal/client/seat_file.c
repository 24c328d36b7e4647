#include "client/client.h"

#include "formats/replay/writer.h"
#include "os/files.h"
#include "rules/answer.h"
#include "rules/notation.h"
#include "text/text.h"

#include <string.h>

sb_status client_seat_update(client_seat_file *file, json_t *changes, sb_error *error) {
    sb_auto_buffer text = {0};
    const bool changed = changes && json_object_update(file->fields, changes) == 0;
    json_decref(changes);
    sb_json_write(&text, changed ? json_incref(file->fields) : NULL, SB_JSON_INDENTED);
    sb_error cause;
    if (sb_buffer_status(&text, &cause) != SB_OK ||
        os_write_private(file->path, SB_OPEN_REPLACE, text.bytes, text.size, &cause) != SB_OK) {
        return sb_fail(error, SB_INVALID, "%s: %s", file->path, cause.message);
    }
    return SB_OK;
}

const char *client_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

json_int_t client_number(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

json_t *client_action_json(const sb_move *move) {
    sb_buffer words = {0};
    sb_describe_action(&words, move);
    return sb_json_take_text(&words);
}

bool client_seat_is_about(const client_seat_file *file, const char *key, int index) {
    const json_t *at = json_object_get(file->fields, key);
    return json_is_integer(at) && json_integer_value(at) == index;
}

sb_seat client_seat_of(const client_seat_file *file) {
    return strcmp(client_text(file->fields, "seat"), "b") == 0 ? SB_SEAT_B : SB_SEAT_A;
}

static sb_status refuse_question(sb_error *error) {
    return sb_fail(
        error, SB_ILLEGAL, "%s",
        _("the server asks more about your fleet than the game allows, so it gets no answer"));
}

static bool read_cells(const json_t *list, const sb_ruleset *rules, sb_volley *cells) {
    cells->count = json_array_size(list) <= SB_MAX_CELLS ? (int)json_array_size(list) : 0;
    for (int i = 0; i < cells->count; i++) {
        const json_t *name = json_array_get(list, (size_t)i);
        if (!json_is_string(name) ||
            !sb_parse_cell(json_string_value(name), json_string_length(name), &cells->cells[i]) ||
            !sb_on_grid(rules, cells->cells[i])) {
            return false;
        }
    }
    return cells->count > 0;
}

sb_status client_read_call(const json_t *call, const sb_ruleset *rules, sb_move *move,
                           sb_error *error) {
    sb_move_start(move, SB_MOVE_FIRE,
                  strcmp(client_text(call, "seat"), "b") == 0 ? SB_SEAT_B : SB_SEAT_A);
    return read_cells(json_object_get(call, "cells"), rules, &move->volley)
               ? SB_OK
               : refuse_question(error);
}

/* Whether the file's text at `key` spells this move. */
static bool holds(const client_seat_file *file, const char *key, const sb_move *move) {
    json_auto_t *words = client_action_json(move);
    return json_equal(words, json_object_get(file->fields, key));
}

/* One question, and what is noted of its volley so far. */
typedef struct question {
    const sb_view *own;
    sb_move call;
    sb_volley asked;
    sb_cells backfires;
    int totals; /* how many cells they were given for, or 0 */
    sb_reply replies[SB_MAX_CELLS];
    int count;
} question;

static sb_cells noted_backfires(const client_seat_file *file) {
    sb_cells cells = {{0}};
    const char *text = client_text(file->fields, "backfires");
    sb_cell cell;
    for (size_t size; (size = sb_scan_cell(text, strlen(text), &cell)) > 0;
         text += size + (text[size] == ' ')) {
        sb_cells_add(&cells, cell);
    }
    return cells;
}

/* The answers at `cells` of the call, in its order, each given all before it. */
static void answer_in_order(question *ask, const sb_cells *cells) {
    const sb_view *own = ask->own;
    sb_cells shot = own->own->shot;
    int hits = own->own->hit_count;
    for (int i = 0; i < ask->call.volley.count; i++) {
        sb_reply reply = {.cell = ask->call.volley.cells[i]};
        if (cells && !sb_cells_has(cells, reply.cell)) {
            continue;
        }
        if (hits < own->rules->ship_cells) {
            reply = sb_fleet_answer(own->rules, own->layout, &shot, reply.cell);
        }
        hits += sb_answer_strikes(reply.answer);
        sb_reply_withhold(own->rules, &reply);
        ask->replies[ask->count++] = reply;
    }
}

/* Keeps the replies that were asked for. False unless that is all that was. */
static bool keep_asked(question *ask) {
    sb_cells asked = {{0}};
    for (int i = 0; i < ask->asked.count; i++) {
        sb_cells_add(&asked, ask->asked.cells[i]);
    }
    int kept = 0;
    for (int i = 0; i < ask->count; i++) {
        if (sb_cells_has(&asked, ask->replies[i].cell)) {
            ask->replies[kept++] = ask->replies[i];
        }
    }
    ask->count = kept;
    return kept == ask->asked.count;
}

static bool answer_backfire(question *ask) {
    const sb_view *own = ask->own;
    sb_cells_add(&ask->backfires, ask->asked.cells[0]);
    answer_in_order(ask, &ask->backfires);
    return ask->asked.count == 1 && sb_position_backfires(own->position, ask->asked.cells[0]) &&
           sb_cells_count(&ask->backfires) <= own->rules->mine_count - own->enemy->mines_found &&
           keep_asked(ask);
}

/* Totals are given once, and for every cell that is no mine: as far as a mine, if its backfire may
 * have ended the game. Any other choice of cells would tell which of them were hit. */
static bool answer_totals(question *ask) {
    int kept = 0;
    bool at_mine = false;
    for (int i = 0; i < ask->count; i++) {
        sb_reply reply = ask->replies[i];
        at_mine |= kept == ask->asked.count && reply.answer == SB_MINE;
        if (reply.answer == SB_MINE) {
            continue;
        }
        if (at_mine && ask->own->rules->mine_effect == SB_MINE_BACKFIRE) {
            break;
        }
        if (kept == ask->asked.count || ask->asked.cells[kept] != reply.cell) {
            return false;
        }
        reply.pooled = reply.answer != SB_UNFIRED;
        ask->replies[kept++] = reply;
    }
    const bool once = ask->totals == 0 || ask->totals == kept;
    ask->count = ask->totals = kept;
    sb_pool_sort(ask->replies, kept);
    return once && kept == ask->asked.count;
}

static bool spell_answer(question *ask, const char *kind, sb_buffer *answer) {
    const sb_ruleset *rules = ask->own->rules;
    const bool ours = ask->call.seat == ask->own->seat;
    sb_buffer_text(answer, "answers ");
    if (!ours) {
        answer_in_order(ask, NULL);
    }
    if (!ours && rules->totals && strcmp(kind, "mines") == 0) {
        const size_t empty = answer->size;
        for (int i = 0; i < ask->count; i++) {
            if (ask->replies[i].answer == SB_MINE) {
                sb_buffer_printf(answer, "%s ", sb_cell_name(ask->replies[i].cell).text);
            }
        }
        sb_buffer_text(answer, answer->size == empty ? "none" : "");
        return true;
    }
    const bool fair = ours            ? strcmp(kind, "backfire") == 0 && answer_backfire(ask)
                      : rules->totals ? strcmp(kind, "totals") == 0 && answer_totals(ask)
                                      : strcmp(kind, "shots") == 0 && keep_asked(ask);
    if (fair) {
        sb_describe_answers(answer, rules, ask->replies, ask->count);
    }
    return fair;
}

static sb_status note_question(client_seat_file *file, const question *ask, sb_error *error) {
    sb_buffer backfires = {0};
    sb_cell cells[SB_MAX_CELLS];
    for (int i = sb_cells_list(&ask->backfires, cells); i-- > 0;) {
        sb_buffer_printf(&backfires, "%s ", sb_cell_name(cells[i]).text);
    }
    json_t *changes = json_pack("{si so so si}", "call_at", ask->own->log->entry_count, "call",
                                client_action_json(&ask->call), "backfires",
                                sb_json_take_text(&backfires), "totals", ask->totals);
    return client_seat_update(file, changes, error);
}

sb_status client_answer_call(client_seat_file *file, const sb_view *own, const json_t *call,
                             sb_buffer *answer, sb_error *error) {
    const json_t *asked = json_object_get(call, "question");
    const int index = own->log->entry_count;
    const bool again = client_seat_is_about(file, "call_at", index);
    question ask = {.own = own};
    SB_TRY(client_read_call(call, own->rules, &ask.call, error));
    if (again) {
        ask.backfires = noted_backfires(file);
        ask.totals = (int)client_number(file->fields, "totals");
    }
    const sb_view shooter = sb_position_view(own->position, ask.call.seat, NULL);
    const bool is_sent =
        client_seat_is_about(file, "sent_at", index) && holds(file, "sent", &ask.call);
    if (own->layout->ship_count == 0 || !sb_view_check(&shooter, &ask.call, &(sb_refusal){0}) ||
        (again && !holds(file, "call", &ask.call)) || (ask.call.seat == own->seat && !is_sent) ||
        !read_cells(json_object_get(asked, "cells"), own->rules, &ask.asked) ||
        !spell_answer(&ask, client_text(asked, "kind"), answer)) {
        return refuse_question(error);
    }
    SB_TRY(sb_buffer_status(answer, error));
    return note_question(file, &ask, error);
}

static bool holds_answers(const client_seat_file *file, const sb_played_move *event) {
    const sb_cells backfires = noted_backfires(file);
    int told = 0;
    int pooled = 0;
    bool cut = false;
    if (event->action.kind != SB_MOVE_FIRE || !holds(file, "call", &event->action)) {
        return false;
    }
    for (int i = 0; i < event->action.volley.count; i++) {
        const sb_reply *shot = &event->shots[i];
        told += shot->backfire != SB_UNFIRED && sb_cells_has(&backfires, shot->cell);
        pooled += shot->pooled;
        cut |= shot->answer == SB_UNFIRED;
    }
    const json_int_t totals = client_number(file->fields, "totals");
    return told == sb_cells_count(&backfires) && (totals == 0 || totals == pooled || cut);
}

sb_status client_check_event(const client_seat_file *file, int index, const sb_played_move *event,
                             sb_error *error) {
    const sb_move *move = &event->action;
    /* Nothing is signed, so these cannot be checked. They end the game, and tell nothing. */
    if (move->kind == SB_MOVE_RESIGN || move->kind == SB_MOVE_FORFEIT) {
        return SB_OK;
    }
    if (client_seat_is_about(file, "call_at", index) && !holds_answers(file, event)) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("the server has dropped a shot that you answered"));
    }
    const bool in_order = move->kind == SB_MOVE_PLACE || move->kind == SB_MOVE_SHOW ||
                          client_seat_is_about(file, "sent_at", index);
    if (move->seat == client_seat_of(file) && !(in_order && holds(file, "sent", move))) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("the server reports a move that you did not make"));
    }
    return move->kind != SB_MOVE_PLACE || move->secrecy == SB_SEALED
               ? SB_OK
               : sb_fail(error, SB_INVALID, "%s",
                         _("the other fleet is not sealed, so its answers could not be checked"));
}
