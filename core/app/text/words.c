#include "text/words.h"

#include "base/utf8.h"
#include "rules/fleet.h"
#include "text/text.h"

text_state text_state_at(const sb_board *board, const sb_fleet *layout, sb_cell cell) {
    const sb_mark mark = sb_board_mark(board, cell);
    const int index = layout && mark == SB_MARK_UNKNOWN ? sb_fleet_piece_at(layout, cell) : -1;
    return index < 0 ? (text_state)mark : index < layout->ship_count ? TEXT_SHIP : TEXT_HIDDEN_MINE;
}

static const struct {
    char glyph;
    const char *word;
} states[TEXT_STATE_COUNT] = {
    [SB_MARK_UNKNOWN] = {'.', N_("not shot")},
    [SB_MARK_WATER] = {'~', N_("known water")},
    [SB_MARK_MISS] = {'o', N_("miss")},
    [SB_MARK_HIT] = {'x', N_("hit")},
    [SB_MARK_SUNK] = {'#', N_("sunk")},
    [SB_MARK_MINE] = {'*', N_("found mine")},
    [SB_MARK_REVEALED] = {'!', N_("revealed")},
    [SB_MARK_PENDING] = {'?', N_("called")},
    [SB_MARK_SHOT] = {'%', N_("hit or miss")},
    [SB_MARK_ISLAND] = {'^', N_("island")},
    [TEXT_SHIP] = {'@', N_("ship")},
    [TEXT_HIDDEN_MINE] = {'+', N_("hidden mine")},
};

char text_glyph(text_state state) {
    return states[state].glyph;
}

const char *text_state_word(text_state state) {
    return _(states[state].word);
}

const char *text_answer_word(sb_answer answer) {
    static const char *const words[] = {[SB_UNFIRED] = N_("not fired"),
                                        [SB_MISS] = N_("miss"),
                                        [SB_HIT] = N_("hit"),
                                        [SB_SUNK] = N_("sunk"),
                                        [SB_MINE] = N_("mine")};
    return _(words[answer]);
}

const char *text_forfeit_words(sb_forfeit forfeit) {
    static const char *const words[] = {
        [SB_FORFEIT_ILLEGAL] = N_("an illegal move"),
        [SB_FORFEIT_ERROR] = N_("an error in the script"),
        [SB_FORFEIT_BUDGET] = N_("the script used too many instructions"),
        [SB_FORFEIT_UNPROVEN] = N_("an answer or a showing was not given"),
        [SB_FORFEIT_MEMORY] = N_("the script used too much memory")};
    return _(words[forfeit]);
}

/* tools/translations puts the shipped variants' texts in the catalogue, in this context. */
static const char variant_context[] = "variant";

const char *text_variant_name(const sb_named_rules *variant) {
    static char name[sizeof variant->name];
    return sb_printable(text_translate_in(variant_context, variant->name), name, sizeof name);
}

const char *text_variant_description(const sb_named_rules *variant) {
    static char description[sizeof variant->description];
    return sb_printable(text_translate_in(variant_context, variant->description), description,
                        sizeof description);
}
