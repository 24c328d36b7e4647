/* The folder of served games. Each has ID.yaml, its replay, and ID.seats beside it. */
#ifndef SERVER_GAMES_STORE_H
#define SERVER_GAMES_STORE_H

#include "base/buffer.h"
#include "server/tokens.h"

#include <limits.h>

enum { SERVER_MAX_NODE = 16 };

/* "NODE-TOKEN", or the token alone. */
typedef struct server_id {
    char text[SERVER_MAX_NODE + 1 + SERVER_TOKEN_SIZE + 1];
} server_id;

typedef struct server_path {
    char text[PATH_MAX];
} server_path;

/* Any thread may use it. */
typedef struct server_store server_store;

/* Makes the folder if need be. Only one server of each `node`, which may be NULL, can have it. */
sb_status server_store_open(const char *folder, const char *node, long most_games,
                            server_store **store, sb_error *error);
void server_store_close(server_store *store);

/* False unless this server could have made it: so an id never leads out of the folder. */
bool server_store_read_id(const server_store *store, const char *text, size_t size, server_id *id);

/* Counts one more game. SB_LIMIT if the folder holds as many as it may. */
sb_status server_store_new_id(server_store *store, server_id *id, sb_error *error);

/* `ending` is "yaml" or the like. */
server_path server_store_path(const server_store *store, const server_id *id, const char *ending);

/* Makes or replaces a file, durably and in one step. */
sb_status server_store_put(const server_store *store, const server_id *id, const char *ending,
                           const sb_buffer *text, sb_error *error);

/* Appends all of a file. SB_INVALID if it is not there. */
sb_status server_store_get(const server_store *store, const server_id *id, const char *ending,
                           sb_buffer *text, sb_error *error);

#endif
