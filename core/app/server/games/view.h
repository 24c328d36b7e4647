/* A game as one reader may know it, in the API's JSON. */
#ifndef SERVER_GAMES_VIEW_H
#define SERVER_GAMES_VIEW_H

#include "server/games/game.h"

/* What changes with time alone, and so is no part of the version. Arrays are by sb_seat. */
typedef struct server_presence {
    bool present[2];
    bool may_claim[2];
} server_presence;

/* A number that changes when it does. */
long server_presence_number(server_presence presence);

/* `reader` is a seat or SB_NOBODY. Both append to `out`. */
void server_write_view(sb_buffer *out, const server_game *game, int reader,
                       server_presence presence);
/* With what the page draws, in the thread's language, and its log from entry `since` on. */
void server_write_page_view(sb_buffer *out, const server_game *game, int reader,
                            server_presence presence, int since);

#endif
