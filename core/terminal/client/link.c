#include "client/link.h"

#include "client/answering.h"
#include "formats/replay/event.h"
#include "formats/replay/spelling.h"
#include "rules/hidden/seal.h"
#include "text/text.h"

#include <string.h>

enum { RETRY_MS = 1000, IDLE_MS = 200, SHOWING_MS = 2000 };

static int events_of(const sb_controller *controller) {
    return sb_controller_position(controller)->log.entry_count;
}

static sb_status post(client_link *link, json_t *action, sb_error *error) {
    json_decref(link->outbox);
    link->outbox = action;
    link->in_flight = false;
    link->not_before = 0;
    return action ? SB_OK : sb_fail_memory(error);
}

static sb_status check_history(const sb_controller *controller, sb_seat seat, const json_t *events,
                               sb_error *error) {
    sb_buffer own = {0};
    bool same = true;
    for (int i = 0; same && i < events_of(controller); i++) {
        const char *line = json_string_value(json_array_get(events, (size_t)i));
        sb_buffer_clear(&own);
        sb_controller_spell(controller, i, (int)seat, &own);
        same = line && strcmp(line, sb_buffer_string(&own)) == 0;
    }
    const sb_status status = sb_buffer_status(&own, error);
    sb_buffer_free(&own);
    return same || status != SB_OK
               ? status
               : sb_fail(error, SB_INVALID, "%s",
                         _("the server's history does not go on from yours, so it is refused"));
}

static sb_status take_event(client_link *link, sb_controller *controller, const char *line,
                            sb_error *error) {
    const int index = events_of(controller);
    sb_played_move event;
    sb_error cause;
    sb_status status = sb_parse_event(line ? line : "", &sb_controller_position(controller)->rules,
                                      &event, &cause);
    if (status == SB_OK) {
        SB_TRY(client_check_event(&link->ticket, index, &event, error));
        status = sb_controller_accept(controller, &event, &cause);
    }
    if (status == SB_ILLEGAL || status == SB_INVALID ||
        (status == SB_OK && events_of(controller) == index)) {
        return sb_fail(error, status == SB_INVALID ? SB_INVALID : SB_ILLEGAL,
                       _("the server sent '%.80s', which cannot be so: %s"), line ? line : "",
                       status == SB_OK ? "it lacks answers" : cause.message);
    }
    return status == SB_OK ? SB_OK : sb_fail(error, status, "%s", cause.message);
}

/* After a resume, this seat's own volley may still be waiting there. */
static sb_status reopen_call(client_link *link, sb_controller *controller, const json_t *call,
                             sb_error *error) {
    sb_played_move waiting;
    SB_TRY(
        client_read_call(call, &sb_controller_position(controller)->rules, &waiting.action, error));
    if (waiting.action.seat != client_ticket_seat(&link->ticket) ||
        sb_controller_call(controller)) {
        return SB_OK;
    }
    sb_claims_start(&waiting.action.volley, waiting.shots);
    const sb_status status = sb_controller_accept(controller, &waiting, error);
    return status == SB_ILLEGAL ? SB_INVALID : status;
}

static sb_status take_call(client_link *link, sb_controller *controller, const json_t *call,
                           sb_error *error) {
    const json_t *question = json_object_get(call, "question");
    SB_TRY(reopen_call(link, controller, call, error));
    if (strcmp(client_text(question, "seat"), client_text(link->ticket.fields, "seat")) != 0) {
        return SB_OK;
    }
    const sb_view own = sb_controller_view(controller, client_ticket_seat(&link->ticket));
    sb_buffer answer = {0};
    sb_status status = client_answer_call(&link->ticket, &own, call, &answer, error);
    if (status == SB_OK) {
        status =
            post(link,
                 json_pack("{ss si sI}", "do", answer.bytes, "after", events_of(controller),
                           "question", json_integer_value(json_object_get(question, "number"))),
                 error);
    }
    sb_buffer_free(&answer);
    return status;
}

