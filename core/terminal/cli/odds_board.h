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

/* False, having said why, if its sunk ships or mines break the rules. */
bool cli_odds_board(const cli_call *call, const sb_ruleset *variant, cli_board *board);
