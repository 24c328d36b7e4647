/* What counting gives. */
#ifndef SB_ODDS_EXACT_TOTALS_H
#define SB_ODDS_EXACT_TOTALS_H

#include "rules/cells.h"

__extension__ typedef unsigned __int128 sb_count;

/* A layout is a way to place the ships afloat and the mines not yet found. Ships of one length are
 * interchangeable, and so are mines. */
typedef struct sb_counts {
    sb_count layouts; /* 0 if the board is impossible */
    /* By sb_cell, the layouts with a ship there: all of them on a hit, sunk or revealed cell. */
    sb_count cells[SB_CELL_SLOTS];
    uint64_t work;
} sb_counts;

#endif
