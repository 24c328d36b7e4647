#include "rules/letters.h"

#include "base/error.h"

#include <stddef.h>

const uint32_t sb_russian_columns[SB_MAX_SIDE + 1] = U"АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ";

static bool is_within(uint32_t character, uint32_t first, uint32_t last) {
    return character >= first && character <= last;
}

bool sb_is_any_letter(uint32_t character) {
    static const uint32_t others[][2] = {{U'×', U'×'},       {U'÷', U'÷'},     {0x02B0, 0x036F},
                                         {0x2000, 0x2BFF},   {0x2E00, 0x303F}, {0xE000, 0xF8FF},
                                         {0xFE00, 0xFF20},   {0xFFF0, 0xFFFF}, {0x1F000, 0x1FFFF},
                                         {0xE0000, 0x10FFFF}};
    bool letter = is_within(character | 0x20, 'a', 'z') || character >= 0xC0;
    for (size_t i = 0; character >= 0xC0 && i < SB_COUNT_OF(others); i++) {
        letter &= !is_within(character, others[i][0], others[i][1]);
    }
    return letter;
}

uint32_t sb_capital(uint32_t character) {
    if (is_within(character, 'a', 'z') || is_within(character, U'а', U'я') ||
        (is_within(character, U'à', U'þ') && character != U'÷') ||
        (is_within(character, U'α', U'ω') && character != U'ς')) {
        return character - 0x20;
    }
    return is_within(character, U'ѐ', U'џ') ? character - 0x50 : character;
}

int sb_find_column(const uint32_t columns[SB_MAX_SIDE], uint32_t letter) {
    for (int column = 0; column < SB_MAX_SIDE && columns[column]; column++) {
        if (columns[column] == sb_capital(letter)) {
            return column;
        }
    }
    return -1;
}
