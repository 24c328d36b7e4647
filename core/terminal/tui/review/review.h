/* A game's review on the screen. It is worked out at the first pause between keys. */
#pragma once

#include "game/game_review.h"
#include "text/review.h"
#include "tui/board/board.h"

/* Starts as {.record = ...}. Its owner frees the analysis. */
typedef struct tui_report {
    const sb_record *record;
    sb_analysis *analysis; /* NULL until it is ready */
} tui_report;

/* Makes it ready now. */
sb_status tui_report_finish(tui_report *report, sb_error *error);

/* Reads a command, unless that is for looking around. At a pause it makes the report ready, and
 * returns to have that drawn. */
sb_status tui_report_read(tui_report *report, tui_boards *boards, int milliseconds,
                          tui_input *input, sb_error *error);

/* As much of the table as fits, for the events that the boards show; its rows are taken off `box`.
 */
void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box);
enum { TUI_SCORE_ROWS = 6 /* the least that is worth drawing */, TUI_SCORES_WIDTH = 30 };

/* A page on the whole game. `seat` is whose costliest moves it lists, or SB_EITHER_SEAT. Returns
 * the event that the person wants to see, or SB_NO_EVENT. */
int tui_show_summary(const sb_analysis *analysis, const text_players *players, int seat);

/* Lets the person try other shots in place of a graded volley's worst. */
void tui_second_try(const tui_report *report, int event);

/* Steps through the game. */
sb_status tui_review(tui_report *report, sb_error *error);

/* The same for a game of the file `path`, and any others that the person goes on to. `games` is how
 * many the file has, or 0 to keep to that one. */
sb_status tui_watch(const sb_record *record, const char *path, long games, sb_error *error);
