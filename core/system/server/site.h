/* Where the server listens, the names that it goes by, and its links as QR codes. */
#ifndef SERVER_SITE_H
#define SERVER_SITE_H

#include "formats/json.h"

#include <netinet/in.h>

#define SERVER_DEFAULT_PORT "8642"

enum { SERVER_MAX_URL = 400 };

typedef struct server_url {
    char text[SERVER_MAX_URL + 1]; /* with no slash at its end */
} server_url;

typedef struct server_site {
    int socket; /* listens; -1 once someone else is to close it */
    bool loopback;
    bool everywhere; /* on every address of the machine */
    bool proxied;    /* it has a public URL */
    server_url url;  /* where it is reached directly: from the local network, if it can be */
    server_url public_url;
    server_url public_path; /* what follows its host, unescaped */
    sb_buffer names;        /* each between two spaces, in lower case */
} server_site;

/* `listen` is "HOST:PORT", in which either may be left out, or NULL. With no HOST it is the
 * loopback address, or every address if `lan`. `public_url` may be NULL. */
sb_status server_site_open(server_site *site, const char *listen, bool lan, const char *public_url,
                           sb_error *error);
/* Also after a failure to open. */
void server_site_close(server_site *site);

/* Whether a request's Host names this server. Any port will do, since tunnels change it. */
bool server_site_is_own(const server_site *site, const char *host, int connection);

/* What links start with, for a client that came by `host`, which is the server's own. */
server_url server_site_base(const server_site *site, const char *host);

/* A request's path without the public URL's, which a proxy may leave on or take off. */
const char *server_site_inner_path(const server_site *site, const char *path);

/* Rows of '0' and '1'. */
json_t *server_qr_rows(const char *link);
/* Appends it in half blocks, for a dark terminal; if `coloured`, for any. */
void server_qr_draw(sb_buffer *out, const char *link, bool coloured);

/* An IPv4 address is mapped. */
struct in6_addr server_address_of(const struct sockaddr *address);
bool server_address_read(const char *text, struct in6_addr *address);
bool server_address_is_loopback(const struct in6_addr *address);

#endif
