/* One seat's grid under its title, scrolled if there is no room for all of it. */
#ifndef TUI_BOARD_GRID_H
#define TUI_BOARD_GRID_H

#include "tui/board/cell.h"
#include "tui/terminal/input.h"

/* The row numbers at the left, and the title and column letters above. */
enum { TUI_GRID_MARGIN = 3, TUI_GRID_HEAD = 2 };

/* What to show. Everything is borrowed. */
typedef struct tui_grid {
    const char *title;
    const char *aside; /* at the title's right, while no odds are shown; or NULL */
    const sb_ruleset *rules;
    const sb_board *board;
    const sb_fleet *layout; /* NULL hides the fleet */
    const float *heat;      /* by sb_cell, or NULL */
    bool heat_exact;
    bool heat_is_map;                /* a script's own figures, which are no odds */
    uint8_t overlay[SB_CELL_SLOTS];  /* a state to show in place of the cell's own; or 0 */
    uint8_t labels[SB_CELL_SLOTS];   /* the ship that an answer named there; or SB_NO_KIND */
    uint16_t volleys[SB_CELL_SLOTS]; /* under `totals`, the number of the one that called it */
    sb_cells latest;
    sb_piece preview; /* of size 0 for none */
    bool preview_fits;
    sb_cell cursor;  /* or SB_NO_CELL */
    sb_cell in_view; /* kept in sight while there is no cursor; or SB_NO_CELL */
} tui_grid;

/* Where a grid was last drawn. Starts as {0}, and is kept between frames. */
typedef struct tui_viewport {
    tui_box cells;
    int cell_width;
    int first_column, first_row;
} tui_viewport;

static inline int tui_grid_width(int columns, int cell_width) {
    /* Narrow cells need one more column, for the cursor's right side. */
    return TUI_GRID_MARGIN + columns * cell_width + (cell_width == TUI_NARROW_CELL);
}

void tui_grid_draw(const tui_grid *grid, tui_box box, int cell_width, tui_viewport *viewport);

/* The cell under the mouse, or SB_NO_CELL. */
sb_cell tui_viewport_cell(const tui_viewport *viewport, tui_input input);

/* Moves `cursor` if `input` is an arrow, a jump to an edge, the wheel, or the mouse on the grid.
 * Returns whether it was. */
bool tui_grid_steer(const sb_ruleset *rules, const tui_viewport *viewport, tui_input input,
                    sb_cell *cursor);

#endif
