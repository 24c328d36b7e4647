#include "formats/drawing.h"

#include "base/error.h"
#include "base/utf8.h"
#include "rules/names.h"

#include <limits.h>
#include <string.h>

/* ---- The signs of one line ---- */

enum {
    NO_SIGN = 0x110000, /* the line has ended */
    BROKEN_SIGN,        /* not UTF-8 */
    NO_DIGITS = -1,
    MAX_FIELDS = 2 * SB_MAX_SIDE
};

/* What is left of a line. */
typedef struct sign_cursor {
    const char *at;
    const char *end;
    long line;
    int column;
} sign_cursor;

/* The signs of a line, from some place on. */
typedef struct sign_counts {
    int all;
    int leading_cells;
    bool ends_in_hash; /* those do, and words follow: it starts a comment */
    int strangers;     /* that are no cell */
    int unknowns;      /* dots after the first stranger */
    int rules;         /* of a drawn line */
    int delimiters;
    bool garbled;
} sign_counts;

static bool is_digit_sign(uint32_t sign) {
    return sign >= '0' && sign <= '9';
}

bool sb_is_among_signs(uint32_t sign, const uint32_t *signs) {
    while (*signs && *signs != sign) {
        signs++;
    }
    return *signs != 0;
}

static uint32_t peek_sign(const sign_cursor *text) {
    uint32_t sign = 0;
    if (text->at == text->end) {
        return NO_SIGN;
    }
    return sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign) > 0 ? sign : BROKEN_SIGN;
}

static void skip_sign(sign_cursor *text) {
    uint32_t sign = 0;
    const size_t size = sb_utf8_decode(text->at, (size_t)(text->end - text->at), &sign);
    text->at += size > 0 ? size : 1;
    text->column++;
}

static bool is_delimiter(uint32_t sign) {
    return sb_is_among_signs(sign, U",;\t|│┃║");
}

/* Spaces, what a spreadsheet or a program puts between fields, and the lines of a drawn table. */
static bool is_filler(uint32_t sign) {
    return sb_is_among_signs(sign, U" \t\r,;:\"'[]|\u00A0\uFEFF") || (sign >= U'─' && sign <= U'╿');
}

/* Returns the sign after the filler. */
static uint32_t skip_filler(sign_cursor *text) {
    while (is_filler(peek_sign(text))) {
        skip_sign(text);
    }
    return peek_sign(text);
}

/* The number that up to three of them spell, or NO_DIGITS. */
static int take_digits(sign_cursor *text) {
    int number = is_digit_sign(peek_sign(text)) ? 0 : NO_DIGITS;
    for (; is_digit_sign(peek_sign(text)) && number < 100; skip_sign(text)) {
        number = 10 * number + (int)(peek_sign(text) - '0');
    }
    return number;
}

static sign_counts count_signs(sign_cursor text, bool (*is_cell)(uint32_t sign)) {
    sign_counts counts = {0};
    uint32_t last_leading = 0;
    for (uint32_t sign; (sign = peek_sign(&text)) != NO_SIGN; skip_sign(&text)) {
        counts.delimiters += is_delimiter(sign);
        if (!is_filler(sign)) {
            counts.all++;
            counts.garbled |= sign == BROKEN_SIGN || sb_is_control(sign);
            counts.strangers += !is_cell(sign);
            counts.leading_cells += counts.strangers == 0;
            last_leading = counts.strangers == 0 ? sign : last_leading;
            counts.unknowns += counts.strangers > 0 && sb_is_among_signs(sign, U".?_·∙");
            counts.rules += sb_is_among_signs(sign, U"+-=");
        }
    }
    counts.ends_in_hash = last_leading == '#' && counts.strangers > 0;
    return counts;
}

/* Those before the first sign. */
static int count_empty_fields(sign_cursor line) {
    int count = 0;
    for (; is_filler(peek_sign(&line)); skip_sign(&line)) {
        count += is_delimiter(peek_sign(&line));
    }
    return count;
}

