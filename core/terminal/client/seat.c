#include "client/seat.h"

#include "formats/replay/writer.h"
#include "formats/variant/spelling.h"
#include "game/load.h"
#include "game/resume.h"
#include "game/saves.h"
#include "rules/notation.h"
#include "rules/rule_table.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_URL = 1000, LONGEST_TOKEN = 128, FIRST_PATIENCE_MS = 3000, RETRY_MS = 1000 };

static const char token_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

/* Safe in a URL and in a header. */
static bool is_token(const char *text) {
    return *text && *text != '.' && strlen(text) <= LONGEST_TOKEN &&
           !text[strspn(text, token_letters)];
}

/* Takes over `body`, and asks again while the trouble may pass, for `patience` milliseconds. */
static sb_status ask(client_seat *seat, const char *game, const char *ending, json_t *body,
                     long long patience, client_answer *answer, sb_error *error) {
    char url[2 * LONGEST_URL];
    snprintf(url, sizeof url, "%s%s", game, ending);
    sb_status status = seat->link.http ? SB_OK : client_http_new(&seat->link.http, error);
    for (long long lost = 0; status == SB_OK; client_sleep(RETRY_MS)) {
        status = client_http_start(seat->link.http, url,
                                   client_text(seat->link.ticket.fields, "key"), body, error);
        while (status == SB_OK && !client_http_wait(seat->link.http, RETRY_MS, answer)) {
        }
        if (status != SB_OK || !client_is_passing(answer)) {
            break;
        }
        if (!lost && patience > FIRST_PATIENCE_MS) {
            seat->tell(_("The connection to the server is lost. Trying again."), NULL);
        }
        lost = lost ? lost : client_milliseconds();
        if (client_milliseconds() - lost >= patience) {
            if (answer->status == 429 || answer->status == 507) {
                break; /* it is there, and has said why */
            }
            status = sb_fail(
                error, SB_INVALID,
                _("the server cannot be reached (%s); is it running, and is the address right?"),
                client_cause(answer));
            break;
        }
    }
    json_decref(body);
    return status;
}

static sb_status expect(const client_answer *answer, long status, sb_error *error) {
    return answer->status == status
               ? SB_OK
               : sb_fail(error, SB_INVALID, _("the server refuses: %s"), client_cause(answer));
}

/* The first `size` bytes of an address, with a scheme and no last slash. */
static bool read_base(const char *text, size_t size, char base[LONGEST_URL]) {
    const char *rest = strstr(text, "://");
    const size_t scheme = rest && rest < text + size ? (size_t)(rest - text) + 3 : 0;
    const bool secure = scheme == 8 && strncasecmp(text, "https", 5) == 0;
    while (size > scheme && text[size - 1] == '/') {
        size--;
    }
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] <= ' ' || strchr("?#", text[i])) {
            return false;
        }
    }
    snprintf(base, LONGEST_URL, "http%s://%.*s", secure ? "s" : "", (int)(size - scheme),
             text + scheme);
    return size > scheme && size < LONGEST_URL / 2 &&
           (scheme == 0 || secure || strncasecmp(text, "http:", 5) == 0);
}

/* Only the rules and the names are taken from the server. The caller frees the record. */
static sb_status fetch_header(client_seat *seat, const char *game, long long patience,
                              sb_record **record, sb_error *error) {
    client_answer answer;
    SB_TRY(ask(seat, game, "/header", NULL, patience, &answer, error));
    if (answer.status == 404) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("the server has no such game; is the link whole?"));
    }
    SB_TRY(expect(&answer, 200, error));
    FILE *text = fmemopen((void *)answer.text, answer.size, "r");
    const sb_status status =
        text ? sb_load_game_from(sb_input_of_file(text), 1, NULL, record, NULL) : SB_INVALID;
    if (text) {
        fclose(text);
    }
    return status == SB_OK
               ? SB_OK
               : sb_fail(error, SB_INVALID, "%s",
                         _("the server's answer is not a game that this release can read"));
}

/* A seed of its own, which decides nothing, lets the game be resumed in place. */
static sb_status write_heading(const sb_header *told, sb_buffer *text, sb_error *error) {
    sb_header header = {.variant = told->variant, .has_seed = true};
    for (int player = 0; player < 2; player++) {
        memcpy(header.players[player].name, told->players[player].name, SB_MAX_NAME + 1);
    }
    SB_TRY(sb_fresh_seed(&header.seed, error));
    sb_write_header(text, &header);
    return sb_buffer_status(text, error);
}

typedef struct new_save {
    sb_save_file *file;
    sb_buffer owed; /* the heading, where it is to replace an older game */
} new_save;

/* Before a seat is taken, so that a file that cannot be made costs none. An older game stays in it
 * until then, so that a seat that cannot be taken costs no file. */
