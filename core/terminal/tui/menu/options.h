/* Changing a variant's rules for the next game. */
#ifndef TUI_MENU_OPTIONS_H
#define TUI_MENU_OPTIONS_H

#include "base/buffer.h"
#include "rules/ruleset.h"

/* `own` are the variant's. Changes nothing if the person backs out of rules that cannot be played.
 */
void tui_edit_options(sb_ruleset *chosen, const sb_ruleset *own);

/* "10x10, 10 ships, salvo" */
void tui_summarise_rules(sb_buffer *out, const sb_ruleset *rules);

#endif
