/* From a request to its handler, and from that to a response. */
#include "service/served_game.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "text/text.h"

#include <sodium.h>
#include <stdio.h>

#define GAMES "/api/games/"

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

sb_status sb_respond_printf(sb_request *request, sb_http_status status, const char *pattern, ...) {
    char sentence[512];
    char printable[sizeof sentence];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(sentence, sizeof sentence, pattern, arguments);
    va_end(arguments);
    return sb_respond_no(request, status, sb_printable(sentence, printable, sizeof printable));
}

json_t *sb_error_json(const sb_error *error) {
    const char *message = error->message;
    const size_t size = strlen(message);
    uint32_t first = 0;
    const size_t first_size = size > 0 ? sb_utf8_decode(message, size, &first) : 0;
    char capital[5] = "";
    sb_utf8_encode(capital, sb_capital(first));
    const bool ended = size > 0 && strchr(".?", message[size - 1]);
    json_t *json = json_pack("{ss++}", "error", capital, message + first_size, ended ? "" : ".");
    json = error->line > 0 ? sb_json_set(json, "line", json_integer(error->line)) : json;
    return error->column > 0 ? sb_json_set(json, "column", json_integer(error->column)) : json;
}

sb_status sb_respond_error(sb_request *request, sb_http_status status, const sb_error *error) {
    if (error->status == SB_NO_MEMORY) {
        return SB_NO_MEMORY;
    }
    sb_respond(request, status, sb_error_json(error), NULL);
    return SB_ILLEGAL;
}

void sb_respond_fault(sb_request *request, const sb_error *fault) {
    request->fault = *fault;
    const sb_status cause = fault->status;
    const char *full = cause == SB_IO
                           ? _("The server cannot use its disk just now. Nothing has changed.")
                       : cause == SB_LIMIT     ? _("The server has no room for more games.")
                       : cause == SB_NO_MEMORY ? _("The server has too little memory for that.")
                                               : NULL;
    if (cause == SB_MISSING) {
        sb_respond_no(request, SB_HTTP_NOT_FOUND, _(SB_NO_SUCH_GAME));
    } else {
        sb_respond_no(request, full ? SB_HTTP_FULL : SB_HTTP_FAULT,
                      full ? full : _("The server has a fault. Its owner can see what it is."));
    }
}

/* ---- Routes ---- */

#define GET(work) .workload = SB_WORKLOAD_##work
#define POST(work) GET(work), .posted = true
#define BY_SEAT(work) POST(work), .needs_key = true
#define AT_THE_END(work) GET(work), .needs_end = true

// clang-format off
static const sb_route general_routes[] = {
    {"/api/setup", sb_handle_setup, GET(QUICK)},
    {"/api/rules", sb_handle_rules, POST(SLOW), .most_body = 2 << 20,
     .keys = {SB_VARIANT_KEYS, SB_FILE_KEYS, {"name", JSON_STRING}}},
    {"/api/record", sb_handle_record, POST(REVIEW), .most_body = 1 << 20,
     .keys = {{"results", JSON_ARRAY}}},
    {"/api/games", sb_handle_start, POST(QUICK), .creates = true,
     .keys = {SB_VARIANT_KEYS, {"opponent", JSON_NULL}, {"pace", JSON_INTEGER}, {"name", JSON_STRING},
              {"other_name", JSON_STRING}, {"seat", JSON_STRING}, {"sealed", JSON_TRUE}}},
    {0}};

/* What may follow a game's id. */
static const sb_route game_routes[] = {
    {"", NULL, GET(NONE)},
    {"/actions", sb_handle_action, BY_SEAT(QUICK),
     .keys = {{"do", JSON_STRING}, {"after", JSON_INTEGER}, {"question", JSON_INTEGER}}},
    {"/join", sb_handle_join, POST(QUICK),
     .keys = {{"invitation", JSON_NULL}, {"name", JSON_STRING}, {"nonce", JSON_STRING},
              {"sealed", JSON_TRUE}}},
    {"/rematch", sb_handle_rematch, BY_SEAT(SLOW), .needs_end = true, .creates = true,
     .keys = {{"withdraw", JSON_TRUE}}},
    {"/link", sb_handle_link, BY_SEAT(QUICK), .keys = {{"invitation", JSON_NULL}}},
    {"/fleet", sb_handle_fleet, BY_SEAT(QUICK), .keys = {{"pieces", JSON_ARRAY}}},
    {"/hint", sb_handle_hint, BY_SEAT(SLOW)},
    {"/position", sb_handle_position, GET(QUICK), .needs_key = true},
    {"/header", sb_handle_header, GET(QUICK), .content = SB_CONTENT_HEADER},
    {"/replay", sb_handle_replay, AT_THE_END(QUICK), .content = SB_CONTENT_REPLAY},
    {"/review", sb_handle_review, AT_THE_END(REVIEW), .content = SB_CONTENT_REVIEW},
    {"/screen", sb_handle_review, AT_THE_END(REVIEW)},
    {"/figures", sb_handle_review, AT_THE_END(REVIEW)},
    {0}};
