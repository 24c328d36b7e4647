/* The service behind HTTP, on threads of its own. A process runs it once. */
#pragma once

#include "server/limits.h"
#include "server/site.h"
#include "service/service.h"

typedef struct server_options {
    const char *folder;
    const char *node;   /* or NULL */
    const char *engine; /* the folder that has it as WebAssembly, or NULL */
    server_site site;   /* open */
    sb_service service; /* with its offers, budget and `report`, which any thread may call */
    sb_services_maker *make_services;
} server_options;

/* It serves from here on. The caller ignores SIGPIPE, and stops it after a failure too. */
sb_status server_start(const server_options *options, sb_error *error);
/* Ends waits and closes idle games, which takes half a second. Call it over and over. */
void server_tend(void);
/* Finishes the requests that have begun. */
void server_stop(void);
