#include "formats/drawing.h"

#include "base/error.h"
#include "base/utf8.h"
#include "rules/names.h"

#include <limits.h>
#include <string.h>

/* ---- A line, as its signs ---- */

enum {
    BROKEN_SIGN = 0x110000, /* a control character, or no UTF-8 */
    NO_DIGITS = -1,
    MOST_SIGNS = 8 * SB_MAX_SIDE /* more than any row has */
};

typedef struct sign {
    uint32_t value; /* 0 for the line's end */
    int column;
    int field; /* how many delimiters come before it */
    int size;
    const char *text;
} sign;

typedef struct line {
    long number;
    int count;
    int delimiters;
    bool barred; /* the first of those is a drawn table's bar */
    sign signs[MOST_SIGNS + 1];
} line;

bool sb_is_among_signs(uint32_t value, const uint32_t *signs) {
    while (*signs && *signs != value) {
        signs++;
    }
    return *signs != 0;
}

/* Spaces, what a spreadsheet or a program puts between fields, and the lines of a drawn table. */
static bool is_filler(uint32_t value) {
    return sb_is_among_signs(value, U" \t\r\n,;:\"'[]|\u00A0\uFEFF") ||
           (value >= U'─' && value <= U'╿');
}

/* Moves on to the next character, from {.text = start}. */
static bool step(sign *at, const char *end) {
    at->text += at->size;
    at->column++;
    at->size = (int)sb_utf8_decode(at->text, (size_t)(end - at->text), &at->value);
    if (at->size == 0 || (sb_is_control(at->value) && !is_filler(at->value))) {
        at->value = at->text < end ? BROKEN_SIGN : 0;
        at->size += at->size == 0;
    }
    return at->value != 0;
}

static void split_line(const char *text, const char *end, line *out) {
    sign at = {.text = text};
    for (out->count = 0; step(&at, end);) {
        if (sb_is_among_signs(at.value, U",;\t|│┃║")) {
            out->barred = at.field++ == 0 ? at.value >= '|' : out->barred;
        } else if (!is_filler(at.value) && out->count < MOST_SIGNS) {
            out->signs[out->count++] = at;
        }
    }
    out->delimiters = at.field++;
    out->signs[out->count] = at;
}

/* The next sign follows with no gap. */
static bool is_joined(const sign *at) {
    return at[1].value && at[1].column == at->column + 1;
}

static bool is_digit(uint32_t value) {
    return value >= '0' && value <= '9';
}

/* The number that up to three digits spell, or NO_DIGITS. It stops early at `enough`. */
static int take_digits(const sign **at, int enough) {
    int number = is_digit((*at)->value) ? 0 : NO_DIGITS;
    for (bool more = true; more && is_digit((*at)->value); ++*at) {
        number = 10 * number + (int)((*at)->value - '0');
        more = is_joined(*at) && number < 100 && number != enough;
    }
    return number;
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
    int label_columns[MOST_SIGNS]; /* where the header has each label */
    bool labelled;
    long table_title; /* the line of a title that has commas, or 0 */
    line line;
} reader;

#define fail_sign(in, at, ...)                                                                     \
    sb_fail_at((in)->error, SB_INVALID, (in)->line.number, (at)->column, __VA_ARGS__)
#define fail_line(in, ...) fail_sign(in, &(sign){.column = 1}, __VA_ARGS__)

/* The signs from some place to the line's end. */
typedef struct tally {
    int all;
    int leading_cells;
    int strangers;   /* that are no cell */
    int unknowns;    /* dots after the first stranger */
    int rules;       /* of a drawn line */
    bool background; /* a dot or a wave: whoever draws those leaves no cell blank */
    bool garbled;
} tally;

static tally count_signs(const reader *in, const sign *at) {
    tally counts = {0};
    for (; at->value; at++, counts.all++) {
        counts.strangers += !in->legend.is_cell(at->value);
        counts.leading_cells += counts.strangers == 0;
        counts.unknowns += counts.strangers > 0 && sb_is_among_signs(at->value, U".?_·∙");
        counts.rules += sb_is_among_signs(at->value, U"+-=");
        counts.background |= sb_is_among_signs(at->value, U".·∙•_?~");
        counts.garbled |= at->value == BROKEN_SIGN;
    }
    return counts;
}

static bool is_letter(uint32_t value) {
    return value != BROKEN_SIGN && sb_is_any_letter(value);
}

static bool is_cell(const reader *in, uint32_t value) {
    return in->legend.is_cell(value) || (in->legend.letters && is_letter(value));
}

/* "#" is also a cell, so it starts a comment only if words follow, and before a row's worth of
 * cells does. A row with one slip in it is still a row. */
