/* Colours: 256 where the terminal has them, else 8, else (or under NO_COLOR) none. */
#ifndef TUI_TERMINAL_STYLE_H
#define TUI_TERMINAL_STYLE_H

#include <stdbool.h>

enum { TUI_BOLD = 1, TUI_DIM = 2, TUI_REVERSE = 4, TUI_UNDERLINE = 8 };

/* A colour of -1 is the terminal's own. */
typedef struct tui_style {
    int foreground;
    int background;
    int emphasis;
} tui_style;

typedef enum tui_role {
    /* Text, on the terminal's own background, be that light or dark. */
    TUI_PLAIN,
    TUI_FAINT,
    TUI_STRONG,
    TUI_ACCENT,
    TUI_GOOD,
    TUI_BAD,
    TUI_WARNING,
    /* With a background of their own. */
    TUI_BAR,
    TUI_SELECTED,
    /* On a grid. */
    TUI_SEA,
    TUI_SEA_SHADED,
    TUI_WATER,
    TUI_SPLASH,
    TUI_HULL,
    TUI_HULL_HIT,
    TUI_HULL_SUNK,
    TUI_HULL_REVEALED,
    TUI_HULL_FITTING,
    TUI_HULL_CLASHING,
    TUI_MINE,
    TUI_CALLED,
    TUI_POOLED,
    TUI_FELLOW,
    TUI_ISLAND,
    TUI_PENCIL_SHIP,
    TUI_PENCIL_WATER,
    TUI_CURSOR,
    TUI_ROLE_COUNT
} tui_role;

void tui_style_start(void);

tui_style tui_style_of(tui_role role);

/* `share` is a cell's chance over the likeliest cell's. */
tui_style tui_heat_style(double share);

#endif
