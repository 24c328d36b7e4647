/* What a served game needs beside its replay: keys, sealed fleets, a waiting call, a rematch.
 *
 * It is kept in ID.seats, a line of JSON for each change. A line counts once it has its line end,
 * and its keys replace those of earlier lines. */
#ifndef SERVER_GAMES_SEATS_H
#define SERVER_GAMES_SEATS_H

#include "seabattle/rules.h"
#include "server/games/store.h"

#include <jansson.h>

/* Arrays are by sb_seat. */
typedef struct server_seats {
    long changes; /* lines */
    /* "key a": a key's hash; "sealed a": true; "script a": true; "fleet a" and "salt a": a fleet
     * that the server has sealed; "rematch a": true. The same for b. "invitation": its
     * hash; "salt": for the invited seat's key; "rematch": an id; "call": see call.h. */
    json_t *facts;
    sb_hex keys[2];
} server_seats;

/* "key a" */
typedef struct server_fact {
    char name[16];
} server_fact;

server_fact server_fact_of(const char *name, sb_seat seat);

/* Writes a new game's first line. Takes over `facts`, which is NULL if memory ran out. */
sb_status server_seats_create(const server_store *store, const server_id *id, json_t *facts,
                              sb_error *error);
/* SB_INVALID if there is no such game. Free `seats` either way. */
sb_status server_seats_load(server_seats *seats, const server_store *store, const server_id *id,
                            sb_error *error);
void server_seats_free(server_seats *seats);

/* Puts a change on disk, and then in `seats`. Takes over `facts`, as above. */
sb_status server_seats_note(server_seats *seats, const server_store *store, const server_id *id,
                            json_t *facts, sb_error *error);

bool server_seat_has(const server_seats *seats, const char *name, sb_seat seat);
/* "" for a fact that is not there. */
const char *server_seats_text(const server_seats *seats, const char *name);
sb_hex server_seats_hex(const server_seats *seats, const char *name);

#endif
