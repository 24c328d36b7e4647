#include "cli/programs.h"

#include "base/utf8.h"
#include "host/host.h"
#include "rules/notation.h"

#include <string.h>

static sb_status refuse(const sb_refusal *refusal, sb_error *error) {
    sb_refusal_fail(refusal, error);
    return sb_fail(error, SB_ILLEGAL, "it made an illegal move: %s", error->message);
}

static bool is_cell(const json_t *value, sb_cell *cell) {
    return json_is_string(value) &&
           sb_parse_cell(json_string_value(value), json_string_length(value), cell);
}

/* A key may be left out, or null. */
static bool is_optional(const json_t *value, json_type type) {
    return !value || json_is_null(value) || json_typeof(value) == type;
}

static sb_status take_fleet(const json_t *answer, const sb_ruleset *rules, sb_fleet *fleet,
                            sb_error *error) {
    const json_t *ships = json_object_get(answer, "ships");
    const json_t *mines = json_object_get(answer, "mines");
    bool valid = is_optional(answer, JSON_OBJECT) &&
                 json_object_size(answer) == (size_t) !!ships + !!mines &&
                 is_optional(ships, JSON_ARRAY) && json_array_size(ships) <= SB_MAX_SHIPS &&
                 is_optional(mines, JSON_ARRAY) &&
                 json_array_size(mines) <= SB_COUNT_OF(fleet->mines);
    for (size_t i = 0; valid && i < json_array_size(ships); i++) {
        const json_t *ship = json_array_get(ships, i);
        valid =
            json_is_string(ship) && sb_parse_ship(json_string_value(ship), json_string_length(ship),
                                                  &fleet->ships[fleet->ship_count++]);
    }
    for (size_t i = 0; valid && i < json_array_size(mines); i++) {
        valid = is_cell(json_array_get(mines, i), &fleet->mines[fleet->mine_count++]);
    }
    sb_refusal refusal;
    if (!valid) {
        return sb_fail(error, SB_ILLEGAL,
                       "it must answer null, or as {\"ships\": [\"A1-A4\"], \"mines\": [\"E5\"]}");
    }
    return sb_fleet_check_part(rules, fleet, &refusal) ? SB_OK : refuse(&refusal, error);
}

static bool take_heat(json_t *heat, const sb_ruleset *rules, sb_note *note) {
    double values[SB_MAX_CELLS] = {0};
    const char *key;
    const json_t *value;
    json_object_foreach(heat, key, value) {
        sb_cell cell;
        if (!json_is_number(value) || !sb_parse_cell(key, strlen(key), &cell) ||
            !sb_on_grid(rules, cell)) {
            return false;
        }
        values[sb_cell_row(cell) * rules->width + sb_cell_column(cell)] = json_number_value(value);
    }
    sb_note_heat(note, rules, values);
    return true;
}

static sb_status take_shots(json_t *answer, const sb_view *view, sb_volley *volley, sb_note *note,
                            sb_error *error) {
    const json_t *cells = json_is_object(answer) ? json_object_get(answer, "cells") : answer;
    const json_t *text = json_object_get(answer, "note");
    json_t *heat = json_object_get(answer, "heat");
    for (size_t i = 0; i == 0 || i < json_array_size(cells); i++) {
        sb_cell cell;
        sb_refusal refusal;
        if (!is_cell(json_is_array(cells) ? json_array_get(cells, i) : cells, &cell)) {
            return sb_fail(error, SB_ILLEGAL,
                           "it must answer a cell such as \"B7\", a list of them, or "
                           "{\"cells\": [...]}");
        }
        SB_TRY(sb_view_check_target(view, volley, cell, &refusal) ? SB_OK
                                                                  : refuse(&refusal, error));
        volley->cells[volley->count++] = cell;
    }
    if (!is_optional(text, JSON_STRING) || !is_optional(heat, JSON_OBJECT) ||
        (json_is_object(heat) && !take_heat(heat, view->rules, note))) {
        return sb_fail(error, SB_ILLEGAL, "`note` must be a string, and `heat` as {\"B7\": 0.5}");
    }
    const size_t used = strlen(note->text);
    if (json_is_string(text) && used + 2 < sizeof note->text) {
        note->text[used] = ' ';
        sb_printable(json_string_value(text), note->text + used + (used > 0),
                     sizeof note->text - used - 1);
    }
    return SB_OK;
}

void cli_begin_move(const sb_view *view, sb_move *move, sb_note *note) {
    *move = view->phase == SB_PLACING  ? (sb_move){.kind = SB_MOVE_PLACE, .layout = {0}}
            : view->phase == SB_FIRING ? (sb_move){.kind = SB_MOVE_FIRE, .volley = {0}}
                                       : (sb_move){.kind = SB_MOVE_REVEAL, .revealed = SB_NO_CELL};
    move->seat = view->seat;
    *note = (sb_note){0};
}

sb_status cli_take_answer(json_t *answer, const sb_view *view, sb_move *move, sb_note *note,
                          sb_error *error) {
    sb_refusal refusal;
    if (move->kind != SB_MOVE_REVEAL) {
        return move->kind == SB_MOVE_PLACE ? take_fleet(answer, view->rules, &move->layout, error)
                                           : take_shots(answer, view, &move->volley, note, error);
    }
    if (!json_is_null(answer) && !is_cell(answer, &move->revealed)) {
        return sb_fail(error, SB_ILLEGAL, "it must answer a cell such as \"B7\", or null");
    }
    return json_is_null(answer) || sb_view_check(view, move, &refusal) ? SB_OK
                                                                       : refuse(&refusal, error);
}
