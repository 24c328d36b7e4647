#include "formats/board/drawing.h"

#include "base/error.h"
#include "base/utf8.h"
#include "rules/letters.h"

#include <limits.h>
#include <string.h>

enum { END = 0x110000, BROKEN, NO_NUMBER = -1, MOST_FIELDS = 2 * SB_MAX_SIDE };

/* What is left of a line. */
typedef struct cursor {
    const char *at;
    const char *end;
    long line;
    int column;
} cursor;

/* Spreadsheets also save blank lines and spare columns as empty fields, so those are taken for
 * cells only as far as the board needs them. */
typedef enum emptiness { NO_EMPTY_CELLS, EMPTY_CELLS, EMPTY_ROWS } emptiness;

typedef struct reader {
    const sb_ruleset *rules;
    sb_legend legend;
    emptiness takes;
    sb_drawing *drawing;
    sb_error *error;
    int row;
    int empty_rows; /* a header after nothing else starts the board afresh */
    int grids;        /* side by side */
    int first_field;  /* where the header has the first column; -1 with no header in fields */
    int first_number; /* of the first row's label */
    bool labelled;
    long table_title; /* the line of a title that has commas, or 0 */
} reader;

bool sb_is_among_signs(uint32_t sign, const uint32_t *signs) {
    while (*signs && *signs != sign) {
        signs++;
    }
    return *signs != 0;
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

static bool is_delimiter(uint32_t sign) {
    return sb_is_among_signs(sign, U",;\t|│┃║");
}

/* Spaces, what a spreadsheet puts between fields, and the lines of a drawn table. */
static bool is_filler(uint32_t sign) {
    return sb_is_among_signs(sign, U" \t\r,;:\"|\u00A0\uFEFF") || (sign >= U'─' && sign <= U'╿');
}

static bool is_digit(uint32_t sign) {
    return sign >= '0' && sign <= '9';
}

/* Returns the sign after the filler. */
static uint32_t skip_filler(cursor *text) {
    while (is_filler(peek(text))) {
        advance(text);
    }
    return peek(text);
}

static int take_number(cursor *text) {
    int number = is_digit(peek(text)) ? 0 : NO_NUMBER;
    for (; is_digit(peek(text)) && number < 100; advance(text)) {
        number = 10 * number + (int)(peek(text) - '0');
    }
    return number;
}

/* The signs of a line, from some place on. */
typedef struct sign_counts {
    int all;
    int leading_cells;
    bool ends_in_hash; /* those do, and words follow: it starts a comment */
    int strangers; /* that are no cell */
    int unknowns;  /* dots after the first stranger */
    int rules;     /* of a drawn line */
    int delimiters;
    bool garbled;
} sign_counts;

static sign_counts count_signs(const reader *in, cursor text) {
    sign_counts counts = {0};
    uint32_t last_leading = 0;
    for (uint32_t sign; (sign = peek(&text)) != END; advance(&text)) {
        counts.delimiters += is_delimiter(sign);
        if (!is_filler(sign)) {
            counts.all++;
            counts.garbled |= sign == BROKEN || sb_is_control(sign);
            counts.strangers += !in->legend.is_cell(sign);
            counts.leading_cells += counts.strangers == 0;
            last_leading = counts.strangers == 0 ? sign : last_leading;
            counts.unknowns += counts.strangers > 0 && sb_is_among_signs(sign, U".?_·∙");
            counts.rules += sb_is_among_signs(sign, U"+-=");
        }
    }
    counts.ends_in_hash = last_leading == '#' && counts.strangers > 0;
    return counts;
}

/* "#" is also a cell, so it starts a comment only if words follow, and before a row's worth of
 * cells does. A row with one slip in it is still a row. */
static bool starts_comment(const reader *in, cursor text, int width) {
    if (peek(&text) != '#') {
        return text.end - text.at >= 2 && memcmp(text.at, "//", 2) == 0;
    }
    const sign_counts counts = count_signs(in, text);
    return (counts.leading_cells < width || counts.leading_cells == 1) && counts.strangers >= 2 &&
           counts.strangers > counts.unknowns;
}

/* How many columns the line labels, with a letter or a number each; 0 if it is no header. */
static int count_labels(const reader *in, cursor text) {
    const bool numbered = is_digit(skip_filler(&text));
    const bool from_a = sb_is_among_signs(sb_capital(peek(&text)), U"AА");
    const int first = take_number(&(cursor){text.at, text.end, 0, 0});
    int count = 0;
    int cells = 0;
    for (; skip_filler(&text) != END; count++) {
        const uint32_t sign = peek(&text);
        if (numbered ? take_number(&text) != first + count || first > 1
                     : sign == BROKEN || !sb_is_any_letter(sign)) {
            return 0;
        }
        if (!numbered) {
            cells += in->legend.is_cell(sign);
            advance(&text);
            const bool apart = is_filler(peek(&text));
            /* Letters with no gaps are a word, unless they are the alphabet, which may skip one. */
            if (!apart && peek(&text) != END && sb_capital(peek(&text)) - sb_capital(sign) - 1 > 1) {
                return 0;
            }
        }
    }
    return 2 * cells > count || (count < 3 && !from_a) ? 0 : count;
}

static int fields_before(cursor line) {
    int count = 0;
    for (; is_filler(peek(&line)); advance(&line)) {
        count += is_delimiter(peek(&line));
    }
    return count;
}

static sb_status take_header(reader *in, cursor line, int labels) {
    const int width = in->rules->width;
    if (labels != width && labels != 2 * width) {
        return sb_fail_at(in->error, SB_INVALID, line.line, 1,
                          "the header names %d column%s, but the grid is %d wide; give the board's "
                          "size with --set grid=COLUMNSxROWS",
                          labels, labels == 1 ? "" : "s", width);
    }
    in->grids = labels / width;
    in->first_field = count_signs(in, line).delimiters > 0 ? fields_before(line) : -1;
    in->table_title = 0;
    return SB_OK;
}

/* Numbers count up from 0 or 1, or down to them, so that a missing row is noticed. */
static bool is_row_number(const reader *in, int number) {
    const int first = in->row == 0 ? number : in->first_number;
    const int below = in->rules->height - first;
    return (first <= 1 && number == first + in->row) || number == in->row + 1 ||
           ((below == 0 || below == 1) && number == first - in->row);
}

/* Skips the row's label if that comes next, and leaves at least `cells` signs where the label might
 * also be a cell. */
static bool skip_label(reader *in, cursor *text, int cells) {
    const uint32_t sign = skip_filler(text);
    cursor after = *text;
    int number = take_number(&after);
    if (number >= 10 && number != in->row + 1 && !(is_row_number(in, number) && is_filler(peek(&after)))) {
        /* Zeros may follow at once, as water. */
        after = *text;
        number = 0;
        do {
            number = 10 * number + (int)(peek(&after) - '0');
            advance(&after);
        } while (number > 0 && number < 10 && number != in->row + 1);
        number = number == in->row + 1 && peek(&after) == '0' ? number : INT_MAX;
    } else if (number == NO_NUMBER && sign < END && sb_is_any_letter(sign)) {
        advance(&after);
        after = is_filler(peek(&after)) || peek(&after) == END ? after : *text;
    }
    const sign_counts rest = count_signs(in, after);
    if (after.at == text->at || (number != NO_NUMBER && !is_row_number(in, number)) ||
        (in->legend.is_cell(sign) && rest.leading_cells - rest.ends_in_hash < cells)) {
        return false;
    }
    in->first_number = in->row == 0 ? number : in->first_number;
    *text = after;
    return true;
}

static sb_status fail_sign(const reader *in, const cursor *text, bool starts_row) {
    const uint32_t sign = peek(text);
    if (sign == BROKEN || sb_is_control(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "the byte 0x%02X does not belong in a board, which must be UTF-8 text",
                          (unsigned char)*text->at);
    }
    if (starts_row && is_digit(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "this is row %d, but it has another number", in->row + 1);
    }
    cursor next = *text;
    advance(&next);
    return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                      "\"%.*s\" is not a cell; %s", (int)(next.at - text->at), text->at,
                      in->legend.advice);
}

