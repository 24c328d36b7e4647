/* The service behind HTTP, on threads of its own. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/limits.h"
#include "server/site.h"
#include "service/service.h"

/* All of it outlives the server. */
typedef struct server_options {
    const char *listen; /* these three are as for server_site_open */
    bool lan;
    const char *public_url;
    const char *folder;
    const char *node;   /* or NULL */
    const char *engine; /* the folder that has it as WebAssembly, or NULL */
    long limits[SERVER_LIMIT_COUNT];
    sb_service service; /* with its offers, budget and `report`, which any thread may call */
    sb_services_maker *make_services;
} server_options;

typedef struct server_daemon server_daemon;

enum { SERVER_TEND_MILLISECONDS = 500 };

/* It serves from here on. The caller ignores SIGPIPE, and stops it after a failure too. */
sb_status server_start(const server_options *options, server_daemon **server, sb_error *error);
/* Finishes the requests that it has taken. NULL will do. */
void server_stop(server_daemon *server);

const server_site *server_site_of(const server_daemon *server);

/* Ends waits and closes idle games. Call it every SERVER_TEND_MILLISECONDS. */
void server_tend(server_daemon *server);

#endif
