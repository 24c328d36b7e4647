#include "server/api/actions.h"

#include "formats/replay/event.h"
#include "server/clock.h"
#include "server/games/call.h"
#include "service/fleet.h"
#include "service/view.h"
#include "text/story.h"
#include "text/text.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

/* What follows the word, if the text starts with it; else NULL. */
static const char *after_word(const char *text, const char *word) {
    const size_t size = strlen(word);
    text = text ? text + strspn(text, SPACES) : "";
    return strncasecmp(text, word, size) == 0 && strcspn(text, SPACES) == size
               ? text + size + strspn(text + size, SPACES)
               : NULL;
}

static bool ends_with_word(const char *text, const char *word) {
    const char *rest = after_word(text, word);
    return rest && !*rest;
}

/* The action may be good, but not now. */
static bool is_untimely(sb_refusal_kind kind) {
    return kind == SB_REFUSE_GAME_OVER || kind == SB_REFUSE_OUT_OF_TURN ||
           kind == SB_REFUSE_MUST_PLACE || kind == SB_REFUSE_MUST_FIRE ||
           kind == SB_REFUSE_MUST_REVEAL || kind == SB_REFUSE_EARLY_SHOWING ||
           kind == SB_REFUSE_NOT_HIDDEN || kind == SB_REFUSE_PLACED;
}

/* `status` is of a command of the controller. */
static server_outcome conclude(server_visit *visit, sb_status status) {
    if (status != SB_ILLEGAL) {
        return status == SB_OK && server_call_keep(visit->game, &visit->fault) == SB_OK
                   ? SERVER_SHOW_VIEW
                   : SERVER_FAILED;
    }
    const sb_refusal *refusal = sb_controller_refusal(visit->game->controller);
    sb_buffer sentence = {0};
    text_refusal(&sentence, &server_game_position(visit->game)->rules, refusal);
    server_refuse(visit->request,
                  is_untimely(refusal->kind) ? SERVER_CONFLICT : SERVER_UNPROCESSABLE,
                  sb_buffer_string(&sentence));
    sb_buffer_free(&sentence);
    return SERVER_ANSWERED;
}

static server_outcome turn_down_unread(server_visit *visit) {
    server_refuse_for(visit->request, SERVER_UNPROCESSABLE, &visit->fault);
    return SERVER_ANSWERED;
}

/* Whether the body has this count under `key`; else it is refused. */
static bool is_fresh(server_visit *visit, const char *key, long count) {
    const json_t *given = json_object_get(visit->body, key);
    if (!json_is_integer(given)) {
        sb_error_set(&visit->fault, SB_INVALID, 0, 0, "this action needs '%s', a whole number",
                     key);
        return server_refuse_for(visit->request, SERVER_MALFORMED, &visit->fault);
    }
    return json_integer_value(given) == count ||
           server_refuse(visit->request, SERVER_CONFLICT, _("The game has moved on."));
}

static server_outcome answer(server_visit *visit, const char *text) {
    server_game *game = visit->game;
    const sb_call *call = sb_controller_call(game->controller);
    if (!is_fresh(visit, "after", server_game_events(game))) {
        return SERVER_ANSWERED;
    }
    if (!call || (int)call->question.seat != visit->seat) {
        return server_turn_down(visit, SERVER_CONFLICT, "No question waits for your answer.");
    }
    if (!is_fresh(visit, "question", server_call_question_number(game))) {
        return SERVER_ANSWERED;
    }
    const sb_status status = server_call_answer(game, text, &visit->fault);
    if (status == SB_OK && server_call_is_vague(game)) {
        server_refuse(visit->request, SERVER_UNPROCESSABLE,
                      "More than one ship can be meant. Give its label and its cells.");
        return SERVER_REOPEN;
    }
    return status == SB_INVALID ? turn_down_unread(visit) : conclude(visit, status);
}

static server_outcome claim(server_visit *visit) {
    if (!server_game_is_claimable(visit->game, visit->seat, server_now())) {
        return server_turn_down(visit, SERVER_CONFLICT,
                                _("The other player has not been silent for long enough."));
    }
    sb_move move;
    sb_move_start(&move, SB_MOVE_FORFEIT, sb_other_seat((sb_seat)visit->seat));
    move.forfeit = SB_FORFEIT_UNPROVEN;
    return conclude(visit, sb_controller_play(visit->game->controller, &move, &visit->fault));
}

