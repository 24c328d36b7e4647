/* A game's analysis on the screen, worked out piece by piece while no key is pressed. */
#ifndef TUI_REVIEW_REPORT_H
#define TUI_REVIEW_REPORT_H

#include "game/playback.h"
#include "text/review.h"
#include "text/scores.h"
#include "tui/board/boards.h"

typedef struct tui_report {
    const sb_position *game; /* all of it */
    sb_playback *playback;
    const sb_fleet *fleets[2]; /* those that the review may use */
    sb_analysis *analysis;
    bool ready; /* all is analysed, and `reviews` are there */
    sb_review reviews[2];
    long long quiet_from;
} tui_report;

/* Takes over `playback`, which is that of `game`. Free the report after a failure too. */
sb_status tui_report_start(tui_report *report, const sb_position *game, sb_playback *playback,
                           sb_error *error);
void tui_report_free(tui_report *report);

/* As tui_read, but it analyses while it waits, and returns early to have progress drawn. */
sb_status tui_report_read(tui_report *report, int milliseconds, tui_input *input, sb_error *error);

/* The rows of the table of both seats, the review's first. Hits and shots share one. */
enum { TUI_FIGURES = (int)TEXT_REVIEW_ROWS + TEXT_SCORE_ROWS - 1 };

const char *tui_report_label(int row);
/* The review is of the whole game, and the rest of its first `events` events. */
sb_name tui_report_figure(const tui_report *report, int row, sb_seat seat, int events);

/* As much of the table as fits, for the events that the boards show; its rows are taken off `box`.
 */
void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box);
enum { TUI_SCORE_ROWS = 6 /* the least that is worth drawing */, TUI_SCORES_WIDTH = 30 };

#endif
