/* Getting a seat on a server, and opening its saved game. */
#include "client/client.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "console/notices.h"
#include "formats/replay/writer.h"
#include "game/resume.h"
#include "game/saved_games.h"
#include "os/files.h"
#include "rules/ruleset.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_BASE = 512, LONGEST_TOKEN = 128, PAUSE_MS = 100 };

static const char games_path[] = "/api/games/";

static const char token_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

/* Safe in a URL and in a header. */
static bool is_token(const char *text) {
    return *text && *text != '.' && strlen(text) <= LONGEST_TOKEN &&
           !text[strspn(text, token_letters)];
}

/* The first `size` bytes of an address, with a scheme and no last slash. */
static bool read_base(const char *text, size_t size, char base[LONGEST_BASE]) {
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
    snprintf(base, LONGEST_BASE, "http%s://%.*s", secure ? "s" : "", (int)(size - scheme),
             text + scheme);
    return size > scheme && size < LONGEST_BASE - 16 &&
           (scheme == 0 || secure || strncasecmp(text, "http:", 5) == 0);
}

static sb_status refuse_answer(sb_error *error) {
    return sb_fail(error, SB_INVALID, "%s",
                   _("the server's answer is not a game that this release can read"));
}

/* Only the format, the rules and the names are taken from the server. `game` is NULL for the seat
 * file's. */
static sb_status fetch_header(client_link *link, const char *game, sb_header *header,
                              sb_error *error) {
    const client_answer *answer = NULL;
    sb_auto_record *told = NULL;
    SB_TRY(client_ask(link, game, "/header", json_null(), &answer, error));
    if (game && answer->status == 404 && !answer->unreached) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("the server has no such game; is the link whole?"));
    }
    SB_TRY(client_expect(answer, 200, error));
    if (sb_read_game(sb_input_of_text(answer->body.bytes, answer->body.size), 1, NULL, NULL, &told,
                     NULL) != SB_OK) {
        return refuse_answer(error);
    }
    /* A seed of its own, which decides nothing, lets the game be resumed in place. */
    *header = (sb_header){
        .format = told->header.format, .variant = told->header.variant, .has_seed = true};
    for (int seat = 0; seat < 2; seat++) {
        memcpy(header->players[seat].name, told->header.players[seat].name, SB_MAX_NAME + 1);
    }
    return SB_OK;
}

/* ---- The saved game and its seat file ---- */

static void name_files(client_link *link, const char *path) {
    snprintf(link->path, sizeof link->path, "%s", path);
    snprintf(link->file.path, sizeof link->file.path, "%s.seat", path);
}

/* Before a seat is taken, so that a file that cannot be made costs none. It changes nothing. */
static sb_status check_files(client_link *link, sb_error *error) {
    const char *const paths[] = {link->path, link->file.path};
    name_files(link, link->save.path ? link->save.path : "");
    for (size_t i = 0; link->save.path && i < SB_COUNT_OF(paths); i++) {
        sb_auto_stored *text = NULL;
        if (sb_start_save(os_platform(), paths[i], link->save.force, NULL, &text, error) != SB_OK) {
            return SB_INVALID; /* its message names the file already */
        }
    }
    return SB_OK;
}

static sb_status save_header(client_link *link, const sb_header *header, const char *path,
                             bool force, sb_error *error) {
    sb_auto_buffer text = {0};
    sb_auto_stored *file = NULL;
    sb_write_header(&text, header);
    SB_TRY(sb_start_save(os_platform(), path, force, &text, &file, error));
    name_files(link, file->name);
    return SB_OK;
}

