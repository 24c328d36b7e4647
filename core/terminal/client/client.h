/* A seat in a game on a server: getting it, and keeping a controller level with that game. */
#pragma once

#include "formats/json.h"
#include "game/controller.h"

#include <limits.h>

/* ---- http.c: requests to one server, one at a time, without blocking. One is repeated while its
 * trouble may pass ---- */

enum { CLIENT_LONGEST_URL = 2048 };

/* Good until the next request. */
typedef struct client_answer {
    long status; /* 0 if none came */
    sb_buffer body;
    json_t *json;    /* NULL unless the body is JSON */
    char cause[512]; /* the server's own sentence, or what went wrong on the way; anybody's text */
    bool unreached;  /* it is not the server's */
} client_answer;

/* Drops any request in progress, and starts one after `delay` milliseconds. It takes over `body`,
 * which makes it a POST unless it is json_null(). Without a `key` it is a first contact, which soon
 * gives up. A repeat leaves out the query, so that it is answered at once. */
sb_status client_http_start(const char *url, const char *key, json_t *body, int delay,
                            sb_error *error);
/* NULL if the request has not ended within that time. */
const client_answer *client_http_wait(int milliseconds);
/* The request has failed so far. */
bool client_http_is_lost(void);

/* Fails with the answer's cause unless it has that status. */
sb_status client_expect(const client_answer *given, long status, sb_error *error);

/* ---- seat_file.c: what a seat needs to go on with a game, and what it has told the server. It
 * lies beside the saved game, as FILE.seat, for its owner's eyes only ---- */

/* `fields` is an object of texts, but for the numbers `sent_at` and `call_at`:
 *
 *   game, key, seat   the game's URL, and how this seat is known there
 *   link              the invitation, for the seat that made it
 *   fleet, salt       what opens this seat's seal
 *   sent              its latest action, which may be the event after the first `sent_at`
 *   call              the volley that it has answered for, which must be the event after `call_at`
 *   backfires, totals what it has been asked of that volley
 *   stopped           what the server was caught at, after which it is told nothing more
 *   next, next_path   the id and the saved game of its rematch */
typedef struct client_seat_file {
    char path[PATH_MAX];
    json_t *fields;
} client_seat_file;

/* Takes over `changes`, which may be NULL, and returns once they are on disk. */
sb_status client_seat_update(client_seat_file *file, json_t *changes, sb_error *error);

/* "" and 0 for a key that is missing, or of another type. */
const char *client_text(const json_t *object, const char *key);
json_int_t client_number(const json_t *object, const char *key);
/* As it is sent: "fires B7, C3". */
json_t *client_action_json(const sb_move *move);
/* Whether the number at `key` is there, and is `index`. */
bool client_seat_is_about(const client_seat_file *file, const char *key, int index);
sb_seat client_seat_of(const client_seat_file *file);

/* ---- Answering from the fleet that is held here, and holding the server to the answers. One tells
 * only what the volley's event will, so a server learns nothing by asking. ---- */

/* `call` is a view's, with a question for this seat, whose view is `own`. Appends "answers ..."
 * once the question is in the file. SB_ILLEGAL for one that no honest server asks. */
sb_status client_answer_call(client_seat_file *file, const sb_view *own, const json_t *call,
                             sb_buffer *answer, sb_error *error);

/* The volley that a view's `call` holds. */
sb_status client_read_call(const json_t *call, const sb_ruleset *rules, sb_move *move,
                           sb_error *error);

/* Whether `event` may follow the first `index` events, given what this seat has sent and answered.
 * The rules are the referee's to check. */
sb_status client_check_event(const client_seat_file *file, int index, const sb_played_move *event,
                             sb_error *error);

/* ---- The link ---- */

typedef enum client_state {
    CLIENT_IDLE,
    CLIENT_WATCHING,
    CLIENT_WATCHING_NEXT, /* the game that it has offered, which the other may take by acting */
    CLIENT_ASKING,
    CLIENT_SENDING,
    CLIENT_CLOSED
} client_state;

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

    char path[PATH_MAX];                                         /* of the saved game */
    enum { CLIENT_NO_EVENTS, CLIENT_BEGUN, CLIENT_ENDED } saved; /* how far it is, until opened */
    sb_controller *controller;
    client_seat_file file;
    json_t *view; /* the server's latest */
    int64_t viewed_at;
    int pause; /* milliseconds, before the next request for a view */
    client_state state;
    char objection[512]; /* why the server turned the last action down, until a view explains it */
    json_t *rematch;     /* this seat in the next game, once it has asked for one */
    json_t *next_view;   /* that game's latest, while it is only offered */
} client_link;

/* ---- Getting a seat. Each way leaves a saved game, and its seat file. ---- */

/* For a game of `variant`. A `pace` of 0 is the server's own. */
sb_status client_invite(client_link *link, const char *url, int pace, sb_error *error);
/* `text` is an invitation link. The first fills in `variant`, and takes no seat yet. */
sb_status client_read_invitation(client_link *link, const char *text, sb_error *error);
sb_status client_join(client_link *link, const char *text, sb_error *error);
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
void client_tell_deadline(sb_buffer *out, const client_link *link);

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

/* One request, waited for: to `url`, or with NULL to the seat file's game. It takes over `body`,
 * which is json_null() for a GET. */
sb_status client_ask(client_link *link, const char *url, const char *ending, json_t *body,
                     const client_answer **answer, sb_error *error);
/* For a controller whose other seat is on the server. */
sb_seating client_seating(client_link *link);