static void put_sign(const reader *in, int column, const cursor *text) {
    const sb_cell cell = sb_cell_at(column, in->row);
    in->drawing->signs[cell] = peek(text) == END ? '.' : peek(text);
    in->drawing->columns[cell] = text->column;
}

static sb_status read_signs(reader *in, cursor *text, int grid) {
    const int width = in->rules->width;
    in->labelled |= skip_label(in, text, width * (in->grids - grid));
    for (int count = 0; count < width; count++, advance(text)) {
        if (skip_filler(text) == END) {
            return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                              "row %d has %d %s, but the grid is %d wide", in->row + 1, count,
                              count == 1 ? "cell" : "cells", width);
        }
        const bool wanted = in->grids == 1 || grid == in->legend.takes_right;
        if (wanted && !in->legend.is_cell(peek(text))) {
            return fail_sign(in, text, count == 0);
        }
        if (wanted) {
            put_sign(in, count, text);
        }
    }
    return SB_OK;
}

static sb_status read_row(reader *in, cursor text) {
    for (int grid = 0; grid < in->grids; grid++) {
        SB_TRY(read_signs(in, &text, grid));
    }
    if (is_digit(skip_filler(&text)) ? in->labelled || !in->legend.is_cell(peek(&text))
                                     : in->labelled && !in->legend.is_cell(peek(&text))) {
        skip_label(in, &text, 0);
    }
    if (skip_filler(&text) == END || starts_comment(in, text, INT_MAX) || in->grids > 1) {
        return SB_OK;
    }
    return in->legend.is_cell(peek(&text))
               ? sb_fail_at(in->error, SB_INVALID, text.line, text.column,
                            "row %d has too many cells: the grid is %d wide", in->row + 1,
                            in->rules->width)
               : fail_sign(in, &text, false);
}

