/* The first screen. */
#ifndef TUI_MENU_MENU_H
#define TUI_MENU_MENU_H

#include "base/buffer.h"
#include "game/session.h"

/* `farewell` is as for tui_run_game. */
sb_status tui_run_menu(const sb_services *services, sb_buffer *farewell, sb_error *error);

#endif
