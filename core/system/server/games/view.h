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

/* All that a view's text depends on. */
typedef struct server_view_key {
    long version;
    int reader; /* a seat, or SB_NOBODY */
    server_presence presence;
    /* The thread's, from text_language, to add what the page draws; else NULL. */
    const char *language;
    int since; /* the first event of the page's log */
} server_view_key;

bool server_view_keys_equal(const server_view_key *first, const server_view_key *second);

/* Appends to `out`. */
void server_write_view(sb_buffer *out, const server_game *game, const server_view_key *key);

#endif