static sb_status create_save(client_seat *seat, const sb_header *told, new_save *made,
                             sb_error *error) {
    sb_save_file **file = &made->file;
    const sb_save_options *save = &seat->save;
    sb_buffer text = {0};
    sb_error cause;
    sb_status status = write_heading(told, &text, &cause);
    if (status == SB_OK && save->path && save->force && access(save->path, F_OK) == 0) {
        status = sb_save_file_open(save->path, SB_SAVE_REPLACE, file, &cause);
        made->owed = text;
        text = (sb_buffer){0};
    } else if (status == SB_OK) {
        status = save->path ? sb_save_file_start(save->path,
                                                 save->force ? SB_SAVE_REPLACE : SB_SAVE_CREATE,
                                                 text.bytes, text.size, file, &cause)
                            : sb_saves_create(text.bytes, text.size, file, &cause);
    }
    sb_buffer_free(&text);
    if (status != SB_OK) {
        return sb_fail(error, status, "%s%s%s", save->path ? save->path : "",
                       save->path ? ": " : "", cause.message);
    }
    snprintf(seat->path, sizeof seat->path, "%s", sb_save_file_path(*file));
    return SB_OK;
}

static sb_status take_ticket(client_seat *seat, const new_save *save, const char *base,
                             const json_t *given, sb_error *error) {
    const char *side = client_text(given, "seat");
    if (!is_token(client_text(given, "id")) || !is_token(client_text(given, "key")) ||
        (strcmp(side, "a") != 0 && strcmp(side, "b") != 0)) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("the server's answer is not a game that this release can read"));
    }
    if (save->owed.size > 0) {
        SB_TRY(sb_save_file_append(save->file, save->owed.bytes, save->owed.size, true, error));
    }
    return client_ticket_create(
        &seat->link.ticket, seat->path,
        json_pack("{ss++ ss ss ss}", "game", base, "/api/games/", client_text(given, "id"), "key",
                  client_text(given, "key"), "seat", side, "link", client_text(given, "link")),
        error);
}

static sb_status close_save(new_save *save, sb_status status) {
    (status == SB_OK ? sb_save_file_close : sb_save_file_abandon)(save->file);
    sb_buffer_free(&save->owed);
    return status;
}

static json_t *invitation_body(const client_seat *seat, const sb_named_rules *variant) {
    json_t *settings = json_object();
    sb_buffer value = {0};
    bool failed = false;
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        sb_buffer_clear(&value);
        sb_write_rule(&value, rule, &variant->rules);
        failed |= value.failed ||
                  json_object_set_new(settings, rule->key, json_string(sb_buffer_string(&value)));
    }
    sb_buffer_free(&value);
    return json_pack("{s{ss ss} so ss sb ss*}", "variant", "name", variant->name, "description",
                     variant->description, "set", settings, "opponent", failed ? NULL : "friend",
                     "sealed", 1, "name", *seat->name ? seat->name : NULL);
}

sb_status client_invite(client_seat *seat, const char *url, const sb_named_rules *variant,
                        sb_error *error) {
    char base[LONGEST_URL];
    if (!read_base(url, strlen(url), base)) {
        return sb_fail(error, SB_INVALID,
                       _("'%.100s' is not a server's address, such as http://localhost:8642"), url);
    }
    const sb_header header = {.variant = *variant, .players = {{.name = "a"}, {.name = "b"}}};
    new_save save = {0};
    const sb_status created = create_save(seat, &header, &save, error);
    if (created != SB_OK) {
        return close_save(&save, created);
    }
    client_answer answer;
    json_t *body = invitation_body(seat, variant);
    sb_status status =
        body ? ask(seat, base, "/api/games", body, 0, &answer, error) : sb_fail_memory(error);
    status = status == SB_OK ? expect(&answer, 201, error) : status;
    return close_save(&save, status == SB_OK ? take_ticket(seat, &save, base, answer.json, error)
                                             : status);
}

typedef struct invitation {
    char base[LONGEST_URL];
    char game[2 * LONGEST_URL];
    char secret[LONGEST_TOKEN + 2];
    char note[PATH_MAX]; /* a file with the nonce, and once the seat is taken the saved game's path
                          */
    sb_hex nonce;
} invitation;

