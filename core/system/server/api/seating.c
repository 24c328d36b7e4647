#include "server/api/seating.h"

#include "server/api/offers.h"
#include "server/qr.h"
#include "text/text.h"

#include <string.h>

/* What a client says of itself when it takes a seat. */
static bool read_player(server_request *request, const json_t *body, sb_entrant *player,
                        bool *sealed) {
    const json_t *name = server_given(body, "name");
    const json_t *seals = server_given(body, "sealed");
    if (name && (!json_is_string(name) || json_string_length(name) > SB_MAX_NAME)) {
        return server_refuse(request, SERVER_UNPROCESSABLE,
                             json_is_string(name) ? _("That name is too long.")
                                                  : "'name' must be a string.");
    }
    if (seals && !json_is_boolean(seals)) {
        return server_refuse(request, SERVER_UNPROCESSABLE, "'sealed' must be true or false.");
    }
    const char *text = name ? json_string_value(name) : "";
    if (text[strspn(text, " \t\r\n")]) {
        *player = sb_person(text);
    }
    *sealed = json_is_true(seals);
    return true;
}

static bool read_seat(server_request *request, const json_t *body, sb_seat *seat) {
    const json_t *given = server_given(body, "seat");
    const char *word = given ? json_string_value(given) : "a";
    *seat = word && strcmp(word, "b") == 0 ? SB_SEAT_B : SB_SEAT_A;
    return (word && strcmp(word, sb_seat_words[*seat]) == 0) ||
           server_refuse(request, SERVER_UNPROCESSABLE, "'seat' must be \"a\" or \"b\".");
}

static json_t *seat_json(const char *id, sb_seat seat, const char *key) {
    return json_pack("{ssssss}", "id", id, "seat", sb_seat_words[seat], "key", key);
}

/* For json_pack's "o*", which leaves out a key whose value is NULL. */
static json_t *true_or_none(bool truth) {
    return truth ? json_true() : NULL;
}

static sb_status create(const server_setting *setting, const server_url *base,
                        server_request *request, const sb_header *header, sb_seat seat, bool sealed,
                        sb_error *error) {
    const sb_seat other = sb_other_seat(seat);
    const bool invites = !header->players[other].scripted;
    server_token key;
    server_token invitation;
    server_token salt;
    SB_TRY(server_token_new(&key, error));
    SB_TRY(server_token_new(&invitation, error));
    SB_TRY(server_token_new(&salt, error));
    const sb_hex invitation_hash = server_token_hash(invitation.text);
    // clang-format off
    json_t *facts = json_pack("{ss so* so* ss* ss*}",
        server_fact_of("key", seat).name, server_token_hash(key.text).hex,
        server_fact_of("sealed", seat).name, true_or_none(sealed),
        server_fact_of("script", other).name, true_or_none(!invites),
        "invitation", invites ? invitation_hash.hex : NULL,
        "salt", invites ? salt.text : NULL);
    // clang-format on
    server_id id;
    SB_TRY(server_game_create(setting, header, facts, &id, error));
    if (!invites) {
        server_answer(request, SERVER_CREATED, seat_json(id.text, seat, key.text));
        return SB_OK;
    }
    char link[sizeof base->text + sizeof id + sizeof invitation + 8];
    snprintf(link, sizeof link, "%s/?game=%s#%s", base->text, id.text, invitation.text);
    server_answer(request, SERVER_CREATED,
                  json_pack("{ss ss ss ss ss so}", "id", id.text, "seat", sb_seat_words[seat],
                            "key", key.text, "invitation", invitation.text, "link", link, "qr",
                            server_qr_rows(link)));
    return SB_OK;
}

static void refuse_creation(const server_setting *setting, server_request *request,
                            const sb_error *fault) {
    setting->options->report(setting->options->folder, fault);
    server_refuse_fault(request, fault);
}

static void start_game(const server_setting *setting, const server_url *base,
                       server_request *request, const json_t *body) {
    sb_header header = {0};
    const sb_opponent *opponent = NULL;
    sb_seat seat;
    bool sealed = false;
    if (!read_seat(request, body, &seat) ||
        !server_choose_opponent(setting->options, request, body, &opponent)) {
        return;
    }
    if (opponent) {
        sb_seat_person_against(&header, seat, opponent);
    } else {
        sb_seat_people(&header);
    }
    sb_error fault;
    if (read_player(request, body, &header.players[seat], &sealed) &&
        server_choose_variant(setting->options, request, body, &header.variant) &&
        create(setting, base, request, &header, seat, sealed, &fault) != SB_OK) {
        refuse_creation(setting, request, &fault);
    }
}

