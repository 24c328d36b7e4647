/* A fleet as a row of small ships. */
#ifndef TUI_FLEET_H
#define TUI_FLEET_H

#include "rules/fleet.h"
#include "tui/draw.h"

/* The rows that the whole fleet takes. */
int tui_fleet_height(const sb_ruleset *rules, int width);

/* Draws the ships of `present`, longest first, and the rest of the fleet as outlines. Where the box
 * is too small for that, it counts those present by length. */
void tui_fleet_draw(tui_box box, const sb_ruleset *rules, const uint8_t *present, int count);

#endif
