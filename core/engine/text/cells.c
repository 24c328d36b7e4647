#include "text/cells.h"

#include "base/utf8.h"
#include "rules/letters.h"
#include "text/text.h"

#include <string.h>

/* 0 where there is none. */
static uint32_t letter_of(const sb_ruleset *rules, int column) {
    if (column < 0 || column >= SB_MAX_SIDE) {
        return 0;
    }
    return rules->columns[0]                    ? rules->columns[column]
           : strcmp(text_language(), "ru") == 0 ? sb_russian_columns[column]
                                                : (uint32_t)('A' + column);
}

sb_name text_column_name(const sb_ruleset *rules, int column) {
    sb_name name = {{0}};
    sb_utf8_encode(name.text, letter_of(rules, column) ? letter_of(rules, column) : '?');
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

uint32_t text_lower(uint32_t letter) {
    const bool capital = (letter >= 'A' && letter <= 'Z') ||
                         (letter >= U'À' && letter <= U'Þ' && letter != U'×') ||
                         (letter >= U'Α' && letter <= U'Ω') || (letter >= U'А' && letter <= U'Я');
    return capital ? letter + 32 : letter >= U'Ѐ' && letter <= U'Џ' ? letter + 80 : letter;
}

int text_column_of(const sb_ruleset *rules, uint32_t letter) {
    for (int column = 0; letter_of(rules, column); column++) {
        if (sb_capital(letter_of(rules, column)) == sb_capital(letter)) {
            return column;
        }
    }
    return -1;
}
