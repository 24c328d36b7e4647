/* Typed cells, ships, layouts and answers, in each alphabet. */
#include "text/typing.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "rules/grid.h"
#include "text/text.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

static sb_ruleset usual;

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static void check_piece(const text_piece *piece) {
    char printable[sizeof piece->typed];
    insist(strcmp(sb_printable(piece->typed, printable, sizeof printable), piece->typed) == 0);
    if (piece->reading == TEXT_READ_WELL) {
        const sb_name name = text_ship_name(&usual, piece->ship);
        const char *rest = name.text;
        text_piece again;
        insist(text_next_ship(&usual, &rest, &again) && again.reading == TEXT_READ_WELL);
        insist(sb_pieces_equal(again.ship, piece->ship));
    }
}

static void read_all(const char *line) {
    text_piece piece;
    for (const char *rest = line, *before = line; text_next_ship(&usual, &rest, &piece);
         before = rest) {
        insist(rest > before);
        check_piece(&piece);
    }
    sb_fleet layout = {0};
    insist(text_parse_layout(&usual, line, &(bool){false}, &layout, &piece) ||
           piece.reading != TEXT_READ_WELL);
    insist(!text_parse_cell(&usual, line, &piece) || piece.ship.size == 1);
    static sb_call call = {.volley = {3, {0, 1, 2}}};
    static text_answers answers;
    for (sb_question_kind kind = SB_ASK_SHOT; kind <= SB_ASK_TOTALS; kind++) {
        sb_buffer why = {0};
        call.question.kind = kind;
        insist(text_parse_answers(&usual, &call, line, &answers, &why) == (why.size == 0));
        sb_buffer_free(&why);
    }
    insist(console_wrap(line, 7) <= strlen(line));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *line = strndup((const char *)data, size);
    insist(line != NULL);
    /* The length picks the language, so that every byte of the input is text. */
    const char *language = size % 2 == 0 ? "en" : "ru";
    if (strcmp(text_language(), language) != 0) {
        insist(text_start(language) && strcmp(text_language(), language) == 0);
    }
    usual = sb_ruleset_default();
    read_all(line);
    free(line);
    return 0;
}
