/* Where the server listens, the names that it goes by, and its links as QR codes. */
#pragma once

#include "formats/json.h"

#include <netinet/in.h>

#define SERVER_DEFAULT_PORT "8642"
#define SERVER_LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { SERVER_MAX_URL = 400, SERVER_MAX_HOST = 255 };

typedef struct server_url {
    char text[SERVER_MAX_URL + 1]; /* with no slash at its end */
} server_url;

typedef struct server_site {
    int socket; /* listens */
    bool loopback;
    bool everywhere; /* on every address of the machine */
    bool proxied;    /* it has a public URL */
    server_url url;  /* where it is reached directly: from the local network, if it can be */
    server_url public_url;
    server_url public_path; /* what follows its host, unescaped */
    char names[4][SERVER_MAX_HOST + sizeof ".local"];
} server_site;

/* `listen` is "HOST:PORT", in which either may be left out, or NULL. With no HOST it is the
 * loopback address, or every address if `lan`. `public_url` may be NULL. */
sb_status server_site_open(server_site *site, const char *listen, bool lan, const char *public_url,
                           sb_error *error);

/* Whether a request's Host names this server. Any port will do, since tunnels change it. If so,
 * `base` is what links start with for that client. */
bool server_site_admits(const server_site *site, const char *host, int connection,
                        server_url *base);

/* A request's path without the public URL's, which a proxy may leave on or take off. */
const char *server_site_inner_path(const server_site *site, const char *path);

/* Rows of '0' and '1'. */
json_t *server_qr_rows(const char *link);
/* Prints it in half blocks, for a dark terminal; if `coloured`, for any. */
void server_qr_print(const char *link, bool coloured);

/* An IPv4 address is mapped. */
struct in6_addr server_address_of(const struct sockaddr *address);
bool server_address_read(const char *text, struct in6_addr *address);
bool server_address_is_loopback(const struct in6_addr *address);
