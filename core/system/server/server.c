/* HTTP: from a connection to a job for the table, and from its response back. The library calls in
 * on one thread. */
#include "server/server.h"

#include "os/files.h"
#include "server/table.h"
#include "service/page.h"

#include <limits.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>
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
    MB = 1000 * 1000
};

static struct {
    const char *path, *type;
    sb_buffer text;
} engine_files[] = {{.path = "/engine/engine.js", .type = "text/javascript; charset=utf-8"},
                    {.path = "/engine/codemirror.js", .type = "text/javascript; charset=utf-8"},
                    {.path = "/engine/engine.wasm", .type = "application/wasm"}};

static server_site site;
static sb_service service;
static struct MHD_Daemon *http;
static size_t body_bytes; /* of all requests; large ones may have a tenth of the memory */

typedef struct exchange {
    server_job job;
    server_url base;
    sb_page_file file; /* that it asks for, if it has a type */
    size_t received;
} exchange;

static const char *header(const server_job *job, const char *name) {
    return MHD_lookup_connection_value(job->connection, MHD_HEADER_KIND, name);
}

/* ---- Responses ---- */

/* `headers` are names and values, up to a NULL name; one with no value is left out. The bytes last
 * until the library is done with the request, and it never writes to them. */
static enum MHD_Result send_bytes(const server_job *job, unsigned status, const char *bytes,
                                  size_t size, const char *const headers[][2]) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_PERSISTENT);
    bool whole = response && MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    for (size_t i = 0; whole && headers[i][0]; i++) {
        whole = !headers[i][1] || MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    whole = whole && MHD_queue_response(job->connection, status, response);
    MHD_destroy_response(response);
    return whole ? MHD_YES : MHD_NO;
}

static enum MHD_Result send_response(server_job *job) {
    static const char *const types[] = {[SB_CONTENT_JSON] = "application/json",
                                        [SB_CONTENT_HEADER] = "text/plain; charset=utf-8",
                                        [SB_CONTENT_REPLAY] = "application/yaml",
                                        [SB_CONTENT_REVIEW] = "text/html; charset=utf-8"};
    const sb_request *request = &job->request;
    char seconds[24] = "";
    char download[64] = "";
    if (request->status == SB_HTTP_TOO_MANY) {
        snprintf(seconds, sizeof seconds, "%ld", job->retry_after);
    }
    if (request->content == SB_CONTENT_REPLAY) {
        snprintf(download, sizeof download, "attachment; filename=\"seabattle-%s.yaml\"",
                 request->id.text + strlen(request->id.text) - 8);
    }
    const bool page = request->content == SB_CONTENT_REVIEW;
    const char *methods = !request->route          ? "GET, HEAD, POST"
                          : request->route->posted ? "POST"
                                                   : "GET, HEAD";
    const char *const headers[][2] = {
        {"Content-Type", types[request->content]},
        {"Cache-Control", "no-store"},
        /* A review carries its own policy, which names its script by its hash. */
        {"Content-Security-Policy", page ? NO_FRAMES : DATA_POLICY},
        {"Referrer-Policy", page ? "no-referrer" : NULL},
        {"Allow", request->status == SB_HTTP_WRONG_METHOD ? methods : NULL},
        {"Retry-After", seconds[0] ? seconds : NULL},
        {"Content-Disposition", download[0] ? download : NULL},
        {NULL}};
    server_count_job(job);
    return request->text.failed
               ? MHD_NO
               : send_bytes(job, request->status, request->text.bytes, request->text.size, headers);
}

