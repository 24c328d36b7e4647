#include "server/http/reading.h"

#include "server/tokens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

int server_socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static bool read_number(struct MHD_Connection *connection, const char *name, long *number,
                        server_request *request) {
    const char *text = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
    *number = SERVER_NOT_GIVEN;
    if (!text) {
        return true;
    }
    char *end = NULL;
    *number = strtol(text, &end, 10);
    if (end > text && !*end) {
        return true;
    }
    sb_error error;
    sb_error_set(&error, SB_INVALID, 0, 0, "'%s' must be a whole number", name);
    return server_refuse_for(request, SERVER_MALFORMED, &error);
}

/* Any other scheme is a wrong key, but Basic, which a proxy may ask of everyone. */
static void read_key(const char *authorization, server_request *request) {
    request->has_key = authorization && strncasecmp(authorization, "Basic ", 6) != 0;
    if (request->has_key) {
        const bool bearer = strncasecmp(authorization, "Bearer ", 7) == 0;
        request->key = bearer ? authorization + 7 + strspn(authorization + 7, " ") : "";
        request->key_hash = server_token_hash(request->key);
    }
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
static void read_address(struct MHD_Connection *connection, const server_site *site,
                         server_request *request) {
    request->address = server_address_of(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    const bool local = server_address_is_loopback(&request->address);
    request->limited = !local || site->proxied;
    const char *forwarded = NULL;
    struct in6_addr address;
    if (local && site->proxied) {
        MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_last_forwarded, &forwarded);
    }
    if (forwarded && server_address_read(forwarded, &address)) {
        request->address = address;
    }
}

static bool is_json(const char *type) {
    static const char json[] = "application/json";
    return type && strcspn(type, "; \t") == strlen(json) &&
           strncasecmp(type, json, strlen(json)) == 0;
}

bool server_read_request(struct MHD_Connection *connection, const server_site *site,
                         const char *method, const char *path, server_request *request) {
    request->path = path;
    request->language = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "lang");
    server_speak_to(request);
    request->host = header(connection, "Host");
    if (!request->host || !server_site_is_own(site, request->host, server_socket_of(connection))) {
        return server_refuse(request, SERVER_FORBIDDEN,
                             "This server does not go by that name. Its owner can give it one with "
                             "--public-url.");
    }
    request->posted = strcmp(method, "POST") == 0;
    if (!request->posted && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        request->allowed = "GET, HEAD, POST";
        return server_refuse(request, SERVER_WRONG_METHOD, "This server takes only GET and POST.");
    }
    request->sends_json = request->posted && is_json(header(connection, "Content-Type"));
    read_key(header(connection, "Authorization"), request);
    read_address(connection, site, request);
    return read_number(connection, "version", &request->version, request) &&
           read_number(connection, "presence", &request->presence, request) &&
           read_number(connection, "since", &request->since, request);
}
