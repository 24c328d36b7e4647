#include "text/words.h"

#include "base/utf8.h"
#include "rules/names.h"
#include "text/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

const uint32_t text_latin_columns[SB_MAX_SIDE + 1] = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

static const uint32_t *columns_of(const sb_ruleset *rules) {
    return rules->columns[0]                    ? rules->columns
           : strcmp(text_language(), "ru") == 0 ? sb_russian_columns
                                                : text_latin_columns;
}

sb_name text_column_name(const sb_ruleset *rules, int column) {
    const uint32_t letter = column >= 0 && column < SB_MAX_SIDE ? columns_of(rules)[column] : 0;
    sb_name name = {{0}};
    sb_utf8_encode(name.text, letter ? letter : '?');
    return name;
}

sb_name text_cell_name(const sb_ruleset *rules, sb_cell cell) {
    return text_ship_name(rules, sb_one_cell(cell));
}

sb_name text_ship_name(const sb_ruleset *rules, sb_piece ship) {
    _Static_assert(sizeof(sb_name) >= SB_MAX_SHAPE * sizeof "😀26", "the longest shape fits");
    const sb_name latin = sb_piece_name(ship);
    sb_name name = {{0}};
    char *end = name.text;
    for (const char *at = latin.text; *at; at++) {
        end =
            stpcpy(end, (*at >= 'A' ? text_column_name(rules, *at - 'A') : (sb_name){{*at}}).text);
    }
    return name;
}

void text_cells(sb_buffer *out, const sb_ruleset *rules, const sb_cell *cells, int count) {
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(out, "%s%s", i > 0 ? ", " : "", text_cell_name(rules, cells[i]).text);
    }
}

void text_columns(sb_buffer *out, const sb_ruleset *rules) {
    for (int column = 0; column < rules->width; column++) {
        sb_buffer_printf(out, " %s", text_column_name(rules, column).text);
    }
    sb_buffer_text(out, ".");
}

uint32_t text_lower(uint32_t letter) {
    return (uint32_t)utf8proc_tolower((int32_t)letter);
}

int text_column_of(const sb_ruleset *rules, uint32_t letter) {
    return sb_find_column(columns_of(rules), letter);
}

text_state text_state_at(const sb_board *board, const sb_fleet *layout, sb_cell cell) {
    const sb_mark mark = sb_board_mark(board, cell);
    const bool untold = mark == SB_MARK_UNKNOWN || mark == SB_MARK_SHOT;
    if (!untold || !layout || layout->ship_count + layout->mine_count == 0) {
        return (text_state)mark;
    }
    const int index = sb_fleet_piece_at(layout, cell);
    if (mark == SB_MARK_SHOT) {
        return index < 0 ? SB_MARK_MISS : SB_MARK_HIT;
    }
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
        [SB_FORFEIT_TIME] = N_("the script took too long"),
        [SB_FORFEIT_ABSENT] = N_("no move was made in time"),
        [SB_FORFEIT_UNPROVEN] = N_("an answer or a showing was not given"),
        [SB_FORFEIT_MEMORY] = N_("the script used too much memory")};
    return _(words[forfeit]);
}

/* tools/translations puts the shipped variants' texts in the contexts "ship" and "variant". */
sb_name text_kind_name(const sb_ruleset *rules, int kind) {
    const sb_kind *ship = &rules->kinds[kind];
    sb_name name;
    if (ship->name[0]) {
        sb_printable(text_translate_in("ship", ship->name), name.text, sizeof name.text);
    } else {
        snprintf(name.text, sizeof name.text, _("ship of length %d"), ship->size);
    }
    return name;
}

sb_name text_label_name(const sb_ruleset *rules, int kind) {
    return rules->kinds[kind].name[0] ? text_kind_name(rules, kind) : sb_label_name(rules, kind);
}

void text_reply(sb_buffer *out, const sb_ruleset *rules, const sb_reply *reply) {
    const bool backfired = reply->backfire != SB_UNFIRED && reply->backfire != SB_UNANSWERED;
    const bool labelled = reply->label != SB_NO_KIND && reply->ship.size == 0;
    const sb_kind *ship = &rules->kinds[reply->label];
    sb_buffer_text(out, text_answer_word((sb_answer)reply->answer));
    sb_buffer_text(out, backfired || labelled ? " (" : "");
    if (backfired) {
        sb_buffer_printf(out, _("backfire: %s"), text_answer_word((sb_answer)reply->backfire));
        sb_buffer_text(out, labelled ? ", " : "");
    }
    if (labelled && ship->name[0]) {
        sb_buffer_text(out, text_kind_name(rules, reply->label).text);
    } else if (labelled) {
        sb_buffer_printf(out, _("length %d"), ship->size);
    }
    sb_buffer_text(out, backfired || labelled ? ")" : "");
}

void text_kinds(sb_buffer *out, const sb_ruleset *rules, const uint8_t *kinds, int count) {
    for (int i = 0; i < count; i++) {
        sb_buffer_printf(out, "%s%d", i > 0 ? ", " : "", rules->kinds[kinds[i]].size);
        if (rules->kinds[kinds[i]].name[0]) {
            sb_buffer_printf(out, " (%s)", text_kind_name(rules, kinds[i]).text);
        }
    }
}

static text_phrase variant_text(const char *english) {
    text_phrase phrase;
    sb_printable(text_translate_in("variant", english), phrase.text, sizeof phrase.text);
    return phrase;
}

text_phrase text_variant_name(const sb_named_rules *variant) {
    return variant_text(variant->name);
}

text_phrase text_variant_description(const sb_named_rules *variant) {
    return variant_text(variant->description);
}

/* ---- Figures ---- */

static const sb_name UNKNOWN = {"-"};

static int rounded_percent(double share) {
    return (int)(share * 100 + 0.5);
}

int text_whole_percent(double share) {
    const int percent = rounded_percent(share);
    return percent == 0 && share > 0 ? 1 : percent == 100 && share < 1 ? 99 : percent;
}

char text_decimal_sign(void) {
    return strcmp(text_language(), "en") == 0 ? '.' : ',';
}

sb_name text_percent(double share, bool exact) {
    if (isnan(share)) {
        return UNKNOWN;
    }
    const int rounded = rounded_percent(share);
    const int shown = exact ? text_whole_percent(share) : rounded;
    const char *sign = !exact ? "~" : shown > rounded ? "<" : shown < rounded ? ">" : "";
    sb_name name;
    snprintf(name.text, sizeof name.text, "%s%d%%", sign, shown);
    return name;
}

sb_name text_tenths(double figure, bool exact, bool with_plus) {
    if (isnan(figure)) {
        return UNKNOWN;
    }
    const int tenths = (int)round(fabs(figure) * 10);
    const char *sign = tenths == 0 ? "" : figure < 0 ? "-" : with_plus ? "+" : "";
    sb_name name;
    snprintf(name.text, sizeof name.text, "%s%s%d%c%d", exact ? "" : "~", sign, tenths / 10,
             text_decimal_sign(), tenths % 10);
    return name;
}