static enum MHD_Result send_file(const server_job *job, const sb_page_file *file) {
    char tag[24];
    snprintf(tag, sizeof tag, "\"%.16s\"", sb_hash(file->bytes, file->size).hex);
    const char *cached = header(job, "If-None-Match");
    const char *const headers[][2] = {{"Content-Type", file->type},
                                      {"Cache-Control", "no-cache"},
                                      {"ETag", tag},
                                      {"Referrer-Policy", "no-referrer"},
                                      {"Content-Security-Policy", PAGE_POLICY},
                                      {NULL}};
    /* The library leaves the body out of a 304. */
    return send_bytes(job, cached && strstr(cached, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                      file->bytes, file->size, headers);
}

/* The page's addresses are relative, so its own must end in a slash. */
static enum MHD_Result send_to_the_page(const server_job *job) {
    const char *last = strrchr(site.public_url.text, '/');
    char location[SERVER_MAX_URL + 2];
    snprintf(location, sizeof location, ".%s/", site.public_path.text[0] ? last : "");
    return send_bytes(job, MHD_HTTP_FOUND, "", 0,
                      (const char *const[][2]){{"Location", location}, {NULL}});
}

/* ---- Reading a request. A failure leaves a refusal in it. ---- */

static const char *parameter(const server_job *job, const char *name) {
    return MHD_lookup_connection_value(job->connection, MHD_GET_ARGUMENT_KIND, name);
}

static sb_status read_number(server_job *job, const char *name, long *number) {
    const char *text = parameter(job, name);
    char *end = NULL;
    *number = text ? strtol(text, &end, 10) : SB_NOT_GIVEN;
    return !text || (end > text && !*end) ? SB_OK
                                          : sb_respond_printf(&job->request, SB_HTTP_MALFORMED,
                                                              "'%s' must be a whole number.", name);
}

/* Another scheme than Bearer is a wrong key, but for Basic, which a proxy may ask of everyone. */
static const char *read_key(const server_job *job) {
    const char *key = header(job, "Seabattle-Key");
    const char *authorization = key ? NULL : header(job, "Authorization");
    if (!authorization || strncasecmp(authorization, "Basic ", 6) == 0) {
        return key;
    }
    return strncasecmp(authorization, "Bearer ", 7) == 0
               ? authorization + 7 + strspn(authorization + 7, " ")
               : "";
}

static enum MHD_Result keep_last_forwarded(void *address, enum MHD_ValueKind kind, const char *name,
                                           const char *value) {
    (void)kind;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0) {
        const char *comma = strrchr(value, ',');
        if (!server_address_read(comma ? comma + 1 + strspn(comma + 1, " ") : value, address)) {
            *(struct in6_addr *)address = in6addr_loopback;
        }
    }
    return MHD_YES;
}

/* Only a proxy on this machine is believed, and only about the last hop, which it saw itself. */
static struct in6_addr client_of(struct MHD_Connection *connection) {
    struct in6_addr address = server_address_of(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    if (server_address_is_loopback(&address)) {
        if (!site.proxied) {
            return in6addr_any;
        }
        MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_last_forwarded, &address);
    }
    /* One who has an IPv6 address has all of its network's. */
    if (!IN6_IS_ADDR_V4MAPPED(&address)) {
        memset(address.s6_addr + 8, 0xFF, 8);
    }
    return address;
}

static sb_status throttle(server_job *job, server_rate rate) {
    const int64_t wait =
        IN6_IS_ADDR_UNSPECIFIED(&job->client) ? 0 : server_throttle(rate, &job->client);
    return wait > 0 ? server_refuse_too_many(job, wait) : SB_OK;
}

static bool is_json(const char *type) {
    static const char json[] = "application/json";
    return type && strcspn(type, "; \t") == strlen(json) &&
           strncasecmp(type, json, strlen(json)) == 0;
}

static sb_status check_size(sb_request *request, unsigned long long size) {
    const size_t most = MAX(request->route->most_body, SB_USUAL_BODY);
    return size <= most ? SB_OK
                        : sb_respond_printf(request, SB_HTTP_TOO_LARGE,
                                            "The body is past the limit of %zu KiB.", most >> 10);
}

