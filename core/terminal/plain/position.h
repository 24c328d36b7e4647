/* A position in words. */
#ifndef PLAIN_POSITION_H
#define PLAIN_POSITION_H

#include "formats/replay/header.h"
#include "plain/screen.h"

/* The variant, the players and the rules. */
void plain_tell_heading(plain_screen *screen, const sb_named_rules *variant);

void plain_tell_event(plain_screen *screen, int index);
void plain_tell_turn(plain_screen *screen);
void plain_tell_afloat(plain_screen *screen, sb_seat owner);

/* "LABEL A1, B2." These say nothing of an empty list. */
void plain_tell_ships(plain_screen *screen, const char *label, const sb_piece *ships, int count);
void plain_tell_cells(plain_screen *screen, const char *label, const sb_cell *cells, int count);

/* Where the ships and mines lie. With a `board`, also which ships are hit or sunk. */
void plain_tell_layout(plain_screen *screen, const sb_fleet *layout, const sb_board *board);

/* What both seats know of a grid's ships and mines. */
void plain_tell_board(plain_screen *screen, sb_seat owner);

/* The cells still worth a shot, a row a line. */
void plain_tell_open_cells(plain_screen *screen, const sb_board *board);

/* Both grids, drawn and in words. `fleets` is by sb_seat, with NULL for one that is not known. */
void plain_show_fleets(plain_screen *screen, const sb_fleet *const fleets[2]);

#endif
