/* The full-screen game. Each function takes over the terminal, and restores it however it ends. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "session/reader.h"
#include "session/session.h"

/* Standard input and output are a terminal that can show the game. */
bool tui_available(void);

/* Starts, continues and replays games until the person leaves. */
sb_status tui_menu(const sb_toolkit *toolkit, sb_error *error);

/* Plays `session`, and any rematches. `fleet`, unless NULL, is what the first person to place has
 * already chosen; the rest of it is drawn. `no_source` holds for every file that is made. */
sb_status tui_play(sb_session *session, const sb_toolkit *toolkit, const sb_layout *fleet,
                   bool no_source, sb_error *error);

sb_status tui_replay(const sb_record *record, sb_error *error);

#endif
