/* HTTP: from a connection to a job for the table, and from its response back. */
#include "server/server.h"

#include "os/files.h"
#include "server/table.h"
#include "service/page.h"
#include "text/text.h"

#include <limits.h>
#include <microhttpd.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>

#define NO_FRAMES "frame-ancestors 'none'"
#define DATA_POLICY "default-src 'none'; " NO_FRAMES
#define PAGE_POLICY                                                                                \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; " NO_FRAMES

enum {
    HEADER_BYTES = 16 << 10,
    CONNECTION_BYTES = 20000, /* with its headers and its job */
    /* A client that is still sending would miss its refusal, so this much is read and dropped. */
    MOST_DROPPED = 16 << 20,
    MOST_FROM_ONE_ADDRESS = 256,
    SPARE_DESCRIPTORS = 256,
    LARGEST_ENGINE_FILE = 32 << 20,
    MINUTE = 60000,
    HOUR = 60 * MINUTE
};

static const struct {
    const char *name, *type;
} engine_files[] = {{"engine.js", "text/javascript; charset=utf-8"},
                    {"codemirror.js", "text/javascript; charset=utf-8"},
                    {"engine.wasm", "application/wasm"}};

struct server_daemon {
    server_site site;
    sb_platform platform;
    char id_prefix[SB_MAX_ID_PREFIX + 1];
    sb_service service;
    sb_buffer engine[SB_COUNT_OF(engine_files)];
    server_throttle *requests;
    server_throttle *new_games;
    size_t body_bytes,
        most_body_bytes; /* past that large ones are refused, to leave room for games */
    server_table *table;
    struct MHD_Daemon *http;
    pthread_mutex_t intake; /* held while a job is brought to the table */
    atomic_bool stopping;
};

typedef struct exchange {
    server_job job;
    server_daemon *server;
    server_url base;
    sb_page_file file; /* that it asks for, if it has a type */
    size_t received;
    bool sent; /* its response is counted as memory, like a held job's */
} exchange;

/* ---- Responses ---- */

typedef struct header_line {
    const char *name;
    const char *value; /* NULL to leave it out */
} header_line;

