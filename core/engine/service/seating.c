/* Taking a seat: in a new game, by an invitation, by a private link, or in a rematch. */
#include "service/served_game.h"

#include "service/page.h"
#include "text/text.h"

#include <sodium.h>
#include <strings.h>

static json_t *seat_json(const sb_game_id *id, sb_seat seat, const char *key) {
    return json_pack("{ssssss}", "id", id->text, "seat", sb_seat_words[seat], "key", key);
}

/* `object` with `link` and `qr`. The link's secret follows a '#', so that no request holds it. */
static json_t *with_link(json_t *object, const sb_handling *asked, const sb_game_id *id,
                         const char *label, const char *secret) {
    json_t *link = json_sprintf("%s/?game=%s#%s%s", asked->request->base, id->text, label, secret);
    json_t *code = link && asked->service->qr_code
                       ? asked->service->qr_code(json_string_value(link))
                       : json_null();
    return sb_json_set(sb_json_set(object, "link", link), "qr", code);
}

/* The facts of a person who takes a seat. */
static json_t *player_facts(const json_t *body, sb_seat seat, const sb_token *key) {
    json_t *facts = json_pack("{ss}", sb_seat_fact("key", seat).text, sb_token_hash(key->text).hex);
    return json_is_true(json_object_get(body, "sealed"))
               ? sb_json_set(facts, sb_seat_fact("sealed", seat).text, json_true())
               : facts;
}

/* Leaves the default name unless one is given. */
static sb_status read_name(const sb_handling *asked, const char *key, sb_entrant *player) {
    const char *name = sb_body_text(asked, key, "");
    if (strlen(name) > SB_MAX_NAME) {
        return sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE, _("That name is too long."));
    }
    if (name[strspn(name, " \t\r\n")]) {
        *player = sb_person(name);
    }
    return SB_OK;
}

/* ---- A new game ---- */

static bool is_against(const sb_handling *asked, const char *opponent) {
    return strcasecmp(sb_body_text(asked, "opponent", ""), opponent) == 0;
}

static json_int_t pace_of(const sb_handling *asked) {
    const json_t *given = json_object_get(asked->body, "pace");
    return given ? json_integer_value(given) : asked->service->pace;
}

/* Why the body's keys do not go together; or NULL. */
static const char *objection(const sb_handling *asked, sb_seat seat) {
    _Static_assert(SB_MAX_PACE == 2592000, "the sentence below says so");
    if (strcmp(sb_body_text(asked, "seat", "a"), sb_seat_words[seat]) != 0) {
        return "'seat' must be \"a\" or \"b\".";
    }
    if (json_object_get(asked->body, "pace") &&
        (!is_against(asked, SB_FRIEND) || pace_of(asked) < 1 || pace_of(asked) > SB_MAX_PACE)) {
        return "'pace' is for a game with a friend, and must be from 1 to 2592000 seconds.";
    }
    if (json_object_get(asked->body, "other_name") && !is_against(asked, SB_HERE)) {
        return "'other_name' is for the opponent \"" SB_HERE "\".";
    }
    return asked->service->is_private && is_against(asked, SB_FRIEND)
               ? _("Playing a friend needs a server.")
               : NULL;
}

sb_status sb_handle_start(const sb_handling *asked) {
    const sb_seat seat = strcmp(sb_body_text(asked, "seat", "a"), "b") == 0 ? SB_SEAT_B : SB_SEAT_A;
    const char *why = objection(asked, seat);
    SB_TRY(why ? sb_respond_no(asked->request, SB_HTTP_UNPROCESSABLE, why) : SB_OK);
    SB_AUTO(sb_opponent_free) sb_opponent own = {0};
    const sb_seat other = sb_other_seat(seat);
    const bool invites = is_against(asked, SB_FRIEND);
    const bool shared = is_against(asked, SB_HERE);
    sb_header header = {0};
    sb_seat_people(&header);
    if (!invites && !shared) {
        const sb_opponent *opponent = NULL;
        SB_TRY(
            sb_choose_opponent(asked, json_object_get(asked->body, "opponent"), &own, &opponent));
        sb_seat_person_against(&header, seat, opponent);
    }
    SB_TRY(read_name(asked, "name", &header.players[seat]));
    SB_TRY(read_name(asked, "other_name", &header.players[other]));
    SB_TRY(sb_choose_variant(asked, &header.variant));
    sb_token key;
    sb_token second; /* the invitation, or the other seat's key */
    sb_token salt;
    SB_TRY(sb_token_new(asked->service, &key, asked->error));
    SB_TRY(sb_token_new(asked->service, &second, asked->error));
    SB_TRY(sb_token_new(asked->service, &salt, asked->error));
    const sb_hex hash = sb_token_hash(second.text);
    json_t *more =
        invites  ? json_pack("{ss ss sI}", "invitation", hash.hex, "salt", salt.text, "pace",
                             pace_of(asked))
        : shared ? json_pack("{ss sb}", sb_seat_fact("key", other).text, hash.hex, "shared", true)
                 : json_pack("{sb}", sb_seat_fact("script", other).text, true);
    sb_served_game game = {.service = asked->service};
    SB_TRY(sb_served_create(
        &game, header, sb_json_merge(player_facts(asked->body, seat, &key), more), asked->error));
    json_t *made = seat_json(&game.id, seat, key.text);
    if (invites || shared) {
        made = sb_json_set(made, invites ? "invitation" : "other_key", json_string(second.text));
    }
    return sb_respond(asked->request, SB_HTTP_CREATED,
                      invites ? with_link(made, asked, &game.id, "", second.text) : made,
                      asked->error);
}