static sb_status read_for_the_service(server_job *job, unsigned long long size) {
    sb_request *request = &job->request;
    request->key = read_key(job);
    job->client = client_of(job->connection);
    SB_TRY(throttle(job, SERVER_REQUESTS));
    SB_TRY(read_number(job, "version", &request->version));
    SB_TRY(read_number(job, "presence", &request->presence));
    SB_TRY(read_number(job, "since", &request->since));
    SB_TRY(sb_request_route(&service, request) ? SB_OK : SB_ILLEGAL);
    if (request->posted && !is_json(header(job, "Content-Type"))) {
        return sb_respond_no(request, SB_HTTP_WRONG_TYPE, "Send 'Content-Type: application/json'.");
    }
    /* Slow work for no game queues with the reviews, and so holds up no script's move. */
    if (request->workload == SB_WORKLOAD_SLOW && !request->id.text[0]) {
        request->workload = SB_WORKLOAD_REVIEW;
    }
    SB_TRY(check_size(request, size));
    return request->route->creates ? throttle(job, SERVER_NEW_GAMES) : SB_OK;
}

static bool find_file(const char *path, sb_page_file *file) {
    for (size_t i = 0; service.has_engine && i < SB_COUNT_OF(engine_files); i++) {
        if (strcmp(path, engine_files[i].path) == 0) {
            const sb_buffer *text = &engine_files[i].text;
            *file = (sb_page_file){engine_files[i].type, text->bytes, text->size};
            return true;
        }
    }
    return strcmp(path, "/") == 0
               ? sb_page_asset("index.html", file)
               : strncmp(path, "/assets/", 8) == 0 && sb_page_asset(path + 1, file);
}

/* ---- The library's callbacks ---- */

static enum MHD_Result begin(exchange *own, const char *method, const char *path) {
    server_job *job = &own->job;
    sb_request *request = &job->request;
    const char *host = header(job, "Host");
    const char *length = header(job, "Content-Length");
    const unsigned long long size = length ? strtoull(length, NULL, 10) : 0;
    job->socket =
        MHD_get_connection_info(job->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    request->path = server_site_inner_path(&site, path);
    request->language = parameter(job, "lang");
    request->posted = strcmp(method, "POST") == 0;
    request->base = own->base.text;
    sb_speak_to(request);
    if (!host || !server_site_admits(&site, host, job->socket, &own->base)) {
        sb_respond_no(request, SB_HTTP_FORBIDDEN,
                      "This server does not go by that name. Its owner can give it one with "
                      "--public-url.");
    } else if (!request->posted && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        sb_respond_no(request, SB_HTTP_WRONG_METHOD, "This server takes only GET and POST.");
    } else if (request->posted || (request->path[0] && !find_file(request->path, &own->file))) {
        read_for_the_service(job, size);
    }
    /* A response now would close the connection, so it waits for the body if that will come. */
    return request->status && (size > MOST_DROPPED || header(job, "Expect")) ? send_response(job)
                                                                             : MHD_YES;
}

static enum MHD_Result receive(exchange *own, const char *bytes, size_t size) {
    sb_request *request = &own->job.request;
    own->received += size;
    sb_speak_to(request);
    if (request->posted && !request->status && check_size(request, own->received) == SB_OK) {
        if (server_memory_is_full() || (own->received > SB_USUAL_BODY &&
                                        body_bytes > (size_t)server_limits.memory * MB / 10)) {
            server_refuse_too_many(&own->job, 1000);
        } else {
            sb_buffer_add(&request->body, bytes, size);
            body_bytes += request->body.failed ? 0 : size;
            server_count_job(&own->job);
        }
    }
    return own->received <= MOST_DROPPED && !request->body.failed ? MHD_YES : MHD_NO;
}

/* Called for a request's head, for each piece of its body, at its end, and after it was held. */
static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state) {
    (void)unused, (void)version;
    exchange *own = *state;
    const size_t given = *size;
    *size = 0;
    if (!own) {
        if (!(*state = own = malloc(sizeof *own))) {
            return MHD_NO;
        }
        *own = (exchange){.job.connection = connection};
        return begin(own, method, path);
    }
    server_job *job = &own->job;
    if (given > 0) {
        return receive(own, bytes, given);
    }
    if (job->request.status) {
        return send_response(job);
    }
    if (!job->request.route) {
        return own->file.type ? send_file(job, &own->file) : send_to_the_page(job);
    }
    server_table_take(job);
    return job->held ? MHD_YES : send_response(job);
}

