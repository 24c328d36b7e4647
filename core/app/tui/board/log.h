/* What has just happened in a game, in words. */
#ifndef TUI_BOARD_LOG_H
#define TUI_BOARD_LOG_H

#include "tui/board/boards.h"

/* The latest events, newest first, as many as fit. */
void tui_log_draw(const tui_boards *boards, tui_box box);

#endif
