/* The API of docs/server-api.md: it takes a request to whatever answers it. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "server/options.h"
#include "server/request.h"

typedef struct server_api server_api;

/* Opens the folder of games, and starts the workers. `site` outlives it. */
sb_status server_api_start(const server_options *options, const server_site *site, server_api **api,
                           sb_error *error);
/* No more requests may come. It delivers those that are held. NULL will do. */
void server_api_stop(server_api *api);

/* Answers the request at once, or holds it and delivers it later. Any thread may call. */
void server_api_take(server_api *api, server_request *request);

/* As server_registry_tend. */
void server_api_tend(server_api *api, bool closing);

#endif
