#include "server/site.h"

#include "base/utf8.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <microhttpd.h>
#include <net/if.h>
#include <netdb.h>
#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

typedef struct host_and_port {
    char host[256]; /* in lower case, with no brackets */
    char port[6];
} host_and_port;

/* Reads "name", "name:80", "[::1]:80" or ":80", and returns where that ends; or NULL. */
static const char *split(const char *text, host_and_port *parts) {
    const bool bracketed = text[0] == '[';
    const size_t size =
        strspn(text + bracketed, bracketed ? "0123456789abcdefABCDEF:." : NAME_LETTERS);
    if (size >= sizeof parts->host || (bracketed && text[size + 1] != ']')) {
        return NULL;
    }
    *parts = (host_and_port){0};
    for (size_t i = 0; i < size; i++) {
        parts->host[i] = sb_ascii_lower(text[bracketed + i]);
    }
    text += size + (bracketed ? 2 : 0);
    if (*text != ':') {
        return text;
    }
    const size_t digits = strspn(++text, "0123456789");
    if (digits == 0 || digits >= sizeof parts->port || strtol(text, NULL, 10) > UINT16_MAX) {
        return NULL;
    }
    memcpy(parts->port, text, digits);
    return text + digits;
}

static struct in6_addr mapped(struct in_addr address) {
    struct in6_addr wide = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(wide.s6_addr + 12, &address, sizeof address);
    return wide;
}

struct in6_addr server_address_of(const struct sockaddr *address) {
    return address->sa_family == AF_INET6 ? ((const struct sockaddr_in6 *)address)->sin6_addr
                                          : mapped(((const struct sockaddr_in *)address)->sin_addr);
}

bool server_address_read(const char *text, struct in6_addr *address) {
    struct in_addr narrow;
    if (inet_pton(AF_INET, text, &narrow) == 1) {
        *address = mapped(narrow);
        return true;
    }
    return inet_pton(AF_INET6, text, address) == 1;
}

bool server_address_is_loopback(const struct in6_addr *address) {
    return IN6_IS_ADDR_LOOPBACK(address) ||
           (IN6_IS_ADDR_V4MAPPED(address) && address->s6_addr[12] == 127);
}

static bool is_any_address(const struct in6_addr *address) {
    const struct in6_addr narrow = mapped((struct in_addr){INADDR_ANY});
    return IN6_IS_ADDR_UNSPECIFIED(address) || IN6_ARE_ADDR_EQUAL(address, &narrow);
}

static void add_name(server_site *site, const char *name, const char *ending) {
    for (; *name; name++) {
        sb_buffer_add(&site->names, &(char){sb_ascii_lower(*name)}, 1);
    }
    sb_buffer_printf(&site->names, "%s ", ending);
}

/* The likeliest to be the one that phones can reach: a home network's before a container's. */
static int lan_rank(const struct ifaddrs *interface) {
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
        return 0;
    }
    const struct in6_addr address = server_address_of(interface->ifa_addr);
    static const char *const bridges[] = {"docker", "br-", "virbr", "lxc", "veth", "vboxnet"};
    for (size_t i = 0; i < SB_COUNT_OF(bridges); i++) {
        if (strncmp(interface->ifa_name, bridges[i], strlen(bridges[i])) == 0) {
            return 1;
        }
    }
    if (interface->ifa_flags & IFF_POINTOPOINT || address.s6_addr[12] == 169) {
        return 2;
    }
    return address.s6_addr[12] == 192 ? 4 : 3;
}

static void find_lan_address(host_and_port *place) {
    struct ifaddrs *interfaces = NULL;
    snprintf(place->host, sizeof place->host, "127.0.0.1");
    if (getifaddrs(&interfaces) != 0) {
        return;
    }
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        if (lan_rank(interface) > best) {
            best = lan_rank(interface);
            inet_ntop(AF_INET, &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr,
                      place->host, sizeof place->host);
        }
    }
    freeifaddrs(interfaces);
}

static sb_status read_public_url(server_site *site, const char *url, sb_error *error) {
    const size_t scheme = strncasecmp(url, "https://", 8) == 0  ? 8
                          : strncasecmp(url, "http://", 7) == 0 ? 7
                                                                : 0;
    host_and_port place;
    const char *path = scheme ? split(url + scheme, &place) : NULL;
    size_t size = strlen(url);
    if (!path || !place.host[0] || (*path && *path != '/') || size > SERVER_MAX_URL ||
        path[strspn(path, NAME_LETTERS "/~%")]) {
        return sb_fail(error, SB_INVALID,
                       "the public URL must be like https://example.org or "
                       "https://example.org/seabattle");
    }
    while (url[size - 1] == '/') {
        size--;
    }
    memcpy(site->public_url.text, url, size);
    memcpy(site->public_path.text, path, size - (size_t)(path - url));
    MHD_http_unescape(site->public_path.text);
    site->proxied = true;
    add_name(site, place.host, "");
    return SB_OK;
}

