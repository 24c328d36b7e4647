/* From a request to its handler, and from that to a response. */
#include "service/served_game.h"

#include "base/words.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

#define GAMES "/api/games/"

enum { USUAL_BODY = 64 << 10, LARGE_BODY = 1 << 20, MOST_KEYS = 8 };

/* ---- Responses ---- */

void sb_speak_to(const sb_request *request) {
    if (!request->language || !text_use_language(request->language)) {
        text_use_language("en");
    }
}

sb_status sb_respond(sb_request *request, sb_http_status status, json_t *json, sb_error *error) {
    request->status = status;
    request->content = SB_CONTENT_JSON;
    sb_buffer_clear(&request->text);
    sb_json_write(&request->text, json, SB_JSON_COMPACT);
    return sb_buffer_status(&request->text, error);
}

sb_status sb_respond_no(sb_request *request, sb_http_status status, const char *sentence) {
    sb_respond(request, status, json_pack("{ss}", "error", sentence), NULL);
    return SB_ILLEGAL;
}

sb_status sb_respond_error(sb_request *request, sb_http_status status, const sb_error *error) {
    char sentence[sizeof error->message + 1];
    const size_t size = strlen(error->message);
    const bool ended = size > 0 && strchr(".?", error->message[size - 1]);
    snprintf(sentence, sizeof sentence, "%s%s", error->message, ended ? "" : ".");
    if (sentence[0] >= 'a' && sentence[0] <= 'z') {
        sentence[0] -= 'a' - 'A';
    }
    return sb_respond_no(request, status, sentence);
}

void sb_respond_fault(sb_request *request, const sb_error *fault) {
    request->fault = *fault;
    switch (fault->status) {
    case SB_MISSING:
        sb_respond_no(request, SB_HTTP_NOT_FOUND, _(SB_NO_SUCH_GAME));
        break;
    case SB_IO:
        sb_respond_no(request, SB_HTTP_FULL,
                      _("The server cannot use its disk just now. Nothing has changed."));
        break;
    case SB_LIMIT:
        sb_respond_no(request, SB_HTTP_FULL, _("The server has no room for more games."));
        break;
    case SB_NO_MEMORY:
        sb_respond_no(request, SB_HTTP_FULL, _("The server has too little memory for that."));
        break;
    default:
        sb_respond_no(request, SB_HTTP_FAULT,
                      _("The server has a fault. Its owner can see what it is."));
    }
}

sb_status sb_require_finished(const sb_handling *asked) {
    return asked->game->finished
               ? SB_OK
               : sb_respond_no(asked->request, SB_HTTP_CONFLICT, _("The game is not finished."));
}

/* ---- Routes ---- */

typedef struct route {
    sb_route known; /* first, so that it is its route */
    const char *path;
    sb_handler *handler; /* NULL for the view */
    bool needs_key;
    const char *keys[MOST_KEYS + 1];
} route;

#define GET(workload) {false, false, USUAL_BODY, SB_WORKLOAD_##workload}
#define POST(workload) {true, false, USUAL_BODY, SB_WORKLOAD_##workload}
#define CREATE(workload) {true, true, USUAL_BODY, SB_WORKLOAD_##workload}

// clang-format off
static const route own_routes[] = {
    {GET(QUICK), "/api/setup", sb_handle_setup, false, {0}},
    {POST(QUICK), "/api/rules", sb_handle_rules, false, {"variant", "set", "handicap"}},
    {{true, false, LARGE_BODY, SB_WORKLOAD_REVIEW}, "/api/record", sb_handle_record, false, {"results"}},
    {CREATE(QUICK), "/api/games", sb_handle_start, false,
     {"variant", "set", "handicap", "opponent", "pace", "name", "seat", "sealed"}},
    {.path = NULL}};

/* What may follow a game's id. */
static const route game_routes[] = {
    {GET(NONE), "", NULL, false, {0}},
    {POST(QUICK), "/actions", sb_handle_action, true, {"do", "after", "question"}},
    {POST(QUICK), "/join", sb_handle_join, false, {"invitation", "name", "nonce", "sealed"}},
    {CREATE(SLOW), "/rematch", sb_handle_rematch, true, {"withdraw"}},
    {POST(QUICK), "/link", sb_handle_link, true, {"invitation"}},
    {POST(QUICK), "/fleet", sb_handle_fleet, true, {"pieces"}},
    {POST(SLOW), "/hint", sb_handle_hint, true, {0}},
    {GET(QUICK), "/header", sb_handle_header, false, {0}},
    {GET(QUICK), "/replay", sb_handle_replay, false, {0}},
    {GET(REVIEW), "/review", sb_handle_review, false, {0}},
    {GET(REVIEW), "/figures", sb_handle_figures, false, {0}},
    {.path = NULL}};
