#include "formats/replay/reader.h"

#include "base/utf8.h"
#include "formats/replay/header.h"
#include "formats/yaml/text.h"
#include "rules/answer.h"
#include "rules/names.h"

#include <string.h>

/* What a volley must have beside its cells. */
typedef enum answering { ALL_ANSWERS, NO_ANSWERS, ANY_ANSWERS } answering;

typedef struct cursor {
    long line;
    long column; /* of `text` */
    const char *text;
    const char *at; /* a NUL stands at `end` */
    const char *end;
    sb_notation *notation;
    int format;
    answering answers;
    sb_error *error;
} cursor;

static void skip_blanks(cursor *in) {
    const char *at = in->at;
    while (sb_is_blank(*at)) {
        at++;
    }
    in->at = at;
}

static bool take_sign(cursor *in, char sign) {
    skip_blanks(in);
    const bool found = *in->at == sign;
    in->at += found;
    return found;
}

static void skip_separator(cursor *in) {
    skip_blanks(in);
    if (*in->at == ',' || *in->at == ';') {
        in->at++;
        skip_blanks(in);
    }
}

static size_t left(const cursor *in) {
    return (size_t)(in->end - in->at);
}

static size_t letters_at(const char *text) {
    size_t size = 0;
    while (sb_is_letter(text[size])) {
        size++;
    }
    return size;
}

#define fail_here(in, ...)                                                                         \
    sb_fail_at((in)->error, SB_INVALID, (in)->line, (in)->column + ((in)->at - (in)->text),        \
               __VA_ARGS__)

/* `advice` may be empty. */
static sb_status fail_expecting(const cursor *in, const char *wanted, const char *advice) {
    const size_t word = strcspn(in->at, " \t,");
    const size_t size = word == 0 ? 1 : word < 40 ? word : 40;
    return in->at == in->end ? fail_here(in, "expected %s after '%.80s'", wanted,
                                         in->end - in->text > 80 ? in->end - 80 : in->text)
                             : fail_here(in, "expected %s, not '%.*s'%s%s", wanted, (int)size,
                                         in->at, *advice ? "; " : "", advice);
}

static sb_status fail_expecting_cell(const cursor *in, const char *wanted) {
    return fail_expecting(
        in, wanted,
        *in->at & 0x80 ? "columns are A to Z, the Russian screen's letters, or the variant's" : "");
}

/* Its index, or SB_NO_WORD if none of them comes next. */
static inline int try_word(cursor *in, sb_words words) {
    skip_blanks(in);
    for (size_t i = 0; i < words.count; i++) {
        const char *at = in->at;
        const char *word = words.words[i];
        for (; *word && (*at | 0x20) == *word; word++) {
            at++;
        }
        if (!*word && !sb_is_letter(*at)) {
            in->at = at;
            return (int)i;
        }
    }
    return SB_NO_WORD;
}

static sb_status fail_expecting_word(const cursor *in, const char *wanted, sb_words words) {
    const size_t size = letters_at(in->at);
    const bool misspelt = size > 0 || *in->at & 0x80;
    return fail_expecting(in, wanted, misspelt ? sb_suggest(in->at, size, words).text : "");
}

static sb_status take_word(cursor *in, const char *wanted, sb_words words, int *index) {
    *index = try_word(in, words);
    return *index != SB_NO_WORD ? SB_OK : fail_expecting_word(in, wanted, words);
}

/* In any letter case and alphabet. */
static bool try_capitals(cursor *in, const uint32_t *word) {
    for (const char *at = in->at;; word++) {
        uint32_t letter = 0;
        const size_t size = sb_utf8_decode(at, (size_t)(in->end - at), &letter);
        if (!*word && !sb_is_any_letter(letter)) {
            in->at = at;
            return true;
        }
        if (sb_capital(letter) != *word) {
            return false;
        }
        at += size;
    }
}

static int try_translated_answer(cursor *in) {
    static const struct {
        uint32_t word[9];
        sb_answer answer;
    } translated[] = {{U"МИМО", SB_MISS},  {U"ПРОМАХ", SB_MISS},  {U"РАНИЛ", SB_HIT},
                      {U"РАНЕН", SB_HIT},  {U"ПОПАЛ", SB_HIT},    {U"УБИЛ", SB_SUNK},
                      {U"УБИТ", SB_SUNK},  {U"ПОТОПИЛ", SB_SUNK}, {U"ПОТОПЛЕН", SB_SUNK},
                      {U"МИНА", SB_MINE},  {U"BOM", SB_MISS},     {U"TREFF", SB_HIT},
                      {U"SENKET", SB_SUNK}};
    for (size_t i = 0; (*in->at & 0x80 || sb_is_letter(*in->at)) && i < SB_COUNT_OF(translated);
         i++) {
        if (try_capitals(in, translated[i].word)) {
            return (int)translated[i].answer;
        }
    }
    return SB_NO_WORD;
}

