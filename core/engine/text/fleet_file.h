/* A fleet as people write it down: drawn on a grid, or listed as it would be typed. */
#pragma once

#include "rules/fleet.h"

/* A list, with the columns in the screen's letters, in Latin or in Russian ones, so that a file
 * reads the same in every language. It checks no rule. */
sb_status text_fleet_list_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error);

/* A list or a drawing. The fleet is legal so far, and not empty: ships and mines may be missing. */
sb_status text_fleet_file_read(const char *text, size_t size, const sb_ruleset *rules,
                               sb_fleet *fleet, sb_error *error);