static sb_status take_view(client_link *link, sb_controller *controller, const json_t *view,
                           sb_error *error) {
    const json_t *events = json_object_get(view, "events");
    const json_t *call = json_object_get(view, "call");
    const json_int_t version = json_integer_value(json_object_get(view, "version"));
    const int before = events_of(controller);
    SB_TRY(check_history(controller, client_ticket_seat(&link->ticket), events, error));
    /* A server that answers a waiting request at once must not be asked without pause. */
    link->not_before = version == link->version ? client_milliseconds() + IDLE_MS : 0;
    link->version = version;
    for (size_t i = (size_t)before; i < json_array_size(events); i++) {
        SB_TRY(take_event(link, controller, json_string_value(json_array_get(events, i)), error));
    }
    /* A repeated action is turned down too, and then the game has moved on. */
    if (link->objection[0] && events_of(controller) == before && !json_is_object(call)) {
        return sb_fail(error, SB_INVALID, _("the server refuses: %s"), link->objection);
    }
    link->objection[0] = '\0';
    SB_TRY(json_is_object(call) ? take_call(link, controller, call, error) : SB_OK);
    if (json_is_true(json_object_get(view, "claimable"))) {
        snprintf(link->notice, sizeof link->notice, "%s",
                 _("The other player has owed an answer for long enough to forfeit. To claim that, "
                   "leave, and resume with --claim."));
        return link->claims ? post(link, json_pack("{ss}", "do", "claims"), error) : SB_OK;
    }
    return SB_OK;
}

/* Whether a question or an event is refused may depend on the fleet. A server that could try again
 * after each resume would read the fleet from the refusals, so the first is the last. */
static sb_status take_view_or_stop(client_link *link, sb_controller *controller, const json_t *view,
                                   sb_error *error) {
    sb_error cause;
    const sb_status status = take_view(link, controller, view, &cause);
    if (status == SB_ILLEGAL) {
        json_t *text = json_string(cause.message);
        SB_TRY(client_ticket_update(
            &link->ticket, json_pack("{so}", "stopped", text ? text : json_string("?")), error));
    }
    return status == SB_OK
               ? SB_OK
               : sb_fail(error, status == SB_ILLEGAL ? SB_INVALID : status, "%s", cause.message);
}

static sb_status take_answer(client_link *link, sb_controller *controller,
                             const client_answer *answer, sb_error *error) {
    const long long now = client_milliseconds();
    if (client_is_passing(answer)) {
        link->lost_since = link->lost_since ? link->lost_since : now;
        link->not_before = now + RETRY_MS;
        link->version = -1;
        snprintf(link->notice, sizeof link->notice, "%s",
                 _("The connection to the server is lost. Trying again."));
        return now - link->lost_since < CLIENT_PATIENCE_MS
                   ? SB_OK
                   : sb_fail(error, SB_INVALID,
                             _("the server cannot be reached (%s); play --resume goes on later"),
                             client_cause(answer));
    }
    snprintf(link->notice, sizeof link->notice, "%s",
             link->lost_since ? _("The connection is back.") : "");
    link->lost_since = 0;
    const bool was_action = link->outbox;
    json_decref(link->outbox);
    link->outbox = NULL;
    if (answer->status == 409 && was_action) {
        snprintf(link->objection, sizeof link->objection, "%s", client_cause(answer));
        link->not_before = now + IDLE_MS;
        link->version = -1;
        return SB_OK;
    }
    return answer->status == 200 && json_is_array(json_object_get(answer->json, "events"))
               ? take_view_or_stop(link, controller, answer->json, error)
               : sb_fail(error, SB_INVALID, _("the server refuses: %s"), client_cause(answer));
}

static sb_status start_request(client_link *link, sb_error *error) {
    const json_t *ticket = link->ticket.fields;
    char url[2048];
    if (link->outbox || link->version < 0) {
        snprintf(url, sizeof url, "%s%s", client_text(ticket, "game"),
                 link->outbox ? "/actions" : "");
    } else {
        snprintf(url, sizeof url, "%s?version=%" JSON_INTEGER_FORMAT, client_text(ticket, "game"),
                 link->version);
    }
    link->in_flight = true;
    return client_http_start(link->http, url, client_text(ticket, "key"), link->outbox, error);
}

/* Goes on with one request for at most that long. */
static sb_status pump(client_link *link, sb_controller *controller, int milliseconds,
                      sb_error *error) {
    const long long pause = link->not_before - client_milliseconds();
    if (pause > 0) {
        client_sleep(pause < milliseconds ? pause : milliseconds);
        return SB_OK;
    }
    if (!link->in_flight) {
        SB_TRY(start_request(link, error));
    }
    client_answer answer;
    if (!client_http_wait(link->http, milliseconds, &answer)) {
        return SB_OK;
    }
    link->in_flight = false;
    return take_answer(link, controller, &answer, error);
}

