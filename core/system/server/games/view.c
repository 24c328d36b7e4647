#include "server/games/view.h"

#include "rules/hidden/seal.h"
#include "server/games/call.h"
#include "server/request.h"
#include "service/view.h"

#include <string.h>

long server_presence_number(server_presence presence) {
    return presence.present[0] | presence.present[1] << 1 | presence.may_claim[0] << 2 |
           presence.may_claim[1] << 3;
}

static const char *seat_word(int seat) {
    return seat == SB_NOBODY ? NULL : sb_seat_words[seat];
}

/* Each of these two takes over its arguments, and gives NULL if either is. */
static json_t *with_item(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *with_key(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *cells_json(const sb_volley *volley) {
    json_t *cells = json_array();
    for (int i = 0; i < volley->count; i++) {
        cells = with_item(cells, json_string(sb_cell_name(volley->cells[i]).text));
    }
    return cells;
}

static json_t *call_json(const server_game *game) {
    static const char *const kinds[] = {[SB_ASK_SHOT] = "shots",
                                        [SB_ASK_BACKFIRE] = "backfire",
                                        [SB_ASK_MINES] = "mines",
                                        [SB_ASK_TOTALS] = "totals"};
    const sb_call *call = sb_controller_call(game->controller);
    if (!call) {
        return json_null();
    }
    sb_volley asked;
    server_call_asked(game, &asked);
    return json_pack("{sssos{sIssssso}}", "seat", sb_seat_words[call->shooter], "cells",
                     cells_json(&call->volley), "question", "number",
                     (json_int_t)server_call_question_number(game), "seat",
                     sb_seat_words[call->question.seat], "kind", kinds[call->question.kind],
                     "cells", cells_json(&asked));
}

static json_t *player_json(const server_game *game, sb_seat seat) {
    static const char *const kinds[] = {
        [SB_ROLE_PERSON] = "person", [SB_ROLE_REMOTE] = "sealed", [SB_ROLE_SCRIPT] = "script"};
    return json_pack("{sssssb}", "name", sb_controller_header(game->controller)->players[seat].name,
                     "kind", kinds[sb_controller_role(game->controller, seat)], "joined",
                     server_game_has_joined(game, seat));
}

static json_t *rematch_json(const server_seats *seats) {
    const char *id = server_seats_text(seats, "rematch");
    if (!id[0]) {
        return json_null();
    }
    json_t *wishing = json_array();
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        if (server_seat_has(seats, "rematch", seat)) {
            wishing = with_item(wishing, json_string(sb_seat_words[seat]));
        }
    }
    return json_pack("{ssso}", "id", id, "seats", wishing);
}

static json_t *fleet_json(const server_game *game, sb_seat owner, int reader) {
    const sb_fleet *fleet = sb_controller_fleet(game->controller, owner, reader);
    char text[SB_LONGEST_FLEET];
    return fleet ? json_stringn(text, (size_t)(sb_spell_layout(text, fleet) - text)) : json_null();
}

/* The seat that is waited for, and the phase's word. */
static int awaited(const server_game *game, const char **phase) {
    const sb_position *position = server_game_position(game);
    const sb_call *call = sb_controller_call(game->controller);
    if (call) {
        *phase = "answering";
        return (int)call->question.seat;
    }
    if (server_game_is_finished(game)) {
        *phase = "over";
        return SB_NOBODY;
    }
    if (position->phase == SB_OVER) {
        *phase = "showing";
        return sb_position_owes_showing(position, SB_SEAT_A)   ? SB_SEAT_A
               : sb_position_owes_showing(position, SB_SEAT_B) ? SB_SEAT_B
                                                               : SB_NOBODY;
    }
    *phase = position->phase == SB_PLACING  ? "placing"
             : position->phase == SB_FIRING ? "firing"
                                            : "revealing";
    return server_game_is_full(game) ? (int)position->turn : SB_NOBODY;
}

static json_t *view_json(const server_game *game, int reader, server_presence presence) {
    const sb_position *position = server_game_position(game);
    const char *phase;
    const int turn = awaited(game, &phase);
    const bool finished = server_game_is_finished(game);
    const bool seated = reader != SB_NOBODY;
    const sb_view own = seated && !sb_controller_call(game->controller)
                            ? sb_controller_view(game->controller, (sb_seat)reader)
                            : (sb_view){0};
    // clang-format off
    json_t *view = json_pack("{sI ss? ss ss? si si sb ss? s{soso} so sb so}",
        "version", (json_int_t)server_game_version(game),
        "seat", seat_word(reader),
        "phase", phase,
        "turn", seat_word(turn),
        "allowance", own.allowance,
        "required", own.required,
        "finished", finished,
        "winner", finished && !position->drawn ? sb_seat_words[position->winner] : NULL,
        "players", "a", player_json(game, SB_SEAT_A), "b", player_json(game, SB_SEAT_B),
        "call", call_json(game),
        "claimable", seated && presence.may_claim[reader],
        "rematch", rematch_json(&game->seats));
    // clang-format on
    return finished ? with_key(view, "fleets",
                               json_pack("{soso}", "a", fleet_json(game, SB_SEAT_A, reader), "b",
                                         fleet_json(game, SB_SEAT_B, reader)))
                    : view;
}

static json_t *page_json(const server_game *game, int reader, int since) {
    const sb_header *header = sb_controller_header(game->controller);
    const sb_call *call = sb_controller_call(game->controller);
    page_game seen = {.variant = &header->variant,
                      .position = server_game_position(game),
                      .reader = reader,
                      .owing = call ? (int)call->question.seat : SB_NOBODY};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        seen.fleets[seat] = sb_controller_fleet(game->controller, seat, reader);
        seen.names[seat] = header->players[seat].name;
    }
    return page_view(&seen, since);
}

static json_t *with_page(json_t *view, const server_game *game, const server_view_key *key) {
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        json_t *player = json_object_get(json_object_get(view, "players"), sb_seat_words[seat]);
        if (json_object_set_new(player, "present", json_boolean(key->presence.present[seat])) !=
            0) {
            json_decref(view);
            return NULL;
        }
    }
    view = with_key(view, "presence", json_integer(server_presence_number(key->presence)));
    return with_key(view, "page", page_json(game, key->reader, key->since));
}

/* Most of a view, so they go straight into its text. Neither an event's own words nor a ship's
 * name can hold a character that JSON escapes. */
static void write_events(sb_buffer *out, const server_game *game, int reader) {
    const int count = server_game_events(game);
    sb_buffer_text(out, count > 0 ? ",\"events\":[\"" : ",\"events\":[");
    for (int i = 0; i < count; i++) {
        sb_controller_spell(game->controller, i, reader, out);
        sb_buffer_add(out, "\",\"", i + 1 < count ? 3 : 1);
    }
    sb_buffer_text(out, "]}\n");
}

void server_write_view(sb_buffer *out, const server_game *game, const server_view_key *key) {
    json_t *view = view_json(game, key->reader, key->presence);
    view = key->language ? with_page(view, game, key) : view;
    server_write_json(out, view);
    json_decref(view);
    if (!out->failed) {
        out->size -= strlen("}\n");
        write_events(out, game, key->reader);
    }
}

bool server_view_keys_equal(const server_view_key *first, const server_view_key *second) {
    return first->version == second->version && first->reader == second->reader &&
           first->language == second->language && first->since == second->since &&
           server_presence_number(first->presence) == server_presence_number(second->presence);
}
