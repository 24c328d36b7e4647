/* What a seat needs to go on with a game on a server, and what it has told that server. It lies
 * beside the saved game, as FILE.seat, for its owner's eyes only. */
#ifndef CLIENT_TICKET_H
#define CLIENT_TICKET_H

#include "base/buffer.h"
#include "seabattle/rules.h"

#include <jansson.h>
#include <limits.h>

/* `fields` is an object of texts, but for the numbers `sent_at` and `call_at`:
 *
 *   game, key, seat   the game's URL, and how this seat is known there
 *   link              the invitation, for the seat that made it
 *   fleet, salt       what opens this seat's seal
 *   sent              its latest action, which may be the event after the first `sent_at`
 *   call              the volley that it has answered for, which must be the event after `call_at`
 *   backfires, totals what it has been asked of that volley
 *   stopped           what the server was caught at, after which it is told nothing more */
typedef struct client_ticket {
    char path[PATH_MAX];
    json_t *fields;
} client_ticket;

/* A ticket that an earlier game of that name has left behind does not count. */
bool client_has_ticket(const char *save_path);

/* Both leave a ticket that is to be freed. The first takes over `fields`, which may be NULL. */
sb_status client_ticket_create(client_ticket *ticket, const char *save_path, json_t *fields,
                               sb_error *error);
sb_status client_ticket_load(client_ticket *ticket, const char *save_path, sb_error *error);
void client_ticket_free(client_ticket *ticket);

/* Takes over `changes`, which may be NULL, and returns once they are on disk. */
sb_status client_ticket_update(client_ticket *ticket, json_t *changes, sb_error *error);

/* "" for a key that is missing or no text. */
const char *client_text(const json_t *object, const char *key);
/* Whether the number at `key` is there, and is `index`. */
bool client_ticket_is_about(const client_ticket *ticket, const char *key, int index);
sb_seat client_ticket_seat(const client_ticket *ticket);

/* In one step, and readable by its owner alone. */
sb_status client_write_private(const char *path, const char *text, sb_error *error);

#endif
