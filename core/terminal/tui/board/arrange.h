/* Shares a window out among grids and text. Draws nothing. */
#ifndef TUI_BOARD_ARRANGE_H
#define TUI_BOARD_ARRANGE_H

#include "rules/fleet.h"
#include "tui/terminal/draw.h"

typedef struct tui_needs {
    const sb_ruleset *rules;
    int grid_count;   /* 1 or 2 */
    int favoured;     /* the grid, from the left, that is cut last */
    int rows_below;   /* the least for text */
    bool wants_panel; /* rather narrow cells than no panel */
} tui_needs;

typedef struct tui_arrangement {
    int cell_width;
    tui_box grids[2];
    tui_box fleets[2]; /* under each of two grids */
    tui_box below;
    tui_box panel; /* beside the grids; its width is 0 if there is no room */
} tui_arrangement;

tui_arrangement tui_arrange(tui_box body, const tui_needs *needs);

#endif
