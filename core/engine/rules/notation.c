#include "rules/notation.h"

#include "base/utf8.h"
#include "rules/grid.h"
#include "rules/names.h"

#include <string.h>

typedef struct scanner {
    const char *text;
    size_t size;
    size_t at;
    sb_notation *notation; /* NULL for the Lua API's narrower spelling */
} scanner;

static char peek(const scanner *in) {
    return (char)(in->at < in->size ? in->text[in->at] : 0);
}

static bool at_letter(const scanner *in) {
    return (peek(in) | 0x20) >= 'a' && (peek(in) | 0x20) <= 'z';
}

static bool at_digit(const scanner *in) {
    return peek(in) >= '0' && peek(in) <= '9';
}

static void skip_spaces(scanner *in) {
    while (peek(in) == ' ' || peek(in) == '\t') {
        in->at++;
    }
}

static bool take_text(scanner *in, const char *lower_case) {
    scanner ahead = *in;
    for (; *lower_case; lower_case++, ahead.at++) {
        if (sb_ascii_lower(peek(&ahead)) != *lower_case) {
            return false;
        }
    }
    *in = ahead;
    return true;
}

/* Word processors turn the hyphen into an en or em dash. */
static bool take_dash(scanner *in) {
    return take_text(in, "-") || take_text(in, "–") || take_text(in, "—");
}

/* The bytes of the letter beyond ASCII that comes next, or 0. */
static inline size_t foreign_letter(const scanner *in, uint32_t *letter) {
    const size_t size = in->notation && peek(in) & 0x80
                            ? sb_utf8_decode(in->text + in->at, in->size - in->at, letter)
                            : 0;
    return size > 0 && sb_is_any_letter(*letter) ? size : 0;
}

static inline bool take_column(scanner *in, int *column, bool *latin) {
    *latin = at_letter(in);
    if (*latin) {
        *column = (peek(in) | 0x20) - 'a';
        in->at++;
        return true;
    }
    uint32_t letter = 0;
    const size_t size = foreign_letter(in, &letter);
    if (size == 0 || !in->notation) {
        return false;
    }
    const sb_ruleset *rules = in->notation->rules;
    *column =
        sb_find_column(rules && rules->columns[0] ? rules->columns : sb_russian_columns, letter);
    in->at += *column >= 0 ? size : 0;
    return *column >= 0;
}

static inline bool take_row(scanner *in, int *row) {
    int number = 0;
    for (; at_digit(in) && number <= SB_MAX_SIDE; in->at++) {
        number = number * 10 + peek(in) - '0';
    }
    *row = number - 1;
    return number >= 1 && number <= SB_MAX_SIDE;
}

static bool take_cell(scanner *in, sb_cell *cell) {
    int column = 0;
    int row = 0;
    bool latin = false;
    const bool column_first = take_column(in, &column, &latin);
    if (!column_first && !take_row(in, &row)) {
        return false;
    }
    skip_spaces(in);
    if (column_first && in->notation && !at_digit(in) && take_dash(in)) {
        skip_spaces(in);
    }
    if (!(column_first ? take_row(in, &row) : take_column(in, &column, &latin)) || at_letter(in) ||
        at_digit(in) || foreign_letter(in, &(uint32_t){0}) > 0) {
        return false;
    }
    *cell = sb_cell_at(column, row);
    if (in->notation) {
        in->notation->latin |= latin;
        in->notation->foreign |= !latin;
    }
    return true;
}

static bool take_run(scanner *in, sb_piece *ship) {
    sb_cell first = 0;
    if (!take_cell(in, &first)) {
        return false;
    }
    sb_cell second = first;
    scanner ahead = *in;
    skip_spaces(&ahead);
    if (take_dash(&ahead)) {
        skip_spaces(&ahead);
        if (!take_cell(&ahead, &second)) {
            return false;
        }
        *in = ahead;
    }
    return sb_piece_between(first, second, ship);
}

static bool take_ship(scanner *in, sb_piece *ship) {
    if (!take_run(in, ship)) {
        return false;
    }
    scanner ahead = *in;
    skip_spaces(&ahead);
    if (peek(&ahead) != '+') {
        return true;
    }
    sb_cells cells = {{0}};
    sb_cells_add_piece(&cells, *ship);
    while (take_text(&ahead, "+")) {
        skip_spaces(&ahead);
        if (!take_run(&ahead, ship) || sb_cells_meet_piece(&cells, *ship)) {
            return false;
        }
        sb_cells_add_piece(&cells, *ship);
        *in = ahead;
        skip_spaces(&ahead);
    }
    return sb_piece_of_cells(&cells, ship);
}

size_t sb_notation_cell(sb_notation *notation, const char *text, size_t size, sb_cell *cell) {
    scanner in = {text, size, 0, notation};
    return take_cell(&in, cell) ? in.at : 0;
}

size_t sb_notation_ship(sb_notation *notation, const char *text, size_t size, sb_piece *ship) {
    scanner in = {text, size, 0, notation};
    return take_ship(&in, ship) ? in.at : 0;
}

size_t sb_scan_cell(const char *text, size_t size, sb_cell *cell) {
    return sb_notation_cell(NULL, text, size, cell);
}

static bool only_spaces_left(scanner *in) {
    skip_spaces(in);
    return in->at == in->size;
}

bool sb_parse_cell(const char *text, size_t size, sb_cell *cell) {
    scanner in = {text, size, 0, NULL};
    skip_spaces(&in);
    return take_cell(&in, cell) && only_spaces_left(&in);
}

bool sb_parse_ship(const char *text, size_t size, sb_piece *ship) {
    scanner in = {text, size, 0, NULL};
    skip_spaces(&in);
    return take_ship(&in, ship) && only_spaces_left(&in);
}

static bool take_mines_word(scanner *in) {
    return take_text(in, "mines") || take_text(in, "mine") ||
           (in->notation && (take_text(in, "мины") || take_text(in, "мина")));
}

size_t sb_notation_layout(sb_notation *notation, const char *text, size_t size, sb_fleet *layout) {
    scanner in = {text, size, 0, notation};
    bool mines = false;
    for (;;) {
        while (peek(&in) && strchr(" \t,;", peek(&in))) {
            in.at++;
        }
        const size_t understood = in.at;
        sb_piece piece;
        if (!mines && take_mines_word(&in)) {
            mines = true;
            take_text(&in, ":");
        } else if (!take_ship(&in, &piece)) {
            return understood;
        } else if (!mines && layout->ship_count < SB_MAX_SHIPS) {
            layout->ships[layout->ship_count++] = piece;
        } else if (mines && piece.size == 1 && layout->mine_count < SB_MAX_CELLS) {
            layout->mines[layout->mine_count++] = sb_piece_first(piece);
        } else {
            return understood;
        }
    }
}

size_t sb_scan_layout(const char *text, size_t size, sb_fleet *layout) {
    return sb_notation_layout(NULL, text, size, layout);
}
