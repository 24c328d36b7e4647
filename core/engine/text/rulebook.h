/* A variant's rules in plain words. */
#pragma once

#include "base/buffer.h"
#include "rules/fleet.h"

/* Appends a line for each rule that applies, unwrapped, and each with its line end. */
void text_rules(sb_buffer *out, const sb_ruleset *rules);
