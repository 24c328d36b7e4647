/* The full-screen game. Each function takes over the terminal, and restores it however it ends. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "formats/replay/reader.h"
#include "tui/game/play.h"
#include "tui/terminal/terminal.h"

/* Starts, continues and replays games until the person leaves. */
sb_status tui_menu(const sb_services *services, sb_error *error);

/* Plays the game, and any rematches. */
sb_status tui_play(const tui_game *game, sb_error *error);

sb_status tui_replay(const sb_record *record, sb_error *error);

#endif
