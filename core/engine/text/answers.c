
#include "text/story.h"
#include "text/text.h"
#include "text/typing.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

/* As in "it's a hit", or "you sank my cruiser". */
static const char *after_small_words(const char *text) {
    while (text_next_is_and(&text) ||
           text_next_is(&text, NC_("typed", "it's|that's|it|is|was|a|you|my"))) {
    }
    return text;
}

/* SB_UNANSWERED if no answer comes next. */
static uint8_t next_word(const char **text) {
    static const char *const words[] = {[SB_UNFIRED] = NC_("typed", "unfired|not fired"),
                                        [SB_MISS] = NC_("typed", "miss|misses|missed"),
                                        [SB_HIT] = NC_("typed", "hit|hits"),
                                        [SB_SUNK] = NC_("typed", "sunk|sank|sink"),
                                        [SB_MINE] = NC_("typed", "mines|mine")};
    const char *rest = after_small_words(*text);
    const int answer = text_next_among(&rest, words, SB_UNANSWERED);
    *text = answer < 0 ? *text : rest;
    return (uint8_t)(answer < 0 ? SB_UNANSWERED : answer);
}

static bool word_is_next(const char *text) {
    return next_word(&text) != SB_UNANSWERED;
}

static bool starts_an_item(const char *text) {
    text += strspn(text, " \t)");
    return *text == ',' || *text == ';' || text_is_blank(text);
}

/* A ship's cells and its label, in either order. A cell that an answer follows is that answer's. */
static void take_details(const sb_ruleset *rules, const char **text, sb_reply *reply) {
    for (int i = 0; i < 2 && !starts_an_item(*text); i++) {
        const bool bracketed = (*text)[strspn(*text, " \t")] == '(';
        const char *rest = *text;
        text_piece piece;
        if (text_next_ship(rules, &rest, &piece) && piece.reading == TEXT_READ_WELL) {
            if (piece.ship.size > 1 || bracketed || starts_an_item(rest) || !word_is_next(rest)) {
                reply->ship = piece.ship;
                *text = rest;
            }
        } else if (reply->label == SB_NO_KIND) {
            rest = after_small_words(*text);
            reply->label = (uint8_t)text_next_label(rules, &rest);
            *text = reply->label == SB_NO_KIND ? *text : rest;
        }
    }
}

static sb_reply next_answer(const sb_ruleset *rules, const char **text) {
    sb_reply reply = {.answer = next_word(text)};
    if (reply.answer == SB_MINE && (*text)[strspn(*text, " ")] == '/') {
        reply.backfire = next_word(text);
    }
    if (sb_answer_strikes(reply.answer) || sb_answer_strikes(reply.backfire)) {
        take_details(rules, text, &reply);
    }
    return reply;
}

/* "3 miss" or "3 x miss". 1 if there is no number. */
static int take_times(const char **text) {
    const char *start = *text + strspn(*text, " \t,;)=");
    const size_t digits = strspn(start, "0123456789");
    const char *rest = start + digits;
    text_next_is(&rest, "x|х");
    if (digits == 0 || digits > 3 || !word_is_next(rest)) {
        return 1;
    }
    *text = rest;
    return (int)strtol(start, NULL, 10);
}

bool text_starts_with_answer(const char *text) {
    take_times(&text);
    return word_is_next(text);
}

void text_skip_answer(const sb_ruleset *rules, const char **text) {
    take_times(text);
    next_answer(rules, text);
}

/* The cell that an answer is for may come before it, as in a replay. */
static bool take_own_cell(const sb_ruleset *rules, const sb_call *call, int index,
                          const char **text, sb_buffer *why) {
    const char *rest = *text;
    text_piece piece;
    if (call->question.kind == SB_ASK_TOTALS || index >= call->volley.count ||
        !text_next_cell(rules, &rest, &piece) || piece.reading != TEXT_READ_WELL) {
        return true;
    }
    *text = text_is_blank(rest) ? *text : rest;
    if (sb_piece_first(piece.ship) == call->volley.cells[index] || text_is_blank(rest)) {
        return true;
    }
    sb_buffer_printf(why, _("The answer at %s comes first."),
                     text_cell_name(rules, call->volley.cells[index]).text);
    return false;
}

static bool misread(const sb_ruleset *rules, const sb_call *call, const char *text,
                    sb_buffer *why) {
    text_piece piece;
    text_next_ship(rules, &text, &piece);
    sb_buffer_printf(why, _("\"%s\" is not an answer."), piece.typed);
    sb_buffer_text(why, " ");
    text_answer_help(why, rules, call);
    return false;
}

