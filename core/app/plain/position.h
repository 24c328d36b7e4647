/* A position in words. */
#ifndef PLAIN_POSITION_H
#define PLAIN_POSITION_H

#include "plain/console.h"
#include "text/story.h"

/* "LABEL A1, B2." Says nothing of an empty list. */
void plain_tell_cells(plain_console *console, const char *label, const sb_cell *cells, int count);

/* Where the ships and mines lie. With a `board`, also which ships are hit or sunk. */
void plain_tell_layout(plain_console *console, const sb_fleet *layout, const sb_board *board);

void plain_tell_afloat(plain_console *console, const text_players *players, const sb_referee *game,
                       sb_seat owner);

/* What both seats know of a grid's ships and mines. */
void plain_tell_board(plain_console *console, const text_players *players, const sb_referee *game,
                      sb_seat owner);

/* The cells still worth a shot, a row a line. */
void plain_tell_open_cells(plain_console *console, const sb_ruleset *rules, const sb_board *board);

/* Both fleets, drawn and in words, with nothing hidden. */
void plain_show_fleets(plain_console *console, const text_players *players, const sb_referee *game);

#endif