/* Each field starts at its first sign. Returns how many, or 0 for too many. */
static int split_fields(sign_cursor line, sign_cursor fields[MAX_FIELDS]) {
    for (int count = 0; count < MAX_FIELDS; skip_sign(&line)) {
        sign_cursor *field = &fields[count++];
        *field = line;
        while (peek_sign(&line) != NO_SIGN && !is_delimiter(peek_sign(&line))) {
            skip_sign(&line);
        }
        field->end = line.at;
        skip_filler(field);
        if (peek_sign(&line) == NO_SIGN) {
            return count;
        }
    }
    return 0;
}

/* ---- Rows ---- */

/* Spreadsheets also save blank lines and spare columns as empty fields, so those are taken for
 * cells only as far as the board needs them. So are blanks under a header's labels. */
typedef enum emptiness { NO_EMPTY_CELLS, BLANK_CELLS, EMPTY_CELLS, EMPTY_ROWS } emptiness;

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
    int label_columns[2 * SB_MAX_SIDE + 1]; /* where the header has each label */
    bool labelled;
    long table_title; /* the line of a title that has commas, or 0 */
} reader;

static bool is_cell(const reader *in, uint32_t sign) {
    return in->legend.is_cell(sign) ||
           (in->legend.letters && sign < NO_SIGN && sb_is_any_letter(sign));
}

/* "#" is also a cell, so it starts a comment only if words follow, and before a row's worth of
 * cells does. A row with one slip in it is still a row. */
static bool starts_comment(const reader *in, sign_cursor text, int width) {
    if (peek_sign(&text) != '#') {
        return text.end - text.at >= 2 &&
               (memcmp(text.at, "//", 2) == 0 || memcmp(text.at, "``", 2) == 0);
    }
    const sign_counts counts = count_signs(text, in->legend.is_cell);
    return (counts.leading_cells < width || counts.leading_cells == 1) && counts.strangers >= 2 &&
           counts.strangers > counts.unknowns;
}

/* How many columns the line labels, with a letter or a number each; 0 if it is no header. */
static int count_labels(const reader *in, sign_cursor text, int columns[2 * SB_MAX_SIDE + 1]) {
    const bool numbered = is_digit_sign(skip_filler(&text));
    const bool from_a = sb_is_among_signs(sb_capital(peek_sign(&text)), U"AА");
    const int first = take_digits(&(sign_cursor){text.at, text.end, 0, 0});
    int count = 0;
    int cells = 0;
    for (uint32_t sign = 0; skip_filler(&text) != NO_SIGN; count++) {
        const bool repeats = sign == peek_sign(&text);
        sign = peek_sign(&text);
        columns[count < 2 * SB_MAX_SIDE ? count : 2 * SB_MAX_SIDE] = text.column;
        if (numbered ? take_digits(&text) != first + count || first > 1
                     : sign == BROKEN_SIGN || !sb_is_any_letter(sign) || repeats) {
            return 0;
        }
        if (!numbered) {
            cells += in->legend.is_cell(sign);
            skip_sign(&text);
            const bool apart = is_filler(peek_sign(&text));
            /* Letters with no gaps are a word, unless they are the alphabet, which may skip one. */
            if (!apart && peek_sign(&text) != NO_SIGN &&
                sb_capital(peek_sign(&text)) - sb_capital(sign) - 1 > 1) {
                return 0;
            }
        }
    }
    return 2 * cells > count || (count < 3 && !from_a) ? 0 : count;
}