static bool parse_mines(const sb_ruleset *rules, const sb_call *call, const char *text,
                        text_answers *answers, sb_buffer *why) {
    while (!text_is_blank(text)) {
        if (text_next_is_mines(&text) || text_next_is(&text, NC_("typed", "none|no|0|-"))) {
            continue;
        }
        const char *start = text;
        text_piece piece;
        text_next_cell(rules, &text, &piece);
        if (piece.reading != TEXT_READ_WELL || answers->count == SB_MAX_CELLS) {
            return misread(rules, call, start, why);
        }
        answers->replies[answers->count++] =
            (sb_reply){.cell = sb_piece_first(piece.ship), .answer = SB_MINE};
    }
    return true;
}

bool text_parse_answers(const sb_ruleset *rules, const sb_call *call, const char *text,
                        text_answers *answers, sb_buffer *why) {
    answers->count = 0;
    if (call->choice_count > 0) {
        next_word(&text);
        answers->replies[answers->count++] = (sb_reply){.answer = call->choices[0].answer};
        take_details(rules, &text, answers->replies);
        return text_is_blank(text) || misread(rules, call, text, why);
    }
    if (call->question.kind == SB_ASK_MINES) {
        return parse_mines(rules, call, text, answers, why);
    }
    const int wanted = call->question.kind == SB_ASK_TOTALS ? call->question.count
                       : call->question.kind == SB_ASK_SHOT
                           ? call->volley.count - call->question.index
                           : 1;
    bool is_open = false;
    while (!text_is_blank(text)) {
        int times = take_times(&text);
        const char *const start = text;
        if (!take_own_cell(rules, call, call->question.index + answers->count, &text, why)) {
            return false;
        }
        const bool alone = text > start || answers->count + 1 >= wanted;
        sb_reply reply = next_answer(rules, &text);
        if (reply.answer == SB_UNANSWERED) {
            return misread(rules, call, text, why);
        }
        /* "hit and sunk" is one answer if it follows its cell, or only one is wanted. */
        const char *rest = text;
        const bool joined = text_next_is_and(&rest);
        const sb_reply second = next_answer(rules, &rest);
        if (times == 1 && reply.answer == SB_HIT && second.answer == SB_SUNK) {
            if (alone && (joined || answers->count + 1 >= wanted)) {
                reply = (sb_reply){.answer = SB_SUNK,
                                   .ship = second.ship,
                                   .label = second.label ? second.label : reply.label};
                text = rest;
            } else {
                is_open |= joined;
            }
        }
        for (; times > 0 && answers->count < SB_MAX_CELLS; times--) {
            answers->replies[answers->count++] = reply;
        }
    }
    if (is_open && answers->count != wanted) {
        sb_buffer_text(
            why, _("A hit and a sinking may be one answer or two. For one shot, say only sunk."));
        return false;
    }
    return true;
}

void text_answer_help(sb_buffer *out, const sb_ruleset *rules, const sb_call *call) {
    if (call->choice_count > 0) {
        for (int i = 0; i < call->choice_count; i++) {
            sb_buffer_printf(out, "%s ", i == 0 ? _("Type one of these:") : ",");
            text_choice(out, rules, &call->choices[i]);
        }
        sb_buffer_text(out, ".");
        return;
    }
    if (call->question.kind == SB_ASK_MINES) {
        sb_buffer_text(out, _("Type the cells that are mines, or none."));
        return;
    }
    const bool totals = call->question.kind == SB_ASK_TOTALS;
    sb_buffer_printf(out, "%s %s, %s", _("The answers are"), text_answer_word(SB_MISS),
                     text_answer_word(SB_HIT));
    if (rules->tells != SB_TELLS_NOTHING) {
        sb_buffer_printf(out, ", %s", text_answer_word(SB_SUNK));
    }
    if (rules->mine_count > 0 && !totals) {
        sb_buffer_printf(out, ", %s", text_answer_word(SB_MINE));
    }
    sb_buffer_text(out, ".");
    if (rules->tells == SB_TELLS_HITS || rules->tells == SB_TELLS_SINKINGS) {
        sb_buffer_printf(out, " %s", _("A ship's name or length may follow:"));
        for (uint8_t kind = 1; kind <= rules->kind_count; kind++) {
            sb_buffer_text(out, kind > 1 ? ", " : " ");
            text_kinds(out, rules, &kind, 1);
        }
        sb_buffer_text(out, ".");
    }
    if (call->volley.count > 1) {
        sb_buffer_printf(out, " %s",
                         totals ? _("Give one for each shot, or count them: 3 miss, hit. A shot "
                                    "after the last ship has sunk is unfired.")
                                : _("Give one for each cell in order, on one line or several."));
    }
}