/* For the seat that the server at `base` has `given`. Names are settled once both are seated. */
static sb_status create_files(client_link *link, const char *base, const json_t *given,
                              sb_error *error) {
    const char *seat = client_text(given, "seat");
    if (!is_token(client_text(given, "id")) || !is_token(client_text(given, "key")) ||
        (strcmp(seat, "a") != 0 && strcmp(seat, "b") != 0)) {
        return refuse_answer(error);
    }
    const sb_header header = {
        .variant = link->variant, .players = {{.name = "a"}, {.name = "b"}}, .has_seed = true};
    SB_TRY(save_header(link, &header, link->save.path, link->save.force, error));
    link->saved = CLIENT_NO_EVENTS;
    link->file.fields = json_object();
    return client_seat_update(&link->file,
                              json_pack("{ss++ ss ss ss}", "game", base, games_path,
                                        client_text(given, "id"), "key", client_text(given, "key"),
                                        "seat", seat, "link", client_text(given, "link")),
                              error);
}

bool client_has_seat(const char *path) {
    char seat_path[PATH_MAX];
    snprintf(seat_path, sizeof seat_path, "%s.seat", path);
    sb_auto_record *record = NULL;
    if (access(seat_path, F_OK) != 0 ||
        sb_load_stored_game(os_platform(), path, SB_LAST_GAME, &record, NULL) != SB_OK) {
        return false;
    }
    const sb_position *game = &record->game.position;
    bool sealed = record->header.format >= 2;
    for (int seat = 0; seat < 2; seat++) {
        sealed &= sb_is_person(&record->header.players[seat]) &&
                  (!game->placed[seat] || game->secrecy[seat] == SB_SEALED);
    }
    return sealed;
}

sb_status client_return(client_link *link, const char *path, sb_error *error) {
    json_error_t fault;
    sb_auto_record *own = NULL;
    name_files(link, path);
    const json_t *fields = link->file.fields = json_load_file(link->file.path, 0, &fault);
    const char *game = client_text(fields, "game");
    if (!fields) {
        return sb_fail(error, SB_INVALID, "%s:%d: %s", link->file.path, fault.line, fault.text);
    }
    if ((strncmp(game, "http://", 7) != 0 && strncmp(game, "https://", 8) != 0) ||
        !strstr(game, games_path) || !is_token(client_text(fields, "key"))) {
        return sb_fail(error, SB_INVALID, "%s lacks the game's address or key", link->file.path);
    }
    if (*client_text(fields, "stopped")) {
        return sb_fail(error, SB_INVALID, _("this game has stopped for good: %s"),
                       client_text(fields, "stopped"));
    }
    SB_TRY(sb_load_stored_game(os_platform(), link->path, SB_LAST_GAME, &own, error));
    const bool ended =
        own->verdict.status == SB_REPLAY_INVALID || sb_position_is_finished(&own->game.position);
    link->saved = ended ? CLIENT_ENDED : own->verdict.events > 0 ? CLIENT_BEGUN : CLIENT_NO_EVENTS;
    link->variant = own->header.variant;
    return SB_OK;
}

/* ---- Inviting, joining, and the next game ---- */

sb_status client_invite(client_link *link, const char *url, int pace, sb_error *error) {
    char base[LONGEST_BASE];
    if (!read_base(url, strlen(url), base)) {
        return sb_fail(error, SB_INVALID,
                       _("'%.100s' is not a server's address, such as http://localhost:8642"), url);
    }
    SB_TRY(check_files(link, error));
    json_t *settings = json_object();
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        sb_buffer value = {0};
        sb_write_rule(&value, rule, &link->variant.rules);
        settings = sb_json_set(settings, rule->key, sb_json_take_text(&value));
    }
    json_t *body = json_pack("{s{ss ss} so ss sb ss* so*}", "variant", "name", link->variant.name,
                             "description", link->variant.description, "set", settings, "opponent",
                             "friend", "sealed", 1, "name", *link->name ? link->name : NULL, "pace",
                             pace > 0 ? json_integer(pace) : NULL);
    const client_answer *answer = NULL;
    SB_TRY(client_ask(link, base, "/api/games", body, &answer, error));
    SB_TRY(client_expect(answer, 201, error));
    return create_files(link, base, answer->json, error);
}