static sb_status take_header(reader *in, sign_cursor line, int labels) {
    const int width = in->rules->width;
    if (labels != width && labels != 2 * width) {
        return sb_fail_at(in->error, SB_INVALID, line.line, 1,
                          "the header names %d column%s, but the grid is %d wide; give the board's "
                          "size with --set grid=COLUMNSxROWS",
                          labels, labels == 1 ? "" : "s", width);
    }
    in->grids = labels / width;
    in->first_field =
        count_signs(line, in->legend.is_cell).delimiters > 0 ? count_empty_fields(line) : -1;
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
static bool skip_label(reader *in, sign_cursor *text, int cells) {
    const uint32_t sign = skip_filler(text);
    sign_cursor after = *text;
    int number = take_digits(&after);
    if (number >= 10 && number != in->row + 1 &&
        !(is_row_number(in, number) && is_filler(peek_sign(&after)))) {
        /* Zeros may follow at once, as water. */
        after = *text;
        number = 0;
        do {
            number = 10 * number + (int)(peek_sign(&after) - '0');
            skip_sign(&after);
        } while (number > 0 && number < 10 && number != in->row + 1);
        number = number == in->row + 1 && peek_sign(&after) == '0' ? number : INT_MAX;
    } else if (number == NO_DIGITS && sign < NO_SIGN && sb_is_any_letter(sign)) {
        skip_sign(&after);
        after = is_filler(peek_sign(&after)) || peek_sign(&after) == NO_SIGN ? after : *text;
    }
    const sign_counts rest = count_signs(after, in->legend.is_cell);
    if (after.at == text->at || (number != NO_DIGITS && !is_row_number(in, number)) ||
        (is_cell(in, sign) &&
         (in->legend.letters ? rest.all : rest.leading_cells - rest.ends_in_hash) < cells)) {
        return false;
    }
    in->first_number = in->row == 0 ? number : in->first_number;
    *text = after;
    return true;
}

static sb_status fail_sign(const reader *in, const sign_cursor *text, bool starts_row) {
    const uint32_t sign = peek_sign(text);
    if (sign == BROKEN_SIGN || sb_is_control(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "the byte 0x%02X does not belong in a board, which must be UTF-8 text",
                          (unsigned char)*text->at);
    }
    if (starts_row && is_digit_sign(sign)) {
        return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                          "this is row %d, but it has another number", in->row + 1);
    }
    sign_cursor next = *text;
    skip_sign(&next);
    return sb_fail_at(in->error, SB_INVALID, text->line, text->column, "\"%.*s\" is not a cell; %s",
                      (int)(next.at - text->at), text->at, in->legend.advice);
}

static void put_sign(const reader *in, int column, const sign_cursor *text) {
    const sb_cell cell = sb_cell_at(column, in->row);
    in->drawing->signs[cell] = peek_sign(text) == NO_SIGN ? ' ' : peek_sign(text);
    in->drawing->columns[cell] = text->column;
}

/* Whoever draws water as a dot or a wave does not leave it blank too. */
static bool has_background(sign_cursor line) {
    while (skip_filler(&line) != NO_SIGN && !sb_is_among_signs(peek_sign(&line), U".·∙•_?~")) {
        skip_sign(&line);
    }
    return peek_sign(&line) != NO_SIGN;
}

static sb_status read_signs(reader *in, sign_cursor *text, int grid) {
    const int width = in->rules->width;
    const bool has_blanks = !has_background(*text);
    in->labelled |= skip_label(in, text, width * (in->grids - grid));
    for (int count = 0; count < width; count++, skip_sign(text)) {
        if (skip_filler(text) == NO_SIGN) {
            return sb_fail_at(in->error, SB_INVALID, text->line, text->column,
                              "row %d has %d %s, but the grid is %d wide%s", in->row + 1, count,
                              count == 1 ? "cell" : "cells", width,
                              has_blanks ? in->legend.on_blanks : "");
        }
        const bool wanted = in->grids == 1 || grid == in->legend.takes_right;
        if (wanted && !is_cell(in, peek_sign(text))) {
            return fail_sign(in, text, count == 0);
        }
        if (wanted) {
            put_sign(in, count, text);
        }
    }
    return SB_OK;
}

static sb_status read_row(reader *in, sign_cursor text) {
    for (int grid = 0; grid < in->grids; grid++) {
        SB_TRY(read_signs(in, &text, grid));
    }
    if (is_digit_sign(skip_filler(&text)) ? in->labelled || !in->legend.is_cell(peek_sign(&text))
                                          : in->labelled && !in->legend.is_cell(peek_sign(&text))) {
        skip_label(in, &text, 0);
    }
    if (skip_filler(&text) == NO_SIGN || starts_comment(in, text, INT_MAX) || in->grids > 1) {
        return SB_OK;
    }
    return in->legend.is_cell(peek_sign(&text))
               ? sb_fail_at(in->error, SB_INVALID, text.line, text.column,
                            "row %d has too many cells: the grid is %d wide", in->row + 1,
                            in->rules->width)
               : fail_sign(in, &text, false);
}

