/* The rules that a person types rather than steps through: the fleet, islands and columns. */
#ifndef TUI_MENU_TYPED_RULES_H
#define TUI_MENU_TYPED_RULES_H

#include "base/buffer.h"
#include "rules/ruleset.h"

/* Appends the value as it is typed: "Carrier 5, XX/X., 2", "C3, E5-E7", "ABC". */
void tui_spell_rule(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules);

/* How to type it. */
const char *tui_rule_question(const sb_rule *rule);

/* If false, nothing has changed and a sentence is appended to `why`. Whether the rules then go
 * together is not checked. */
bool tui_read_rule(const char *typed, const sb_rule *rule, sb_ruleset *rules, sb_buffer *why);

#endif
