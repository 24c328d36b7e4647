/* Grids drawn in ASCII. */
#ifndef LINE_GRIDS_H
#define LINE_GRIDS_H

#include "line/console.h"
#include "text/story.h"

typedef struct line_grid {
    sb_seat owner;
    const sb_board *board;
    const sb_layout *layout;  /* NULL to keep it hidden */
    const sb_volley *pending; /* may be NULL */
} line_grid;

/* One or two grids, side by side if they fit 80 columns, and what their glyphs mean. */
void line_draw_grids(line_console *console, const text_players *players, const sb_rules *rules,
                     const line_grid *grids, int count);

#endif
