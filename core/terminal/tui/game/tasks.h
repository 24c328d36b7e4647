/* A screen for each of the controller's tasks. Each draws once, and obeys one input. */
#ifndef TUI_GAME_TASKS_H
#define TUI_GAME_TASKS_H

#include "tui/game/screen.h"

sb_status tui_place(tui_screen *screen, sb_error *error);
sb_status tui_fire(tui_screen *screen, sb_error *error);
sb_status tui_answer(tui_screen *screen, sb_error *error);
sb_status tui_show_fleet(tui_screen *screen, sb_error *error);
sb_status tui_reveal(tui_screen *screen, sb_error *error);
sb_status tui_hand_over(tui_screen *screen, sb_error *error);
sb_status tui_wait(tui_screen *screen, sb_error *error);

/* `error` says why the last move is not on disk. It fails if the person leaves it so. */
sb_status tui_save(tui_screen *screen, sb_error *error);

/* For sb_controller_watch_link; `screen` is a tui_screen. */
void tui_show_stall(void *screen);

#endif