/* An sb_answer; SB_NO_WORD if none comes next. */
static inline int try_answer(cursor *in) {
    const int answer = try_word(in, SB_WORDS(sb_answer_words));
    return answer != SB_NO_WORD ? answer : try_translated_answer(in);
}

static sb_status take_cell(cursor *in, sb_cell *cell) {
    skip_blanks(in);
    const size_t size = sb_notation_cell(in->notation, in->at, left(in), cell);
    in->at += size;
    return size > 0 ? SB_OK : fail_expecting_cell(in, "a cell such as B7");
}

static sb_status fail_label(const cursor *in, size_t size) {
    const sb_ruleset *rules = in->notation->rules;
    sb_name names[SB_MAX_SHIPS];
    const char *labels[SB_MAX_SHIPS];
    size_t count = 0;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        names[count] = sb_label_name(rules, kind);
        labels[count] = names[count].text;
        count += rules->kinds[kind].label == kind;
    }
    return fail_here(in, "the fleet has no ship '%.*s'; %s", (int)(size < 90 ? size : 90), in->at,
                     sb_suggest(in->at, size, (sb_words){labels, count}).text);
}

/* What follows the "(" of "(Cruiser)", "(A3-C3)" or "(A3-C3 Cruiser)". */
static sb_status take_struck_ship(cursor *in, int answer, sb_reply *shot) {
    const sb_ruleset *rules = in->notation->rules;
    const char *close = memchr(in->at, ')', left(in));
    if (in->format < 2) {
        return fail_here(in, "format 1 names no ship after an answer; write 'seabattle: 3'");
    }
    if (!close || !sb_answer_strikes(answer)) {
        return fail_here(in,
                         close ? "only a hit or a sinking names a ship" : "this '(' has no ')'");
    }
    skip_blanks(in);
    if (sb_find_label(rules, in->at, (size_t)(close - in->at)) == SB_NO_KIND) {
        const size_t size =
            sb_notation_ship(in->notation, in->at, (size_t)(close - in->at), &shot->ship);
        shot->ship = size > 0 ? shot->ship : (sb_piece){0};
        if (size > 0 && answer != SB_SUNK) {
            return fail_here(in, "only a sinking gives the ship's cells");
        }
        in->at += size;
        skip_separator(in);
    }
    shot->label = (uint8_t)sb_find_label(rules, in->at, (size_t)(close - in->at));
    if (shot->label == SB_NO_KIND && (in->at < close || shot->ship.size == 0)) {
        return fail_label(in, (size_t)(close - in->at));
    }
    in->at = close + 1;
    return SB_OK;
}

/* Takes all that may follow the word of `answer`. */
static sb_status take_answer_details(cursor *in, int answer, sb_reply *shot) {
    shot->answer = (uint8_t)answer;
    if (answer == SB_MINE && take_sign(in, '/')) {
        skip_blanks(in);
        const cursor before = *in;
        answer = try_answer(in);
        if (answer < SB_MISS) {
            return fail_expecting_word(&before, "the backfire's answer",
                                       (sb_words){sb_answer_words + SB_MISS, SB_MINE});
        }
        shot->backfire = (uint8_t)answer;
    }
    return take_sign(in, '(') ? take_struck_ship(in, answer, shot) : SB_OK;
}

static sb_status fail_expecting_answer(const cursor *in) {
    return fail_expecting_word(in, "the shot's answer", SB_WORDS(sb_answer_words));
}

/* Gives the answers that are left to the shots that are `pooled`, or to all, in order. Returns how
 * many there were through `given`. */
static sb_status take_bare_answers(cursor *in, sb_reply *shots, int count, bool only_pooled,
                                   int *given) {
    skip_blanks(in);
    for (int at = 0; in->at < in->end; at++, ++*given) {
        while (at < count && only_pooled && !shots[at].pooled) {
            at++;
        }
        const cursor before = *in;
        const int answer = try_answer(in);
        if (answer == SB_NO_WORD) {
            return fail_expecting_answer(in);
        }
        if (at == count) {
            return fail_here(&before, "there are more answers than cells to answer");
        }
        if (shots[at].pooled && (answer == SB_MINE || answer == SB_UNFIRED)) {
            return fail_here(&before, "'%s' stays with its cell, and is not among the totals",
                             sb_answer_words[answer]);
        }
        shots[at].backfire = SB_UNFIRED;
        SB_TRY(take_answer_details(in, answer, &shots[at]));
        skip_separator(in);
    }
    return SB_OK;
}

