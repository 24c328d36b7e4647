/* Exact numbers of layouts. */
#ifndef SB_ODDS_EXACT_COUNT_H
#define SB_ODDS_EXACT_COUNT_H

#include "odds/odds.h"
#include "rules/board.h"

__extension__ typedef unsigned __int128 sb_count;

/* A layout is a way to place the ships afloat and the mines not yet found. Ships of one length are
 * interchangeable, and so are mines. */
typedef struct sb_counts {
    sb_count layouts; /* 0 if the board is impossible */
    /* By sb_cell, the layouts with a ship there: all of them on a hit, sunk or revealed cell. */
    sb_count cells[SB_CELL_SLOTS];
    uint64_t work;
} sb_counts;

/* SB_LIMIT if it takes more work than `limit`, or if the count may pass 128 bits. That is found out
 * quickly, and `counts->work` is then what finding it out took. */
sb_status sb_count_layouts(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_counts *counts, sb_error *error);

typedef struct sb_decimal {
    char text[40];
} sb_decimal;

sb_decimal sb_count_decimal(sb_count count);

#endif