/* BASE/?game=ID#INVITATION, with whatever a message has put around it. */
static sb_status read_link(const char *link, invitation *read, sb_error *error) {
    static const char marker[] = "?game=";
    char id[LONGEST_TOKEN + 2] = "";
    link += strspn(link, " \t<\"'");
    const char *query = strstr(link, marker);
    const char *fragment = strchr(link, '#');
    if (query) {
        snprintf(id, sizeof id, "%.*s", (int)strcspn(query + strlen(marker), "&#"),
                 query + strlen(marker));
    }
    if (!query || !is_token(id) || !read_base(link, (size_t)(query - link), read->base)) {
        return sb_fail(
            error, SB_INVALID, "%s",
            _("that is not an invitation link, which looks like http://HOST/?game=ID#INVITATION"));
    }
    snprintf(read->secret, sizeof read->secret, "%.*s",
             fragment ? (int)strcspn(fragment + 1, " \t\r\n>\"'.,") : 0,
             fragment ? fragment + 1 : "");
    snprintf(read->game, sizeof read->game, "%s/api/games/%s", read->base, id);
    return is_token(read->secret) ? SB_OK
                                  : sb_fail(error, SB_INVALID, "%s",
                                            _("the link lacks the invitation after its '#'; copy "
                                              "all of it, and put it in quotes"));
}

/* The same nonce at every try gets the seat again if the server's answer was lost. */
static sb_status find_nonce(invitation *invited, sb_error *error) {
    sb_buffer folder = {0};
    sb_status status = sb_saves_folder(&folder, error);
    sb_buffer_text(&folder, "/invitations");
    status = status == SB_OK ? sb_buffer_status(&folder, error) : status;
    status = status == SB_OK ? sb_make_folders(folder.bytes, error) : status;
    snprintf(invited->note, sizeof invited->note, "%s/%.32s", sb_buffer_string(&folder),
             sb_hash(invited->game, strlen(invited->game)).hex);
    sb_buffer_free(&folder);
    SB_TRY(status);
    char noted[sizeof invited->nonce + PATH_MAX] = "";
    FILE *file = fopen(invited->note, "rbe");
    const size_t size = file ? fread(noted, 1, sizeof noted - 1, file) : 0;
    if (file) {
        fclose(file);
    }
    if (size > sizeof invited->nonce) {
        return sb_fail(error, SB_INVALID,
                       _("the seat is taken, by you; go on with: seabattle play --resume %s"),
                       noted + sizeof invited->nonce);
    }
    if (size == sizeof invited->nonce - 1) {
        memcpy(invited->nonce.hex, noted, sizeof invited->nonce);
        return SB_OK;
    }
    unsigned char bytes[32];
    SB_TRY(sb_fresh_bytes(bytes, sizeof bytes, error));
    invited->nonce = sb_hex_of(bytes);
    return client_write_private(invited->note, invited->nonce.hex, error);
}

static sb_status take_seat(client_seat *seat, const new_save *save, const invitation *invited,
                           sb_error *error) {
    client_answer answer;
    json_t *body =
        json_pack("{ss ss sb ss*}", "invitation", invited->secret, "nonce", invited->nonce.hex,
                  "sealed", 1, "name", *seat->name ? seat->name : NULL);
    SB_TRY(body ? ask(seat, invited->game, "/join", body, CLIENT_PATIENCE_MS, &answer, error)
                : sb_fail_memory(error));
    if (answer.status == 403 || answer.status == 409) {
        return sb_fail(error, SB_INVALID, "%s",
                       answer.status == 403
                           ? _("the invitation is not this game's; is the link whole?")
                           : _("the seat is taken: someone has used this invitation already"));
    }
    SB_TRY(expect(&answer, 200, error));
    SB_TRY(take_ticket(seat, save, invited->base, answer.json, error));
    char noted[sizeof invited->nonce + PATH_MAX];
    char whole[PATH_MAX];
    snprintf(noted, sizeof noted, "%s\n%s", invited->nonce.hex,
             realpath(seat->path, whole) ? whole : seat->path);
    client_write_private(invited->note, noted, NULL);
    return SB_OK;
}

sb_status client_join(client_seat *seat, const char *link, sb_error *error) {
    invitation invited;
    sb_record *record = NULL;
    new_save save = {0};
    SB_TRY(read_link(link, &invited, error));
    SB_TRY(fetch_header(seat, invited.game, FIRST_PATIENCE_MS, &record, error));
    sb_status status = sb_ruleset_fit(&record->header.variant.rules, error);
    status = status == SB_OK && seat->approve
                 ? seat->approve(&record->header.variant.rules, seat->context, error)
                 : status;
    status = status == SB_OK ? find_nonce(&invited, error) : status;
    status = status == SB_OK ? create_save(seat, &record->header, &save, error) : status;
    sb_record_free(record);
    return close_save(&save, status == SB_OK ? take_seat(seat, &save, &invited, error) : status);
}

sb_status client_return(client_seat *seat, const char *path, sb_error *error) {
    snprintf(seat->path, sizeof seat->path, "%s", path);
    SB_TRY(client_ticket_load(&seat->link.ticket, path, error));
    const char *cause = client_text(seat->link.ticket.fields, "stopped");
    return *cause ? sb_fail(error, SB_INVALID, _("this game has stopped for good: %s"), cause)
                  : SB_OK;
}

