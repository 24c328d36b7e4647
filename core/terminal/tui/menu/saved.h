/* The menu's screens about saved games. What goes wrong with one game is said on the screen. */
#ifndef TUI_MENU_SAVED_H
#define TUI_MENU_SAVED_H

#include "game/saved_games.h"
#include "game/session.h"
#include "tui/widgets/frame.h"

/* `farewell` is as for tui_run_game. */
sb_status tui_continue_saved(const sb_services *services, sb_buffer *farewell, sb_error *error);

sb_status tui_watch_saved(sb_error *error);

/* Says how many could not be read, if any. */
void tui_warn_of_faults(const sb_saved_games *saved, tui_note *note);

#endif