// clang-format on

static const sb_route *find_in(const sb_route *routes, const char *path) {
    while (routes && routes->path && strcmp(routes->path, path) != 0) {
        routes++;
    }
    return routes && routes->path ? routes : NULL;
}

static const sb_route *find_route(const sb_service *service, const char *path, sb_game_id *id) {
    if (strncmp(path, GAMES, strlen(GAMES)) == 0) {
        path += strlen(GAMES);
        const size_t size = strcspn(path, "/");
        return sb_game_id_read(service, path, size, id) ? find_in(game_routes, path + size) : NULL;
    }
    const sb_route *found = find_in(general_routes, path);
    found = found ? found : find_in(sb_replay_routes, path);
    return found ? found : find_in(service->own_routes, path);
}

bool sb_request_route(const sb_service *service, sb_request *request) {
    const sb_route *route = request->route = find_route(service, request->path, &request->id);
    if (!route) {
        sb_respond_no(request, SB_HTTP_NOT_FOUND,
                      strstr(request->path, GAMES) ? _(SB_NO_SUCH_GAME)
                                                   : _("There is no such page."));
        return false;
    }
    request->workload = route->workload;
    request->key_hash = request->key ? sb_token_hash(request->key) : (sb_hex){""};
    if (request->posted != route->posted) {
        sb_respond_no(request, SB_HTTP_WRONG_METHOD,
                      request->posted ? "This path takes GET." : "This path takes POST.");
    }
    return request->posted == route->posted;
}

int sb_request_seat(const sb_request *request, const sb_hex keys[2]) {
    const char *hash = request->key_hash.hex;
    return !hash[0]                                 ? SB_NOBODY
           : strcmp(hash, keys[SB_SEAT_A].hex) == 0 ? SB_SEAT_A
           : strcmp(hash, keys[SB_SEAT_B].hex) == 0 ? SB_SEAT_B
                                                    : SB_NOBODY;
}

/* ---- Bodies ---- */

const char *sb_body_text(const sb_handling *asked, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(asked->body, key));
    return text ? text : otherwise;
}

sb_status sb_body_file(const sb_handling *asked, sb_buffer *file) {
    const char *text = sb_body_text(asked, "text", NULL);
    const char *coded = sb_body_text(asked, "base64", NULL);
    const size_t start = file->size;
    sb_buffer_text(file, text ? text : coded ? coded : "");
    SB_TRY(sb_buffer_status(file, asked->error));
    size_t size = file->size - start;
    if (!text == !coded ||
        (coded && sodium_base642bin((unsigned char *)file->bytes + start, size, coded, size,
                                    " \r\n", &size, NULL, sodium_base64_VARIANT_ORIGINAL) != 0)) {
        return sb_respond_no(asked->request, SB_HTTP_MALFORMED,
                             "Send the file either as 'text', or its bytes as 'base64'.");
    }
    file->size = start + size;
    if (file->bytes) {
        file->bytes[file->size] = '\0';
    }
    return SB_OK;
}

static sb_status check_key(sb_request *request, const char *name, const json_t *value) {
    static const char *const types[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "a list",
                                        [JSON_STRING] = "a string",
                                        [JSON_INTEGER] = "a whole number",
                                        [JSON_TRUE] = "true or false"};
    const sb_body_key *keys = request->route->keys;
    const json_type type = json_is_boolean(value) ? JSON_TRUE : json_typeof(value);
    const bool acts = request->route->handler == sb_handle_action;
    const char *names[SB_MOST_BODY_KEYS];
    size_t count = 0;
    for (const sb_body_key *key = keys; count < SB_MOST_BODY_KEYS && key->name; key++) {
        if (strcmp(key->name, name) == 0) {
            return type == key->type || type == JSON_NULL || key->type == JSON_NULL
                       ? SB_OK
                       : sb_respond_printf(request,
                                           acts ? SB_HTTP_MALFORMED : SB_HTTP_UNPROCESSABLE,
                                           "'%s' must be %s.", name, types[key->type]);
        }
        names[count++] = key->name;
    }
    return sb_respond_printf(
        request, SB_HTTP_MALFORMED, "This request has no key '%.40s'; %s.", name,
        count > 0 ? sb_suggest(name, strlen(name), (sb_words){names, count}).text : "send {}");
}

/* At most, once it is parsed and its strings are copied. A list of `{}` takes 80 times its text.
 * 0 for a move's, which must get through however full memory is. */
