/* The game behind HTTP, on threads of its own. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/http/site.h"
#include "server/options.h"

typedef struct server_daemon server_daemon;

enum { SERVER_TEND_MILLISECONDS = 500 };

/* It serves from here on. The caller ignores SIGPIPE. */
sb_status server_start(const server_options *options, server_daemon **server, sb_error *error);
/* Finishes the requests that it has taken. NULL will do. */
void server_stop(server_daemon *server);

const server_site *server_site_of(const server_daemon *server);

/* Ends waits and closes idle games. Call it every SERVER_TEND_MILLISECONDS. */
void server_tend(server_daemon *server);

#endif
