/* Getting a seat on a server, and opening its saved game. */
#ifndef CLIENT_SEAT_H
#define CLIENT_SEAT_H

#include "client/link.h"

/* The caller zeroes it and fills the first part. */
typedef struct client_seat {
    sb_save_options save;
    const char *name; /* or "" */
    /* Tells the person of a wait. `link` is an invitation to pass on, or NULL. */
    void (*tell)(const char *text, const char *link);
    /* Sees the rules before the seat is taken, and may refuse them; or NULL. */
    sb_status (*approve)(const sb_ruleset *rules, void *context, sb_error *error);
    void *context;

    char path[PATH_MAX]; /* of the saved game */
    client_link link;
} client_seat;

/* Each leaves a saved game with no events, and its ticket. */
sb_status client_invite(client_seat *seat, const char *url, const sb_named_rules *variant,
                        sb_error *error);
sb_status client_join(client_seat *seat, const char *link, sb_error *error);
/* Or else this finds the ticket of a game that was left. */
sb_status client_return(client_seat *seat, const char *path, sb_error *error);

/* Waits for the other seat to be taken, and then gives the game as the server has it. `fleet` is as
 * in sb_seating, and `approve` may fill it. The seat must outlive the controller. */
sb_status client_open(client_seat *seat, const sb_services *services, const sb_fleet *fleet,
                      sb_controller **controller, sb_error *error);

#endif