/* ---- Invitations and links ---- */

static sb_status check_invitation(const sb_handling *asked, const char *invitation) {
    return strcmp(sb_token_hash(invitation).hex, sb_served_fact(asked->game, "invitation")) == 0
               ? SB_OK
               : sb_respond_no(asked->request, SB_HTTP_FORBIDDEN,
                               _("That is not this game's invitation."));
}

sb_status sb_handle_link(const sb_handling *asked) {
    const bool invites = json_object_get(asked->body, "invitation");
    const char *secret = invites ? sb_body_text(asked, "invitation", "") : asked->request->key;
    SB_TRY(invites ? check_invitation(asked, secret) : SB_OK);
    return sb_respond(
        asked->request, SB_HTTP_OK,
        with_link(json_object(), asked, &asked->game->id, invites ? "" : "key=", secret),
        asked->error);
}

/* The seat is taken once its key is stored. With no events yet, the header can change. */
static sb_status take_seat(const sb_handling *asked, sb_seat seat, const sb_token *key) {
    sb_served_game *game = asked->game;
    sb_header empty = *sb_controller_header(game->controller);
    sb_seat_people(&empty);
    empty.players[sb_other_seat(seat)] =
        sb_controller_header(game->controller)->players[sb_other_seat(seat)];
    sb_header taken = empty;
    SB_TRY(read_name(asked, "name", &taken.players[seat]));
    sb_served_close(game, asked->services);
    SB_TRY(sb_served_load(game, asked->error));
    SB_TRY(sb_served_write_header(game, &taken, asked->error));
    const sb_status status =
        sb_served_note(game, player_facts(asked->body, seat, key), asked->error);
    if (status != SB_OK) {
        sb_served_write_header(game, &empty, NULL);
        return status;
    }
    /* The key must reach its owner even if the game cannot be opened just now. */
    sb_served_close(game, asked->services);
    if (sb_served_open(game, asked->services, asked->error) != SB_OK) {
        sb_served_give_up(game, asked->services, asked->error);
    }
    return SB_OK;
}

/* The key follows from the invitation and the nonce, so it can be given again and is never kept. */
static sb_token derive_key(const char *salt, const char *invitation, const char *nonce) {
    const char *const parts[] = {salt, invitation, nonce};
    unsigned char bytes[SB_TOKEN_SIZE / 2];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof bytes);
    for (size_t i = 0; i < SB_COUNT_OF(parts); i++) {
        crypto_generichash_update(&state, (const unsigned char *)parts[i], strlen(parts[i]) + 1);
    }
    crypto_generichash_final(&state, bytes, sizeof bytes);
    sb_token key;
    sodium_bin2hex(key.text, sizeof key.text, bytes, sizeof bytes);
    return key;
}

sb_status sb_handle_join(const sb_handling *asked) {
    sb_served_game *game = asked->game;
    const char *invitation = sb_body_text(asked, "invitation", "");
    const char *nonce = sb_body_text(asked, "nonce", "");
    SB_TRY(check_invitation(asked, invitation));
    sb_token key = derive_key(sb_served_fact(game, "salt"), invitation, nonce);
    SB_TRY(nonce[0] ? SB_OK : sb_token_new(asked->service, &key, asked->error));
    int seat = sb_request_seat(&(sb_request){.key_hash = sb_token_hash(key.text)}, game->keys);
    if (!sb_served_is_full(game)) {
        seat = sb_served_has_joined(game, SB_SEAT_A) ? SB_SEAT_B : SB_SEAT_A;
        SB_TRY(take_seat(asked, (sb_seat)seat, &key));
    }
    return seat == SB_NOBODY
               ? sb_respond_no(asked->request, SB_HTTP_CONFLICT, _("Someone has taken that seat."))
               : sb_respond(asked->request, SB_HTTP_OK,
                            seat_json(&game->id, (sb_seat)seat, key.text), asked->error);
}

/* ---- Rematches ---- */

/* A handicap belongs to a seat, so its player stays there. */
static sb_seat next_seat(const sb_served_game *game, sb_seat seat) {
    return game->scripted || sb_has_handicap(&sb_served_position(game)->rules)
               ? seat
               : sb_other_seat(seat);
}

