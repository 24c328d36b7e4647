/* A game and its rules in sentences, appended to `out`. Only text_rules ends its lines. */
#pragma once

#include "base/buffer.h"
#include "formats/replay/header.h"
#include "rules/fleet.h"
#include "rules/hidden/call.h"
#include "text/words.h"

enum { TEXT_NOBODY = -1 };

typedef struct text_players {
    char names[2][SB_MAX_NAME + 8]; /* by sb_seat; printable, and never the same */
    int you;                        /* the seat that is told "you", or TEXT_NOBODY */
} text_players;

text_players text_players_of(const char *name_a, const char *name_b, int you);
text_players text_players_in(const sb_header *header, int you);

/* NULL for the one who is told "you". */
static inline const char *text_name_of(const text_players *players, sb_seat seat) {
    return players->you == (int)seat ? NULL : players->names[seat];
}

/* Appends one of two sentences: to the reader if `name` is NULL, and else of that player. They are
 * macros so that the compiler checks both patterns against their arguments. */
#define TEXT_SAY(out, name, to_you, of_other)                                                      \
    ((name) ? sb_buffer_printf(out, of_other, name) : sb_buffer_text(out, to_you))
#define TEXT_SAYF(out, name, to_you, of_other, ...)                                                \
    ((name) ? sb_buffer_printf(out, of_other, name, __VA_ARGS__)                                   \
            : sb_buffer_printf(out, to_you, __VA_ARGS__))

/* "B7 has already been shot." */
void text_refusal(sb_buffer *out, const sb_ruleset *rules, const sb_refusal *refusal);

/* Event `index`: "You fire at B7: hit." It tells nothing that either seat may not know. A volley's
 * totals, sunk ships and backfires follow as sentences of their own. */
void text_event(sb_buffer *out, const text_players *players, const sb_position *position,
                int index);

/* Who is to do what, and why: "You hit, so you fire again." Once the game is over, its result. */
void text_turn(sb_buffer *out, const text_players *players, const sb_position *position);
/* "South resigns." Nothing until the game is over. */
void text_why_ended(sb_buffer *out, const text_players *players, const sb_position *position);

/* "admiral fires at B7." */
void text_call(sb_buffer *out, const text_players *players, const sb_ruleset *rules,
               const sb_call *call);
/* What the call waits for: "What is the answer at B7?" */
void text_question(sb_buffer *out, const sb_ruleset *rules, const sb_call *call);
/* One of a call's choices: "A3-C3", "Cruiser", or both. It can be typed as it stands. */
void text_choice(sb_buffer *out, const sb_ruleset *rules, const sb_reply *choice);

/* "12 shots left", under a limit, once `called` more are fired. */
sb_name text_shots_left(const sb_position *position, sb_seat seat, int called);

/* What `owner` is known to have left: its ships, any mines that are not yet found, and its shots.
 */
void text_afloat(sb_buffer *out, const text_players *players, const sb_position *position,
                 sb_seat owner);

/* ---- rulebook.c: a variant's rules in plain words ---- */

/* Appends a line for each rule that applies, unwrapped, and each with its line end. */
void text_rules(sb_buffer *out, const sb_ruleset *rules);
