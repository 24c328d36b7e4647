/* A person's moves. Each returns once the move is made, or the person has resigned or left. */
#ifndef TUI_TURNS_H
#define TUI_TURNS_H

#include "tui/table.h"

sb_status tui_place(tui_table *table, sb_error *error);
sb_status tui_fire(tui_table *table, sb_error *error);
sb_status tui_reveal(tui_table *table, sb_error *error);

#endif
