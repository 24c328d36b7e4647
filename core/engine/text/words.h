/* Cells, ships, words, glyphs and figures as a screen shows them. The columns are the variant's own
 * letters, or else the language's. */
#pragma once

#include "base/buffer.h"
#include "rules/board.h"
#include "rules/notation.h"
#include "rules/position.h"

extern const uint32_t text_latin_columns[SB_MAX_SIDE + 1];

/* "B", or "Б" in Russian. */
sb_name text_column_name(const sb_ruleset *rules, int column);
sb_name text_cell_name(const sb_ruleset *rules, sb_cell cell);
/* "A1-A4", or "A1+B1+A2" */
sb_name text_ship_name(const sb_ruleset *rules, sb_piece ship);

/* "A1, C3" */
void text_cells(sb_buffer *out, const sb_ruleset *rules, const sb_cell *cells, int count);
/* " A B C.", to end a sentence. */
void text_columns(sb_buffer *out, const sb_ruleset *rules);

/* The column of a Unicode letter in either case; -1 if it is none in the screen's alphabet. */
int text_column_of(const sb_ruleset *rules, uint32_t letter);

/* Lower case, in any locale. */
uint32_t text_lower(uint32_t letter);

/* What a cell shows: an sb_mark, or a piece that only its owner knows of. */
typedef int text_state;
enum { TEXT_SHIP = SB_MARK_COUNT, TEXT_HIDDEN_MINE, TEXT_STATE_COUNT };

/* `layout` is NULL to show the grid as the enemy sees it. */
text_state text_state_at(const sb_board *board, const sb_fleet *layout, sb_cell cell);

/* ASCII, and different for every state. */
char text_glyph(text_state state);

/* These are in lower case. */
const char *text_state_word(text_state state);
const char *text_answer_word(sb_answer answer);
const char *text_forfeit_words(sb_forfeit forfeit);

/* One shot's answer, with its label unless the ship's cells are known: "hit (Cruiser)", "sunk
 * (length 2)", "mine (backfire: miss)". */
void text_reply(sb_buffer *out, const sb_ruleset *rules, const sb_reply *reply);

/* "Cruiser", or "ship of length 3". The names that shipped variants use are translated. */
sb_name text_kind_name(const sb_ruleset *rules, int kind);
/* "Cruiser", or "3". */
sb_name text_label_name(const sb_ruleset *rules, int kind);
/* Sizes, with the names of those that have one: "5 (Carrier), 2". */
void text_kinds(sb_buffer *out, const sb_ruleset *rules, const uint8_t *kinds, int count);

typedef struct text_phrase {
    char text[SB_MAX_DESCRIPTION + 1];
} text_phrase;

/* Translated for a shipped variant, and otherwise as in the file. Printable. */
text_phrase text_variant_name(const sb_named_rules *variant);
text_phrase text_variant_description(const sb_named_rules *variant);

/* ---- Figures. All ASCII; "~" marks an estimate, and "-" a NaN ---- */

/* Rounded, but 0 and 100 are kept for what is certain. `share` is 0 to 1. */
int text_whole_percent(double share);

/* The language's: '.' or ','. */
char text_decimal_sign(void);

/* "34%", "~34%", "<1%", ">99%" */
sb_name text_percent(double share, bool exact);

/* "+1.3", "-0.4", "0.0", with the language's decimal sign. */
sb_name text_tenths(double figure, bool exact, bool with_plus);