static bool starts_comment(const reader *in, const sign *at, int width) {
    if (at->value != '#') {
        return sb_is_among_signs(at->value, U"/`") && is_joined(at) && at[1].value == at->value;
    }
    const tally counts = count_signs(in, at);
    return (counts.leading_cells < width || counts.leading_cells == 1) && counts.strangers >= 2 &&
           counts.strangers > counts.unknowns;
}

/* How many columns the line labels, with a letter or a number each; 0 if it is no header. */
static int count_labels(const reader *in, int columns[MOST_SIGNS]) {
    const sign *start = in->line.signs;
    const int first = take_digits(&(const sign *){start}, INT_MAX);
    int count = 0;
    int cells = 0;
    for (const sign *at = start; at->value; count++) {
        columns[count] = at->column;
        /* Letters with no gaps are a word, unless they are the alphabet, which may skip one. */
        if (first != NO_DIGITS
                ? take_digits(&at, INT_MAX) != first + count || first > 1
                : !is_letter(at->value) || at[1].value == at->value ||
                      (is_joined(at) && sb_capital(at[1].value) - sb_capital(at->value) - 1 > 1)) {
            return 0;
        }
        cells += first == NO_DIGITS && in->legend.is_cell(at++->value);
    }
    const bool from_a = sb_is_among_signs(sb_capital(start->value), U"AА");
    return 2 * cells > count || (count < 3 && !from_a) ? 0 : count;
}

