/* Keeps a controller level with its game on a server, and checks all that the server says. */
#include "client/client.h"

#include "console/locale.h"
#include "formats/replay/reader.h"
#include "os/system.h"
#include "rules/fleet.h"
#include "text/story.h"
#include "text/text.h"

#include <string.h>

enum { SLICE_MS = 250, IDLE_MS = 200, SHOWING_MS = 2000, MOST_OBJECTIONS = 100 };

static const sb_position *position_of(const client_link *link) {
    return sb_controller_position(link->controller);
}

static int events_of(const client_link *link) {
    return position_of(link)->log.entry_count;
}

/* ---- Requests ---- */

static sb_status start(client_link *link, const char *url, const char *ending, json_t *body,
                       int delay, sb_error *error) {
    char whole[CLIENT_LONGEST_URL];
    snprintf(whole, sizeof whole, "%s%s", url ? url : client_text(link->file.fields, "game"),
             ending);
    return client_http_start(whole, client_text(link->file.fields, "key"), body, delay, error);
}

sb_status client_ask(client_link *link, const char *url, const char *ending, json_t *body,
                     const client_answer **answer, sb_error *error) {
    link->state = CLIENT_IDLE;
    SB_TRY(start(link, url, ending, body, link->pause, error));
    for (bool told = false; !(*answer = client_http_wait(SLICE_MS)); told = client_http_is_lost()) {
        if (client_http_is_lost() && link->show_wait) {
            link->show_wait(link->screen);
        } else if (client_http_is_lost() && !told) {
            console_print(stdout, _("The connection to the server is lost. Trying again."));
            puts("");
            fflush(stdout);
        }
    }
    return SB_OK;
}

/* `more` are the action's other keys. */
static sb_status post(client_link *link, const char *words, json_t *more, sb_error *error) {
    json_t *action = json_pack("{ss si}", "do", words, "after", events_of(link));
    link->state = CLIENT_SENDING;
    return start(link, NULL, "/actions", sb_json_merge(action, more), 0, error);
}

static sb_status post_noted(client_link *link, sb_error *error) {
    return post(link, client_text(link->file.fields, "sent"), json_object(), error);
}

static sb_status ask_for_view(client_link *link, int delay, sb_error *error) {
    link->state = CLIENT_ASKING;
    return start(link, NULL, "", json_null(), delay, error);
}

/* ---- Taking in a view ---- */

static sb_status check_history(const client_link *link, const json_t *events, sb_error *error) {
    sb_auto_buffer own = {0};
    bool same = true;
    for (int i = 0; same && i < events_of(link); i++) {
        const char *line = json_string_value(json_array_get(events, (size_t)i));
        sb_buffer_clear(&own);
        sb_controller_spell(link->controller, i, (int)client_seat_of(&link->file), &own);
        same = line && strcmp(line, sb_buffer_string(&own)) == 0;
    }
    SB_TRY(sb_buffer_status(&own, error));
    return same ? SB_OK
                : sb_fail(error, SB_INVALID, "%s",
                          _("the server's history does not go on from yours, so it is refused"));
}

