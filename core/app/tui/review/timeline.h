/* How far into a game a replay is, as a figure and a bar to click on. */
#ifndef TUI_REVIEW_TIMELINE_H
#define TUI_REVIEW_TIMELINE_H

#include "tui/widgets/frame.h"

/* Returns where the bar is. */
tui_box tui_timeline_draw(tui_box row, int event, int last);

/* The event under a click; -1 if that is not on the bar. */
int tui_timeline_event(tui_box bar, tui_input click, int last);

#endif