/* Each field starts at its first sign. Returns how many, or 0 for too many. */
static int split_fields(cursor line, cursor fields[MOST_FIELDS]) {
    for (int count = 0; count < MOST_FIELDS; advance(&line)) {
        cursor *field = &fields[count++];
        *field = line;
        while (peek(&line) != END && !is_delimiter(peek(&line))) {
            advance(&line);
        }
        field->end = line.at;
        skip_filler(field);
        if (peek(&line) == END) {
            return count;
        }
    }
    return 0;
}

/* Skips it if it holds the row's label, and nothing else. Only a header tells a letter or a zero
 * that is a label from one that is a cell. */
static bool skip_label_field(reader *in, cursor *field, int index) {
    const uint32_t sign = peek(field);
    const bool may_be_label = in->first_field >= 0
                                  ? index < in->first_field
                                  : !in->legend.is_cell(sign) || (is_digit(sign) && sign != '0');
    return may_be_label && skip_label(in, field, 0) && skip_filler(field) == END;
}

/* A row of a table that leaves cells empty. False if the line is not one. */
static bool read_fields(reader *in, cursor line) {
    cursor fields[MOST_FIELDS];
    const int width = in->rules->width;
    const int count = split_fields(line, fields);
    if (count < 2) {
        return false;
    }
    /* A drawn table has a bar before its first field, and perhaps the label outside that. */
    const bool bordered = !strchr(",;\t", *fields[0].end);
    const int label = bordered && count > width + 2 && peek(&fields[0]) == END;
    const bool labelled = count > width + label && skip_label_field(in, &fields[label], label);
    const int first = labelled ? label + 1 : in->first_field >= 0 ? in->first_field : bordered;
    if (count < first + width || count > first + width + 1 ||
        (in->labelled && !labelled)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const sign_counts counts = count_signs(in, fields[i]);
        const bool is_cell = i >= first && i < first + width;
        if (counts.all > is_cell || counts.strangers > 0) {
            return false;
        }
    }
    for (int i = 0; i < width; i++) {
        put_sign(in, i, &fields[first + i]);
    }
    in->labelled = labelled;
    return true;
}

/* Names a field that is no cell, which would otherwise be reported as a short row. */
static sb_status check_fields(const reader *in, cursor line) {
    cursor fields[MOST_FIELDS];
    const int count = split_fields(line, fields);
    for (int i = 0; i < count; i++) {
        const sign_counts counts = count_signs(in, fields[i]);
        const bool is_cell = i >= in->first_field && i < in->first_field + in->rules->width;
        const int size = (int)(fields[i].end - fields[i].at);
        if (is_cell && (counts.all > 1 || counts.strangers > 0) && !counts.garbled) {
            return sb_fail_at(in->error, SB_INVALID, line.line, fields[i].column,
                              "\"%.*s\" is not a cell; %s", size < 40 ? size : 40, fields[i].at,
                              in->legend.advice);
        }
    }
    return SB_OK;
}