typedef struct invitation {
    char base[LONGEST_BASE];
    char game[CLIENT_LONGEST_URL];
    char secret[LONGEST_TOKEN + 2];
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
    snprintf(read->game, sizeof read->game, "%s%s%s", read->base, games_path, id);
    if (strncmp(read->secret, "key=", 4) == 0) {
        return sb_fail(error, SB_INVALID, "%s",
                       _("that link carries a browser's seat, and opens only in a browser"));
    }
    return is_token(read->secret) ? SB_OK
                                  : sb_fail(error, SB_INVALID, "%s",
                                            _("the link lacks the invitation after its '#'; copy "
                                              "all of it, and put it in quotes"));
}

sb_status client_read_invitation(client_link *link, const char *text, sb_error *error) {
    invitation invited;
    sb_header told;
    SB_TRY(read_link(text, &invited, error));
    SB_TRY(fetch_header(link, invited.game, &told, error));
    link->variant = told.variant;
    return sb_ruleset_fit(&link->variant.rules, error);
}

/* The note has a nonce, so that every try gets the same seat if the server's answer was lost. Once
 * the seat is taken, the saved game's path follows. */
static sb_status take_seat(client_link *link, const invitation *invited, const char *note_path,
                           sb_buffer *note, sb_error *error) {
    sb_store_read(os_platform(), note_path, sizeof(sb_hex) + PATH_MAX, note, NULL);
    if (note->size > sizeof(sb_hex)) {
        return sb_fail(error, SB_INVALID,
                       _("the seat is taken, by you; go on with: seabattle play --resume %s"),
                       note->bytes + sizeof(sb_hex));
    }
    SB_TRY(check_files(link, error));
    if (note->size == 0) {
        unsigned char bytes[32];
        SB_TRY(os_platform()->random(os_platform(), bytes, sizeof bytes, error));
        sb_buffer_text(note, sb_hex_of(bytes).hex);
        SB_TRY(os_write_private(note_path, SB_OPEN_REPLACE, note->bytes, note->size, error));
    }
    const client_answer *answer = NULL;
    json_t *body = json_pack("{ss ss sb ss*}", "invitation", invited->secret, "nonce", note->bytes,
                             "sealed", 1, "name", *link->name ? link->name : NULL);
    SB_TRY(client_ask(link, invited->game, "/join", body, &answer, error));
    if (answer->status == 403 || answer->status == 409) {
        return sb_fail(error, SB_INVALID, "%s",
                       answer->status == 403
                           ? _("the invitation is not this game's; is the link whole?")
                           : _("the seat is taken: someone has used this invitation already"));
    }
    SB_TRY(client_expect(answer, 200, error));
    SB_TRY(create_files(link, invited->base, answer->json, error));
    char whole[PATH_MAX];
    sb_buffer_printf(note, "\n%s", realpath(link->path, whole) ? whole : link->path);
    os_write_private(note_path, SB_OPEN_REPLACE, note->bytes, note->size, NULL);
    return SB_OK;
}

sb_status client_join(client_link *link, const char *text, sb_error *error) {
    invitation invited;
    char name[64];
    sb_auto_buffer path = {0};
    sb_auto_buffer note = {0};
    SB_TRY(read_link(text, &invited, error));
    snprintf(name, sizeof name, "invitations/%.32s",
             sb_hash(invited.game, strlen(invited.game)).hex);
    SB_TRY(sb_own_name(os_platform(), name, &path, error));
    return take_seat(link, &invited, path.bytes, &note, error);
}

static void close_game(client_link *link) {
    sb_controller_free(link->controller);
    json_decref(link->view);
    json_decref(link->rematch);
    json_decref(link->next_view);
    link->controller = NULL;
    link->view = link->rematch = link->next_view = NULL;
}

