/* The chance of a ship on each cell, for any position: counted if possible, else estimated. */
#ifndef SB_ODDS_CHANCES_H
#define SB_ODDS_CHANCES_H

#include "odds/odds.h"
#include "rules/board.h"

/* A cell's chance is cells[cell] / total; it is 1 on a hit, sunk or revealed cell. */
typedef struct sb_chances {
    uint64_t cells[SB_CELL_SLOTS];
    /* Under 2^40: counts are all shifted right alike. 0 only if the board is impossible, though
     * an estimate may fail to notice that it is. */
    uint64_t total;
    bool exact;
    uint64_t work; /* may pass the limit by what an estimate takes */
} sb_chances;

/* Counts if that takes at most `limit` work (usually SB_WORK_PLAY; 0 always estimates). An estimate
 * follows from the position and `seed`. Fails only with SB_NO_MEMORY. */
sb_status sb_find_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                          uint64_t limit, uint64_t seed, sb_chances *chances, sb_error *error);

/* The counting alone. It adds to chances->work, and on SB_LIMIT or SB_NO_MEMORY changes no more. */
sb_status sb_count_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_chances *chances);
/* The estimating alone, from so many walks, into `chances` that hold only work. */
sb_status sb_walk_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board, int walks,
                          uint64_t seed, sb_chances *chances);

#endif