static sb_status deliver(client_link *link, sb_controller *controller, sb_error *error) {
    const long long start = client_milliseconds();
    while (link->outbox || link->version < 0) {
        SB_TRY(pump(link, controller, RETRY_MS, error));
        if (link->lost_since) {
            sb_controller_link_stalls(controller);
        }
        if (client_milliseconds() - start > 2 * CLIENT_PATIENCE_MS) {
            return sb_fail(error, SB_INVALID, _("the server refuses: %s"), link->objection);
        }
    }
    return SB_OK;
}

static sb_status post_move(client_link *link, const sb_controller *controller, const char *words,
                           sb_error *error) {
    return post(link, json_pack("{ss si}", "do", words, "after", events_of(controller)), error);
}

static bool lacks_reveal(const client_link *link, const sb_controller *controller) {
    return client_ticket_is_about(&link->ticket, "sent_at", events_of(controller)) &&
           sb_controller_position(controller)->phase == SB_REVEALING;
}

sb_status client_catch_up(client_link *link, sb_controller *controller, sb_error *error) {
    SB_TRY(deliver(link, controller, error));
    /* The server may have seen the cell, so no other is chosen in its place. */
    if (lacks_reveal(link, controller)) {
        SB_TRY(post_move(link, controller, client_text(link->ticket.fields, "sent"), error));
        SB_TRY(deliver(link, controller, error));
    }
    return lacks_reveal(link, controller)
               ? sb_fail(error, SB_INVALID, "%s",
                         _("the server has dropped the cell that you revealed"))
               : SB_OK;
}

/* A loser owes no showing, but as a rule gives one at once. */
static sb_status await_showing(client_link *link, sb_controller *controller, sb_error *error) {
    const sb_position *position = sb_controller_position(controller);
    const sb_seat other = sb_other_seat(client_ticket_seat(&link->ticket));
    const long long deadline = client_milliseconds() + SHOWING_MS;
    while (sb_position_is_finished(position) && sb_position_is_unshown(position, other) &&
           !position->unproven && client_milliseconds() < deadline) {
        SB_TRY(pump(link, controller, IDLE_MS, error));
    }
    return SB_OK;
}

static sb_status send_move(client_link *link, sb_controller *controller, const sb_move *move,
                           sb_error *error) {
    sb_buffer words = {0};
    sb_describe_action(&words, move);
    const char *text = words.failed ? NULL : words.bytes;
    /* A resignation is not noted, since the volley that was sent before it may still come back. */
    sb_status status =
        move->kind == SB_MOVE_RESIGN
            ? SB_OK
            : client_ticket_update(
                  &link->ticket,
                  json_pack("{ss si}", "sent", text, "sent_at", events_of(controller)), error);
    status = status == SB_OK ? post_move(link, controller, text, error) : status;
    sb_buffer_free(&words);
    return status;
}

static sb_status exchange(void *context, sb_controller *controller, const sb_move *move,
                          int milliseconds, sb_error *error) {
    client_link *link = context;
    if (!move) {
        return pump(link, controller, milliseconds, error);
    }
    SB_TRY(send_move(link, controller, move, error));
    /* A volley waits in the controller. Any other move is asked for again until it is back. */
    if (move->kind == SB_MOVE_FIRE) {
        return pump(link, controller, 0, error);
    }
    SB_TRY(client_catch_up(link, controller, error));
    return move->kind == SB_MOVE_SHOW ? await_showing(link, controller, error) : SB_OK;
}

static sb_status keep_secret(void *context, sb_seat seat, const sb_secret *secret,
                             sb_error *error) {
    (void)seat;
    client_link *link = context;
    char fleet[SB_LONGEST_FLEET + 1];
    *sb_spell_layout(fleet, &secret->fleet) = '\0';
    return client_ticket_update(
        &link->ticket, json_pack("{ss ss}", "fleet", fleet, "salt", secret->salt.hex), error);
}

sb_seating client_seating(client_link *link) {
    sb_seating seating = {.unseeded = true,
                          .keep = keep_secret,
                          .context = link,
                          .link = {exchange, link, link->notice}};
    seating.roles[sb_other_seat(client_ticket_seat(&link->ticket))] = SB_ROLE_REMOTE;
    link->version = -1;
    return seating;
}

void client_link_free(client_link *link) {
    client_http_free(link->http);
    client_ticket_free(&link->ticket);
    json_decref(link->outbox);
}
