#include "formats/replay/event.h"

#include "formats/yaml/characters.h"
#include "formats/yaml/fields.h"
#include "rules/fleet.h"
#include "rules/notation.h"

#include <string.h>

typedef struct cursor {
    const sb_node *node;
    const char *at; /* a NUL stands at `end` */
    const char *end;
    sb_error *error;
} cursor;

static void skip_blanks(cursor *in) {
    while (sb_is_blank(*in->at)) {
        in->at++;
    }
}

static bool take_sign(cursor *in, char sign) {
    skip_blanks(in);
    const bool found = *in->at == sign;
    in->at += found;
    return found;
}

static size_t letters_at(const char *text) {
    size_t size = 0;
    while (sb_is_letter(text[size])) {
        size++;
    }
    return size;
}

/* `advice` may be empty. */
static sb_status fail_expecting(const cursor *in, const char *wanted, const char *advice) {
    const sb_node *node = in->node;
    const long column = node->column + !node->bare + (in->at - node->text);
    const size_t size = strcspn(in->at, " \t,");
    const char *gap = *advice ? "; " : "";
    if (in->at == in->end) {
        return sb_fail_at(in->error, SB_INVALID, node->line, column, "expected %s after '%.80s'",
                          wanted, node->text + (node->size > 80 ? node->size - 80 : 0));
    }
    return sb_fail_at(in->error, SB_INVALID, node->line, column, "expected %s, not '%.*s'%s%s",
                      wanted,
                      (int)(size == 0   ? 1
                            : size < 40 ? size
                                        : 40),
                      in->at, gap, advice);
}

static sb_status fail_expecting_cell(const cursor *in, const char *wanted) {
    const bool foreign = *in->at & 0x80;
    return fail_expecting(in, wanted,
                          foreign ? "a file's columns are the Latin letters A to Z" : "");
}

static bool spells(const char *letters, size_t size, const char *word) {
    for (size_t i = 0; i < size; i++) {
        if ((letters[i] | 0x20) != word[i]) {
            return false;
        }
    }
    return word[size] == '\0';
}

static sb_status take_word(cursor *in, const char *wanted, sb_words words, int *index) {
    skip_blanks(in);
    const size_t size = letters_at(in->at);
    for (*index = 0; (size_t)*index < words.count; ++*index) {
        if (spells(in->at, size, words.words[*index])) {
            in->at += size;
            return SB_OK;
        }
    }
    const bool misspelt = size > 0 || *in->at & 0x80;
    return fail_expecting(in, wanted, misspelt ? sb_suggest(in->at, size, words).text : "");
}

static sb_status take_cell(cursor *in, sb_cell *cell) {
    skip_blanks(in);
    const size_t size = sb_scan_cell(in->at, (size_t)(in->end - in->at), cell);
    in->at += size;
    return size > 0 ? SB_OK : fail_expecting_cell(in, "a cell such as B7");
}

static sb_status take_shot(cursor *in, sb_reply *shot) {
    int answer = SB_UNFIRED;
    *shot = (sb_reply){0};
    SB_TRY(take_cell(in, &shot->cell));
    SB_TRY(take_word(in, "the shot's answer", SB_WORDS(sb_answer_words), &answer));
    shot->answer = (uint8_t)answer;
    if (answer == SB_MINE && take_sign(in, '/')) {
        const sb_words fired = {sb_answer_words + SB_MISS, SB_COUNT_OF(sb_answer_words) - SB_MISS};
        SB_TRY(take_word(in, "the backfire's answer", fired, &answer));
        shot->backfire = (uint8_t)(SB_MISS + answer);
    }
    return SB_OK;
}

static sb_status take_volley(cursor *in, sb_played_move *event) {
    sb_volley *volley = &event->action.volley;
    volley->count = 0;
    do {
        if (volley->count == SB_MAX_CELLS) {
            return fail_expecting(in, "no more cells than the largest grid has", "");
        }
        SB_TRY(take_shot(in, &event->shots[volley->count]));
        volley->cells[volley->count] = event->shots[volley->count].cell;
        volley->count++;
        if (take_sign(in, ',') || take_sign(in, ';')) {
            skip_blanks(in);
        }
    } while (in->at < in->end);
    return SB_OK;
}

static sb_status take_layout(cursor *in, sb_fleet *layout) {
    sb_fleet_clear(layout);
    in->at += sb_scan_layout(in->at, (size_t)(in->end - in->at), layout);
    skip_blanks(in);
    return in->at == in->end
               ? SB_OK
               : fail_expecting_cell(in, "a straight ship such as A1-A4, or one cell");
}

static sb_status take_details(cursor *in, sb_played_move *event) {
    sb_move *action = &event->action;
    int reason = 0;
    switch (action->kind) {
    case SB_MOVE_PLACE:
        return take_layout(in, &action->layout);
    case SB_MOVE_FIRE:
        return take_volley(in, event);
    case SB_MOVE_REVEAL:
        return take_cell(in, &action->revealed);
    case SB_MOVE_FORFEIT:
        SB_TRY(take_word(in, "the reason", SB_WORDS(sb_forfeit_words), &reason));
        action->forfeit = (sb_forfeit)reason;
        break;
    case SB_MOVE_SHOW:
        return take_layout(in, &action->layout);
    case SB_MOVE_HINT:
    case SB_MOVE_RESIGN:
        break;
    }
    return SB_OK;
}

sb_status sb_read_event(const sb_node *node, sb_played_move *event, sb_error *error) {
    if (node->kind != SB_SCALAR || node->size == 0) {
        return sb_fail_value(node, "an event", "words with no colon, such as 'a fires B7 miss'",
                             error);
    }
    cursor in = {node, node->text, node->text + node->size, error};
    int seat = 0;
    int kind = 0;
    SB_TRY(take_word(&in, "a seat", SB_WORDS(sb_seat_words), &seat));
    SB_TRY(take_word(&in, "what the seat does", SB_WORDS(sb_move_words), &kind));
    sb_move_start(&event->action, (sb_move_kind)kind, (sb_seat)seat);
    SB_TRY(take_details(&in, event));
    skip_blanks(&in);
    return in.at == in.end ? SB_OK : fail_expecting(&in, "the end of the event", "");
}
