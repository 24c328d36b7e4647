/* A game from wherever it stands to its end, and any rematches. */
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "base/buffer.h"
#include "tui/tui.h"

/* If a game was saved, `farewell` becomes the line that says where. */
sb_status tui_run_game(const tui_game *game, sb_buffer *farewell, sb_error *error);

#endif
