/* What `odds` prints. */
#ifndef CLI_ODDS_REPORT_H
#define CLI_ODDS_REPORT_H

#include "odds/exact/count.h"
#include "rules/ruleset.h"

typedef struct cli_odds {
    sb_board board;
    sb_counts counts;
    bool exact; /* if not, only the ratios of the counts mean anything */
} cli_odds;

/* A table of chances; a heat map on a terminal that may have colour. */
void cli_print_odds(const sb_named_rules *variant, const cli_odds *odds);
sb_status cli_print_odds_json(const sb_ruleset *rules, const cli_odds *odds, sb_error *error);

#endif
