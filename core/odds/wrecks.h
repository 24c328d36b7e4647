/* Which ships a board's sunk cells are, where nobody has said. */
#ifndef SB_ODDS_WRECKS_H
#define SB_ODDS_WRECKS_H

#include "rules/board.h"

/* How many ships there are of each length. */
typedef struct sb_size_counts {
    uint8_t of_length[SB_MAX_SIDE + 1];
} sb_size_counts;

typedef enum sb_wrecks_verdict {
    SB_WRECKS_SETTLED,
    SB_WRECKS_AMBIGUOUS,  /* different ships could have left them */
    SB_WRECKS_IMPOSSIBLE, /* no ships could */
    SB_WRECKS_UNDECIDED   /* a bounded search could not tell */
} sb_wrecks_verdict;

typedef struct sb_wrecks {
    sb_wrecks_verdict verdict;
    sb_size_counts left[2]; /* what remains of the fleet: one if settled, two if ambiguous */
    sb_cell culprit;        /* if impossible, the furthest cell at which the search was stuck */
} sb_wrecks;

sb_size_counts sb_size_counts_of(const uint8_t *lengths, int count);

/* Divides the sunk cells into ships of `fleet` that keep the touching rule. */
sb_wrecks sb_identify_wrecks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                             sb_size_counts fleet);

/* The first found mine that is one too many, or too near a sunk cell or another; else SB_NO_CELL.
 */
sb_cell sb_stray_mine(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS]);

/* A board with these marks and ships afloat, good for counting. It lists no sunk ships. */
sb_board sb_board_of_marks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                           sb_size_counts afloat);

#endif
