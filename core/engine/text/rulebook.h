/* A variant's rules in plain words. */
#ifndef TEXT_RULEBOOK_H
#define TEXT_RULEBOOK_H

#include "base/buffer.h"
#include "rules/fleet.h"

/* Appends a line for each rule that applies, unwrapped, and each with its line end. */
void text_rules(sb_buffer *out, const sb_ruleset *rules);

#endif
