#include "formats/board/drawing.h"

#include "base/error.h"
#include "base/utf8.h"
#include "formats/board/signs.h"
#include "rules/letters.h"

#include <limits.h>
#include <string.h>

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
    int empty_rows;   /* a header after nothing else starts the board afresh */
    int grids;        /* side by side */
    int first_field;  /* where the header has the first column; -1 with no header in fields */
    int first_number; /* of the first row's label */
    bool labelled;
    long table_title; /* the line of a title that has commas, or 0 */
} reader;

/* "#" is also a cell, so it starts a comment only if words follow, and before a row's worth of
 * cells does. A row with one slip in it is still a row. */
static bool starts_comment(const reader *in, sb_sign_cursor text, int width) {
    if (sb_peek_sign(&text) != '#') {
        return text.end - text.at >= 2 && memcmp(text.at, "//", 2) == 0;
    }
    const sb_sign_counts counts = sb_count_signs(text, in->legend.is_cell);
    return (counts.leading_cells < width || counts.leading_cells == 1) && counts.strangers >= 2 &&
           counts.strangers > counts.unknowns;
}

/* How many columns the line labels, with a letter or a number each; 0 if it is no header. */
static int count_labels(const reader *in, sb_sign_cursor text) {
    const bool numbered = sb_is_digit_sign(sb_skip_filler(&text));
    const bool from_a = sb_is_among_signs(sb_capital(sb_peek_sign(&text)), U"AА");
    const int first = sb_take_digits(&(sb_sign_cursor){text.at, text.end, 0, 0});
    int count = 0;
    int cells = 0;
    for (; sb_skip_filler(&text) != SB_NO_SIGN; count++) {
        const uint32_t sign = sb_peek_sign(&text);
        if (numbered ? sb_take_digits(&text) != first + count || first > 1
                     : sign == SB_BROKEN_SIGN || !sb_is_any_letter(sign)) {
            return 0;
        }
        if (!numbered) {
            cells += in->legend.is_cell(sign);
            sb_skip_sign(&text);
            const bool apart = sb_is_filler(sb_peek_sign(&text));
            /* Letters with no gaps are a word, unless they are the alphabet, which may skip one. */
            if (!apart && sb_peek_sign(&text) != SB_NO_SIGN &&
                sb_capital(sb_peek_sign(&text)) - sb_capital(sign) - 1 > 1) {
                return 0;
            }
        }
    }
    return 2 * cells > count || (count < 3 && !from_a) ? 0 : count;
}

static sb_status take_header(reader *in, sb_sign_cursor line, int labels) {
    const int width = in->rules->width;
    if (labels != width && labels != 2 * width) {
        return sb_fail_at(in->error, SB_INVALID, line.line, 1,
                          "the header names %d column%s, but the grid is %d wide; give the board's "
                          "size with --set grid=COLUMNSxROWS",
                          labels, labels == 1 ? "" : "s", width);
    }
    in->grids = labels / width;
    in->first_field =
        sb_count_signs(line, in->legend.is_cell).delimiters > 0 ? sb_count_empty_fields(line) : -1;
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
static bool skip_label(reader *in, sb_sign_cursor *text, int cells) {
    const uint32_t sign = sb_skip_filler(text);
    sb_sign_cursor after = *text;
    int number = sb_take_digits(&after);
    if (number >= 10 && number != in->row + 1 &&
        !(is_row_number(in, number) && sb_is_filler(sb_peek_sign(&after)))) {
        /* Zeros may follow at once, as water. */
        after = *text;
        number = 0;
        do {
            number = 10 * number + (int)(sb_peek_sign(&after) - '0');
            sb_skip_sign(&after);
        } while (number > 0 && number < 10 && number != in->row + 1);
        number = number == in->row + 1 && sb_peek_sign(&after) == '0' ? number : INT_MAX;
    } else if (number == SB_NO_DIGITS && sign < SB_NO_SIGN && sb_is_any_letter(sign)) {
        sb_skip_sign(&after);
        after = sb_is_filler(sb_peek_sign(&after)) || sb_peek_sign(&after) == SB_NO_SIGN ? after
                                                                                         : *text;
    }
    const sb_sign_counts rest = sb_count_signs(after, in->legend.is_cell);
    if (after.at == text->at || (number != SB_NO_DIGITS && !is_row_number(in, number)) ||
        (in->legend.is_cell(sign) && rest.leading_cells - rest.ends_in_hash < cells)) {
        return false;
    }
    in->first_number = in->row == 0 ? number : in->first_number;
    *text = after;
    return true;
}

static sb_status fail_sign(const reader *in, const sb_sign_cursor *text, bool starts_row) {
    const uint32_t sign = sb_peek_sign(text);
    if (sign == SB_BROKEN_SIGN || sb_is_control(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "the byte 0x%02X does not belong in a board, which must be UTF-8 text",
                          (unsigned char)*text->at);
    }
    if (starts_row && sb_is_digit_sign(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "this is row %d, but it has another number", in->row + 1);
    }
    sb_sign_cursor next = *text;
    sb_skip_sign(&next);
    return sb_fail_at(in->error, SB_INVALID, text->line, text->column, "\"%.*s\" is not a cell; %s",
                      (int)(next.at - text->at), text->at, in->legend.advice);
}

static void put_sign(const reader *in, int column, const sb_sign_cursor *text) {
    const sb_cell cell = sb_cell_at(column, in->row);
    in->drawing->signs[cell] = sb_peek_sign(text) == SB_NO_SIGN ? '.' : sb_peek_sign(text);
    in->drawing->columns[cell] = text->column;
}

static sb_status read_signs(reader *in, sb_sign_cursor *text, int grid) {
    const int width = in->rules->width;
    in->labelled |= skip_label(in, text, width * (in->grids - grid));
    for (int count = 0; count < width; count++, sb_skip_sign(text)) {
        if (sb_skip_filler(text) == SB_NO_SIGN) {
            return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                              "row %d has %d %s, but the grid is %d wide", in->row + 1, count,
                              count == 1 ? "cell" : "cells", width);
        }
        const bool wanted = in->grids == 1 || grid == in->legend.takes_right;
        if (wanted && !in->legend.is_cell(sb_peek_sign(text))) {
            return fail_sign(in, text, count == 0);
        }
        if (wanted) {
            put_sign(in, count, text);
        }
    }
    return SB_OK;
}

