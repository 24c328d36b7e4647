/* What `odds` prints. */
#ifndef CLI_ODDS_REPORT_H
#define CLI_ODDS_REPORT_H

#include "cli/odds_board.h"
#include "odds/odds.h"

typedef struct cli_odds {
    cli_board board;
    sb_counts counts;
    bool exact; /* if not, only the ratios of the counts mean anything */
} cli_odds;

/* A table of chances in the screen's language; a heat map on a terminal that may have colour. */
sb_status cli_print_odds(const sb_named_rules *variant, const cli_odds *odds, sb_error *error);
sb_status cli_print_odds_json(const cli_odds *odds, sb_error *error);

#endif
