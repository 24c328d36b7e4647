/* The full-screen game. Each function takes over the terminal, and restores it however it ends. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "client/client.h"
#include "formats/replay/reader.h"
#include "tui/game/play.h"
#include "tui/terminal/terminal.h"

/* Starts, continues and replays games until the person leaves. */
sb_status tui_menu(const sb_services *services, sb_error *error);

/* Plays the game, and any rematches, as tui_run_game does. */
sb_status tui_play(sb_controller *controller, client_link *link, const char *notice,
                   sb_error *error);

sb_status tui_replay(const sb_record *record, sb_error *error);

#endif
