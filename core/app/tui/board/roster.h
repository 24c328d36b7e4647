/* A fleet as a row of small ships. */
#ifndef TUI_BOARD_ROSTER_H
#define TUI_BOARD_ROSTER_H

#include "rules/fleet.h"
#include "tui/terminal/draw.h"

/* The rows that the whole fleet takes. */
int tui_roster_height(const sb_ruleset *rules, int width);

/* Draws the ships of `present`, longest first, and the rest of the fleet as outlines. Where the box
 * is too small for that, it counts those present by length. */
void tui_roster_draw(tui_box box, const sb_ruleset *rules, const uint8_t *present, int count);

#endif
