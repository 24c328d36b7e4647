/* How far into a game a replay is: a bar to click on, under a chart of who was likely to win. */
#ifndef TUI_REVIEW_TIMELINE_H
#define TUI_REVIEW_TIMELINE_H

#include "review/highlights.h"
#include "tui/widgets/frame.h"

/* Seat a's chance after that many events; -1 until they have been analysed. */
double tui_win_chance(const sb_analysis *analysis, int events);

/* The bar takes the last row of `box`, and the chart any others. Returns where both are. */
tui_box tui_timeline_draw(tui_box box, const sb_analysis *analysis, int event, int last);

/* The event under a click; -1 if that is not on the timeline. */
int tui_timeline_event(tui_box timeline, tui_input click, int last);

#endif
