/* A grid as people draw it: a line for each row and a sign for each cell, with or without a title,
 * labels and rules, or as a spreadsheet saves it. */
#ifndef SB_FORMATS_BOARD_DRAWING_H
#define SB_FORMATS_BOARD_DRAWING_H

#include "rules/ruleset.h"

enum { SB_MAX_BOARD_BYTES = 1 << 20 };

typedef struct sb_legend {
    bool (*is_cell)(uint32_t sign); /* true of '.' */
    const char *advice;             /* "use . unknown, o water ..." */
    bool takes_right;               /* which to take of a screen's two grids */
} sb_legend;

typedef struct sb_drawing {
    uint32_t signs[SB_CELL_SLOTS]; /* by sb_cell; '.' where a table's cell is empty */
    /* Where the text has each row, and each cell in its line. */
    long lines[SB_MAX_SIDE];
    int columns[SB_CELL_SLOTS];
} sb_drawing;

/* Reads UTF-8 with LF or CRLF line ends. Rows are rows as drawn, whatever labels them. */
sb_status sb_drawing_read(const char *text, size_t size, const sb_ruleset *rules, sb_legend legend,
                          sb_drawing *drawing, sb_error *error);

#endif
