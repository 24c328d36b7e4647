/* The full-screen game. */
#pragma once

#include "client/client.h"
#include "formats/replay/reader.h"
#include "game/resume.h"

/* Standard input and output are a terminal that can show the game. */
sb_status tui_terminal_check(sb_error *error);
/* Standard output is a terminal with colours, from which tui_heat_style now chooses. */
bool tui_output_has_colours(void);

/* These three take over the terminal, and restore it however they end. */

/* Starts, continues and replays games until the person leaves. */
sb_status tui_menu(const sb_services *services, sb_error *error);
/* Plays the game, and any rematches at this screen. `link` is the controller's and `resumed` what
 * resuming it did; either may be NULL. */
sb_status tui_play(sb_controller *controller, client_link *link, const sb_resumed *resumed,
                   sb_error *error);
/* `record` is one of the `games` in the file `path`; that is 0 if it cannot be read again. */
sb_status tui_replay(const sb_record *record, const char *path, long games, sb_error *error);