/* The header has the grid's own letters, but not in their order, as a sorted table may. */
static bool is_shuffled(const reader *in) {
    static const uint32_t latin[SB_MAX_SIDE + 1] = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const int width = in->rules->width;
    bool shuffled = false;
    for (int i = 0; i < width; i++) {
        const uint32_t letter = in->line.signs[i].value;
        const uint32_t *letters = in->rules->columns[0] ? in->rules->columns
                                  : letter < 0x80       ? latin
                                                        : sb_russian_columns;
        const int column = sb_find_column(letters, letter);
        if (column < 0 || column >= width) {
            return false;
        }
        shuffled |= column != i;
    }
    return shuffled;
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
static bool skip_label(reader *in, const sign **at, int cells) {
    const sign *after = *at;
    int number = take_digits(&after, INT_MAX);
    if (number >= 10 && number != in->row + 1 &&
        (!is_row_number(in, number) || is_joined(after - 1))) {
        /* Zeros may follow at once, as water. */
        after = *at;
        number = take_digits(&after, in->row + 1) == in->row + 1 && after->value == '0'
                     ? in->row + 1
                     : INT_MAX;
    }
    after += is_letter((*at)->value) && !is_joined(*at);
    const tally rest = count_signs(in, after);
    const bool ends_in_comment =
        rest.strangers > 0 && rest.leading_cells > 0 && after[rest.leading_cells - 1].value == '#';
    if (after == *at || (number != NO_DIGITS && !is_row_number(in, number)) ||
        (is_cell(in, (*at)->value) &&
         (in->legend.letters ? rest.all : rest.leading_cells - ends_in_comment) < cells)) {
        return false;
    }
    in->first_number = in->row == 0 ? number : in->first_number;
    *at = after;
    return true;
}

/* The signs from `at` to `last` are no cell. */
static sb_status refuse_signs(const reader *in, const sign *at, const sign *last) {
    const int size = (int)(last->text - at->text) + last->size;
    return at->value == BROKEN_SIGN
               ? fail_sign(in, at,
                           "the byte 0x%02X does not belong in a board, which must be UTF-8 text",
                           (unsigned char)*at->text)
               : fail_sign(in, at, "\"%.*s\" is not a cell; %s", size < 40 ? size : 40, at->text,
                           in->legend.advice);
}

/* `at` is NULL for a cell that is left empty. */
static void put_sign(const reader *in, int column, const sign *at) {
    const sb_cell cell = sb_cell_at(column, in->row);
    in->drawing->signs[cell] = at ? at->value : ' ';
    in->drawing->columns[cell] = at ? at->column : 0;
    in->drawing->lines[in->row] = in->line.number;
}

/* A row that has a sign for every cell. */
static sb_status read_full_row(reader *in, tally counts) {
    const int width = in->rules->width;
    const sign *at = in->line.signs;
    for (int i = 0; i < width * in->grids; i++, at++) {
        const int column = i % width;
        const bool wanted = in->grids == 1 || i / width == in->legend.takes_right;
        in->labelled |= column == 0 && skip_label(in, &at, width * in->grids - i);
        if (!at->value) {
            return fail_sign(in, at, "row %d has %d %s, but the grid is %d wide%s", in->row + 1,
                             column, column == 1 ? "cell" : "cells", width,
                             counts.background ? "" : in->legend.on_blanks);
        }
        if (wanted && !is_cell(in, at->value)) {
            return column == 0 && is_digit(at->value)
                       ? fail_sign(in, at, "this is row %d, but it has another number", in->row + 1)
                       : refuse_signs(in, at, at);
        }
        if (wanted) {
            put_sign(in, column, at);
        }
    }
    const bool stranger = !in->legend.is_cell(at->value);
    if (is_digit(at->value) ? in->labelled || stranger : in->labelled && stranger) {
        skip_label(in, &at, 0);
    }
    if (!at->value || starts_comment(in, at, INT_MAX) || in->grids > 1) {
        return SB_OK;
    }
    return in->legend.is_cell(at->value)
               ? fail_sign(in, at, "row %d has too many cells: the grid is %d wide", in->row + 1,
                           width)
               : refuse_signs(in, at, at);
}

/* Puts each sign in the cell of its field, from `first` on, or with -1 of the label above it. False
 * if any is left over. */
static bool put_sparse_row(const reader *in, const sign *at, int first) {
    for (int column = 0; column < in->rules->width; column++) {
        const bool here =
            first < 0 ? at->column == in->label_columns[column] : at->field == first + column;
        put_sign(in, column, here && is_cell(in, at->value) ? at++ : NULL);
    }
    return !at->value;
}

/* A row of a table that leaves cells empty. Only a header tells a letter or a zero that is a label
 * from one that is a cell. */
static bool read_fields(reader *in) {
    const sign *at = in->line.signs;
    const int spare = in->line.delimiters + 1 - in->rules->width;
    /* A drawn table has a bar before its first field, and perhaps the label outside that. */
    const int label = in->line.barred && spare > 2 && at->field > 0;
    const bool may_be_label = in->first_field >= 0 ? label < in->first_field
                                                   : !in->legend.is_cell(at->value) ||
                                                         (is_digit(at->value) && at->value != '0');
    const bool labelled =
        spare > label && at->field == label && may_be_label && skip_label(in, &at, 0);
    const int first = labelled               ? label + 1
                      : in->first_field >= 0 ? in->first_field
                                             : in->line.barred;
    if (in->line.delimiters == 0 || spare < first || spare > first + 1 ||
        (in->labelled && !labelled) || !put_sparse_row(in, at, first)) {
        return false;
    }
    in->labelled = labelled;
    return true;
}

/* A row that has each sign under its column's label, and blanks for the rest. */
static bool read_under_labels(reader *in) {
    sign label[4] = {{0}};
    const sign *at = in->line.signs;
    for (int i = 0; i < 3 && at->value && at->column < in->label_columns[0]; i++) {
        label[i] = *at++;
    }
    const sign *rest = label;
    skip_label(in, &rest, 0);
    return !rest->value && put_sparse_row(in, at, -1);
}

/* Names a field that is no cell, which would otherwise be reported as a short row. */
static sb_status check_fields(const reader *in) {
    for (const sign *at = in->line.signs, *last = at; at->value; at = ++last) {
        while (last[1].field == at->field) {
            last++;
        }
        if (at->field >= in->first_field && at->field < in->first_field + in->rules->width &&
            (last > at || !in->legend.is_cell(at->value))) {
            return refuse_signs(in, at, last);
        }
    }
    return SB_OK;
}

/* A title, or a screen's key. */
static bool is_prose(tally counts) {
    return counts.strangers >= 3 && 2 * counts.strangers > counts.all && !counts.garbled;
}

/* A line that is neither decoration nor a header, while rows lack. */
static sb_status read_content(reader *in, tally counts) {
    const bool labelled = in->labelled;
    const bool may_have_blanks =
        in->label_columns[0] > 0 && in->first_field < 0 && !counts.background;
    const bool sparse = in->takes >= (counts.all > 0 ? BLANK_CELLS : EMPTY_ROWS) &&
                        in->grids == 1 &&
                        ((may_have_blanks && read_under_labels(in)) ||
                         (in->takes > BLANK_CELLS && read_fields(in)));
    const sb_status status = sparse || counts.all == 0 ? SB_OK : read_full_row(in, counts);
    if (status == SB_OK) {
        in->empty_rows += sparse && counts.all == 0;
        in->row += sparse || counts.all > 0;
    } else if (in->first_field >= 0 && in->line.delimiters >= in->rules->width - 1) {
        /* Under a table's header, a line of fields is a row however it looks. */
        SB_TRY(counts.garbled ? SB_OK : check_fields(in));
    } else if (in->row == 0 && is_prose(counts)) {
        in->labelled = labelled;
        in->table_title =
            in->line.delimiters > 0 && !in->table_title ? in->line.number : in->table_title;
        return SB_OK;
    }
    return status;
}

static sb_status read_line(reader *in) {
    const int width = in->rules->width;
    const sign *first = in->line.signs;
    const tally counts = count_signs(in, first);
    const bool lone_hash = first->value == '#' && counts.all == 1 && width > 1 &&
                           (in->line.delimiters == 0 || in->takes < EMPTY_CELLS);
    const bool drawn_line =
        counts.rules == counts.all && (counts.strangers > 0 || counts.all > width);
    if (lone_hash || drawn_line || starts_comment(in, first, width)) {
        return SB_OK;
    }
    int columns[MOST_SIGNS] = {0};
    const int labels = count_labels(in, columns);
    if (labels > 0 && in->row == in->empty_rows) {
        memcpy(in->label_columns, columns, sizeof columns);
        in->row = in->empty_rows = 0;
        in->grids = labels / width;
        in->first_field = in->line.delimiters > 0 ? first->field : -1;
        in->table_title = 0;
        if (labels >= width && is_shuffled(in)) {
            return fail_line(
                in, "the header has the columns in another order; draw them from left to right");
        }
        return labels == width || labels == 2 * width
                   ? SB_OK
                   : fail_line(
                         in,
                         "the header names %d column%s, but the grid is %d wide; give the board's "
                         "size with --set grid=COLUMNSxROWS",
                         labels, labels == 1 ? "" : "s", width);
    }
    const bool full = in->row == in->rules->height;
    if (labels == width || (full && (labels > 0 || counts.all == 0 || is_prose(counts)))) {
        return SB_OK;
    }
    return full ? fail_line(in, "too many rows: the grid is %d high", in->rules->height)
                : read_content(in, counts);
}

static sb_status read_lines(reader *in, const char *text, size_t size) {
    for (size_t at = 0; at < size; in->line.number++) {
        const char *end = memchr(text + at, '\n', size - at);
        split_line(text + at, end ? end : text + size, &in->line);
        at = end ? (size_t)(end - text) + 1 : size;
        SB_TRY(read_line(in));
    }
    return in->row == in->rules->height
               ? SB_OK
               : fail_line(in, "the board has %d %s, but the grid is %d high", in->row,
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
    in->line.number = 1;
    for (sign at = {.text = text}; step(&at, text + size);) {
        const bool is_blank_text = sb_is_among_signs(at.value, U"\"'") &&
                                   text + size - at.text > 2 &&
                                   strchr("[, ", at.text[-(at.text > text)]) &&
                                   at.text[1 + (at.text[1] == ' ')] == *at.text;
        depth += (at.value == '[') - (at.value == ']');
        if (at.value == (bracketed ? ']' : '/') && count % width != 0) {
            return false;
        }
        if (at.value == '\n') {
            in->line.number++;
            at.column = 0;
        } else if ((depth > 0 || !bracketed) &&
                   (is_blank_text || (!is_filler(at.value) && at.value != '/'))) {
            if (count == cells || (!is_blank_text && !is_cell(in, at.value)) ||
                (!bracketed && count > 0 && in->line.number != in->drawing->lines[0])) {
                return false;
            }
            in->row = count / width;
            put_sign(in, count++ % width, is_blank_text ? NULL : &at);
        }
    }
    return count == cells;
}

sb_status sb_drawing_read(const char *text, size_t size, const sb_ruleset *rules, sb_legend legend,
                          sb_drawing *drawing, sb_error *error) {
    *drawing = (sb_drawing){0};
    reader in;
    sb_status status = SB_INVALID;
    for (emptiness takes = NO_EMPTY_CELLS; takes <= EMPTY_ROWS && status != SB_OK; takes++) {
        in = (reader){rules,           legend, takes, drawing, error, .grids = 1, .first_field = -1,
                      .line.number = 1};
        status = read_lines(&in, text, size);
    }
    drawing->rows_read = in.row;
    if (status == SB_OK || read_as_data(&in, text, size)) {
        return SB_OK;
    }
    return drawing->rows_read == 0 && in.table_title > 0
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
static int mark_of(uint32_t value) {
    int mark = 0;
    while (mark < SB_MARK_COUNT && !(signs[mark] && sb_is_among_signs(value, signs[mark]))) {
        mark++;
    }
    return mark;
}

static bool is_mark(uint32_t value) {
    return mark_of(value) < SB_MARK_COUNT;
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
        const uint32_t value = drawing->signs[cell];
        has_water |= mark_of(value) == SB_MARK_MISS;
        if (sb_is_among_signs(value, dots)) {
            dot = dot == SB_NO_CELL ? cell : dot;
            two_dots |= value != drawing->signs[dot];
        } else if (mark_of(value) == SB_MARK_UNKNOWN && other != '?') {
            other = value;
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
