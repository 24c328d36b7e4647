/* The full-screen game. Each function takes over the terminal, and restores it however it ends. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "formats/replay/reader.h"
#include "play/resume.h"

/* Standard input and output are a terminal that can show the game. */
bool tui_available(void);

/* Starts, continues and replays games until the person leaves. */
sb_status tui_menu(const sb_services *services, sb_error *error);

typedef struct tui_game {
    sb_session *session; /* stays the caller's */
    const sb_services *services;
    const sb_fleet *fleet;     /* the first person's choice, whose rest is drawn; or NULL */
    const sb_resumed *resumed; /* what resuming did, to be told at the start; or NULL */
    bool no_source;            /* holds for every file that is made */
} tui_game;

/* Plays the game, and any rematches. */
sb_status tui_play(const tui_game *game, sb_error *error);

sb_status tui_replay(const sb_record *record, sb_error *error);

#endif