/* Skips it if it holds the row's label, and nothing else. Only a header tells a letter or a zero
 * that is a label from one that is a cell. */
static bool skip_label_field(reader *in, sign_cursor *field, int index) {
    const uint32_t sign = peek_sign(field);
    const bool may_be_label =
        in->first_field >= 0 ? index < in->first_field
                             : !in->legend.is_cell(sign) || (is_digit_sign(sign) && sign != '0');
    return may_be_label && skip_label(in, field, 0) && skip_filler(field) == NO_SIGN;
}

/* A row of a table that leaves cells empty. False if the line is not one. */
static bool read_fields(reader *in, sign_cursor line) {
    sign_cursor fields[MAX_FIELDS];
    const int width = in->rules->width;
    const int count = split_fields(line, fields);
    if (count < 2) {
        return false;
    }
    /* A drawn table has a bar before its first field, and perhaps the label outside that. */
    const bool bordered = !strchr(",;\t", *fields[0].end);
    const int label = bordered && count > width + 2 && peek_sign(&fields[0]) == NO_SIGN;
    const bool labelled = count > width + label && skip_label_field(in, &fields[label], label);
    const int first = labelled ? label + 1 : in->first_field >= 0 ? in->first_field : bordered;
    if (count < first + width || count > first + width + 1 || (in->labelled && !labelled)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const sign_counts counts = count_signs(fields[i], in->legend.is_cell);
        const bool on_grid = i >= first && i < first + width;
        if (counts.all > on_grid || (counts.all > 0 && !is_cell(in, peek_sign(&fields[i])))) {
            return false;
        }
    }
    for (int i = 0; i < width; i++) {
        put_sign(in, i, &fields[first + i]);
    }
    in->labelled = labelled;
    return true;
}

/* A row that has each sign under its column's label, and blanks for the rest. */
static bool read_under_labels(reader *in, sign_cursor line) {
    if (in->label_columns[0] == 0 || in->first_field >= 0 || has_background(line)) {
        return false;
    }
    sign_cursor label = line;
    while (peek_sign(&line) != NO_SIGN && line.column < in->label_columns[0]) {
        skip_sign(&line);
    }
    label.end = line.at;
    skip_label(in, &label, 0);
    for (int i = 0; i < in->rules->width; i++) {
        const bool drawn = skip_filler(&line) != NO_SIGN && line.column == in->label_columns[i];
        put_sign(in, i, drawn ? &line : &(sign_cursor){.column = in->label_columns[i]});
        if (drawn && is_cell(in, peek_sign(&line))) {
            skip_sign(&line);
        }
    }
    return skip_filler(&label) == NO_SIGN && skip_filler(&line) == NO_SIGN;
}