/* A title, or a screen's key. */
static bool is_prose(sign_counts counts) {
    return counts.strangers >= 3 && 2 * counts.strangers > counts.all && !counts.garbled;
}

/* A rule or a comment. */
static bool is_decoration(const reader *in, cursor line, sign_counts counts) {
    const int width = in->rules->width;
    const bool lone_hash = skip_filler(&line) == '#' && counts.all == 1 &&
                           (counts.delimiters == 0 || in->takes == NO_EMPTY_CELLS);
    const bool drawn_line =
        counts.all > 0 && counts.rules == counts.all && (counts.strangers > 0 || counts.all > width);
    return drawn_line || (lone_hash && width > 1) || starts_comment(in, line, width);
}

/* A line that is neither decoration nor a header, while rows lack. */
static sb_status read_content(reader *in, cursor line, sign_counts counts) {
    in->drawing->lines[in->row] = line.line;
    const bool labelled = in->labelled;
    if (in->takes >= (counts.all > 0 ? EMPTY_CELLS : EMPTY_ROWS) && in->grids == 1 &&
        read_fields(in, line)) {
        in->empty_rows += counts.all == 0;
        in->row++;
        return SB_OK;
    }
    if (counts.all == 0) {
        return SB_OK;
    }
    const sb_status status = read_row(in, line);
    if (status == SB_OK) {
        in->row++;
        return SB_OK;
    }
    /* Under a table's header, a line of fields is a row however it looks. */
    if (in->first_field >= 0 && counts.delimiters >= in->rules->width - 1) {
        SB_TRY(check_fields(in, line));
    } else if (in->row == 0 && is_prose(counts)) {
        in->labelled = labelled;
        in->table_title = counts.delimiters > 0 && !in->table_title ? line.line : in->table_title;
        return SB_OK;
    }
    return status;
}

static sb_status read_line(reader *in, cursor line) {
    const sign_counts counts = count_signs(in, line);
    const bool full = in->row == in->rules->height;
    if (is_decoration(in, line, counts)) {
        return SB_OK;
    }
    const int labels = count_labels(in, line);
    if (labels > 0 && in->row == in->empty_rows) {
        in->row = in->empty_rows = 0;
        return take_header(in, line, labels);
    }
    if (labels == in->rules->width || (full && (labels > 0 || counts.all == 0 || is_prose(counts)))) {
        return SB_OK;
    }
    return full ? sb_fail_at(in->error, SB_INVALID, line.line, 1,
                             "too many rows: the grid is %d high", in->rules->height)
                : read_content(in, line, counts);
}

static sb_status read_lines(reader *in, const char *text, size_t size) {
    long line_count = 0;
    for (size_t at = 0; at < size;) {
        const char *end = memchr(text + at, '\n', size - at);
        const cursor line = {text + at, end ? end : text + size, ++line_count, 1};
        at = (size_t)(line.end - text) + 1;
        SB_TRY(read_line(in, line));
    }
    return in->row == in->rules->height
               ? SB_OK
               : sb_fail_at(in->error, SB_INVALID, line_count + 1, 1,
                            "the board has %d %s, but the grid is %d high", in->row,
                            in->row == 1 ? "row" : "rows", in->rules->height);
}

sb_status sb_drawing_read(const char *text, size_t size, const sb_ruleset *rules, sb_legend legend,
                          sb_drawing *drawing, sb_error *error) {
    if (size > SB_MAX_BOARD_BYTES) {
        return sb_fail(error, SB_LIMIT, "a board file may hold at most 1 MiB");
    }
    *drawing = (sb_drawing){0};
    reader in;
    sb_status status = SB_INVALID;
    for (int takes = NO_EMPTY_CELLS; takes <= EMPTY_ROWS && status != SB_OK; takes++) {
        in = (reader){.rules = rules,
                      .legend = legend,
                      .takes = (emptiness)takes,
                      .drawing = drawing,
                      .error = error,
                      .grids = 1,
                      .first_field = -1};
        status = read_lines(&in, text, size);
    }
    return status != SB_OK && in.row == 0 && in.table_title > 0
               ? sb_fail_at(error, SB_INVALID, in.table_title, 1,
                            "this header does not name the grid's %d columns; a board has a line "
                            "for each row and a field for each cell",
                            rules->width)
               : status;
}
