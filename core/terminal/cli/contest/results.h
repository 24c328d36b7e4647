/* The results of matches, as text. */
#pragma once

#include "arena/json.h"

/* The line above a result: "START, VARIANT: 10 games, seed 1". `start` may be empty, and `variant`
 * and `seed` NULL. */
void cli_print_heading(const char *start, const sb_named_rules *variant, uint64_t games,
                       const uint64_t *seed);

/* Two cells of a table, in the units that --instructions and --memory take. */
void cli_add_budget(sb_buffer *table, sb_budget amounts);

/* "12-3", with any draws in the middle. */
void cli_add_record(sb_buffer *out, const sb_ranking *all, const uint64_t *games, const char *dash);

/* The table of `match` and `standings`. */
void cli_print_results(const sb_ranking *all, bool with_cost);