static void forget(void *unused, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode code) {
    (void)unused, (void)connection, (void)code;
    exchange *own = *state;
    if (own) {
        body_bytes -= own->job.request.body.size;
        sb_buffer_free(&own->job.request.body);
        sb_buffer_free(&own->job.request.text);
        server_count_job(&own->job);
        free(own);
    }
}

static enum MHD_Result may_connect(void *unused, const struct sockaddr *address, socklen_t size) {
    (void)unused, (void)address, (void)size;
    return server_memory_is_full() ? MHD_NO : MHD_YES;
}

static void count_connection(void *unused, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode code) {
    (void)unused, (void)connection, (void)state;
    server_memory_add(code == MHD_CONNECTION_NOTIFY_STARTED ? CONNECTION_BYTES : -CONNECTION_BYTES);
}

/* ---- Starting and stopping ---- */

/* As many as are wanted, if they fit in half the memory, and the process may have that many files
 * beside its open games. */
static unsigned room_for_connections(void) {
    const rlim_t wanted =
        (rlim_t)MIN(server_limits.connections, server_limits.memory * (MB / 2 / CONNECTION_BYTES));
    const rlim_t others = (rlim_t)server_limits.open + SPARE_DESCRIPTORS;
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = MIN(MAX(files.rlim_cur, wanted + others), files.rlim_max);
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
    return (unsigned)MIN(wanted, files.rlim_cur - MIN(others, files.rlim_cur / 2));
}

static sb_status read_engine(const char *folder, sb_error *error) {
    for (size_t i = 0; i < SB_COUNT_OF(engine_files); i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", folder, strrchr(engine_files[i].path, '/'));
        const sb_status status =
            sb_store_read(os_platform(), path, LARGEST_ENGINE_FILE, &engine_files[i].text, error);
        SB_TRY(sb_fail_in(path, status, error));
    }
    return SB_OK;
}

sb_status server_start(const server_options *options, sb_error *error) {
    static sb_platform platform;
    static char id_prefix[SB_MAX_ID_PREFIX + 1];
    const char *node = options->node;
    if (node && (!node[0] || strlen(node) >= SB_MAX_ID_PREFIX ||
                 node[strspn(node, SERVER_LETTERS_AND_DIGITS)])) {
        return sb_fail(error, SB_INVALID, "a node's name is 1 to %d letters and digits",
                       SB_MAX_ID_PREFIX - 1);
    }
    if (node) {
        stpcpy(stpcpy(id_prefix, node), "-");
    }
    site = options->site;
    platform = *os_platform();
    platform.folder = options->folder;
    service = options->service;
    service.platform = &platform;
    service.id_prefix = id_prefix;
    service.pace = server_limits.claim;
    service.has_engine = options->engine;
    service.qr_code = server_qr_rows;
    SB_TRY(options->engine ? read_engine(options->engine, error) : SB_OK);
    SB_TRY(server_folder_open(&service, error));
    SB_TRY(server_limits_start(error));
    SB_TRY(server_table_start(&service, options->make_services, error));
    // clang-format off
    http = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, may_connect, NULL, handle, NULL,
        MHD_OPTION_LISTEN_SOCKET, site.socket,
        MHD_OPTION_NOTIFY_COMPLETED, forget, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, NULL,
        MHD_OPTION_CONNECTION_LIMIT, room_for_connections(),
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, site.loopback || site.proxied ? 0U : MOST_FROM_ONE_ADDRESS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)server_limits.silence,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES,
        MHD_OPTION_END);
    // clang-format on
    return http ? SB_OK : sb_fail(error, SB_IO, "cannot start the HTTP server");
}

void server_tend(void) {
    server_folder_beat();
    poll(NULL, 0, 500);
    server_table_tend();
}

void server_stop(void) {
    server_table_stop();
    if (http) {
        MHD_stop_daemon(http);
    }
}
