/* A fleet as a row of small ships: in their shapes, and lettered with their names. */
#ifndef TUI_BOARD_ROSTER_H
#define TUI_BOARD_ROSTER_H

#include "rules/ruleset.h"
#include "tui/terminal/draw.h"

/* The part of a fleet that is afloat, or still to be placed. */
typedef struct tui_roster {
    const sb_ruleset *rules;
    int left[SB_MAX_SHIPS + 1]; /* ships, by kind */
    int hits[SB_MAX_SHIPS + 1]; /* by kind, where the answers have named it */
    int mines;
} tui_roster;

tui_roster tui_roster_of(const sb_ruleset *rules, const uint8_t *kinds, int count, int mines);

/* The rows that the whole fleet takes. */
int tui_roster_height(const sb_ruleset *rules, int width);

/* The rest of the fleet is drawn as dots. Where the box is too small for that, the ships are
 * counted by kind. */
void tui_roster_draw(tui_box box, const tui_roster *roster);

#endif
