#include "server/server.h"

#include "server/api/api.h"
#include "server/http/reading.h"
#include "server/http/responses.h"
#include "text/text.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    /* A client that is still sending would miss its refusal, so this much is read and dropped. */
    MOST_DROPPED = 16 << 20,
    MOST_FROM_ONE_ADDRESS = 256,
    SPARE_DESCRIPTORS = 256
};

struct server_daemon {
    server_site site;
    server_api *api;
    struct MHD_Daemon *http;
    atomic_bool stopping;
    atomic_long active; /* requests that the API has, or is about to get */
};

typedef struct exchange {
    server_request request; /* first, so that a request is its exchange */
    server_daemon *server;
    struct MHD_Connection *connection;
    int socket;
    size_t received;
    bool taken; /* by the API; the next call is for its answer */
} exchange;

static void hold(server_request *request) {
    MHD_suspend_connection(((exchange *)request)->connection);
}

static void deliver(server_request *request) {
    server_daemon *server = ((exchange *)request)->server;
    MHD_resume_connection(((exchange *)request)->connection);
    server->active--;
}

/* The library does not watch a connection that is suspended. */
static bool is_gone(const server_request *request) {
    const exchange *own = (const exchange *)request;
    char byte;
    const ssize_t size = recv(own->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return own->server->stopping || size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR);
}

static enum MHD_Result refuse_as_too_large(exchange *own) {
    server_refuse(&own->request, SERVER_TOO_LARGE, "The body is past the limit of 64 KiB.");
    return server_send_answer(own->connection, &own->request);
}

static enum MHD_Result begin(server_daemon *server, struct MHD_Connection *connection,
                             void **state) {
    static const server_transport transport = {hold, deliver, is_gone};
    exchange *own = malloc(sizeof *own);
    if (!own) {
        return MHD_NO;
    }
    *own = (exchange){.request.transport = &transport,
                      .server = server,
                      .connection = connection,
                      .socket = server_socket_of(connection)};
    *state = own;
    const char *length = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    const unsigned long long size = length ? strtoull(length, NULL, 10) : 0;
    const bool hopeless =
        size > MOST_DROPPED || (size > SERVER_MAX_BODY &&
                                MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Expect"));
    return hopeless ? refuse_as_too_large(own) : MHD_YES;
}

static enum MHD_Result respond(exchange *own, const char *method, const char *path) {
    server_daemon *server = own->server;
    server_request *request = &own->request;
    if (!server_read_request(own->connection, &server->site, method, path, request)) {
        return server_send_answer(own->connection, request);
    }
    if (own->received > SERVER_MAX_BODY) {
        return refuse_as_too_large(own);
    }
    page_file file;
    if (!request->posted && (strcmp(path, "/") == 0 ? page_asset("index.html", &file)
                                                    : strncmp(path, "/assets/", 8) == 0 &&
                                                          page_asset(path + 1, &file))) {
        return server_send_asset(own->connection, &file);
    }
    own->taken = true;
    server->active++;
    if (server->stopping) {
        server_refuse(request, SERVER_STOPPING, _(SERVER_IS_STOPPING));
    } else {
        server_api_take(server->api, request);
    }
    if (request->held) {
        return MHD_YES;
    }
    server->active--;
    return server_send_answer(own->connection, request);
}

static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **state) {
    (void)version;
    exchange *own = *state;
    if (!own) {
        return begin(server, connection, state);
    }
    if (own->taken) {
        return server_send_answer(connection, &own->request);
    }
    if (*size == 0) {
        /* The printed address ends in a slash, and people add another. */
        return respond(own, method, path + (strncmp(path, "//", 2) == 0));
    }
    own->received += *size;
    if (own->received <= SERVER_MAX_BODY) {
        sb_buffer_add(&own->request.body, bytes, *size);
    }
    *size = 0;
    return own->received <= MOST_DROPPED && !own->request.body.failed ? MHD_YES : MHD_NO;
}

static void forget(void *server, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode code) {
    (void)server, (void)connection, (void)code;
    exchange *own = *state;
    if (own) {
        sb_buffer_free(&own->request.body);
        sb_buffer_free(&own->request.answer);
        free(own);
    }
}

/* As many as are wanted, if the process may have that many files beside its open games. */
static unsigned room_for_connections(const server_limits *limits) {
    const long wanted = limits->of[SERVER_LIMIT_CONNECTIONS];
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t others = (rlim_t)limits->of[SERVER_LIMIT_OPEN] + SPARE_DESCRIPTORS;
    const rlim_t needed = (rlim_t)wanted + others;
    const struct rlimit raised = {needed < files.rlim_max ? needed : files.rlim_max,
                                  files.rlim_max};
    if (files.rlim_cur < needed && setrlimit(RLIMIT_NOFILE, &raised) == 0) {
        files = raised;
    }
    const rlim_t room = files.rlim_cur > 2 * others ? files.rlim_cur - others : files.rlim_cur / 2;
    return (unsigned)(files.rlim_cur >= needed ? (rlim_t)wanted : room);
}

static sb_status start(server_daemon *server, const server_options *options, sb_error *error) {
    server_site *site = &server->site;
    SB_TRY(server_site_open(site, options->listen, options->lan, options->public_url, error));
    SB_TRY(server_api_start(options, site, &server->api, error));
    const long *limits = options->limits.of;
    // clang-format off
    server->http = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, server,
        MHD_OPTION_LISTEN_SOCKET, site->socket,
        MHD_OPTION_NOTIFY_COMPLETED, forget, server,
        MHD_OPTION_CONNECTION_LIMIT, room_for_connections(&options->limits),
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, site->loopback || site->proxied ? 0U : MOST_FROM_ONE_ADDRESS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)limits[SERVER_LIMIT_SILENCE],
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)SERVER_MAX_HEADERS,
        MHD_OPTION_END);
    // clang-format on
    site->socket = -1;
    return server->http ? SB_OK : sb_fail(error, SB_IO, "cannot start the HTTP server");
}

sb_status server_start(const server_options *options, server_daemon **server, sb_error *error) {
    server_daemon *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    const sb_status status = start(made, options, error);
    if (status != SB_OK) {
        server_stop(made);
        return status;
    }
    *server = made;
    return SB_OK;
}

void server_stop(server_daemon *server) {
    if (!server) {
        return;
    }
    server->stopping = true;
    /* The library must not be stopped while a connection is suspended. */
    while (server->active > 0) {
        server_api_tend(server->api, true);
        poll(NULL, 0, 5);
    }
    if (server->http) {
        MHD_stop_daemon(server->http);
    }
    server_api_stop(server->api);
    server_site_close(&server->site);
    free(server);
}

const server_site *server_site_of(const server_daemon *server) {
    return &server->site;
}

void server_tend(server_daemon *server) {
    server_api_tend(server->api, false);
}
