/* A grid as people draw it: a line for each row and a sign for each cell, with or without a title,
 * labels and rules; or as a spreadsheet saves it, or a program prints it. */
#pragma once

#include "rules/board.h"

#include <stddef.h>

enum { SB_MAX_DRAWING_MIB = 1 };

typedef struct sb_legend {
    bool (*is_cell)(uint32_t sign);
    bool letters;          /* any letter is a cell too */
    const char *advice;    /* "use . unknown, o water ..." */
    const char *on_blanks; /* follows the news that a row is short, if blanks may be why */
    bool takes_right;      /* which to take of a screen's two grids */
} sb_legend;

typedef struct sb_drawing {
    uint32_t signs[SB_CELL_SLOTS]; /* by sb_cell; a space where the cell is left empty */
    /* Where the text has each row, and each cell in its line. */
    long lines[SB_MAX_SIDE];
    int columns[SB_CELL_SLOTS];
    int rows_read; /* before a fault */
} sb_drawing;

/* Reads UTF-8 with LF or CRLF line ends. Rows are rows as drawn, whatever labels them. */
sb_status sb_drawing_read(const char *text, size_t size, const sb_ruleset *rules, sb_legend legend,
                          sb_drawing *drawing, sb_error *error);

/* `signs` ends with a 0. */
bool sb_is_among_signs(uint32_t value, const uint32_t *signs);

/* A drawing of what is known of each cell. */
typedef struct sb_board_file {
    uint8_t marks[SB_CELL_SLOTS]; /* an sb_mark for each sb_cell */
    sb_drawing drawing;
} sb_board_file;

/* It checks only that the signs fill the grid, and that islands are where the rules have them;
 * those get their mark also if drawn as unknown or water. */
sb_status sb_board_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_board_file *file, sb_error *error);

/* The sign that a mark is written with. */
char sb_board_file_sign(sb_mark mark);