static json_t *wish_facts(json_t *id, bool first, bool second) {
    return json_pack("{so sb sb}", "rematch", id, "rematch a", first, "rematch b", second);
}

static sb_status offer_rematch(const sb_handling *asked, sb_game_id *id) {
    sb_served_game *game = asked->game;
    const sb_header *old = sb_controller_header(game->controller);
    sb_header header = *old;
    json_t *facts = json_object();
    static const char *const kept[] = {"key", "sealed", "script"};
    for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
        const sb_seat taken = next_seat(game, seat);
        header.players[taken] = old->players[seat];
        for (size_t i = 0; i < SB_COUNT_OF(kept); i++) {
            json_t *fact = json_object_get(game->facts, sb_seat_fact(kept[i], seat).text);
            facts = fact ? sb_json_set(facts, sb_seat_fact(kept[i], taken).text, json_incref(fact))
                         : facts;
        }
    }
    if (game->shared) {
        facts = sb_json_set(facts, "shared", json_true());
    } else if (!game->scripted) {
        const sb_seat invited = next_seat(game, sb_other_seat((sb_seat)asked->seat));
        facts = sb_json_set(facts, "pace", json_integer(game->pace));
        facts = sb_json_set(facts, "rematch of", json_string(game->id.text));
        facts = sb_json_set(facts, sb_seat_fact("offered", invited).text, json_true());
    }
    sb_served_game next = {.service = asked->service};
    SB_TRY(sb_served_create(&next, header, facts, asked->error));
    *id = next.id;
    const sb_status status = sb_served_note(
        game, wish_facts(json_string(id->text), asked->seat == SB_SEAT_A, asked->seat == SB_SEAT_B),
        asked->error);
    if (status != SB_OK) {
        sb_served_delete(&next, NULL, NULL);
    }
    return status;
}

/* Only the next game says whether it is taken. What the old one says is for its readers. */
static sb_status take_rematch(const sb_handling *asked, sb_served_game *next) {
    sb_served_game *game = asked->game;
    const sb_seat seat = (sb_seat)asked->seat;
    const sb_fact_name offered = sb_seat_fact("offered", next_seat(game, seat));
    if (!sb_served_has_joined(next, next_seat(game, seat))) {
        SB_TRY(sb_served_note(next, json_pack("{sb}", offered.text, false), asked->error));
    }
    if (!sb_served_has(game, "rematch", seat)) {
        sb_served_note(game, json_pack("{sb}", sb_seat_fact("rematch", seat).text, true), NULL);
    }
    return SB_OK;
}

static sb_status withdraw_rematch(const sb_handling *asked, sb_served_game *next) {
    if (sb_served_is_full(next)) {
        return sb_respond_no(asked->request, SB_HTTP_CONFLICT, _("The rematch has begun."));
    }
    SB_TRY(sb_served_note(asked->game, wish_facts(json_null(), false, false), asked->error));
    /* Should this fail, nobody is told of the game, and it expires. */
    sb_served_delete(next, asked->services, NULL);
    return SB_OK;
}

/* Takes or withdraws the game that has been offered. SB_MISSING if it is gone or finished. */
static sb_status answer_offer(const sb_handling *asked, const sb_game_id *id, bool withdraws) {
    const sb_service *service = asked->service;
    sb_served_game own = {.service = service, .id = *id};
    sb_served_game *next = service->borrow ? service->borrow(id) : &own;
    if (!next) {
        return sb_fail_memory(asked->error);
    }
    sb_status status = sb_served_open(next, asked->services, asked->error);
    if (status == SB_OK) {
        status = sb_served_position(next)->phase == SB_OVER ? SB_MISSING
                 : withdraws                                ? withdraw_rematch(asked, next)
                                                            : take_rematch(asked, next);
    }
    if (status != SB_OK || next == &own) {
        sb_served_close(next, asked->services);
    }
    if (service->borrow) {
        service->give_back(next);
        sb_speak_to(asked->request);
    }
    return status;
}

sb_status sb_handle_rematch(const sb_handling *asked) {
    sb_served_game *game = asked->game;
    const bool withdraws = json_is_true(json_object_get(asked->body, "withdraw"));
    const char *named = sb_served_fact(game, "rematch");
    sb_game_id id;
    sb_status status = sb_game_id_read(asked->service, named, strlen(named), &id)
                           ? answer_offer(asked, &id, withdraws)
                           : SB_MISSING;
    if (status == SB_MISSING) {
        status = withdraws ? SB_OK : offer_rematch(asked, &id);
    }
    SB_TRY(status);
    const sb_seat seat = next_seat(game, (sb_seat)asked->seat);
    return withdraws ? SB_OK
                     : sb_respond(asked->request, SB_HTTP_OK,
                                  seat_json(&id, seat, asked->request->key), asked->error);
}
