/* A board that is given by its marks alone, so that nobody has said which ships are sunk. */
#pragma once

#include "rules/board.h"
#include "rules/fleet.h"

/* How many ships there are of each kind. */
typedef struct sb_kind_counts {
    uint8_t of_kind[SB_MAX_SHIPS + 1];
} sb_kind_counts;

typedef enum sb_division_verdict {
    SB_DIVISION_SETTLED,
    SB_DIVISION_AMBIGUOUS,  /* different ships could have left them */
    SB_DIVISION_IMPOSSIBLE, /* no ships could */
    SB_DIVISION_UNDECIDED   /* a bounded search could not tell */
} sb_division_verdict;

typedef struct sb_division {
    sb_division_verdict verdict;
    sb_kind_counts left[2]; /* what remains of the fleet: one if settled, two if ambiguous */
    sb_fleet ships;         /* if settled; their kinds are not given */
    sb_cell culprit;        /* if impossible, the furthest cell at which the search was stuck */
} sb_division;

sb_kind_counts sb_whole_fleet(const sb_ruleset *rules);

/* What makes two ways to divide the cells ambiguous. */
typedef enum sb_difference { SB_DIFFER_IN_KINDS, SB_DIFFER_IN_PLACES } sb_difference;

/* Divides the cells into ships of `fleet` that keep the touching rule. Ships of one shape count as
 * of the first kind that has it. */
sb_division sb_divide_cells(const sb_ruleset *rules, sb_cells cells, sb_kind_counts fleet,
                            sb_difference difference);
/* The same for the sunk cells, by kinds. */
sb_division sb_divide_sunk_cells(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                                 sb_kind_counts fleet);

/* The first found mine that is one too many, or too near a sunk cell or another; else SB_NO_CELL.
 */
sb_cell sb_stray_mine(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS]);

/* A board with these marks and ships afloat, good for counting. It lists no sunk ships. */
sb_board sb_board_of_marks(const sb_ruleset *rules, const uint8_t marks[SB_CELL_SLOTS],
                           sb_kind_counts afloat);