static sb_status take_event(client_link *link, const char *line, sb_error *error) {
    const int index = events_of(link);
    sb_played_move event;
    sb_error cause;
    sb_status status = sb_parse_event(line ? line : "", &position_of(link)->rules, &event, &cause);
    if (status == SB_OK) {
        SB_TRY(client_check_event(&link->file, index, &event, error));
        status = sb_controller_accept(link->controller, &event, &cause);
    }
    if (status == SB_ILLEGAL || status == SB_INVALID ||
        (status == SB_OK && events_of(link) == index)) {
        return sb_fail(error, status == SB_INVALID ? SB_INVALID : SB_ILLEGAL,
                       _("the server sent '%.80s', which cannot be so: %s"), line ? line : "",
                       status == SB_OK ? "it lacks answers" : cause.message);
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s", cause.message);
}

static sb_status take_call(client_link *link, const json_t *call, sb_error *error) {
    const sb_view own = sb_controller_view(link->controller, client_seat_of(&link->file));
    const json_t *question = json_object_get(call, "question");
    sb_played_move waiting;
    SB_TRY(client_read_call(call, own.rules, &waiting.action, error));
    /* After a resume, this seat's own volley may still be waiting there. */
    if (waiting.action.seat == own.seat && !sb_controller_call(link->controller)) {
        sb_claims_start(&waiting.action.volley, waiting.shots);
        const sb_status status = sb_controller_accept(link->controller, &waiting, error);
        SB_TRY(status == SB_ILLEGAL ? SB_INVALID : status);
    }
    if (strcmp(client_text(question, "seat"), sb_seat_words[own.seat]) != 0) {
        return SB_OK;
    }
    sb_auto_buffer answer = {0};
    SB_TRY(client_answer_call(&link->file, &own, call, &answer, error));
    return post(link, answer.bytes,
                json_pack("{sI}", "question", client_number(question, "number")), error);
}

static sb_status take_view(client_link *link, json_t *view, sb_error *error) {
    const json_t *events = json_object_get(view, "events");
    const json_t *call = json_object_get(view, "call");
    const int before = events_of(link);
    SB_TRY(check_history(link, events, error));
    /* A server that answers a waiting request at once must not be asked without pause. */
    link->pause =
        client_number(view, "version") == client_number(link->view, "version") ? IDLE_MS : 0;
    json_decref(link->view);
    link->view = json_incref(view);
    link->viewed_at = os_steady_milliseconds();
    for (size_t i = (size_t)before; i < json_array_size(events); i++) {
        SB_TRY(take_event(link, json_string_value(json_array_get(events, i)), error));
    }
    /* A repeated action is turned down too, and then the game has moved on. */
    if (link->objection[0] && events_of(link) == before && !json_is_object(call)) {
        return sb_fail(error, SB_INVALID, _("the server refuses: %s"), link->objection);
    }
    link->objection[0] = '\0';
    return json_is_object(call) ? take_call(link, call, error) : SB_OK;
}

static sb_status take_answer(client_link *link, const client_answer *answer, sb_error *error) {
    if (answer->status == 409 && link->state == CLIENT_SENDING) {
        memcpy(link->objection, answer->cause, sizeof link->objection);
        return ask_for_view(link, IDLE_MS, error);
    }
    if (link->state == CLIENT_WATCHING_NEXT) {
        json_decref(link->next_view);
        link->next_view = answer->status == 200 ? json_incref(answer->json) : NULL;
        return ask_for_view(link, link->pause, error);
    }
    const bool is_view =
        answer->status == 200 && json_is_array(json_object_get(answer->json, "events"));
    /* A game that is finished here has no more need of its server. */
    link->state =
        !is_view && sb_position_is_finished(position_of(link)) ? CLIENT_CLOSED : CLIENT_IDLE;
    if (!is_view) {
        return link->state == CLIENT_CLOSED ? SB_OK : client_expect(answer, -1, error);
    }
    sb_error cause;
    const sb_status status = take_view(link, answer->json, &cause);
    /* Whether a question or an event is refused may depend on the fleet. A server that could try
     * again after each resume would read the fleet from the refusals, so the first is the last. */
    if (status == SB_ILLEGAL) {
        json_t *text = json_string(cause.message);
        SB_TRY(client_seat_update(
            &link->file, json_pack("{so}", "stopped", text ? text : json_string("?")), error));
    }
    return status == SB_OK
               ? SB_OK
               : sb_fail(error, status == SB_ILLEGAL ? SB_INVALID : status, "%s", cause.message);
}

static sb_status receive(client_link *link, int milliseconds, sb_error *error) {
    if (link->state == CLIENT_IDLE && link->rematch &&
        client_rematch_offer(link) == CLIENT_OFFER_MADE) {
        const char *game = client_text(link->file.fields, "game");
        char next[CLIENT_LONGEST_URL];
        snprintf(next, sizeof next, "%.*s/%s?version=%" JSON_INTEGER_FORMAT,
                 (int)(strrchr(game, '/') - game), game, client_text(link->rematch, "id"),
                 client_number(link->next_view, "version"));
        link->state = CLIENT_WATCHING_NEXT;
        SB_TRY(start(link, next, "", json_null(), 0, error));
    } else if (link->state == CLIENT_IDLE) {
        char query[96];
        snprintf(query, sizeof query,
                 "?version=%" JSON_INTEGER_FORMAT "&presence=%" JSON_INTEGER_FORMAT,
                 client_number(link->view, "version"), client_number(link->view, "presence"));
        link->state = CLIENT_WATCHING;
        SB_TRY(start(link, NULL, query, json_null(), link->pause, error));
    }
    const client_answer *answer =
        link->state == CLIENT_CLOSED ? NULL : client_http_wait(milliseconds);
    return answer ? take_answer(link, answer, error) : SB_OK;
}

sb_status client_listen(client_link *link, int milliseconds, sb_error *error) {
    if (sb_controller_next(link->controller).kind == SB_TASK_SAVE) {
        return SB_OK;
    }
    return link->claims && client_news(link) & CLIENT_MAY_CLAIM
               ? client_claim(link, error)
               : receive(link, milliseconds, error);
}

/* A server that turns down each answer, and asks again, must not hold the screen for good. */
static sb_status deliver(client_link *link, sb_error *error) {
    for (int objections = 0; link->state == CLIENT_SENDING || link->state == CLIENT_ASKING;) {
        const bool objected = link->objection[0];
        SB_TRY(receive(link, SLICE_MS, error));
        if (!objected && link->objection[0] && ++objections > MOST_OBJECTIONS) {
            return sb_fail(error, SB_INVALID, _("the server refuses: %s"), link->objection);
        }
        if (client_http_is_lost() && sb_position_is_finished(position_of(link))) {
            link->state = CLIENT_CLOSED;
        } else if (client_http_is_lost() && link->show_wait) {
            link->show_wait(link->screen);
        }
    }
    return SB_OK;
}

static bool lacks_reveal(const client_link *link) {
    return client_seat_is_about(&link->file, "sent_at", events_of(link)) &&
           position_of(link)->phase == SB_REVEALING;
}

sb_status client_catch_up(client_link *link, sb_error *error) {
    SB_TRY(link->state == CLIENT_IDLE && !link->view ? ask_for_view(link, 0, error) : SB_OK);
    SB_TRY(deliver(link, error));
    /* The server may have seen the cell, so no other is chosen in its place. */
    if (lacks_reveal(link)) {
        SB_TRY(post_noted(link, error));
        SB_TRY(deliver(link, error));
    }
    return lacks_reveal(link) ? sb_fail(error, SB_INVALID, "%s",
                                        _("the server has dropped the cell that you revealed"))
                              : SB_OK;
}

/* ---- The controller's side ---- */

static sb_status send_move(client_link *link, const sb_move *move, sb_error *error) {
    /* A resignation is not noted, since the volley that was sent before it may still come back. */
    if (move->kind == SB_MOVE_RESIGN) {
        return post(link, sb_move_words[SB_MOVE_RESIGN], json_object(), error);
    }
    json_t *sent =
        json_pack("{so si}", "sent", client_action_json(move), "sent_at", events_of(link));
    SB_TRY(client_seat_update(&link->file, sent, error));
    return post_noted(link, error);
}

static sb_status exchange(void *context, sb_controller *controller, const sb_move *move,
                          int milliseconds, sb_error *error) {
    client_link *link = context;
    const sb_position *position = sb_controller_position(controller);
    const sb_seat other = sb_other_seat(client_seat_of(&link->file));
    if (!move) {
        return client_listen(link, milliseconds, error);
    }
    SB_TRY(send_move(link, move, error));
    /* A volley waits in the controller. Any other move is asked for again until it is back. */
    SB_TRY(move->kind == SB_MOVE_FIRE ? receive(link, 0, error) : client_catch_up(link, error));
    /* A loser owes no showing, but unless it is away it gives one at once. */
    for (const int64_t deadline = os_steady_milliseconds() + SHOWING_MS;
         move->kind == SB_MOVE_SHOW && sb_position_is_finished(position) &&
         sb_position_is_unshown(position, other) && !position->lied[other] &&
         position->end < SB_END_ABSENT && link->state != CLIENT_CLOSED &&
         os_steady_milliseconds() < deadline;) {
        SB_TRY(receive(link, IDLE_MS, error));
    }
    return SB_OK;
}

static sb_status keep_secret(void *context, sb_seat seat, const sb_secret *secret,
                             sb_error *error) {
    (void)seat;
    client_link *link = context;
    char fleet[SB_LONGEST_FLEET + 1];
    *sb_spell_layout(fleet, &secret->fleet) = '\0';
    return client_seat_update(
        &link->file, json_pack("{ss ss}", "fleet", fleet, "salt", secret->salt.hex), error);
}

sb_seating client_seating(client_link *link) {
    sb_seating seating = {.unseeded = true,
                          .keep = keep_secret,
                          .context = link,
                          .link = {.exchange = exchange, .context = link}};
    seating.roles[sb_other_seat(client_seat_of(&link->file))] = SB_ROLE_REMOTE;
    return seating;
}

/* ---- The pace ---- */

static const json_t *player_at(const client_link *link, sb_seat seat, const char *key) {
    return json_object_get(
        json_object_get(json_object_get(link->view, "players"), sb_seat_words[seat]), key);
}

/* -1 if no clock runs for the seat. A server may name any number, so it is kept within a year. */
static long seconds_left(const client_link *link, sb_seat seat) {
    const json_t *left = player_at(link, seat, "left");
    const double seconds =
        json_number_value(left) - (double)(os_steady_milliseconds() - link->viewed_at) / 1000;
    return !json_is_number(left) || sb_position_is_finished(position_of(link)) || seconds > 4e7 ? -1
           : seconds > 0 ? (long)(seconds + 0.999)
                         : 0;
}

int client_news(const client_link *link) {
    const sb_seat own = client_seat_of(&link->file);
    const long left = seconds_left(link, own);
    if (sb_position_is_finished(position_of(link))) {
        return 0;
    }
    return client_http_is_lost()
               ? CLIENT_LOST
               : (json_is_true(player_at(link, sb_other_seat(own), "away")) ? CLIENT_AWAY : 0) |
                     (json_is_true(json_object_get(link->view, "claimable")) ? CLIENT_MAY_CLAIM
                                                                             : 0) |
                     (left >= 0 && left <= client_number(link->view, "pace") / 4 ? CLIENT_HURRY
                                                                                 : 0);
}

/* In its two largest units: "9 min 41 s". */
static sb_name duration(long seconds) {
    const long hours = seconds / 3600;
    sb_name name;
    if (hours >= 24) {
        snprintf(name.text, sizeof name.text, _("%ld d %ld h"), hours / 24, hours % 24);
    } else if (hours > 0) {
        snprintf(name.text, sizeof name.text, _("%ld h %ld min"), hours, seconds / 60 % 60);
    } else if (seconds >= 60) {
        snprintf(name.text, sizeof name.text, _("%ld min %ld s"), seconds / 60, seconds % 60);
    } else {
        snprintf(name.text, sizeof name.text, _("%ld s"), seconds);
    }
    return name;
}

static void add_sentence(sb_buffer *out, const char *pattern, ...) SB_PRINTF(2, 3);
static void add_sentence(sb_buffer *out, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_text(out, out->size > 0 ? " " : "");
    sb_buffer_vprintf(out, pattern, arguments);
    va_end(arguments);
}

void client_tell_state(const client_link *link, sb_buffer *out) {
    const sb_seat own = client_seat_of(&link->file);
    const text_players players = text_players_in(sb_controller_header(link->controller), (int)own);
    const char *other = players.names[sb_other_seat(own)];
    const long lefts[] = {seconds_left(link, own), seconds_left(link, sb_other_seat(own))};
    const int news = client_news(link);
    const client_offer offer = client_rematch_offer(link);
    if (offer == CLIENT_OFFER_MADE || offer == CLIENT_OFFER_RECEIVED) {
        add_sentence(out,
                     offer == CLIENT_OFFER_MADE ? _("You offer %s a rematch.")
                                                : _("%s offers a rematch."),
                     other);
    }
    if (news & CLIENT_LOST) {
        add_sentence(out, "%s", _("The connection to the server is lost. Trying again."));
        return;
    }
    if (lefts[0] >= 0) {
        add_sentence(out,
                     lefts[0] > 0 ? _("You have %s left.")
                                  : _("Your time is up: %s may claim the game."),
                     lefts[0] > 0 ? duration(lefts[0]).text : other);
    }
    if (news & CLIENT_AWAY) {
        add_sentence(out, _("%s is away."), other);
    }
    if (news & CLIENT_MAY_CLAIM) {
        add_sentence(out, _("%s is out of time, so you may claim the game."), other);
    } else if (lefts[1] >= 0) {
        add_sentence(out, _("%s has %s left."), other, duration(lefts[1]).text);
    }
}

void client_tell_deadline(sb_buffer *out, const client_link *link) {
    /* The other seat may move at once, and this one must then at least answer. */
    const long left = seconds_left(link, client_seat_of(&link->file));
    const time_t deadline =
        time(NULL) + (left >= 0 ? left : (int32_t)client_number(link->view, "pace"));
    char when[32];
    struct tm local;
    if (client_number(link->view, "pace") > 0 && !sb_position_is_finished(position_of(link)) &&
        localtime_r(&deadline, &local) &&
        strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", &local)) {
        sb_buffer_printf(out, _("Come back by %s, or the other player may claim the game."), when);
        sb_buffer_text(out, "\n");
    }
}

/* A refusal is no fault, as the other seat may have acted meanwhile: the next view says. */
static sb_status ask_and_look(client_link *link, const char *ending, json_t *body, json_t **given,
                              sb_error *error) {
    const client_answer *answer = NULL;
    SB_TRY(client_ask(link, NULL, ending, body, &answer, error));
    SB_TRY(answer->status == 409 ? SB_OK : client_expect(answer, 200, error));
    if (given && answer->status == 200) {
        *given = json_incref(answer->json);
    }
    SB_TRY(ask_for_view(link, 0, error));
    return deliver(link, error);
}

sb_status client_claim(client_link *link, sb_error *error) {
    SB_TRY(deliver(link, error));
    return ask_and_look(link, "/actions", json_pack("{ss}", "do", "claims"), NULL, error);
}

/* ---- Rematches ---- */

client_offer client_rematch_offer(const client_link *link) {
    const json_t *offer = json_object_get(link->view, "rematch");
    const json_t *seats = json_object_get(offer, "seats");
    const char *first = json_string_value(json_array_get(seats, 0));
    if (link->state == CLIENT_CLOSED || !first) {
        return link->state == CLIENT_CLOSED ? CLIENT_NO_SERVER : CLIENT_NO_OFFER;
    }
    if (json_array_size(seats) > 1 ||
        json_is_null(json_object_get(link->next_view, "rematch_of"))) {
        /* One that was agreed on in an earlier run has yet to be asked for in this. */
        return strcmp(client_text(offer, "id"), client_text(link->rematch, "id")) == 0
                   ? CLIENT_OFFER_TAKEN
                   : CLIENT_OFFER_RECEIVED;
    }
    return strcmp(first, client_text(link->file.fields, "seat")) == 0 ? CLIENT_OFFER_MADE
                                                                      : CLIENT_OFFER_RECEIVED;
}

sb_status client_ask_rematch(client_link *link, bool wanted, sb_error *error) {
    json_decref(link->rematch);
    json_decref(link->next_view);
    link->rematch = link->next_view = NULL;
    return ask_and_look(link, "/rematch", wanted ? json_object() : json_pack("{sb}", "withdraw", 1),
                        wanted ? &link->rematch : NULL, error);
}
