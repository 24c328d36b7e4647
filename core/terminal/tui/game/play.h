/* A game from wherever it stands to its end, and any rematches. */
#ifndef TUI_GAME_PLAY_H
#define TUI_GAME_PLAY_H

#include "game/controller.h"
#include "game/resume.h"

/* What resuming did that the person should know; or "". */
const char *tui_resume_notice(const sb_resumed *resumed);

/* `controller` stays the caller's. `notice` is shown at the start, and may be "". If a game was
 * saved, `farewell` becomes the line that says where. */
sb_status tui_run_game(sb_controller *controller, const char *notice, sb_buffer *farewell,
                       sb_error *error);

#endif
