/* The end of a game: both fleets, how well each side shot, and what to do next. */
#ifndef TUI_ENDING_H
#define TUI_ENDING_H

#include "tui/table.h"

sb_status tui_ending(tui_table *table, bool *rematch, sb_error *error);

#endif
