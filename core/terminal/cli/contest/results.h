/* The table that `match` and `standings` print. */
#ifndef CLI_CONTEST_RESULTS_H
#define CLI_CONTEST_RESULTS_H

#include "arena/totals.h"

#include <jansson.h>

/* False, having said why, on failure. */
bool cli_print_results(const sb_totals *totals, bool with_cost);

/* {"games", "players"} and any "seed"; NULL if memory ran out. */
json_t *cli_results_json(const sb_totals *totals, const uint64_t *seed, bool with_cost);

#endif
