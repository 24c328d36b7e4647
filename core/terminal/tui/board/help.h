/* The help page: a variant's rules in plain words, the screen's keys, and what the glyphs mean. */
#ifndef TUI_BOARD_HELP_H
#define TUI_BOARD_HELP_H

#include "tui/board/boards.h"

typedef enum tui_topic {
    TUI_ON_PLACING,
    TUI_ON_FIRING,
    TUI_ON_ANSWERING,
    TUI_ON_ENDING,
    TUI_ON_REPLAYING
} tui_topic;

void tui_help(const tui_boards *boards, tui_topic topic);

#endif