// clang-format on

bool sb_request_route(const sb_service *service, sb_request *request) {
    const char *path = request->path;
    const bool of_game = strncmp(path, GAMES, strlen(GAMES)) == 0;
    const route *found = of_game ? game_routes : own_routes;
    const char *id = of_game ? path + strlen(GAMES) : NULL;
    const char *rest = of_game ? id + strcspn(id, "/") : path;
    while (found->path && strcmp(found->path, rest) != 0) {
        found++;
    }
    if (!found->path || (id && !sb_game_id_read(service, id, (size_t)(rest - id), &request->id))) {
        sb_respond_no(request, SB_HTTP_NOT_FOUND,
                      of_game ? _(SB_NO_SUCH_GAME) : _("There is no such page."));
        return false;
    }
    request->route = &found->known;
    request->workload = found->known.workload;
    request->key_hash = request->key ? sb_token_hash(request->key) : (sb_hex){""};
    if (request->posted != found->known.posted) {
        sb_respond_no(request, SB_HTTP_WRONG_METHOD,
                      request->posted ? "This path takes GET." : "This path takes POST.");
    }
    return request->posted == found->known.posted;
}

int sb_request_seat(const sb_request *request, const sb_hex keys[2]) {
    const bool first = sb_hashes_equal(&request->key_hash, &keys[SB_SEAT_A]);
    const bool second = sb_hashes_equal(&request->key_hash, &keys[SB_SEAT_B]);
    return !request->key ? SB_NOBODY : first ? SB_SEAT_A : second ? SB_SEAT_B : SB_NOBODY;
}

/* ---- Bodies ---- */

/* A key that is not here has a handler that judges its value. */
static sb_status check_type(sb_request *request, const char *key, const json_t *value) {
    static const char *const words[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "a list",
                                        [JSON_STRING] = "a string",
                                        [JSON_INTEGER] = "a whole number",
                                        [JSON_TRUE] = "true or false"};
    static const struct {
        const char *key;
        json_type type;
        bool of_action;
    } types[] = {{"do", JSON_STRING, true},        {"after", JSON_INTEGER, true},
                 {"question", JSON_INTEGER, true}, {"set", JSON_OBJECT, false},
                 {"handicap", JSON_OBJECT, false}, {"opponent", JSON_STRING, false},
                 {"pace", JSON_INTEGER, false},    {"name", JSON_STRING, false},
                 {"seat", JSON_STRING, false},     {"sealed", JSON_TRUE, false},
                 {"nonce", JSON_STRING, false},    {"withdraw", JSON_TRUE, false},
                 {"pieces", JSON_ARRAY, false},    {"results", JSON_ARRAY, false}};
    const json_type type = json_is_boolean(value) ? JSON_TRUE : json_typeof(value);
    for (size_t i = 0; i < SB_COUNT_OF(types); i++) {
        if (type != types[i].type && strcmp(key, types[i].key) == 0) {
            sb_error error;
            sb_error_set(&error, SB_INVALID, 0, 0, "'%s' must be %s", key, words[types[i].type]);
            return sb_respond_error(
                request, types[i].of_action ? SB_HTTP_MALFORMED : SB_HTTP_UNPROCESSABLE, &error);
        }
    }
    return SB_OK;
}

static sb_status check_key(sb_request *request, const char *key) {
    const char *const *keys = ((const route *)request->route)->keys;
    size_t count = 0;
    for (; keys[count]; count++) {
        if (strcmp(keys[count], key) == 0) {
            return SB_OK;
        }
    }
    sb_error error;
    sb_error_set(&error, SB_INVALID, 0, 0, "this request has no key '%.40s'; %s", key,
                 count > 0 ? sb_suggest(key, strlen(key), (sb_words){keys, count}).text
                           : "send {}");
    return sb_respond_error(request, SB_HTTP_MALFORMED, &error);
}