static sb_status take_totals(cursor *in, sb_reply *shots, int count, int pooled) {
    int given = 0;
    if (take_sign(in, '=')) {
        if (!in->notation->rules->totals) {
            return fail_here(in, "answers follow an '=' only under 'totals: true'%s",
                             in->format < 2 ? "; for that, write 'seabattle: 3'" : "");
        }
        SB_TRY(take_bare_answers(in, shots, count, true, &given));
    }
    return given == pooled
               ? SB_OK
               : fail_here(in, "%d of the cells need%s an answer after an '=', and %d %s given",
                           pooled, pooled == 1 ? "s" : "", given, given == 1 ? "is" : "are");
}

static sb_status take_shot(cursor *in, sb_reply *shot) {
    *shot = (sb_reply){0};
    SB_TRY(take_cell(in, &shot->cell));
    if (in->answers == NO_ANSWERS) {
        return SB_OK;
    }
    const int answer = try_answer(in);
    if (answer != SB_NO_WORD) {
        return take_answer_details(in, answer, shot);
    }
    shot->answer = SB_UNANSWERED;
    if (in->answers == ANY_ANSWERS && letters_at(in->at) < 2 && !strchr(in->at, '=')) {
        shot->backfire = SB_UNANSWERED;
        return SB_OK;
    }
    shot->pooled = true;
    const bool pools = in->notation->rules->totals || strchr(in->at, '=');
    return pools && letters_at(in->at) < 2 ? SB_OK : fail_expecting_answer(in);
}

static sb_status take_shots(cursor *in, sb_reply *shots, int most, int *count) {
    int pooled = 0;
    *count = 0;
    do {
        if (*count == most) {
            return fail_expecting(in,
                                  most == SB_MAX_CELLS ? "no more cells than the largest grid has"
                                                       : "no more cells than the call has",
                                  "");
        }
        SB_TRY(take_shot(in, &shots[*count]));
        pooled += shots[(*count)++].pooled;
        skip_separator(in);
    } while (in->at < in->end && *in->at != '=');
    const bool complete = in->answers == NO_ANSWERS || (pooled == 0 && in->at == in->end);
    return complete ? SB_OK : take_totals(in, shots, *count, pooled);
}

static sb_status take_volley(cursor *in, sb_volley *volley, sb_reply *shots) {
    SB_TRY(take_shots(in, shots, SB_MAX_CELLS, &volley->count));
    for (int i = 0; i < volley->count; i++) {
        volley->cells[i] = shots[i].cell;
    }
    return SB_OK;
}

static sb_status take_hex(cursor *in, const char *wanted, sb_hex *hex) {
    skip_blanks(in);
    if (!sb_scan_hex(in->at, hex)) {
        return fail_expecting(in, wanted, "");
    }
    in->at += sizeof hex->hex - 1;
    return SB_OK;
}

static sb_status take_layout(cursor *in, sb_move *move) {
    static const char *const secrecies[] = {"hidden", "sealed"};
    static const char *const salt[] = {"salt"};
    const int secrecy =
        move->kind == SB_MOVE_PLACE ? try_word(in, SB_WORDS(secrecies)) : SB_NO_WORD;
    if (secrecy != SB_NO_WORD) {
        move->secrecy = (sb_secrecy)(SB_HIDDEN + secrecy);
        return move->secrecy == SB_SEALED
                   ? take_hex(in, "a seal of 64 hexadecimal digits", &move->proof)
                   : SB_OK;
    }
    in->at += sb_notation_layout(in->notation, in->at, left(in), &move->layout);
    if (move->kind == SB_MOVE_SHOW && try_word(in, SB_WORDS(salt)) != SB_NO_WORD) {
        return take_hex(in, "a salt of 64 hexadecimal digits", &move->proof);
    }
    skip_blanks(in);
    if (in->format >= 2 && memchr(in->at, '+', strcspn(in->at, " \t,;"))) {
        return fail_expecting(in, "a ship", "its cells are joined by their sides, each given once");
    }
    return in->at == in->end
               ? SB_OK
               : fail_expecting_cell(in, in->format < 2
                                             ? "a straight ship such as A1-A4, or one cell"
                                             : "a ship such as A1-A4, D4 or A1+B1+A2");
}