bool server_start_game(const server_setting *setting, const server_url *base,
                       server_request *request, server_lane lane) {
    json_t *body = server_read_body(request);
    const bool now = !body || lane != SERVER_QUICK || !server_asks_own_rules(body);
    if (body && now) {
        start_game(setting, base, request, body);
    }
    json_decref(body);
    return now;
}

/* The key follows from the invitation and the nonce, so it can be given again and is never kept. */
server_outcome server_join(server_visit *visit) {
    server_game *game = visit->game;
    const char *invitation = json_string_value(json_object_get(visit->body, "invitation"));
    const sb_hex given = server_token_hash(invitation ? invitation : "");
    const sb_hex wanted = server_seats_hex(&game->seats, "invitation");
    if (!invitation || !server_hashes_equal(&given, &wanted)) {
        return server_turn_down(visit, SERVER_FORBIDDEN, _("That is not this game's invitation."));
    }
    const json_t *nonce = server_given(visit->body, "nonce");
    if (nonce && !json_is_string(nonce)) {
        return server_turn_down(visit, SERVER_UNPROCESSABLE, "'nonce' must be a string.");
    }
    server_token key;
    if (json_string_length(nonce) > 0) {
        key = server_token_derive(server_seats_text(&game->seats, "salt"), invitation,
                                  json_string_value(nonce));
    } else if (server_token_new(&key, &visit->fault) != SB_OK) {
        return SERVER_FAILED;
    }
    const sb_hex key_hash = server_token_hash(key.text);
    if (server_game_is_full(game)) {
        const int seat = server_game_seat_of(game, &key_hash);
        if (seat == SB_NOBODY) {
            return server_turn_down(visit, SERVER_CONFLICT, _("Someone has taken that seat."));
        }
        server_answer(visit->request, SERVER_OK, seat_json(game->id.text, (sb_seat)seat, key.text));
        return SERVER_ANSWERED;
    }
    const sb_seat seat = server_game_has_joined(game, SB_SEAT_A) ? SB_SEAT_B : SB_SEAT_A;
    sb_header header = *sb_controller_header(game->controller);
    sb_header nameless;
    sb_seat_people(&nameless);
    header.players[seat] = nameless.players[seat];
    bool sealed = false;
    if (!read_player(visit->request, visit->body, &header.players[seat], &sealed)) {
        return SERVER_ANSWERED;
    }
    if (server_game_rewrite(game, &header, &visit->fault) != SB_OK ||
        server_game_note(game,
                         json_pack("{ss so*}", server_fact_of("key", seat).name, key_hash.hex,
                                   server_fact_of("sealed", seat).name, true_or_none(sealed)),
                         &visit->fault) != SB_OK) {
        return SERVER_FAILED;
    }
    server_answer(visit->request, SERVER_OK, seat_json(game->id.text, seat, key.text));
    return SERVER_REOPEN;
}

static sb_seat next_seat(const server_game *game, sb_seat seat) {
    return server_game_has_script(game) ? seat : sb_other_seat(seat);
}

static sb_status create_rematch(const server_game *game, server_id *id, sb_error *error) {
    const sb_header *old = sb_controller_header(game->controller);
    sb_header header = *old;
    json_t *facts = json_object();
    static const char *const kept[] = {"key", "sealed", "script"};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_seat next = next_seat(game, seat);
        header.players[next] = old->players[seat];
        for (size_t i = 0; i < SB_COUNT_OF(kept); i++) {
            json_t *fact = json_object_get(game->seats.facts, server_fact_of(kept[i], seat).name);
            if (fact && json_object_set(facts, server_fact_of(kept[i], next).name, fact) != 0) {
                json_decref(facts);
                return sb_fail_memory(error);
            }
        }
    }
    return server_game_create(game->setting, &header, facts, id, error);
}

server_outcome server_rematch(server_visit *visit) {
    server_game *game = visit->game;
    if (!server_game_is_finished(game)) {
        return server_turn_down(visit, SERVER_CONFLICT, _(SERVER_NOT_FINISHED));
    }
    const sb_seat seat = (sb_seat)visit->seat;
    server_id id;
    snprintf(id.text, sizeof id.text, "%s", server_seats_text(&game->seats, "rematch"));
    if (!id.text[0] && create_rematch(game, &id, &visit->fault) != SB_OK) {
        refuse_creation(game->setting, visit->request, &visit->fault);
        return SERVER_ANSWERED;
    }
    if (!server_seat_has(&game->seats, "rematch", seat) &&
        server_game_note(
            game,
            json_pack("{ss sb}", "rematch", id.text, server_fact_of("rematch", seat).name, true),
            &visit->fault) != SB_OK) {
        return SERVER_FAILED;
    }
    server_answer(visit->request, SERVER_OK,
                  seat_json(id.text, next_seat(game, seat), visit->request->key));
    return SERVER_ANSWERED;
}
