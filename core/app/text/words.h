/* Single words and glyphs. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "rules/board.h"
#include "rules/move.h"
#include "rules/ruleset.h"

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

/* Translated for a shipped variant, and otherwise as in the file. Printable; good until the next
 * call of the same function. */
const char *text_variant_name(const sb_named_rules *variant);
const char *text_variant_description(const sb_named_rules *variant);

#endif