static sb_status listen_at(server_site *site, const host_and_port *place, sb_error *error) {
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    const int failure = getaddrinfo(place->host, place->port, &hints, &found);
    if (failure != 0) {
        return sb_fail(error, SB_IO, "cannot listen on %s: %s", place->host, gai_strerror(failure));
    }
    site->socket = socket(found->ai_family, SOCK_STREAM, 0);
    const bool listens =
        site->socket >= 0 &&
        setsockopt(site->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(site->socket, found->ai_addr, found->ai_addrlen) == 0 &&
        listen(site->socket, SOMAXCONN) == 0;
    const int cause = errno;
    const struct in6_addr address = server_address_of(found->ai_addr);
    freeaddrinfo(found);
    site->loopback = server_address_is_loopback(&address);
    site->everywhere = is_any_address(&address);
    return listens ? SB_OK
                   : sb_fail(error, SB_IO, "cannot listen on %s, port %s: %s%s", place->host,
                             place->port, strerror(cause),
                             cause == EADDRINUSE ? "; --listen :0 takes a free port" : "");
}

sb_status server_site_open(server_site *site, const char *listen, bool lan, const char *public_url,
                           sb_error *error) {
    *site = (server_site){.socket = -1};
    sb_buffer_text(&site->names, " localhost 127.0.0.1 ::1 ");
    host_and_port place;
    const char *end = split(listen ? listen : "", &place);
    if (!end || *end || (place.host[0] && !place.host[strspn(place.host, "0123456789")])) {
        return sb_fail(error, SB_INVALID,
                       "the address to listen on must be HOST:PORT, such as 127.0.0.1:8080, "
                       "[::1]:8080 or :8080");
    }
    if (!place.host[0]) {
        snprintf(place.host, sizeof place.host, "%s", lan ? "0.0.0.0" : "127.0.0.1");
    }
    if (!place.port[0]) {
        snprintf(place.port, sizeof place.port, SERVER_DEFAULT_PORT);
    }
    if (public_url) {
        SB_TRY(read_public_url(site, public_url, error));
    }
    SB_TRY(listen_at(site, &place, error));
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    if (getsockname(site->socket, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, NULL, 0, place.port, sizeof place.port,
                    NI_NUMERICSERV) != 0) {
        return sb_fail_system(error, "cannot listen");
    }
    char machine[256] = "";
    if (!site->loopback && gethostname(machine, sizeof machine - 1) == 0 && machine[0]) {
        add_name(site, machine, "");
        add_name(site, machine, ".local");
    }
    if (site->everywhere) {
        find_lan_address(&place);
    }
    add_name(site, place.host, "");
    snprintf(site->url.text, sizeof site->url.text,
             strchr(place.host, ':') ? "http://[%s]:%s" : "http://%s:%s", place.host, place.port);
    return sb_buffer_status(&site->names, error);
}

void server_site_close(server_site *site) {
    if (site->socket >= 0) {
        close(site->socket);
    }
    sb_buffer_free(&site->names);
}

bool server_site_is_own(const server_site *site, const char *host, int connection) {
    host_and_port place;
    const char *end = split(host, &place);
    if (!end || *end || !place.host[0]) {
        return false;
    }
    char spaced[sizeof place.host + 2] = " ";
    stpcpy(stpcpy(spaced + 1, place.host), " ");
    if (strstr(site->names.bytes, spaced)) {
        return true;
    }
    /* The machine's addresses come and go, so ask which one this connection came to. */
    struct sockaddr_storage local;
    struct in6_addr named;
    if (!server_address_read(place.host, &named) ||
        getsockname(connection, (struct sockaddr *)&local, &(socklen_t){sizeof local}) != 0) {
        return false;
    }
    const struct in6_addr reached = server_address_of((struct sockaddr *)&local);
    return IN6_ARE_ADDR_EQUAL(&named, &reached);
}

server_url server_site_base(const server_site *site, const char *host) {
    if (site->proxied) {
        return site->public_url;
    }
    host_and_port place = {0};
    struct in6_addr address;
    split(host, &place);
    const bool local =
        strcmp(place.host, "localhost") == 0 ||
        (server_address_read(place.host, &address) && server_address_is_loopback(&address));
    if (site->everywhere && local) {
        return site->url;
    }
    server_url url;
    snprintf(url.text, sizeof url.text, "http://%s", host);
    return url;
}

const char *server_site_inner_path(const server_site *site, const char *path) {
    const size_t size = strlen(site->public_path.text);
    const char *rest = strncmp(path, site->public_path.text, size) == 0 ? path + size : path;
    /* The printed address ends in a slash, and people add another. */
    rest += strncmp(rest, "//", 2) == 0;
    return !rest[0] || strcmp(rest, "/") == 0 || strncmp(rest, "/api/", 5) == 0 ||
                   strncmp(rest, "/assets/", 8) == 0 || strncmp(rest, "/engine/", 8) == 0
               ? rest
               : path;
}

/* ---- QR codes ---- */

enum { MARGIN = 2, WIDEST = 177 };

static QRcode *encode(const char *link) {
    return QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
}

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

json_t *server_qr_rows(const char *link) {
    QRcode *code = encode(link);
    json_t *rows = code ? json_array() : NULL;
    for (int y = 0; rows && y < code->width; y++) {
        char row[WIDEST];
        for (int x = 0; x < code->width; x++) {
            row[x] = is_dark(code, x, y) ? '1' : '0';
        }
        rows = sb_json_append(rows, json_stringn(row, (size_t)code->width));
    }
    QRcode_free(code);
    return rows;
}

void server_qr_draw(sb_buffer *out, const char *link, bool coloured) {
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(link);
    if (!code) {
        out->failed = true;
        return;
    }
    for (int y = -MARGIN; y < code->width + MARGIN; y += 2) {
        sb_buffer_text(out, coloured ? "\033[97;40m" : "");
        for (int x = -MARGIN; x < code->width + MARGIN; x++) {
            sb_buffer_text(out, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        }
        sb_buffer_text(out, coloured ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}