static enum MHD_Result send_with(const exchange *own, unsigned status,
                                 struct MHD_Response *response, const header_line *headers,
                                 size_t count) {
    if (!response) {
        return MHD_NO;
    }
    bool whole = MHD_add_response_header(response, "X-Content-Type-Options", "nosniff") == MHD_YES;
    for (size_t i = 0; i < count; i++) {
        whole &= !headers[i].value ||
                 MHD_add_response_header(response, headers[i].name, headers[i].value) == MHD_YES;
    }
    const enum MHD_Result result =
        whole ? MHD_queue_response(own->job.connection, status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result send_response(exchange *own) {
    static const char *const types[] = {[SB_CONTENT_JSON] = "application/json",
                                        [SB_CONTENT_HEADER] = "text/plain; charset=utf-8",
                                        [SB_CONTENT_REPLAY] = "application/yaml",
                                        [SB_CONTENT_REVIEW] = "text/html; charset=utf-8"};
    sb_request *request = &own->job.request;
    if (request->text.failed) {
        return MHD_NO;
    }
    own->sent = true;
    server_memory_add(own->job.held ? 0 : (ptrdiff_t)request->text.size);
    char seconds[24] = "";
    char download[64] = "";
    if (request->status == SB_HTTP_TOO_MANY) {
        snprintf(seconds, sizeof seconds, "%ld", own->job.retry_after);
    }
    if (request->content == SB_CONTENT_REPLAY) {
        snprintf(download, sizeof download, "attachment; filename=\"seabattle-%s.yaml\"",
                 request->id.text + strlen(request->id.text) - 8);
    }
    const bool page = request->content == SB_CONTENT_REVIEW;
    const char *methods = !request->route          ? "GET, HEAD, POST"
                          : request->route->posted ? "POST"
                                                   : "GET, HEAD";
    const header_line headers[] = {
        {"Content-Type", types[request->content]},
        {"Cache-Control", "no-store"},
        /* A review carries its own policy, which names its script by its hash. */
        {"Content-Security-Policy", page ? NO_FRAMES : DATA_POLICY},
        {"Referrer-Policy", page ? "no-referrer" : NULL},
        {"Allow", request->status == SB_HTTP_WRONG_METHOD ? methods : NULL},
        {"Retry-After", seconds[0] ? seconds : NULL},
        {"Content-Disposition", download[0] ? download : NULL},
    };
    /* The text lasts until the library is done with the request. */
    return send_with(own, request->status,
                     MHD_create_response_from_buffer(request->text.size, request->text.bytes,
                                                     MHD_RESPMEM_PERSISTENT),
                     headers, SB_COUNT_OF(headers));
}

static const char *header(const exchange *own, const char *name) {
    return MHD_lookup_connection_value(own->job.connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result send_file(const exchange *own) {
    const sb_page_file *file = &own->file;
    char tag[24];
    snprintf(tag, sizeof tag, "\"%.16s\"", sb_hash(file->bytes, file->size).hex);
    const char *cached = header(own, "If-None-Match");
    const header_line headers[] = {{"Content-Type", file->type},
                                   {"Cache-Control", "no-cache"},
                                   {"ETag", tag},
                                   {"Content-Security-Policy", PAGE_POLICY},
                                   {"Referrer-Policy", "no-referrer"}};
    /* The library leaves the body out of a 304, and never writes to it. */
    return send_with(
        own, cached && strstr(cached, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
        MHD_create_response_from_buffer(file->size, (void *)file->bytes, MHD_RESPMEM_PERSISTENT),
        headers, SB_COUNT_OF(headers));
}

/* The page's addresses are relative, so its own must end in a slash. */
static enum MHD_Result send_to_the_page(const exchange *own) {
    char location[SERVER_MAX_URL + 2];
    snprintf(location, sizeof location, ".%s/", strrchr(own->server->site.public_url.text, '/'));
    return send_with(own, MHD_HTTP_FOUND,
                     MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT),
                     &(header_line){"Location", location}, 1);
}

/* ---- Reading a request. A failure leaves a refusal in it. ---- */

static const char *parameter(const exchange *own, const char *name) {
    return MHD_lookup_connection_value(own->job.connection, MHD_GET_ARGUMENT_KIND, name);
}

static sb_status read_number(exchange *own, const char *name, long *number) {
    const char *text = parameter(own, name);
    char *end = NULL;
    *number = text ? strtol(text, &end, 10) : SB_NOT_GIVEN;
    if (!text || (end > text && !*end)) {
        return SB_OK;
    }
    char sentence[64];
    snprintf(sentence, sizeof sentence, "'%s' must be a whole number.", name);
    return sb_respond_no(&own->job.request, SB_HTTP_MALFORMED, sentence);
}

/* In `Authorization` any other scheme is a wrong key, but Basic, which a proxy may ask of everyone.
 */
static const char *read_key(const exchange *own) {
    const char *key = header(own, "Seabattle-Key");
    const char *authorization = key ? NULL : header(own, "Authorization");
    if (!authorization || strncasecmp(authorization, "Basic ", 6) == 0) {
        return key;
    }
    return strncasecmp(authorization, "Bearer ", 7) == 0
               ? authorization + 7 + strspn(authorization + 7, " ")
               : "";
}

static enum MHD_Result keep_last_forwarded(void *last, enum MHD_ValueKind kind, const char *name,
                                           const char *value) {
    (void)kind;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0) {
        const char *comma = strrchr(value, ',');
        *(const char **)last = comma ? comma + 1 + strspn(comma + 1, " ") : value;
    }
    return MHD_YES;
}

/* Only a proxy on this machine is believed, and only about the last hop, which it saw itself. */
static struct in6_addr client_of(const exchange *own) {
    struct in6_addr address = server_address_of(
        MHD_get_connection_info(own->job.connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
    if (server_address_is_loopback(&address)) {
        if (!own->server->site.proxied) {
            return in6addr_any;
        }
        const char *forwarded = "";
        struct in6_addr told;
        MHD_get_connection_values(own->job.connection, MHD_HEADER_KIND, keep_last_forwarded,
                                  &forwarded);
        address = server_address_read(forwarded, &told) ? told : address;
    }
    /* One who has an IPv6 address has all of its network's. */
    if (!IN6_IS_ADDR_V4MAPPED(&address) && !IN6_IS_ADDR_LOOPBACK(&address)) {
        memset(address.s6_addr + 8, 0, 8);
    }
    return address;
}

static sb_status throttle(server_job *job, server_throttle *rate) {
    const int64_t wait =
        IN6_IS_ADDR_UNSPECIFIED(&job->client) ? 0 : server_throttle_take(rate, &job->client);
    if (wait > 0) {
        server_refuse_too_many(job, wait);
    }
    return wait > 0 ? SB_LIMIT : SB_OK;
}

static bool is_json(const char *type) {
    static const char json[] = "application/json";
    return type && strcspn(type, "; \t") == strlen(json) &&
           strncasecmp(type, json, strlen(json)) == 0;
}

static sb_status read_for_the_service(exchange *own) {
    server_daemon *server = own->server;
    sb_request *request = &own->job.request;
    request->key = read_key(own);
    own->job.client = client_of(own);
    SB_TRY(throttle(&own->job, server->requests));
    SB_TRY(read_number(own, "version", &request->version));
    SB_TRY(read_number(own, "presence", &request->presence));
    SB_TRY(read_number(own, "since", &request->since));
    SB_TRY(sb_request_route(&server->service, request) ? SB_OK : SB_ILLEGAL);
    if (request->posted && !is_json(header(own, "Content-Type"))) {
        return sb_respond_no(request, SB_HTTP_WRONG_TYPE, "Send 'Content-Type: application/json'.");
    }
    /* Slow work that belongs to no game queues with the reviews, and so holds up no script's move.
     */
    if (request->workload == SB_WORKLOAD_SLOW && !request->id.text[0]) {
        request->workload = SB_WORKLOAD_REVIEW;
    }
    return request->route->creates ? throttle(&own->job, server->new_games) : SB_OK;
}

static bool find_file(const server_daemon *server, const char *path, sb_page_file *file) {
    for (size_t i = 0; server->service.has_engine && i < SB_COUNT_OF(engine_files); i++) {
        if (strncmp(path, "/engine/", 8) == 0 && strcmp(path + 8, engine_files[i].name) == 0) {
            const sb_buffer *text = &server->engine[i];
            *file = (sb_page_file){engine_files[i].type, text->bytes, text->size};
            return true;
        }
    }
    return strcmp(path, "/") == 0
               ? sb_page_asset("index.html", file)
               : strncmp(path, "/assets/", 8) == 0 && sb_page_asset(path + 1, file);
}

static sb_status read_head(exchange *own, const char *method, const char *path) {
    const server_site *site = &own->server->site;
    sb_request *request = &own->job.request;
    request->path = server_site_inner_path(site, path);
    request->language = parameter(own, "lang");
    request->posted = strcmp(method, "POST") == 0;
    sb_speak_to(request);
    const char *host = header(own, "Host");
    if (!host || !server_site_is_own(site, host, own->job.socket)) {
        return sb_respond_no(request, SB_HTTP_FORBIDDEN,
                             "This server does not go by that name. Its owner can give it one with "
                             "--public-url.");
    }
    if (!request->posted && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        return sb_respond_no(request, SB_HTTP_WRONG_METHOD, "This server takes only GET and POST.");
    }
    return !request->posted &&
                   (!request->path[0] || find_file(own->server, request->path, &own->file))
               ? SB_OK
               : read_for_the_service(own);
}

/* ---- The library's callbacks ---- */

static size_t most_body(const sb_request *request) {
    return request->route->most_body > 0 ? request->route->most_body : SB_USUAL_BODY;
}

static void refuse_as_too_large(sb_request *request) {
    char sentence[64];
    snprintf(sentence, sizeof sentence, "The body is past the limit of %zu KiB.",
             most_body(request) >> 10);
    sb_respond_no(request, SB_HTTP_TOO_LARGE, sentence);
}

static enum MHD_Result begin(server_daemon *server, struct MHD_Connection *connection,
                             const char *method, const char *path, void **state) {
    exchange *own = *state = malloc(sizeof *own);
    if (!own) {
        return MHD_NO;
    }
    *own = (exchange){.server = server, .job.connection = connection};
    own->job.socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    sb_request *request = &own->job.request;
    const char *length = header(own, "Content-Length");
    const unsigned long long size = length ? strtoull(length, NULL, 10) : 0;
    if (read_head(own, method, path) == SB_OK && request->route && size > most_body(request)) {
        refuse_as_too_large(request);
    }
    /* A response now would close the connection, so it waits for the body if that will come. */
    return request->status && (size > MOST_DROPPED || header(own, "Expect")) ? send_response(own)
                                                                             : MHD_YES;
}

static enum MHD_Result receive(exchange *own, const char *bytes, size_t size) {
    sb_request *request = &own->job.request;
    own->received += size;
    if (request->route && !request->status) {
        if (own->received > most_body(request)) {
            refuse_as_too_large(request);
        } else if (server_memory_is_full() ||
                   (own->received > SB_USUAL_BODY &&
                    own->server->body_bytes > own->server->most_body_bytes)) {
            server_refuse_too_many(&own->job, 1000);
        } else {
            sb_buffer_add(&request->body, bytes, size);
            size = request->body.failed ? 0 : size;
            own->server->body_bytes += size;
            server_memory_add((ptrdiff_t)size);
        }
    }
    return own->received <= MOST_DROPPED && !request->body.failed ? MHD_YES : MHD_NO;
}

static enum MHD_Result respond(exchange *own) {
    server_daemon *server = own->server;
    sb_request *request = &own->job.request;
    if (request->status) {
        return send_response(own);
    }
    if (!request->route) {
        return own->file.type ? send_file(own) : send_to_the_page(own);
    }
    if (request->workload != SB_WORKLOAD_NONE) {
        own->base = server_site_base(&server->site, header(own, "Host"));
        request->base = own->base.text;
    }
    pthread_mutex_lock(&server->intake);
    if (server->stopping) {
        sb_speak_to(request);
        sb_respond_no(request, SB_HTTP_STOPPING, _(SERVER_IS_STOPPING));
    } else {
        server_table_take(server->table, &own->job);
    }
    pthread_mutex_unlock(&server->intake);
    return own->job.held ? MHD_YES : send_response(own);
}

/* Called for a request's head, for each piece of its body, at its end, and after a delivery. */
static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state) {
    (void)version;
    const size_t given = *size;
    *size = 0;
    return !*state     ? begin(server, connection, method, path, state)
           : given > 0 ? receive(*state, bytes, given)
                       : respond(*state);
}

static void forget(void *server, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode code) {
    (void)server, (void)connection, (void)code;
    exchange *own = *state;
    if (own) {
        const sb_request *request = &own->job.request;
        server_memory_add(-(ptrdiff_t)(request->body.size +
                                       (own->sent || own->job.held ? request->text.size : 0)));
        own->server->body_bytes -= request->body.size;
        sb_buffer_free(&own->job.request.body);
        sb_buffer_free(&own->job.request.text);
        free(own);
    }
}

static enum MHD_Result may_connect(void *server, const struct sockaddr *address, socklen_t size) {
    (void)server, (void)address, (void)size;
    return server_memory_is_full() ? MHD_NO : MHD_YES;
}

static void count_connection(void *server, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode code) {
    (void)server, (void)connection, (void)state;
    server_memory_add(code == MHD_CONNECTION_NOTIFY_STARTED ? CONNECTION_BYTES : -CONNECTION_BYTES);
}

/* ---- Starting and stopping ---- */

/* As many as are wanted, if they fit in half the memory, and the process may have that many files
 * beside its open games. */
static unsigned room_for_connections(const long limits[SERVER_LIMIT_COUNT]) {
    const long fitting = limits[SERVER_LIMIT_MEMORY] * (1000000 / 2 / CONNECTION_BYTES);
    const long wanted =
        limits[SERVER_LIMIT_CONNECTIONS] < fitting ? limits[SERVER_LIMIT_CONNECTIONS] : fitting;
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t others = (rlim_t)limits[SERVER_LIMIT_OPEN] + SPARE_DESCRIPTORS;
    const rlim_t needed = (rlim_t)wanted + others;
    const struct rlimit raised = {needed < files.rlim_max ? needed : files.rlim_max,
                                  files.rlim_max};
    if (files.rlim_cur < needed && setrlimit(RLIMIT_NOFILE, &raised) == 0) {
        files = raised;
    }
    const rlim_t room = files.rlim_cur > 2 * others ? files.rlim_cur - others : files.rlim_cur / 2;
    return (unsigned)(files.rlim_cur >= needed ? (rlim_t)wanted : room);
}

static sb_status read_node(server_daemon *server, const char *node, sb_error *error) {
    if (!node[0] || strlen(node) >= SB_MAX_ID_PREFIX ||
        node[strspn(node, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")]) {
        return sb_fail(error, SB_INVALID, "a node's name is 1 to %d letters and digits",
                       SB_MAX_ID_PREFIX - 1);
    }
    stpcpy(stpcpy(server->id_prefix, node), "-");
    return SB_OK;
}

static sb_status read_engine(server_daemon *server, const char *folder, sb_error *error) {
    for (size_t i = 0; i < SB_COUNT_OF(engine_files); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, engine_files[i].name);
        SB_TRY(sb_fail_in(
            path,
            sb_store_read(os_platform(), path, LARGEST_ENGINE_FILE, &server->engine[i], error),
            error));
    }
    server->service.has_engine = true;
    return SB_OK;
}

static sb_status start(server_daemon *server, const server_options *options, sb_error *error) {
    const long *limits = options->limits;
    server_site *site = &server->site;
    server->most_body_bytes = (size_t)limits[SERVER_LIMIT_MEMORY] * 1000000 / 10;
    server->platform.folder = options->folder;
    server->service.platform = &server->platform;
    server->service.id_prefix = server->id_prefix;
    server->service.qr_code = server_qr_rows;
    SB_TRY(server_site_open(site, options->listen, options->lan, options->public_url, error));
    SB_TRY(options->engine ? read_engine(server, options->engine, error) : SB_OK);
    SB_TRY(options->node ? read_node(server, options->node, error) : SB_OK);
    SB_TRY(server_throttle_new(limits[SERVER_LIMIT_REQUESTS], MINUTE, &server->requests, error));
    SB_TRY(server_throttle_new(limits[SERVER_LIMIT_NEW_GAMES], HOUR, &server->new_games, error));
    SB_TRY(server_table_start(&server->service, limits, options->make_services, &server->table,
                              error));
    // clang-format off
    server->http = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, may_connect, NULL, handle, server,
        MHD_OPTION_LISTEN_SOCKET, site->socket,
        MHD_OPTION_NOTIFY_COMPLETED, forget, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, NULL,
        MHD_OPTION_CONNECTION_LIMIT, room_for_connections(limits),
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, site->loopback || site->proxied ? 0U : MOST_FROM_ONE_ADDRESS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)limits[SERVER_LIMIT_SILENCE],
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES,
        MHD_OPTION_END);
    // clang-format on
    site->socket = -1;
    return server->http ? SB_OK : sb_fail(error, SB_IO, "cannot start the HTTP server");
}

sb_status server_start(const server_options *options, server_daemon **server, sb_error *error) {
    *server = malloc(sizeof **server);
    if (!*server) {
        return sb_fail_memory(error);
    }
    **server = (server_daemon){.platform = *os_platform(),
                               .service = options->service,
                               .intake = PTHREAD_MUTEX_INITIALIZER};
    return start(*server, options, error);
}

void server_stop(server_daemon *server) {
    if (!server) {
        return;
    }
    pthread_mutex_lock(&server->intake);
    server->stopping = true;
    pthread_mutex_unlock(&server->intake);
    /* The library must not be stopped while a connection is suspended. */
    server_table_stop(server->table);
    if (server->http) {
        MHD_stop_daemon(server->http);
    }
    for (size_t i = 0; i < SB_COUNT_OF(engine_files); i++) {
        sb_buffer_free(&server->engine[i]);
    }
    free(server->requests);
    free(server->new_games);
    server_site_close(&server->site);
    free(server);
}

const server_site *server_site_of(const server_daemon *server) {
    return &server->site;
}

void server_tend(server_daemon *server) {
    server_table_tend(server->table);
}
