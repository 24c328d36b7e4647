/* Each person's results, progress and habits. */
#ifndef TUI_MENU_RECORD_H
#define TUI_MENU_RECORD_H

#include "seabattle/status.h"

sb_status tui_show_record(sb_error *error);

#endif
