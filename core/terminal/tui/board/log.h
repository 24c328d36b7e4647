/* What has just happened in a game, in words. */
#ifndef TUI_BOARD_LOG_H
#define TUI_BOARD_LOG_H

#include "tui/board/boards.h"

/* The latest events, newest first, as many as fit. */
void tui_log_draw(const tui_boards *boards, tui_box box);

/* Appends "A3 hit, D2 mine, miss x8". The grid shows where the misses fell. */
void tui_log_tell_briefly(sb_buffer *out, const sb_ruleset *rules, const sb_reply *replies,
                          int count);

#endif
