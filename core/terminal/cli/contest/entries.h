/* The scripts that a match's operands name: shipped ones, files and folders. */
#ifndef CLI_CONTEST_ENTRIES_H
#define CLI_CONTEST_ENTRIES_H

#include "arena/totals.h"
#include "cli/command.h"
#include "game/entrants.h"

/* Starts as {0}. Large: keep it off the stack. */
typedef struct cli_entries {
    int count;
    bool is_contest; /* a folder, --gauntlet or --skip-broken was given */
    sb_opponent opponents[SB_MAX_PLAYERS];
} cli_entries;

/* Loads the operands after the first, and names every one that is broken. False, having said why,
 * if the match cannot be played. Either way the caller frees them. */
bool cli_load_entries(const cli_call *call, int most, cli_entries *entries);
void cli_entries_free(cli_entries *entries);

#endif
