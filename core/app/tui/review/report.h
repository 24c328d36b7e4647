/* A game's analysis on the screen, worked out piece by piece while no key is pressed. */
#ifndef TUI_REVIEW_REPORT_H
#define TUI_REVIEW_REPORT_H

#include "text/scores.h"
#include "tui/board/boards.h"

/* As tui_read, but it analyses while it waits, and returns early to have progress drawn. */
sb_status tui_read_analysing(sb_analysis *analysis, int milliseconds, tui_input *input,
                             sb_error *error);

/* A table of both seats' shooting in the events that the boards show; its rows are taken off `box`.
 */
void tui_report_scores(const tui_boards *boards, const sb_analysis *analysis, tui_box *box);
enum { TUI_SCORE_ROWS = TEXT_SCORE_ROWS, TUI_SCORES_WIDTH = 32 };

/* Appends a line for each shot of a volley: its chance, and the better cell. */
void tui_report_volley(const sb_ruleset *rules, const sb_volley_review *review, sb_buffer *out);

#endif
