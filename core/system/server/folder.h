/* What a server knows of its folder as a whole: that it is its own, how many games it holds, which
 * invitations are old, and when no server was running on it. Any thread may ask. */
#ifndef SERVER_FOLDER_H
#define SERVER_FOLDER_H

#include "service/service.h"

typedef struct server_folder server_folder;

/* That of the service's platform, which is made if need be. `service` outlives it. */
sb_status server_folder_open(const sb_service *service, long most_games, server_folder **folder,
                             sb_error *error);
/* NULL will do. */
void server_folder_close(server_folder *folder);

/* False once somebody has deleted the game's replay. */
bool server_folder_has(const server_folder *folder, const sb_game_id *id);
/* These two are the hooks of sb_service. */
sb_status server_folder_admit(server_folder *folder, sb_error *error);
int64_t server_folder_deadline(server_folder *folder, int64_t start, int64_t pace);

/* Says that the server still runs. Call it every second or so, on one thread. */
void server_folder_beat(server_folder *folder);

/* Calls `found`, until that gives false, for each game whose seats have become `age` milliseconds
 * old since the last sweep. Deletes reviews' pages of that age, and what deleted games have left.
 * On one thread. */
void server_folder_sweep(server_folder *folder, int64_t age,
                         bool (*found)(void *context, const sb_game_id *id), void *context);

#endif
