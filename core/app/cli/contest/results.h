/* The table that `match` and `standings` print. */
#ifndef CLI_CONTEST_RESULTS_H
#define CLI_CONTEST_RESULTS_H

#include "arena/tally.h"

#include <jansson.h>

/* False, having said why, on failure. */
bool cli_print_results(const sb_tally *tally);

/* {"games", "players"}; NULL if memory ran out. */
json_t *cli_results_json(const sb_tally *tally);

#endif