static sb_status take_details(cursor *in, sb_move *move, sb_reply *shots) {
    int reason = 0;
    switch (move->kind) {
    case SB_MOVE_PLACE:
    case SB_MOVE_SHOW:
        return take_layout(in, move);
    case SB_MOVE_FIRE:
        return take_volley(in, &move->volley, shots);
    case SB_MOVE_REVEAL:
        return take_cell(in, &move->revealed);
    case SB_MOVE_FORFEIT:
        SB_TRY(take_word(in, "the reason", SB_WORDS(sb_forfeit_words), &reason));
        move->forfeit = (sb_forfeit)reason;
        break;
    case SB_MOVE_HINT:
    case SB_MOVE_RESIGN:
        break;
    }
    return SB_OK;
}

/* Letters that look alike name different columns: the Latin B is the second, the Russian the third.
 */
static sb_status take_end(cursor *in) {
    skip_blanks(in);
    if (in->notation->latin && in->notation->foreign) {
        return sb_fail_at(in->error, SB_INVALID, in->line, in->column,
                          "the game mixes alphabets: some columns are Latin letters and some are "
                          "not; keep to one alphabet");
    }
    return in->at == in->end ? SB_OK : fail_expecting(in, "the end of the event", "");
}

static sb_status take_action(cursor *in, sb_seat seat, sb_move *move, sb_reply *shots) {
    int kind = 0;
    SB_TRY(take_word(in, "what the seat does", SB_WORDS(sb_move_words), &kind));
    sb_move_start(move, (sb_move_kind)kind, seat);
    SB_TRY(take_details(in, move, shots));
    return take_end(in);
}

static sb_status take_event(cursor *in, sb_played_move *event) {
    int seat = 0;
    SB_TRY(take_word(in, "a seat", SB_WORDS(sb_seat_words), &seat));
    return take_action(in, (sb_seat)seat, &event->action, event->shots);
}

sb_status sb_read_event(const sb_node *node, sb_notation *notation, int format,
                        sb_played_move *event, sb_error *error) {
    if (node->kind != SB_SCALAR || node->size == 0) {
        return sb_fail_value(node, "an event", "words with no colon, such as 'a fires B7 miss'",
                             error);
    }
    return take_event(&(cursor){node->line, node->column + !node->bare, node->text, node->text,
                                node->text + node->size, notation, format, ALL_ANSWERS, error},
                      event);
}

static cursor cursor_at(const char *text, sb_notation *notation, answering answers,
                        sb_error *error) {
    const char *end = text + strlen(text);
    return (cursor){0, 1, text, text, end, notation, SB_LATEST_FORMAT, answers, error};
}

sb_status sb_parse_event(const char *text, const sb_ruleset *rules, sb_played_move *event,
                         sb_error *error) {
    cursor in = cursor_at(text, &(sb_notation){.rules = rules}, ANY_ANSWERS, error);
    return take_event(&in, event);
}

sb_status sb_parse_action(const char *text, const sb_ruleset *rules, sb_seat seat, sb_move *move,
                          sb_error *error) {
    cursor in = cursor_at(text, &(sb_notation){.rules = rules}, NO_ANSWERS, error);
    sb_reply shots[SB_MAX_CELLS];
    return take_action(&in, seat, move, shots);
}

sb_status sb_parse_answers(const char *text, const sb_ruleset *rules, const sb_volley *call,
                           sb_reply *claims, sb_error *error) {
    cursor in = cursor_at(text, &(sb_notation){.rules = rules}, ANY_ANSWERS, error);
    int given = 0;
    sb_claims_start(call, claims);
    skip_blanks(&in);
    if (sb_notation_cell(in.notation, in.at, left(&in), &(sb_cell){0}) == 0) {
        for (int i = 0; i < call->count; i++) {
            claims[i].pooled = rules->totals;
        }
        take_sign(&in, '=');
        SB_TRY(take_bare_answers(&in, claims, call->count, false, &given));
        return given > 0 ? take_end(&in) : fail_expecting_answer(&in);
    }
    SB_TRY(take_shots(&in, claims, call->count, &given));
    for (int i = 0; i < given; i++) {
        if (claims[i].cell != call->cells[i]) {
            return sb_fail(error, SB_INVALID, "the call has %s where the answers have %s",
                           sb_cell_name(call->cells[i]).text, sb_cell_name(claims[i].cell).text);
        }
    }
    return take_end(&in);
}
