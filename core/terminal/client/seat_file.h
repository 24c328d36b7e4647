/* What a seat needs to go on with a game on a server, and what it has told that server. It lies
 * beside the saved game, as FILE.seat, for its owner's eyes only. */
#ifndef CLIENT_SEAT_FILE_H
#define CLIENT_SEAT_FILE_H

#include "formats/json.h"
#include "rules/view.h"

#include <limits.h>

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

/* "" for a key that is missing or no text. */
const char *client_text(const json_t *object, const char *key);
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

#endif
