/* A game's review on the screen. It is worked out piece by piece while no key is pressed. */
#ifndef TUI_REVIEW_REVIEW_H
#define TUI_REVIEW_REVIEW_H

#include "formats/replay/reader.h"
#include "text/review.h"
#include "tui/board/board.h"

typedef struct tui_report {
    const sb_referee *game;
    sb_position *past; /* the game at the move that is shown */
    sb_analysis *analysis;
    long long quiet_from;
} tui_report;

/* Free the report after a failure too. */
sb_status tui_report_start(tui_report *report, const sb_referee *game, sb_error *error);
void tui_report_free(tui_report *report);

static inline bool tui_report_is_ready(const tui_report *report) {
    return sb_analysis_ledger(report->analysis) != NULL;
}

/* As tui_read, but it analyses while it waits, and returns early to have progress drawn. */
sb_status tui_report_read(tui_report *report, int milliseconds, tui_input *input, sb_error *error);

/* As much of the table as fits, for the events that the boards show; its rows are taken off `box`.
 */
void tui_report_draw(const tui_report *report, const tui_boards *boards, tui_box *box);
enum { TUI_SCORE_ROWS = 6 /* the least that is worth drawing */, TUI_SCORES_WIDTH = 30 };

/* A page on the whole game, once the report is ready. `seat` is whose costliest moves it lists, or
 * SB_EITHER_SEAT. Returns the event that the person wants to see, or SB_NO_EVENT. */
int tui_show_summary(const tui_report *report, const text_players *players, int seat);

/* Lets the person try other shots in place of a graded volley's worst. It moves `report->past`. */
void tui_second_try(const tui_report *report, const sb_header *header, int event);

/* Steps through the game. The report need not be ready. */
sb_status tui_review(const sb_header *header, tui_report *report, sb_error *error);

/* The same for a game of the file `path`, and any others that the person goes on to. `games` is how
 * many the file has, or 0 to keep to that one. */
sb_status tui_watch(const sb_record *record, const char *path, long games, sb_error *error);

#endif