sb_status client_go_to_rematch(client_link *link, sb_error *error) {
    client_seat_file old = link->file;
    const char *game = client_text(old.fields, "game");
    const char *id = client_text(link->rematch, "id");
    char path[PATH_MAX];
    link->file.fields = NULL;
    link->save = (sb_save_options){0};
    sb_status status = SB_OK;
    if (strcmp(id, client_text(old.fields, "next")) == 0) {
        status = client_return(link, client_text(old.fields, "next_path"), error);
    } else {
        snprintf(path, sizeof path, "%.*s",
                 (int)(strrchr(game, '/') + 1 - strlen(games_path) - game), game);
        status = create_files(link, path, link->rematch, error);
        client_seat_update(
            &old,
            status == SB_OK ? json_pack("{ss ss}", "next", id, "next_path", link->path) : NULL,
            NULL);
    }
    json_decref(old.fields);
    close_game(link);
    return status;
}

/* ---- Opening the game ---- */

static sb_status await_friend(client_link *link, sb_error *error) {
    const char *other = sb_seat_words[sb_other_seat(client_seat_of(&link->file))];
    for (char query[48] = "";; link->pause = PAUSE_MS) {
        const client_answer *answer = NULL;
        SB_TRY(client_ask(link, NULL, query, json_null(), &answer, error));
        SB_TRY(client_expect(answer, 200, error));
        if (json_is_true(json_object_get(
                json_object_get(json_object_get(answer->json, "players"), other), "joined"))) {
            link->pause = 0;
            return SB_OK;
        }
        if (!*query) {
            char shown[CLIENT_LONGEST_URL];
            sb_auto_buffer text = {0};
            sb_buffer_printf(
                &text, "%s\n%s\n%s seabattle play --resume ",
                _("Send this link to your friend. The game begins when they open it, or run: "
                  "seabattle join LINK"),
                sb_printable(client_text(link->file.fields, "link"), shown, sizeof shown),
                _("You may stop waiting with Ctrl-C, and later run:"));
            console_quote_path(&text, link->path);
            console_print(stdout, sb_buffer_string(&text));
            puts("");
            fflush(stdout);
        }
        snprintf(query, sizeof query, "?version=%" JSON_INTEGER_FORMAT,
                 client_number(answer->json, "version"));
    }
}

/* The other player's name is known only now. The rules must be those that were agreed to. */
static sb_status settle_header(client_link *link, sb_header *told, sb_error *error) {
    const bool begun = link->saved == CLIENT_BEGUN;
    SB_TRY(begun ? SB_OK : await_friend(link, error));
    SB_TRY(fetch_header(link, NULL, told, error));
    if (!sb_ruleset_equal(&link->variant.rules, &told->variant.rules)) {
        return sb_fail(error, SB_INVALID, "%s", _("the server has changed the rules"));
    }
    return begun ? SB_OK : save_header(link, told, link->path, true, error);
}

static sb_status resume(client_link *link, const sb_fleet *chosen, bool upgrades, sb_error *error) {
    sb_secret secrets[2] = {0};
    secrets[client_seat_of(&link->file)] = sb_secret_read(client_text(link->file.fields, "fleet"),
                                                          client_text(link->file.fields, "salt"));
    const sb_resume_options options = {
        .path = link->path, .upgrades = upgrades, .secrets = secrets};
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, link->services, &resumed, error));
    sb_seating seating = client_seating(link);
    seating.fleet = chosen;
    SB_TRY(sb_controller_new(resumed.session, &seating, &link->controller, error));
    /* The seat file follows its game. */
    name_files(link, sb_controller_path(link->controller));
    return resumed.moved ? client_seat_update(&link->file, json_object(), error) : SB_OK;
}

sb_status client_open(client_link *link, const sb_fleet *fleet, sb_error *error) {
    sb_header told = {.format = 0};
    SB_TRY(link->saved == CLIENT_ENDED ? SB_OK : settle_header(link, &told, error));
    /* A game from an earlier release goes on in the format that the server has given it. */
    SB_TRY(resume(link, fleet, told.format == SB_LATEST_FORMAT, error));
    link->state = CLIENT_IDLE;
    return client_catch_up(link, error);
}

void client_free(client_link *link) {
    close_game(link);
    json_decref(link->file.fields);
}
