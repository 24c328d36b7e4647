/* How one cell of a grid looks. Every state has a glyph of its own, so none needs colour. */
#ifndef TUI_BOARD_CELL_H
#define TUI_BOARD_CELL_H

#include "text/words.h"
#include "tui/terminal/draw.h"

/* Beyond those of text_state: the piece that is being placed, and a person's pencil marks. */
enum {
    TUI_FITTING = TEXT_STATE_COUNT,
    TUI_CLASHING,
    TUI_PENCILLED_SHIP,
    TUI_PENCILLED_WATER,
    TUI_STATE_COUNT
};

/* The columns that a cell takes: a margin and the glyph, then another margin if there is room. */
enum { TUI_NARROW_CELL = 2, TUI_WIDE_CELL = 3 };

typedef enum tui_marker {
    TUI_UNMARKED,
    TUI_MARKS_LATEST, /* of the last volley */
    TUI_MARKS_FELLOW, /* of the same volley as the cell under the cursor */
    TUI_MARKS_CURSOR
} tui_marker;

typedef struct tui_cell {
    text_state state;
    tui_marker marker;
    bool shaded;                  /* every other cell of the open sea is */
    bool joins_left, joins_right; /* to the same ship */
    char tag[12]; /* two columns: its volley's number, or its ship's name or size; or "" */
    bool has_chance;
    double chance;
    double share; /* of the likeliest cell's chance */
} tui_cell;

/* Where cells are narrow, the cursor takes the next one's margin. */
void tui_cell_draw(int y, int x, int width, const tui_cell *cell);

/* A wide cell in that state, for a legend. */
void tui_cell_draw_sample(int y, int x, text_state state);

#endif