static sb_status read_row(reader *in, sb_sign_cursor text) {
    for (int grid = 0; grid < in->grids; grid++) {
        SB_TRY(read_signs(in, &text, grid));
    }
    if (sb_is_digit_sign(sb_skip_filler(&text))
            ? in->labelled || !in->legend.is_cell(sb_peek_sign(&text))
            : in->labelled && !in->legend.is_cell(sb_peek_sign(&text))) {
        skip_label(in, &text, 0);
    }
    if (sb_skip_filler(&text) == SB_NO_SIGN || starts_comment(in, text, INT_MAX) || in->grids > 1) {
        return SB_OK;
    }
    return in->legend.is_cell(sb_peek_sign(&text))
               ? sb_fail_at(in->error, SB_INVALID, text.line, text.column,
                            "row %d has too many cells: the grid is %d wide", in->row + 1,
                            in->rules->width)
               : fail_sign(in, &text, false);
}

/* Skips it if it holds the row's label, and nothing else. Only a header tells a letter or a zero
 * that is a label from one that is a cell. */
static bool skip_label_field(reader *in, sb_sign_cursor *field, int index) {
    const uint32_t sign = sb_peek_sign(field);
    const bool may_be_label =
        in->first_field >= 0 ? index < in->first_field
                             : !in->legend.is_cell(sign) || (sb_is_digit_sign(sign) && sign != '0');
    return may_be_label && skip_label(in, field, 0) && sb_skip_filler(field) == SB_NO_SIGN;
}

/* A row of a table that leaves cells empty. False if the line is not one. */
static bool read_fields(reader *in, sb_sign_cursor line) {
    sb_sign_cursor fields[SB_MAX_FIELDS];
    const int width = in->rules->width;
    const int count = sb_split_fields(line, fields);
    if (count < 2) {
        return false;
    }
    /* A drawn table has a bar before its first field, and perhaps the label outside that. */
    const bool bordered = !strchr(",;\t", *fields[0].end);
    const int label = bordered && count > width + 2 && sb_peek_sign(&fields[0]) == SB_NO_SIGN;
    const bool labelled = count > width + label && skip_label_field(in, &fields[label], label);
    const int first = labelled ? label + 1 : in->first_field >= 0 ? in->first_field : bordered;
    if (count < first + width || count > first + width + 1 || (in->labelled && !labelled)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const sb_sign_counts counts = sb_count_signs(fields[i], in->legend.is_cell);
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
static sb_status check_fields(const reader *in, sb_sign_cursor line) {
    sb_sign_cursor fields[SB_MAX_FIELDS];
    const int count = sb_split_fields(line, fields);
    for (int i = 0; i < count; i++) {
        const sb_sign_counts counts = sb_count_signs(fields[i], in->legend.is_cell);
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
static bool is_prose(sb_sign_counts counts) {
    return counts.strangers >= 3 && 2 * counts.strangers > counts.all && !counts.garbled;
}

/* A rule or a comment. */
static bool is_decoration(const reader *in, sb_sign_cursor line, sb_sign_counts counts) {
    const int width = in->rules->width;
    const bool lone_hash = sb_skip_filler(&line) == '#' && counts.all == 1 &&
                           (counts.delimiters == 0 || in->takes == NO_EMPTY_CELLS);
    const bool drawn_line = counts.all > 0 && counts.rules == counts.all &&
                            (counts.strangers > 0 || counts.all > width);
    return drawn_line || (lone_hash && width > 1) || starts_comment(in, line, width);
}

/* A line that is neither decoration nor a header, while rows lack. */
static sb_status read_content(reader *in, sb_sign_cursor line, sb_sign_counts counts) {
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

static sb_status read_line(reader *in, sb_sign_cursor line) {
    const sb_sign_counts counts = sb_count_signs(line, in->legend.is_cell);
    const bool full = in->row == in->rules->height;
    if (is_decoration(in, line, counts)) {
        return SB_OK;
    }
    const int labels = count_labels(in, line);
    if (labels > 0 && in->row == in->empty_rows) {
        in->row = in->empty_rows = 0;
        return take_header(in, line, labels);
    }
    if (labels == in->rules->width ||
        (full && (labels > 0 || counts.all == 0 || is_prose(counts)))) {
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
        const sb_sign_cursor line = {text + at, end ? end : text + size, ++line_count, 1};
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
