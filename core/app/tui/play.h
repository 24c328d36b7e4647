/* A game from wherever it stands to its end, and any rematches. */
#ifndef TUI_PLAY_H
#define TUI_PLAY_H

#include "rules/buffer.h"
#include "session/session.h"

typedef struct tui_game {
    sb_session *session; /* stays the caller's */
    const sb_toolkit *toolkit;
    const sb_layout *fleet; /* as for tui_play; or NULL */
    const char *note;       /* shown at the start; or NULL */
    bool no_source;         /* as for tui_play */
} tui_game;

/* If a game was saved, `farewell` becomes the line that says where. */
sb_status tui_run_game(const tui_game *game, sb_buffer *farewell, sb_error *error);

#endif
