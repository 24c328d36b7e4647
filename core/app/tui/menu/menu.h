/* The first screen. */
#ifndef TUI_MENU_MENU_H
#define TUI_MENU_MENU_H

#include "rules/buffer.h"
#include "session/toolkit.h"

/* `farewell` is as for tui_run_game. */
sb_status tui_run_menu(const sb_toolkit *toolkit, sb_buffer *farewell, sb_error *error);

#endif
