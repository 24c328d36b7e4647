/* The screens that the menu leads to. What goes wrong with one game is said on the screen. */
#pragma once

#include "game/saved_games.h"
#include "tui/game/screen.h"

/* `own` are the variant's. These two change nothing if the person backs out of rules that cannot be
 * played. */
void tui_edit_options(sb_ruleset *chosen, const sb_ruleset *own);
/* `names` are the person's, who has the seat `first`, and the other player's. */
void tui_edit_handicap(sb_ruleset *chosen, const char *const names[2], sb_seat first);

/* "10x10, 10 ships, salvo" */
const char *tui_rules_in_brief(const sb_ruleset *rules);
/* "Salvo 2 / 1", with the seat `first` first; or that there is none. */
const char *tui_handicap_in_brief(const sb_ruleset *rules, sb_seat first);

/* Also notes how many could not be read, if any. Free the list after a failure too. */
sb_status tui_read_saved(sb_saved_games *saved, sb_error *error);

/* With `services` the game that is chosen is continued, and with NULL it is watched. */
sb_status tui_choose_saved(const sb_services *services, sb_error *error);

/* Each person's results, progress and habits. */
sb_status tui_show_record(sb_error *error);
