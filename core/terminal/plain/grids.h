/* Grids drawn in ASCII. */
#ifndef PLAIN_GRIDS_H
#define PLAIN_GRIDS_H

#include "plain/screen.h"

typedef struct plain_grid {
    sb_seat owner;
    const sb_fleet *layout;   /* NULL to keep it hidden */
    const sb_volley *pending; /* may be NULL */
    const uint8_t *pencils;   /* may be NULL */
} plain_grid;

/* One or two grids, side by side if they fit 80 columns, and what their glyphs mean. */
void plain_draw_grids(plain_screen *screen, const plain_grid *grids, int count);

#endif
