/* A page on the whole game: its figures, what decided it, and the costliest shots. */
#ifndef TUI_REVIEW_SUMMARY_H
#define TUI_REVIEW_SUMMARY_H

#include "tui/review/report.h"

/* The report is ready. `seat` is whose shots are listed, or SB_EITHER_SEAT. Returns the event that
 * the person wants to see, or SB_NO_EVENT. */
int tui_show_summary(const tui_report *report, const text_players *players, int seat);

#endif
