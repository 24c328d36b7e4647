/* The position that --board and --afloat describe. */
#pragma once

#include "cli/command.h"
#include "rules/hidden/evidence.h"

/* Points into itself. */
typedef struct cli_board {
    sb_ruleset rules; /* the variant's, with ships of one shape as one kind */
    sb_board marks;
    bool afloat_known; /* else `marks` has the whole fleet afloat */
    sb_evidence evidence;
} cli_board;

/* Each but the first has already been explained. */
typedef enum cli_board_verdict {
    CLI_BOARD_READ,
    CLI_BOARD_IMPOSSIBLE, /* its sunk ships or mines break the rules */
    CLI_BOARD_UNUSABLE
} cli_board_verdict;

cli_board_verdict cli_odds_board(const cli_call *call, const sb_ruleset *variant, cli_board *board);