/* Names a field that is no cell, which would otherwise be reported as a short row. */
static sb_status check_fields(const reader *in, sign_cursor line) {
    sign_cursor fields[MAX_FIELDS];
    const int count = split_fields(line, fields);
    for (int i = 0; i < count; i++) {
        const sign_counts counts = count_signs(fields[i], in->legend.is_cell);
        const bool on_grid = i >= in->first_field && i < in->first_field + in->rules->width;
        const int size = (int)(fields[i].end - fields[i].at);
        if (on_grid && (counts.all > 1 || counts.strangers > 0) && !counts.garbled) {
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
static bool is_decoration(const reader *in, sign_cursor line, sign_counts counts) {
    const int width = in->rules->width;
    const bool lone_hash = skip_filler(&line) == '#' && counts.all == 1 &&
                           (counts.delimiters == 0 || in->takes < EMPTY_CELLS);
    const bool drawn_line = counts.all > 0 && counts.rules == counts.all &&
                            (counts.strangers > 0 || counts.all > width);
    return drawn_line || (lone_hash && width > 1) || starts_comment(in, line, width);
}

/* A line that is neither decoration nor a header, while rows lack. */
static sb_status read_content(reader *in, sign_cursor line, sign_counts counts) {
    in->drawing->lines[in->row] = line.line;
    const bool labelled = in->labelled;
    if (in->takes >= (counts.all > 0 ? BLANK_CELLS : EMPTY_ROWS) && in->grids == 1 &&
        (read_under_labels(in, line) || (in->takes > BLANK_CELLS && read_fields(in, line)))) {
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

static sb_status read_line(reader *in, sign_cursor line) {
    const sign_counts counts = count_signs(line, in->legend.is_cell);
    const bool full = in->row == in->rules->height;
    if (is_decoration(in, line, counts)) {
        return SB_OK;
    }
    int columns[SB_COUNT_OF(in->label_columns)];
    const int labels = count_labels(in, line, columns);
    if (labels > 0 && in->row == in->empty_rows) {
        in->row = in->empty_rows = 0;
        memcpy(in->label_columns, columns, sizeof columns);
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
        const sign_cursor line = {text + at, end ? end : text + size, ++line_count, 1};
        at = (size_t)(line.end - text) + 1;
        SB_TRY(read_line(in, line));
    }
    return in->row == in->rules->height
               ? SB_OK
               : sb_fail_at(in->error, SB_INVALID, line_count + 1, 1,
                            "the board has %d %s, but the grid is %d high", in->row,
                            in->row == 1 ? "row" : "rows", in->rules->height);
}

/* A grid as a program prints it: in brackets, however they are spread over lines, or all its cells
 * on one line. False if the text is neither. */
static bool read_as_data(reader *in, const char *text, size_t size) {
    const int width = in->rules->width;
    const int cells = width * in->rules->height;
    const bool bracketed = memchr(text, '[', size);
    int count = 0;
    int depth = 0;
    for (sign_cursor at = {text, text + size, 1, 1}; at.at < at.end; skip_sign(&at)) {
        const uint32_t sign = peek_sign(&at);
        const bool is_blank_text = (sign == '"' || sign == '\'') && at.end - at.at > 2 &&
                                   strchr("[, ", at.at[-(at.at > text)]) &&
                                   at.at[1 + (at.at[1] == ' ')] == *at.at;
        depth += (sign == '[') - (sign == ']');
        if ((bracketed ? sign == ']' : sign == '/') && count % width != 0) {
            return false;
        }
        if (sign == '\n') {
            at.line++;
            at.column = 0;
        } else if ((depth > 0 || !bracketed) &&
                   (is_blank_text || (!is_filler(sign) && sign != '/'))) {
            if (count == cells || (!is_blank_text && !is_cell(in, sign)) ||
                (!bracketed && count > 0 && at.line != in->drawing->lines[0])) {
                return false;
            }
            in->row = count / width;
            in->drawing->lines[in->row] = at.line;
            put_sign(in, count++ % width,
                     is_blank_text ? &(sign_cursor){.column = at.column} : &at);
        }
    }
    return count == cells;
}

sb_status sb_drawing_read(const char *text, size_t size, const sb_ruleset *rules, sb_legend legend,
                          sb_drawing *drawing, sb_error *error) {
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
    drawing->rows_read = in.row;
    if (status != SB_OK && read_as_data(&in, text, size)) {
        return SB_OK;
    }
    return status != SB_OK && drawing->rows_read == 0 && in.table_title > 0
               ? sb_fail_at(error, SB_INVALID, in.table_title, 1,
                            "this header does not name the grid's %d columns; a board has a line "
                            "for each row and a field for each cell",
                            rules->width)
               : status;
}

/* ---- A board: what is known of each cell ---- */

/* By sb_mark, the usual one first. Those that look Latin again are Cyrillic. */
static const uint32_t *const signs[SB_MARK_COUNT] = {
    [SB_MARK_UNKNOWN] = U".?_·∙• ", [SB_MARK_MISS] = U"oO0~○оО", [SB_MARK_HIT] = U"xX×хХ",
    [SB_MARK_SUNK] = U"#",          [SB_MARK_MINE] = U"*",       [SB_MARK_REVEALED] = U"rR!",
    [SB_MARK_SHOT] = U"%",          [SB_MARK_ISLAND] = U"^▲"};

char sb_board_file_sign(sb_mark mark) {
    const uint32_t *known = signs[mark == SB_MARK_WATER ? SB_MARK_MISS : mark];
    return (char)(known ? known[0] : '.');
}

/* SB_MARK_COUNT if it has none. */
static int mark_of(uint32_t sign) {
    int mark = 0;
    while (mark < SB_MARK_COUNT && !(signs[mark] && sb_is_among_signs(sign, signs[mark]))) {
        mark++;
    }
    return mark;
}

static bool is_mark(uint32_t sign) {
    return mark_of(sign) < SB_MARK_COUNT;
}

static const char *misfit(const sb_ruleset *rules, sb_cell cell, int mark) {
    if (mark == SB_MARK_ISLAND && !sb_cells_has(&rules->islands, cell)) {
        return "is drawn as an island, but the variant has none there";
    }
    return mark == SB_MARK_SHOT && !rules->totals
               ? "is drawn as one of a volley's totals, but the variant has no 'totals'"
               : NULL;
}

/* A dot is an unknown cell, unless the board has another sign for those: then it is water, as on
 * paper. Where that leaves its meaning open, the board is refused. */
static sb_status settle_dots(const sb_ruleset *rules, sb_drawing *drawing, sb_error *error) {
    static const uint32_t dots[] = U".·∙•";
    sb_cell dot = SB_NO_CELL;
    bool two_dots = false;
    bool has_water = false;
    uint32_t other = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const uint32_t sign = drawing->signs[cell];
        has_water |= mark_of(sign) == SB_MARK_MISS;
        if (sb_is_among_signs(sign, dots)) {
            dot = dot == SB_NO_CELL ? cell : dot;
            two_dots |= sign != drawing->signs[dot];
        } else if (mark_of(sign) == SB_MARK_UNKNOWN && other != '?') {
            other = sign;
        }
    }
    if (dot != SB_NO_CELL && (has_water ? other == '?' : two_dots && !other)) {
        return sb_fail_at(error, SB_INVALID, drawing->lines[sb_cell_row(dot)],
                          drawing->columns[dot],
                          "this dot may be water or unknown, as the board has other signs for "
                          "those; write o for water, and one sign for all unknown cells");
    }
    for (sb_cell cell = 0; other && !has_water && cell < SB_CELL_SLOTS; cell++) {
        drawing->signs[cell] =
            sb_is_among_signs(drawing->signs[cell], dots) ? 'o' : drawing->signs[cell];
    }
    return SB_OK;
}

sb_status sb_board_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_board_file *file, sb_error *error) {
    const sb_legend legend = {.is_cell = is_mark,
                              .advice =
                                  "use . unknown, o water, x hit, # sunk, * mine or r revealed",
                              .on_blanks = "; blanks are no cells, so write . for an unknown one",
                              .takes_right = true};
    sb_drawing *drawing = &file->drawing;
    memset(file->marks, SB_MARK_UNKNOWN, sizeof file->marks);
    SB_TRY(sb_drawing_read(text, size, rules, legend, drawing, error));
    SB_TRY(settle_dots(rules, drawing, error));
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int mark = mark_of(drawing->signs[cell]);
        const char *fault = misfit(rules, cell, mark);
        if (fault) {
            return sb_fail_at(error, SB_INVALID, drawing->lines[sb_cell_row(cell)],
                              drawing->columns[cell], "%s %s", sb_cell_name(cell).text, fault);
        }
        const bool island = sb_cells_has(&rules->islands, cell) && mark <= SB_MARK_MISS;
        file->marks[cell] = (uint8_t)(island ? SB_MARK_ISLAND : mark);
    }
    return SB_OK;
}
