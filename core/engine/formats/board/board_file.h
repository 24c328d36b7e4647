/* A board as people write it down: what is known of each cell. */
#ifndef SB_FORMATS_BOARD_BOARD_FILE_H
#define SB_FORMATS_BOARD_BOARD_FILE_H

#include "formats/board/drawing.h"
#include "rules/board.h"

typedef struct sb_board_file {
    uint8_t marks[SB_CELL_SLOTS]; /* an sb_mark for each sb_cell */
    /* Where the text has each row, and each cell in its line. */
    long lines[SB_MAX_SIDE];
    int columns[SB_CELL_SLOTS];
} sb_board_file;

/* Reads a drawing. It checks only that the signs fill the grid, and that islands are where the
 * rules have them; those get their mark also if drawn as unknown or water. */
sb_status sb_board_file_read(const char *text, size_t size, const sb_ruleset *rules,
                             sb_board_file *file, sb_error *error);

/* The sign that a mark is written with. */
char sb_board_file_sign(sb_mark mark);

#endif