/* Why no client may make this move, whatever the rules say; or NULL. */
static const char *objection(const sb_move *move, bool sealed) {
    if (move->kind == SB_MOVE_HINT || move->kind == SB_MOVE_FORFEIT) {
        return "That is an event, but no action.";
    }
    if (sealed) {
        return move->kind == SB_MOVE_PLACE && move->secrecy != SB_SEALED
                   ? "A sealed seat places its seal: 'places sealed HEX'."
                   : NULL;
    }
    return move->kind == SB_MOVE_SHOW || move->secrecy != SB_RECORDED
               ? "Only a seat that was taken as 'sealed' can keep its fleet, and show it."
               : NULL;
}

static server_outcome play(server_visit *visit, const char *text) {
    server_game *game = visit->game;
    const sb_seat seat = (sb_seat)visit->seat;
    const bool at_random = ends_with_word(after_word(text, "places"), "random");
    sb_move move;
    sb_move_start(&move, SB_MOVE_PLACE, seat);
    if (!at_random && sb_parse_action(text, &server_game_position(game)->rules, seat, &move,
                                      &visit->fault) != SB_OK) {
        return turn_down_unread(visit);
    }
    const char *why =
        objection(&move, sb_controller_role(game->controller, seat) == SB_ROLE_REMOTE);
    if (why) {
        return server_turn_down(visit, SERVER_UNPROCESSABLE, why);
    }
    if ((move.kind == SB_MOVE_FIRE || move.kind == SB_MOVE_REVEAL) &&
        !is_fresh(visit, "after", server_game_events(game))) {
        return SERVER_ANSWERED;
    }
    if (move.kind != SB_MOVE_RESIGN && sb_controller_call(game->controller)) {
        return server_turn_down(visit, SERVER_CONFLICT, _("A shot waits for its answer."));
    }
    if (at_random && visit->worker->lane == SERVER_QUICK) {
        return SERVER_GO_SLOW;
    }
    /* The controller's own placing tells best why a second fleet is refused. */
    const bool again = move.kind == SB_MOVE_PLACE && server_game_position(game)->placed[seat];
    return conclude(visit, at_random || again
                               ? sb_controller_place(game->controller, seat, &visit->fault)
                               : sb_controller_play(game->controller, &move, &visit->fault));
}

server_outcome server_act(server_visit *visit) {
    const char *text = json_string_value(json_object_get(visit->body, "do"));
    if (!text) {
        return server_turn_down(visit, SERVER_MALFORMED,
                                "An action needs 'do', a string such as \"fires B7\".");
    }
    if (!server_game_is_full(visit->game)) {
        return server_turn_down(visit, SERVER_CONFLICT, _("Your friend has not joined yet."));
    }
    /* What a sealed seat says is tested by a search for a fleet that fits it. */
    if (visit->worker->lane == SERVER_QUICK &&
        sb_controller_role(visit->game->controller, (sb_seat)visit->seat) == SB_ROLE_REMOTE) {
        return SERVER_GO_SLOW;
    }
    const char *answers = after_word(text, "answers");
    if (answers) {
        return answer(visit, answers);
    }
    return ends_with_word(text, "claims") ? claim(visit) : play(visit, text);
}

server_outcome server_try_fleet(server_visit *visit) {
    uint8_t key[32];
    json_t *fleet = NULL;
    if (sb_fresh_bytes(key, sizeof key, &visit->fault) != SB_OK) {
        return SERVER_FAILED;
    }
    sb_random random = sb_random_from_key(key);
    const sb_status status =
        page_fleet(&server_game_position(visit->game)->rules, visit->body,
                   visit->worker->services->placer, &random, &fleet, &visit->fault);
    if (status != SB_OK) {
        return status == SB_NO_MEMORY ? SERVER_FAILED : turn_down_unread(visit);
    }
    server_answer(visit->request, SERVER_OK, fleet);
    return SERVER_ANSWERED;
}

server_outcome server_hint(server_visit *visit) {
    server_game *game = visit->game;
    if (!server_game_has_script(game)) {
        return server_turn_down(visit, SERVER_UNPROCESSABLE,
                                _("Hints are for games against a script."));
    }
    const sb_hint_and_heat *advice = NULL;
    const sb_status status =
        sb_controller_hint(game->controller, (sb_seat)visit->seat, &advice, &visit->fault);
    if (status != SB_OK) {
        return conclude(visit, status);
    }
    server_answer(visit->request, SERVER_OK,
                  page_hint(&server_game_position(game)->rules, &advice->hint, &advice->heat));
    return SERVER_ANSWERED;
}
