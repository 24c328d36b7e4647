/* A game from wherever it stands to its end, and any rematches. */
#ifndef TUI_GAME_PLAY_H
#define TUI_GAME_PLAY_H

#include "base/buffer.h"
#include "play/resume.h"

typedef struct tui_game {
    sb_session *session; /* stays the caller's */
    const sb_services *services;
    const sb_fleet *fleet;     /* the first person's choice, whose rest is drawn; or NULL */
    const sb_resumed *resumed; /* what resuming did, to be told at the start; or NULL */
    bool no_source;            /* holds for every file that is made */
} tui_game;

/* If a game was saved, `farewell` becomes the line that says where. */
sb_status tui_run_game(const tui_game *game, sb_buffer *farewell, sb_error *error);

#endif
