/* A position in words. */
#ifndef LINE_POSITION_H
#define LINE_POSITION_H

#include "line/console.h"
#include "text/story.h"

/* "LABEL A1, B2." Says nothing of an empty list. */
void line_tell_cells(line_console *console, const char *label, const sb_cell *cells, int count);

/* Where the ships and mines lie. With a `board`, also which ships are hit or sunk. */
void line_tell_layout(line_console *console, const sb_layout *layout, const sb_board *board);

void line_tell_afloat(line_console *console, const text_players *players, const sb_game *game,
                      sb_seat owner);

/* What both seats know of a grid's ships and mines. */
void line_tell_board(line_console *console, const text_players *players, const sb_game *game,
                     sb_seat owner);

/* The cells still worth a shot, a row a line. */
void line_tell_open_cells(line_console *console, const sb_rules *rules, const sb_board *board);

/* Both fleets, drawn and in words, with nothing hidden. */
void line_show_fleets(line_console *console, const text_players *players, const sb_game *game);

#endif