static sb_status await_friend(client_seat *seat, sb_error *error) {
    const json_t *ticket = seat->link.ticket.fields;
    const char *other = sb_seat_words[sb_other_seat(client_ticket_seat(&seat->link.ticket))];
    char query[48] = "";
    for (;; client_sleep(RETRY_MS / 10)) {
        client_answer answer;
        SB_TRY(ask(seat, client_text(ticket, "game"), query, NULL, CLIENT_PATIENCE_MS, &answer,
                   error));
        SB_TRY(expect(&answer, 200, error));
        if (json_is_true(json_object_get(
                json_object_get(json_object_get(answer.json, "players"), other), "joined"))) {
            return SB_OK;
        }
        if (!*query) {
            seat->tell(_("Send this link to your friend. The game begins when they open it, or "
                         "run: seabattle join LINK"),
                       client_text(ticket, "link"));
        }
        snprintf(query, sizeof query, "?version=%" JSON_INTEGER_FORMAT,
                 json_integer_value(json_object_get(answer.json, "version")));
    }
}

/* The other player's name is known only now. The rules must be those that were agreed to. */
static sb_status settle_header(client_seat *seat, const sb_header *own, sb_error *error) {
    sb_record *told = NULL;
    SB_TRY(await_friend(seat, error));
    SB_TRY(fetch_header(seat, client_text(seat->link.ticket.fields, "game"), CLIENT_PATIENCE_MS,
                        &told, error));
    sb_buffer text = {0};
    sb_status status =
        sb_ruleset_equal(&own->variant.rules, &told->header.variant.rules)
            ? write_heading(&told->header, &text, error)
            : sb_fail(error, SB_INVALID, "%s", _("the server has changed the rules"));
    status = status == SB_OK
                 ? sb_write_file(seat->path, SB_SAVE_REPLACE, text.bytes, text.size, error)
                 : status;
    sb_buffer_free(&text);
    sb_record_free(told);
    return status;
}

static sb_status resume(client_seat *seat, const sb_services *services, sb_session **session,
                        sb_error *error) {
    const client_ticket *ticket = &seat->link.ticket;
    const char *fleet = client_text(ticket->fields, "fleet");
    sb_secret secret = {.salt = {""}};
    sb_scan_layout(fleet, strlen(fleet), &secret.fleet);
    snprintf(secret.salt.hex, sizeof secret.salt.hex, "%s", client_text(ticket->fields, "salt"));
    sb_resume_options options = {.path = seat->path};
    options.secrets[client_ticket_seat(ticket)] = *fleet ? &secret : NULL;
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, services, &resumed, error));
    *session = resumed.session;
    /* The server may have the seal though this file has not. */
    sb_session_hold_secret(*session, client_ticket_seat(ticket), &secret);
    if (!resumed.moved) {
        return SB_OK;
    }
    /* The ticket follows its game. */
    client_ticket old = *ticket;
    const sb_status status =
        client_ticket_create(&seat->link.ticket, sb_session_path(*session), old.fields, error);
    if (status != SB_OK) {
        sb_session_free(*session);
    }
    return status;
}

sb_status client_open(client_seat *seat, const sb_services *services, const sb_fleet *fleet,
                      sb_controller **controller, sb_error *error) {
    sb_record *own = NULL;
    sb_session *session = NULL;
    *controller = NULL;
    SB_TRY(sb_load_game(seat->path, SB_LAST_GAME, NULL, &own, error));
    const bool finished = own->verdict.status == SB_REPLAY_FINISHED;
    sb_status status =
        seat->approve ? seat->approve(&own->header.variant.rules, seat->context, error) : SB_OK;
    if (status == SB_OK && own->verdict.status == SB_REPLAY_UNFINISHED &&
        own->verdict.events == 0) {
        status = settle_header(seat, &own->header, error);
    }
    sb_record_free(own);
    SB_TRY(status);
    SB_TRY(seat->link.http ? SB_OK : client_http_new(&seat->link.http, error));
    SB_TRY(resume(seat, services, &session, error));
    sb_seating seating = client_seating(&seat->link);
    seating.fleet = fleet;
    SB_TRY(sb_controller_new(session, &seating, controller, error));
    client_answer answer;
    /* Asking first says so if the server is out of reach. */
    status = finished ? SB_OK
                      : ask(seat, client_text(seat->link.ticket.fields, "game"), "", NULL,
                            CLIENT_PATIENCE_MS, &answer, error);
    status =
        status == SB_OK && !finished ? client_catch_up(&seat->link, *controller, error) : status;
    if (status != SB_OK) {
        sb_controller_free(*controller);
        *controller = NULL;
    }
    return status;
}
