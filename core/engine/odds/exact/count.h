/* Exact numbers of layouts. */
#ifndef SB_ODDS_EXACT_COUNT_H
#define SB_ODDS_EXACT_COUNT_H

#include "odds/exact/totals.h"
#include "odds/odds.h"
#include "rules/board.h"

/* SB_LIMIT if it takes more work than `limit`, or if the count may pass 128 bits. That is found out
 * quickly, and `counts->work` is then what finding it out took. */
sb_status sb_count_layouts(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_counts *counts, sb_error *error);

typedef struct sb_decimal {
    char text[40];
} sb_decimal;

sb_decimal sb_count_decimal(sb_count count);

#endif
