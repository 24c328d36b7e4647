/* Changing a variant's rules for the next game. */
#ifndef TUI_MENU_OPTIONS_H
#define TUI_MENU_OPTIONS_H

#include "tui/menu/setup.h"

/* Changes nothing if the person backs out of rules that cannot be played. */
void tui_edit_options(tui_setup *setup);

/* "10x10, 10 ships, salvo" */
void tui_summarise_rules(sb_buffer *out, const sb_ruleset *rules);

#endif
