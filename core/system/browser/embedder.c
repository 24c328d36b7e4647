/* The service in WebAssembly. core/web/assets/engine/instance.js is on the other side. */
#include "host/host.h"
#include "odds/odds.h"
#include "service/service.h"

#include <stdlib.h>
#include <string.h>

/* In imports.js. Sizes and times are doubles, as JavaScript has them; a missing text has size -1.
 */
double js_size(const char *name);
double js_changed(const char *name);
size_t js_read(const char *name, double offset, char *bytes, size_t size);
void js_write(const char *name, double kept, const char *bytes, size_t size);
void js_remove(const char *name);
double js_now(void);
void js_random(void *bytes, size_t size);
size_t js_request(void *bytes, size_t size, void *unused);
void js_progress(const char *json);
void js_respond(int status, bool is_json, const char *bytes, size_t size);

extern const sb_route browser_script_routes[]; /* script_routes.c */

/* Exported. */
bool browser_start(void);
sb_served browser_serve(bool may_take_long);
void browser_close_game(void);

/* ---- The platform. Writes cannot fail here: the worker stores them before it answers. ---- */

static sb_status read_text(void *context, char *bytes, size_t size, size_t *got, sb_error *error) {
    (void)error;
    sb_stored *text = context;
    *got = js_read(text->name, (double)text->offset, bytes, size);
    text->offset += (int64_t)*got;
    return SB_OK;
}

static sb_status replace_text(sb_stored *text, int64_t kept, const char *bytes, size_t size,
                              sb_error *error) {
    (void)error;
    js_write(text->name, (double)kept, bytes, size);
    text->size = kept + (int64_t)size;
    return SB_OK;
}

static sb_status append_text(sb_stored *text, const char *bytes, size_t size, sb_error *error) {
    return replace_text(text, text->size, bytes, size, error);
}

static void close_text(sb_stored *text) {
    free(text);
}

static sb_status open_text(const sb_platform *self, const char *name, sb_open_mode mode,
                           sb_stored **text, sb_error *error) {
    (void)self;
    const int64_t size = (int64_t)js_size(name);
    const bool is_old = mode == SB_OPEN_READ || mode == SB_OPEN_APPEND;
    if (is_old && size < 0) {
        return sb_fail(error, SB_MISSING, "there is no such file");
    }
    if (mode == SB_OPEN_NEW && size >= 0) {
        return sb_fail(error, SB_EXISTS, "it is there already");
    }
    *text = malloc(sizeof **text + strlen(name) + 1);
    if (!*text) {
        return sb_fail_memory(error);
    }
    **text = (sb_stored){.name = memcpy(*text + 1, name, strlen(name) + 1),
                         .size = is_old ? size : 0,
                         .changed = (int64_t)js_changed(name),
                         .read = read_text,
                         .append = append_text,
                         .replace = replace_text,
                         .close = close_text};
    return SB_OK;
}

static sb_status remove_text(const sb_platform *self, const char *name, sb_error *error) {
    (void)self, (void)error;
    js_remove(name);
    return SB_OK;
}

static int64_t now(const sb_platform *self) {
    (void)self;
    return (int64_t)js_now();
}

static sb_status fill_at_random(const sb_platform *self, void *bytes, size_t size,
                                sb_error *error) {
    (void)self, (void)error;
    js_random(bytes, size);
    return SB_OK;
}

/* The service names its games by id, so it needs neither a list of them nor the local time. */
static const sb_platform platform = {.folder = "games",
                                     .open = open_text,
                                     .remove = remove_text,
                                     .now = now,
                                     .random = fill_at_random};

/* ---- The service ---- */

static void tell_progress(void *context, const json_t *news) {
    (void)context;
    char *json = json_dumps(news, JSON_COMPACT);
    js_progress(json ? json : "null");
    free(json);
}

static sb_services services = {.platform = &platform};
static sb_service service = {.platform = &platform,
                             .id_prefix = "local_",
                             .is_private = true,
                             .own_routes = browser_script_routes,
                             .progress = tell_progress};
static sb_served_game game;

bool browser_start(void) {
    sb_odds *odds = NULL;
    sb_error error;
    service.budget = SB_DEFAULT_BUDGET;
    if (sb_odds_new(&odds, &error) != SB_OK || sb_host_new(&services.engine, &error) != SB_OK) {
        return false;
    }
    services.placer = sb_counting_placer(odds);
    return sb_offer_shipped(&service, services.engine, &error) == SB_OK;
}

static long number_in(const json_t *query, const char *key, long otherwise) {
    const json_t *value = json_object_get(query, key);
    return json_is_integer(value) ? (long)json_integer_value(value) : otherwise;
}

/* The request is the JSON of an `EngineRequest`. */
sb_served browser_serve(bool may_take_long) {
    json_auto_t *given = json_load_callback(js_request, NULL, 0, NULL);
    const json_t *query = json_object_get(given, "query");
    const char *body = json_string_value(json_object_get(given, "body"));
    const char *path = json_string_value(json_object_get(given, "path"));
    sb_request request = {.path = path ? path : "",
                          .posted = body,
                          .key = json_string_value(json_object_get(given, "key")),
                          .language = json_string_value(json_object_get(query, "lang")),
                          .base = "",
                          .version = number_in(query, "version", SB_NOT_GIVEN),
                          .presence = number_in(query, "presence", SB_NOT_GIVEN),
                          .since = number_in(query, "since", 0)};
    sb_buffer_text(&request.body, body ? body : "");
    sb_served served = SB_RESPONDED;
    sb_speak_to(&request);
    if (sb_request_route(&service, &request)) {
        served = request.workload == SB_WORKLOAD_REVIEW && !may_take_long
                     ? SB_TOO_HEAVY
                     : sb_serve_alone(&service, &game, &services, &request);
    }
    if (!given || request.body.failed || request.text.failed) {
        abort(); /* Memory has run out, and the page starts another worker. */
    }
    js_respond((int)request.status, request.content == SB_CONTENT_JSON,
               sb_buffer_string(&request.text), request.text.size);
    sb_buffer_free(&request.body);
    sb_buffer_free(&request.text);
    return served;
}

/* The next request reads it from the store again. */
void browser_close_game(void) {
    sb_served_close(&game, &services);
    game = (sb_served_game){0};
}
