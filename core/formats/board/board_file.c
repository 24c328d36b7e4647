#include "formats/board/board_file.h"

#include "base/error.h"
#include "base/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { NO_MARK = -1, END = 0x110000, BROKEN };

static const struct {
    sb_mark mark;
    uint32_t signs[8]; /* the usual one first */
} spellings[] = {
    {SB_MARK_UNKNOWN, {'.', '?', '_', U'·', U'∙'}},
    {SB_MARK_MISS, {'o', 'O', '0', '~', U'о', U'О'}}, /* the last two are Cyrillic */
    {SB_MARK_HIT, {'x', 'X', U'×', U'х', U'Х'}},      /* likewise */
    {SB_MARK_SUNK, {'#'}},
    {SB_MARK_MINE, {'*'}},
    {SB_MARK_REVEALED, {'r', 'R', '!'}},
};

/* What is left of a line. */
typedef struct cursor {
    const char *at;
    const char *end;
    long line;
    int column;
} cursor;

char sb_board_file_sign(sb_mark mark) {
    for (size_t i = 0; i < SB_COUNT_OF(spellings); i++) {
        if (spellings[i].mark == (mark == SB_MARK_WATER ? SB_MARK_MISS : mark)) {
            return (char)spellings[i].signs[0];
        }
    }
    return '.';
}

static int mark_of(uint32_t sign) {
    for (size_t i = 0; i < SB_COUNT_OF(spellings); i++) {
        for (const uint32_t *known = spellings[i].signs; *known; known++) {
            if (*known == sign) {
                return (int)spellings[i].mark;
            }
        }
    }
    return NO_MARK;
}

static uint32_t peek(const cursor *text) {
    uint32_t sign = 0;
    if (text->at == text->end) {
        return END;
    }
    return sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign) > 0 ? sign : BROKEN;
}

static void advance(cursor *text) {
    uint32_t sign = 0;
    const size_t size = sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign);
    text->at += size > 0 ? size : 1;
    text->column++;
}

static bool is_one_of(uint32_t sign, const char *ascii) {
    return sign > 0 && sign < 0x80 && strchr(ascii, (int)sign);
}

/* Spaces, what a spreadsheet puts between fields, and the lines of a drawn table. */
static bool is_filler(uint32_t sign) {
    return is_one_of(sign, " \t\r,;:\"|") || sign == 0xA0 || sign == 0xFEFF ||
           (sign >= U'─' && sign <= U'╿');
}

/* Returns the sign after the filler. */
static uint32_t skip_filler(cursor *text) {
    while (is_filler(peek(text))) {
        advance(text);
    }
    return peek(text);
}

static bool starts_with(const cursor *text, const char pair[2]) {
    return text->end - text->at >= 2 && memcmp(text->at, pair, 2) == 0;
}

/* "#" is also a sunk ship's cell, so it starts a comment only if words follow, and before a row's
 * worth of cells does. A row with one slip in it is still a row. */
static bool starts_comment(cursor text, int width) {
    if (peek(&text) != '#') {
        return starts_with(&text, "//");
    }
    int cells = 0;
    for (; mark_of(skip_filler(&text)) != NO_MARK; advance(&text)) {
        cells++;
    }
    int unknowns = 0;
    int strangers = 0;
    for (; skip_filler(&text) != END; advance(&text)) {
        unknowns += mark_of(peek(&text)) == SB_MARK_UNKNOWN;
        strangers += mark_of(peek(&text)) == NO_MARK;
    }
    return (cells < width || cells == 1) && strangers >= 2 && strangers > unknowns;
}

/* A blank line, a rule, a comment, or the columns' letters. */
static bool is_decoration(cursor text, const sb_ruleset *rules) {
    const uint32_t first = skip_filler(&text);
    const cursor start = text;
    int count = 0;
    int ruled = 0;
    int letters = 0;
    for (; skip_filler(&text) != END; advance(&text), count++) {
        const uint32_t sign = peek(&text);
        ruled += is_one_of(sign, "+-=");
        letters += sign == first + (uint32_t)count || (sign >= U'А' && sign <= U'я');
    }
    const bool from_a = is_one_of(first, "Aa") || first == U'А' || first == U'а';
    return ruled == count || (from_a && letters == count && count == rules->width) ||
           (first == '#' && count == 1 && rules->width > 1) || starts_comment(start, rules->width);
}

