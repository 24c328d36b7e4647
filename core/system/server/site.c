#include "server/site.h"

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

#define NAME_LETTERS SERVER_LETTERS_AND_DIGITS ".-_"

/* What it goes by, beside its addresses and "localhost". */
enum { LISTENED_NAME, PUBLIC_NAME, MACHINE_NAME, LOCAL_NAME };

typedef struct host_and_port {
    char host[SERVER_MAX_HOST + 1]; /* with no brackets */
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
    memcpy(parts->host, text + bracketed, size);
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
    memcpy(site->names[PUBLIC_NAME], place.host, sizeof place.host);
    return SB_OK;
}

/* Fills in the port that it has got. */
static sb_status listen_at(server_site *site, host_and_port *place, sb_error *error) {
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
        listen(site->socket, SOMAXCONN) == 0 &&
        getsockname(site->socket, found->ai_addr, &found->ai_addrlen) == 0 &&
        getnameinfo(found->ai_addr, found->ai_addrlen, NULL, 0, place->port, sizeof place->port,
                    NI_NUMERICSERV) == 0;
    const int cause = errno;
    const struct in6_addr address = server_address_of(found->ai_addr);
    const struct in6_addr any = mapped((struct in_addr){INADDR_ANY});
    freeaddrinfo(found);
    site->loopback = server_address_is_loopback(&address);
    site->everywhere = IN6_IS_ADDR_UNSPECIFIED(&address) || IN6_ARE_ADDR_EQUAL(&address, &any);
    return listens ? SB_OK
                   : sb_fail(error, SB_IO, "cannot listen on %s, port %s: %s%s", place->host,
                             place->port, strerror(cause),
                             cause == EADDRINUSE ? "; --listen :0 takes a free port" : "");
}

sb_status server_site_open(server_site *site, const char *listen, bool lan, const char *public_url,
                           sb_error *error) {
    *site = (server_site){0};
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
    SB_TRY(public_url ? read_public_url(site, public_url, error) : SB_OK);
    SB_TRY(listen_at(site, &place, error));
    if (!site->loopback && gethostname(site->names[MACHINE_NAME], SERVER_MAX_HOST) == 0) {
        stpcpy(stpcpy(site->names[LOCAL_NAME], site->names[MACHINE_NAME]), ".local");
    }
    if (site->everywhere) {
        find_lan_address(&place);
    }
    memcpy(site->names[LISTENED_NAME], place.host, sizeof place.host);
    snprintf(site->url.text, sizeof site->url.text,
             strchr(place.host, ':') ? "http://[%s]:%s" : "http://%s:%s", place.host, place.port);
    return SB_OK;
}

/* The machine's addresses come and go, so this asks which one the connection came to. */
static bool has_come_to(int connection, const struct in6_addr *address) {
    struct sockaddr_storage local;
    if (getsockname(connection, (struct sockaddr *)&local, &(socklen_t){sizeof local}) != 0) {
        return false;
    }
    const struct in6_addr reached = server_address_of((struct sockaddr *)&local);
    return IN6_ARE_ADDR_EQUAL(address, &reached);
}

bool server_site_admits(const server_site *site, const char *host, int connection,
                        server_url *base) {
    host_and_port place;
    const char *end = split(host, &place);
    if (!end || *end || !place.host[0]) {
        return false;
    }
    struct in6_addr address;
    const bool is_address = server_address_read(place.host, &address);
    const bool is_local = is_address ? server_address_is_loopback(&address)
                                     : strcasecmp(place.host, "localhost") == 0;
    bool is_own = is_local;
    for (size_t i = 0; i < SB_COUNT_OF(site->names); i++) {
        is_own |= strcasecmp(place.host, site->names[i]) == 0;
    }
    if (site->proxied || (site->everywhere && is_local)) {
        *base = site->proxied ? site->public_url : site->url;
    } else {
        stpcpy(stpcpy(base->text, "http://"), host);
    }
    return is_own || (is_address && has_come_to(connection, &address));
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

void server_qr_print(const char *link, bool coloured) {
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(link);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        fputs(coloured ? "\033[97;40m" : "", stdout);
        for (int x = -MARGIN; x < code->width + MARGIN; x++) {
            fputs(blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)], stdout);
        }
        puts(coloured ? "\033[0m" : "");
    }
    QRcode_free(code);
}