static size_t parsed_size(const sb_buffer *body) {
    enum { COPIES = 4, VALUE_BYTES = 130, NEGLIGIBLE = 64 << 10 };
    size_t size = COPIES * body->size;
    for (size_t i = 0; i < body->size; i++) {
        const char byte = body->bytes[i];
        size += byte == ',' || byte == '[' || byte == '{' || byte == ':' ? VALUE_BYTES : 0;
    }
    return size > NEGLIGIBLE ? size : 0;
}

/* The caller frees `*body` either way. */
static sb_status read_body(sb_request *request, json_t **body, sb_error *error) {
    json_error_t fault;
    *body = json_loadb(sb_buffer_string(&request->body), request->body.size, JSON_REJECT_DUPLICATES,
                       &fault);
    if (!*body && fault.line < 0) {
        return sb_fail_memory(error);
    }
    if (!*body) {
        return sb_respond_printf(
            request, SB_HTTP_MALFORMED, "The body is not JSON, at line %d, column %d: %s.",
            fault.line, fault.column,
            json_error_code(&fault) == json_error_null_character ? "no text may hold \\u0000"
                                                                 : fault.text);
    }
    if (!json_is_object(*body)) {
        return sb_respond_printf(request, SB_HTTP_MALFORMED, "The body must be a JSON object.");
    }
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(*body, next, key, value) {
        SB_TRY(check_key(request, key, value));
        if (json_is_null(value)) {
            json_object_del(*body, key);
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

/* It leaves no status in a request that waits, or that needs more than is allowed. */
static sb_status serve(sb_handling *asked, json_t **body, sb_workload allowed) {
    sb_request *request = asked->request;
    sb_served_game *game = asked->game;
    sb_handler *handler = request->route->handler;
    SB_TRY(game ? sb_served_load(game, asked->error) : SB_OK);
    asked->seat = game ? sb_request_seat(request, game->keys) : SB_NOBODY;
    if (game && asked->seat == SB_NOBODY && (request->key || request->route->needs_key)) {
        return sb_respond_no(request, SB_HTTP_FORBIDDEN,
                             request->key ? _("That is not a key of this game.")
                                          : _("Only a player can do that, with a key."));
    }
    SB_TRY(request->posted ? read_body(request, body, asked->error) : SB_OK);
    asked->body = *body;
    if (allowed < SB_WORKLOAD_SLOW && is_slow(asked, handler)) {
        request->workload = SB_WORKLOAD_SLOW;
        return SB_OK;
    }
    SB_TRY(game && asked->services ? sb_served_open(game, asked->services, asked->error) : SB_OK);
    if (game && request->route->needs_end && !game->finished) {
        return sb_respond_no(request, SB_HTTP_CONFLICT, _("The game is not finished."));
    }
    SB_TRY(handler ? handler(asked) : SB_OK);
    if (!request->status && (request->text.size > 0 || request->text.failed)) {
        request->status = SB_HTTP_OK;
        request->content = request->route->content;
        return sb_buffer_status(&request->text, asked->error);
    }
    if (request->status || !game || (!handler && sb_served_is_unchanged(game, request))) {
        return SB_OK;
    }
    if (sb_write_view(asked, allowed > SB_WORKLOAD_NONE, &request->text)) {
        request->status = SB_HTTP_OK;
    } else {
        request->workload = SB_WORKLOAD_QUICK;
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
    sb_error error = {0};
    sb_handling asked = {service, services, request, .error = &error};
    asked.game = request->id.text[0] ? game : NULL;
    json_t *body = NULL;
    sb_speak_to(request);
    request->status = 0;
    request->content = SB_CONTENT_JSON;
    request->fault.status = SB_OK;
    sb_buffer_clear(&request->text);
    const size_t needed = request->posted ? parsed_size(&request->body) : 0;
    if (!sb_take_memory(needed)) {
        sb_respond_fault(request, &(sb_error){.status = SB_NO_MEMORY});
        return SB_RESPONDED;
    }
    if (serve(&asked, &body, allowed) != SB_OK && request->status < SB_HTTP_MALFORMED) {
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
    sb_return_memory(needed);
    return request->status               ? SB_RESPONDED
           : request->workload > allowed ? SB_TOO_HEAVY
                                         : SB_UNCHANGED;
}

sb_served sb_serve_alone(const sb_service *service, sb_served_game *game,
                         const sb_services *services, sb_request *request) {
    sb_speak_to(request);
    if (!sb_request_route(service, request)) {
        return SB_RESPONDED;
    }
    if (request->id.text[0] && strcmp(request->id.text, game->id.text) != 0) {
        sb_served_close(game, services);
        *game = (sb_served_game){.service = service, .id = request->id};
    }
    for (;;) {
        const sb_served served = sb_serve(service, game, services, SB_WORKLOAD_REVIEW, request);
        sb_error error;
        if (served != SB_UNCHANGED || !game->needs_step) {
            return served;
        }
        if (sb_served_step(game, services, &error) != SB_OK) {
            sb_respond_fault(request, &error);
            return SB_RESPONDED;
        }
    }
}
