/* Rules as variant files spell them. Each function appends; check the buffer afterwards. */
#ifndef SB_FORMATS_VARIANT_SPELLING_H
#define SB_FORMATS_VARIANT_SPELLING_H

#include "base/buffer.h"
#include "rules/rule_table.h"

/* One rule's value on one line, as a setting takes it: "10x10", "[C3, E5]", "true". */
void sb_write_rule(sb_buffer *out, const sb_rule *rule, const sb_ruleset *rules);

/* A variant file with every key resolved, each line indented by `indent`. */
void sb_write_variant(sb_buffer *out, const sb_named_rules *variant, const char *indent);

/* The rules' lines of a game's canonical form. */
void sb_write_canonical_rules(sb_buffer *out, const sb_ruleset *rules);

#endif
