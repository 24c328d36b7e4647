#include "rules/names.h"

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

const char *const sb_seat_words[2] = {"a", "b"};
const char *const sb_move_words[7] = {"places",  "fires",    "reveals", "hints",
                                      "resigns", "forfeits", "shows"};
const char *const sb_forfeit_words[7] = {"illegal", "error",  "budget",  "memory",
                                         "time",    "absent", "unproven"};
const char *const sb_end_words[13] = {NULL,   "sunk",    "backfire", "out_of_shots", "resigned",
                                      "lied", "illegal", "error",    "budget",       "memory",
                                      "time", "absent",  "unproven"};
const char *const sb_result_names[4] = {"a wins", "b wins", "draw", "called off"};
const char *const sb_answer_words[5] = {"unfired", "miss", "hit", "sunk", "mine"};
const char *const sb_mark_words[10] = {"unknown", "water",    "miss",    "hit",  "sunk",
                                       "mine",    "revealed", "pending", "shot", "island"};

static char *write_cell(char *out, int column, int row) {
    if (column >= SB_MAX_SIDE || row >= 99) {
        *out++ = '?';
        return out;
    }
    *out++ = (char)('A' + column);
    if (row >= 9) {
        *out++ = (char)('0' + (row + 1) / 10);
    }
    *out++ = (char)('0' + (row + 1) % 10);
    return out;
}

char *sb_spell_cell(char *out, sb_cell cell) {
    return write_cell(out, sb_cell_column(cell), sb_cell_row(cell));
}

char *sb_spell_piece(char *out, sb_piece piece) {
    out = sb_spell_cell(out, sb_piece_first(piece));
    if (piece.size > 1 && sb_piece_is_straight(piece)) {
        *out++ = '-';
        return write_cell(out, sb_cell_column(piece.corner) + piece.width - 1,
                          sb_cell_row(piece.corner) + piece.height - 1);
    }
    for (int i = 1; i < piece.size; i++) {
        *out++ = '+';
        out = sb_spell_cell(out, sb_piece_cell(piece, i));
    }
    return out;
}

sb_name sb_cell_name(sb_cell cell) {
    return sb_piece_name(sb_one_cell(cell));
}

sb_name sb_piece_name(sb_piece piece) {
    sb_name name = {{0}};
    sb_spell_piece(name.text, piece);
    return name;
}

sb_name sb_label_name(const sb_ruleset *rules, int kind) {
    sb_name name = {{0}};
    if (stpcpy(name.text, rules->kinds[kind].name) == name.text) {
        snprintf(name.text, sizeof name.text, "%d", rules->kinds[kind].size);
    }
    return name;
}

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
