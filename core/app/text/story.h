/* A game told in whole sentences. Each function appends to `out`, with no line end. */
#ifndef TEXT_STORY_H
#define TEXT_STORY_H

#include "base/buffer.h"
#include "rules/referee.h"
#include "rules/ruleset.h"

enum { TEXT_NOBODY = -1 };

typedef struct text_players {
    char names[2][SB_MAX_NAME + 8]; /* by sb_seat; printable, and never the same */
    int you;                        /* the seat that is told "you", or TEXT_NOBODY */
} text_players;

text_players text_players_of(const char *name_a, const char *name_b, int you);

/* "B7 has already been shot." */
void text_refusal(sb_buffer *out, const sb_refusal *refusal);

/* Entry `index` of the log: "You fire at B7: hit." It tells nothing that either seat may not know.
 * A volley's sunk ships and backfires follow as sentences of their own. */
void text_event(sb_buffer *out, const text_players *players, const sb_log *log, int index);

/* Who is to do what, and why: "You hit, so you fire again." Once the game is over, who won. */
void text_turn(sb_buffer *out, const text_players *players, const sb_referee *game);

/* "4, 3, 3, 2" */
void text_lengths(sb_buffer *out, const uint8_t *lengths, int count);

#endif
