/* A seat in a game on a server: getting it, and keeping a controller level with that game. */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/http.h"
#include "client/seat_file.h"
#include "game/controller.h"

/* The caller zeroes it, and fills in the first part. */
typedef struct client_link {
    const sb_services *services;
    sb_save_options save;
    const char *name; /* or "" */
    bool claims;      /* claim as soon as that is allowed */
    sb_named_rules variant;
    /* A command that needs the server waits while that is out of reach, and calls this meanwhile.
     * It may only read. If it is NULL, a line goes to standard output. */
    void (*show_wait)(void *screen);
    void *screen;

    char path[PATH_MAX]; /* of the saved game */
    sb_controller *controller;
    client_http *http;
    client_seat_file file;
    json_t *view; /* the server's latest */
    int64_t viewed_at;
    int pause; /* milliseconds, before the next request for a view */
    enum { CLIENT_IDLE, CLIENT_WATCHING, CLIENT_ASKING, CLIENT_SENDING, CLIENT_CLOSED } state;
    char objection[512]; /* why the server turned the last action down, until a view explains it */
    json_t *rematch;     /* this seat in the next game, once it has asked for one */
} client_link;

/* ---- Getting a seat. Each way leaves a saved game, and its seat file. ---- */

/* For a game of `variant`. A `pace` of 0 is the server's own. */
sb_status client_invite(client_link *link, const char *url, int pace, sb_error *error);
/* The first fills in `variant`, and takes no seat yet. */
sb_status client_read_invitation(client_link *link, const char *invitation, sb_error *error);
sb_status client_join(client_link *link, const char *invitation, sb_error *error);
/* A seat file that an earlier game of that name has left behind does not count. */
bool client_has_seat(const char *path);
/* Finds the seat of a game that was left, and fills in `variant`. */
sb_status client_return(client_link *link, const char *path, sb_error *error);
/* Once the offer is CLIENT_OFFER_TAKEN. It frees the controller. */
sb_status client_go_to_rematch(client_link *link, sb_error *error);

/* Waits for the other seat to be taken, and then makes `controller` the game as the server has it.
 * `fleet` is as in sb_seating. */
sb_status client_open(client_link *link, const sb_fleet *fleet, sb_error *error);
void client_free(client_link *link);

/* ---- For the screens ---- */

/* Takes in what the server has sent, and answers what it asks, for at most that long. */
sb_status client_listen(client_link *link, int milliseconds, sb_error *error);
/* Returns once the server has all that is to be sent, and its view has been taken in. */
sb_status client_catch_up(client_link *link, sb_error *error);

/* As bits: what is worth telling the person as soon as it changes. */
enum { CLIENT_LOST = 1, CLIENT_AWAY = 2, CLIENT_MAY_CLAIM = 4, CLIENT_HURRY = 8 };
int client_news(const client_link *link);
/* Appends sentences on the connection, who is away, the time left and any offer of a rematch. */
void client_tell_state(const client_link *link, sb_buffer *out);
/* Appends a line on by when to come back, unless no clock can run. */
void client_tell_deadline(const client_link *link, sb_buffer *out);

sb_status client_claim(client_link *link, sb_error *error);

typedef enum client_offer {
    CLIENT_NO_OFFER,
    CLIENT_OFFER_MADE,
    CLIENT_OFFER_RECEIVED,
    CLIENT_OFFER_TAKEN,
    CLIENT_NO_SERVER
} client_offer;

client_offer client_rematch_offer(const client_link *link);
/* Offers or takes a rematch; or if it is not `wanted`, withdraws or declines one. */
sb_status client_ask_rematch(client_link *link, bool wanted, sb_error *error);

/* ---- Between link.c and seating.c ---- */

/* One request, waited for. It takes over `body`, which may be NULL. */
sb_status client_ask(client_link *link, const char *url, const char *ending, json_t *body,
                     const client_answer **answer, sb_error *error);
/* For a controller whose other seat is on the server. */
sb_seating client_seating(client_link *link);

#endif