/* The caller frees `*body` either way. */
static sb_status read_body(sb_request *request, json_t **body, sb_error *error) {
    json_error_t fault;
    *body = json_loadb(sb_buffer_string(&request->body), request->body.size, JSON_REJECT_DUPLICATES,
                       &fault);
    if (!json_is_object(*body)) {
        if (*body) {
            sb_error_set(error, SB_INVALID, 0, 0, "the body must be a JSON object");
        } else if (json_error_code(&fault) == json_error_null_character) {
            sb_error_set(error, SB_INVALID, 0, 0, "no text in the body may hold \\u0000");
        } else {
            sb_error_set(error, SB_INVALID, 0, 0, "the body is not JSON, at line %d, column %d: %s",
                         fault.line, fault.column, fault.text);
        }
        return sb_respond_error(request, SB_HTTP_MALFORMED, error);
    }
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(*body, next, key, value) {
        SB_TRY(check_key(request, key));
        if (json_is_null(value)) {
            json_object_del(*body, key);
        } else {
            SB_TRY(check_type(request, key, value));
        }
    }
    return SB_OK;
}

/* ---- Serving ---- */

/* For a game whose facts are loaded. */
static bool is_slow(const sb_handling *asked, sb_handler *handler) {
    const sb_served_game *game = asked->game;
    if (!game) {
        return sb_asks_own_rules(asked->body);
    }
    /* Opening such a game may run its script, or test a sealed seat's answers again. */
    return (!game->controller && (game->scripted || game->sealed)) ||
           (handler == sb_handle_action && sb_is_slow_action(asked)) ||
           (handler == sb_handle_fleet && !json_object_get(asked->body, "pieces"));
}

static sb_status find_seat(sb_handling *asked, bool needs_key) {
    sb_request *request = asked->request;
    asked->seat = sb_request_seat(request, asked->game->keys);
    return asked->seat != SB_NOBODY || !(request->key || needs_key)
               ? SB_OK
               : sb_respond_no(request, SB_HTTP_FORBIDDEN,
                               request->key ? _("That is not a key of this game.")
                                            : _("Only a player can do that, with a key."));
}

static sb_status serve(sb_handling *asked, json_t **body, sb_workload allowed, sb_served *served) {
    sb_request *request = asked->request;
    sb_served_game *game = asked->game;
    const route *way = (const route *)request->route;
    if (game) {
        SB_TRY(sb_served_load(game, asked->error));
        SB_TRY(find_seat(asked, way->needs_key));
    }
    SB_TRY(request->posted ? read_body(request, body, asked->error) : SB_OK);
    asked->body = *body;
    if (allowed < SB_WORKLOAD_SLOW && is_slow(asked, way->handler)) {
        request->workload = SB_WORKLOAD_SLOW;
        *served = SB_TOO_HEAVY;
        return SB_OK;
    }
    if (game && asked->services) {
        SB_TRY(sb_served_open(game, asked->services, asked->error));
    }
    if (way->handler) {
        SB_TRY(way->handler(asked));
    } else if (sb_served_is_unchanged(game, request)) {
        *served = SB_UNCHANGED;
        return SB_OK;
    }
    if (request->status == 0 && !sb_write_view(asked, allowed, &request->text)) {
        request->workload = SB_WORKLOAD_QUICK;
        *served = SB_TOO_HEAVY;
    } else if (request->status == 0) {
        request->status = SB_HTTP_OK;
    }
    return SB_OK;
}

sb_served sb_serve(const sb_service *service, sb_served_game *game, const sb_services *services,
                   sb_workload allowed, sb_request *request) {
    if (request->workload == SB_WORKLOAD_NONE && !game->controller) {
        request->workload = SB_WORKLOAD_QUICK;
    }
    if (request->workload > allowed) {
        return SB_TOO_HEAVY;
    }
    sb_error error;
    sb_handling asked = {service, services, request, .game = request->id.text[0] ? game : NULL,
                         .seat = SB_NOBODY, .error = &error};
    json_t *body = NULL;
    sb_served served = SB_RESPONDED;
    sb_speak_to(request);
    request->status = 0;
    request->content = SB_CONTENT_JSON;
    request->fault.status = SB_OK;
    sb_buffer_clear(&request->text);
    if (serve(&asked, &body, allowed, &served) != SB_OK && request->status < SB_HTTP_MALFORMED) {
        sb_respond_fault(request, &error);
        if (asked.game) {
            sb_served_give_up(game, services, &error);
        } else if (service->report && error.status != SB_NO_MEMORY) {
            service->report(service->platform->folder, &error);
        }
    } else if (asked.game && !game->controller) {
        sb_served_close(game, services);
    }
    json_decref(body);
    return served;
}
