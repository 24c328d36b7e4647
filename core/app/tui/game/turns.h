/* A person's moves. Each returns once the move is made, or the person has resigned or left. */
#ifndef TUI_GAME_TURNS_H
#define TUI_GAME_TURNS_H

#include "tui/game/screen.h"

sb_status tui_place(tui_screen *screen, sb_error *error);
sb_status tui_fire(tui_screen *screen, sb_error *error);
sb_status tui_reveal(tui_screen *screen, sb_error *error);

#endif
