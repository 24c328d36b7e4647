/* The end of a game: both fleets, how well each side shot, and what to do next. */
#ifndef TUI_GAME_ENDING_H
#define TUI_GAME_ENDING_H

#include "tui/game/screen.h"

/* `*rematch` becomes a new game if one is asked for. */
sb_status tui_ending(tui_screen *screen, sb_controller **rematch, sb_error *error);

#endif
