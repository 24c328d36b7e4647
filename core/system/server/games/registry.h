/* The games that are in memory. It gives each to one thread at a time, opens it when it is asked
 * for, has its script move, and closes it when it is idle. Any thread may call. */
#ifndef SERVER_GAMES_REGISTRY_H
#define SERVER_GAMES_REGISTRY_H

#include "server/games/visit.h"

typedef struct server_registry server_registry;

sb_status server_registry_new(const server_setting *setting, server_registry **registry,
                              sb_error *error);
/* Once it is empty, and the workers have stopped. */
void server_registry_free(server_registry *registry);

/* Answers the request at once, or holds it and delivers it later. */
void server_registry_visit(server_registry *registry, const server_id *id,
                           const server_errand *errand, server_request *request);

/* To be called twice a second. When `closing`, it turns away those who wait, and every game counts
 * as idle. Returns whether any game was in memory. */
bool server_registry_tend(server_registry *registry, bool closing);

#endif
