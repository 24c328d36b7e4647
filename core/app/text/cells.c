#include "text/cells.h"

#include "base/utf8.h"
#include "rules/grid.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* As on paper: without Ё and Й, and without Ъ, Ы and Ь. Each takes two bytes. */
static const char russian_columns[] = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ";

static bool is_russian(void) {
    return strcmp(text_language(), "ru") == 0;
}

sb_name text_column_name(int column) {
    sb_name name = {"?"};
    if (column >= 0 && column < SB_MAX_SIDE) {
        if (is_russian()) {
            memcpy(name.text, russian_columns + (size_t)column * 2, 2);
        } else {
            name.text[0] = (char)('A' + column);
        }
    }
    return name;
}

sb_name text_cell_name(sb_cell cell) {
    return text_ship_name(sb_one_cell(cell));
}

sb_name text_ship_name(sb_piece ship) {
    const sb_name latin = sb_piece_name(ship);
    sb_name name = {{0}};
    size_t used = 0;
    for (const char *at = latin.text; *at; at++) {
        const sb_name part = *at >= 'A' ? text_column_name(*at - 'A') : (sb_name){{*at}};
        const size_t size = strlen(part.text);
        memcpy(name.text + used, part.text, size);
        used += size;
    }
    return name;
}

uint32_t text_lower(uint32_t letter) {
    const bool capital = (letter >= 'A' && letter <= 'Z') ||
                         (letter >= U'À' && letter <= U'Þ' && letter != U'×') ||
                         (letter >= U'А' && letter <= U'Я');
    return capital ? letter + 32 : letter == U'Ё' ? U'ё' : letter;
}

int text_column_of(uint32_t letter) {
    const uint32_t lower = text_lower(letter);
    if (!is_russian()) {
        return lower >= 'a' && lower <= 'z' ? (int)(lower - 'a') : -1;
    }
    for (int column = 0; lower >= U'а' && lower <= U'я' && column < SB_MAX_SIDE; column++) {
        uint32_t capital = 0;
        sb_utf8_decode(russian_columns + (size_t)column * 2, 2, &capital);
        if (text_lower(capital) == lower) {
            return column;
        }
    }
    return -1;
}
