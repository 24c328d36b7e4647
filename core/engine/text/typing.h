/* Reads the cells, ships and words that people type, in the screen's language. */
#pragma once

#include "base/buffer.h"
#include "rules/fleet.h"
#include "rules/hidden/call.h"

typedef enum text_reading {
    TEXT_READ_WELL,
    TEXT_READ_NONSENSE,
    TEXT_READ_OTHER_ALPHABET, /* Latin in a Russian game, or the reverse: never guessed at */
    TEXT_READ_NO_SUCH_ROW,
    TEXT_READ_CROOKED, /* two ends that share no row or column */
    TEXT_READ_NOT_JOINED,
    TEXT_READ_NOT_ONE_CELL,
    TEXT_READ_NO_LENGTH, /* a start and a direction alone */
    TEXT_READ_TOO_MANY
} text_reading;

/* A typed cell or ship. Reading checks no rule, not even that it is on the grid. */
typedef struct text_piece {
    text_reading reading;
    sb_piece ship;  /* if it was read well; a cell is sb_piece_first(ship) */
    char typed[48]; /* printable, and cut if long */
} text_piece;

/* Each takes the next piece off `*text`, well read or not. False at the end of the text. */
bool text_next_ship(const sb_ruleset *rules, const char **text, text_piece *piece);
bool text_next_cell(const sb_ruleset *rules, const char **text, text_piece *piece);

/* The same for a ship that is to join `fleet`. Its name gives it its kind. It may be a start and a
 * direction. Where no boat is left, "B2 B5" and "B2 B3 B4 B5" are one ship. */
bool text_next_ship_for(const sb_ruleset *rules, const sb_fleet *fleet, const char **text,
                        text_piece *piece);

/* Takes a ship's name, as in the file or on the screen, or its size. SB_NO_KIND if neither is next.
 */
int text_next_label(const sb_ruleset *rules, const char **text);

/* Takes the word "mines", in English or the screen's language, off `*text` if it comes next. */
bool text_next_is_mines(const char **text);

/* The same for "and" or "then", if more follows. */
bool text_next_is_and(const char **text);

/* Whether `text` is one cell and no more. */
bool text_parse_cell(const sb_ruleset *rules, const char *text, text_piece *piece);

/* Appends "A1-A4 C1 mines D2 F5" to `layout`. `*mines` is whether that word has been said, in this
 * text or an earlier one. If false, `fault` is the first bad piece. */
bool text_parse_layout(const sb_ruleset *rules, const char *text, bool *mines, sb_fleet *layout,
                       text_piece *fault);

/* Appends a sentence on why a piece was not read well. */
void text_misreading(sb_buffer *out, const text_piece *piece, const sb_ruleset *rules);

/* Takes the next word off `*text` if it is one of `words`, which have '|' between them, or of their
 * translation. Mark them with NC_("typed", ...). */
bool text_next_is(const char **text, const char *words);

/* The same for the first of several. Returns its index, or -1. */
int text_next_among(const char **text, const char *const *choices, int count);

/* Nothing but what separates pieces. */
bool text_is_blank(const char *text);

/* Whether two cells in a row are a ship's ends, since `fleet` lacks ships but no boat. */
bool text_wants_a_longer_ship(const sb_ruleset *rules, const sb_fleet *fleet);

/* ---- fleet_file.c: a fleet as people write it down, drawn or listed ---- */

/* A list, with the columns in the screen's letters, in Latin or in Russian ones, so that a file
 * reads the same in every language. It checks no rule. */
sb_status text_fleet_list_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error);

/* A list or a drawing. The fleet is legal so far, and not empty: ships and mines may be missing. */
sb_status text_fleet_file_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error);

/* ---- answers.c: those of a game on paper, in English or the screen's language ---- */

typedef struct text_answers {
    int count;
    sb_reply replies[SB_MAX_CELLS];
} text_answers;

/* Reads what sb_controller_answer takes for the call's question: "miss, hit (Cruiser)", "3 miss",
 * "C3 sunk A3-C3", "mine/hit"; the mines' cells, or "none"; a choice. If it cannot, it appends a
 * sentence to `why`. */
bool text_parse_answers(const sb_ruleset *rules, const sb_call *call, const char *text,
                        text_answers *answers, sb_buffer *why);

/* Whether `text` starts with an answer's word. */
bool text_starts_with_answer(const char *text);
/* Passes one, with its count, backfire, label and cells. */
void text_skip_answer(const sb_ruleset *rules, const char **text);

/* Appends a sentence or two on what may be typed for the call's question. */
void text_answer_help(sb_buffer *out, const sb_ruleset *rules, const sb_call *call);
