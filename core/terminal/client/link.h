/* Keeps a controller level with its game on a server. */
#ifndef CLIENT_LINK_H
#define CLIENT_LINK_H

#include "client/http.h"
#include "client/ticket.h"
#include "game/controller.h"

/* How long the server may be out of reach before the program gives up. */
enum { CLIENT_PATIENCE_MS = 120000 };

/* Starts as {0}, with `http` and `ticket` then filled in. */
typedef struct client_link {
    client_http *http;
    client_ticket ticket;
    bool claims;    /* takes a forfeit that is due */
    json_t *outbox; /* an action that the server has not taken yet, or NULL */
    bool in_flight;
    json_int_t version;  /* of the last view; -1 to ask for one at once */
    char objection[256]; /* why the server turned the last action down, until a view explains it */
    long long not_before;
    long long lost_since; /* 0 while the server answers */
    char notice[512];
} client_link;

/* For a controller whose other seat is on the server. */
sb_seating client_seating(client_link *link);

/* Takes in the server's present view, and answers what it asks. */
sb_status client_catch_up(client_link *link, sb_controller *controller, sb_error *error);

void client_link_free(client_link *link);

#endif