static bool is_digit(uint32_t sign) {
    return sign >= '0' && sign <= '9';
}

/* Skips the row's number if that comes next. Zeros after it are water. */
static void skip_number(cursor *text, int row) {
    char digits[12];
    const int size = snprintf(digits, sizeof digits, "%d", row + 1);
    skip_filler(text);
    if (text->end - text->at >= size && memcmp(text->at, digits, (size_t)size) == 0) {
        const cursor after = {text->at + size, text->end, text->line, text->column + size};
        if (!is_digit(peek(&after)) || peek(&after) == '0') {
            *text = after;
        }
    }
}

static sb_status fail_sign(const cursor *text, int row, int count, sb_error *error) {
    const uint32_t sign = peek(text);
    if (sign == BROKEN || sb_is_control(sign)) {
        return sb_fail_at(error, SB_INVALID, text->line, text->column,
                          "the byte 0x%02X does not belong in a board, which must be UTF-8 text",
                          (unsigned char)*text->at);
    }
    if (count == 0 && is_digit(sign)) {
        return sb_fail_at(error, SB_INVALID, text->line, text->column,
                          "this is row %d, but it has another number", row + 1);
    }
    cursor next = *text;
    advance(&next);
    return sb_fail_at(error, SB_INVALID, text->line, text->column,
                      "\"%.*s\" is not a cell; use . unknown, o water, x hit, # sunk, * mine or "
                      "r revealed",
                      (int)(next.at - text->at), text->at);
}

static sb_status read_row(cursor text, const sb_ruleset *rules, int row, sb_board_file *file,
                          sb_error *error) {
    file->lines[row] = text.line;
    skip_number(&text, row);
    for (int count = 0; count < rules->width; count++, advance(&text)) {
        if (skip_filler(&text) == END) {
            return sb_fail_at(error, SB_INVALID, text.line, text.column,
                              "row %d has %d %s, but the grid is %d wide", row + 1, count,
                              count == 1 ? "cell" : "cells", rules->width);
        }
        const int mark = mark_of(peek(&text));
        if (mark == NO_MARK) {
            return fail_sign(&text, row, count, error);
        }
        file->marks[sb_cell_at(count, row)] = (uint8_t)mark;
        file->columns[sb_cell_at(count, row)] = text.column;
    }
    skip_number(&text, row);
    if (skip_filler(&text) == END || starts_comment(text, INT_MAX)) {
        return SB_OK;
    }
    if (mark_of(peek(&text)) == NO_MARK) {
        return fail_sign(&text, row, rules->width, error);
    }
    return sb_fail_at(error, SB_INVALID, text.line, text.column,
                      "row %d has too many cells: the grid is %d wide", row + 1, rules->width);
}

sb_status sb_board_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_board_file *file, sb_error *error) {
    if (size > SB_MAX_BOARD_BYTES) {
        return sb_fail(error, SB_LIMIT, "a board file may hold at most 1 MiB");
    }
    *file = (sb_board_file){.marks = {SB_MARK_UNKNOWN}};
    int row = 0;
    long line_count = 0;
    for (size_t at = 0; at < size;) {
        const char *end = memchr(text + at, '\n', size - at);
        const cursor line = {text + at, end ? end : text + size, ++line_count, 1};
        at = (size_t)(line.end - text) + 1;
        if (is_decoration(line, rules)) {
            continue;
        }
        if (row == rules->height) {
            return sb_fail_at(error, SB_INVALID, line.line, 1, "too many rows: the grid is %d high",
                              rules->height);
        }
        SB_TRY(read_row(line, rules, row++, file, error));
    }
    if (row < rules->height) {
        return sb_fail_at(error, SB_INVALID, line_count + 1, 1,
                          "the board has %d %s, but the grid is %d high", row,
                          row == 1 ? "row" : "rows", rules->height);
    }
    return SB_OK;
}
