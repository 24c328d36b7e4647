/* A chart of bars that rise or fall from a middle line. */
#ifndef TUI_WIDGETS_CHART_H
#define TUI_WIDGETS_CHART_H

#include "tui/terminal/draw.h"

/* One column of `box`, whose height is even. `value` runs from -1, the bottom, to 1. */
void tui_chart_bar(tui_box box, int column, double value, tui_role role);

#endif
