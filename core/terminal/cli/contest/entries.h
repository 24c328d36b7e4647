/* Loads the rules and the players that a command's operands name. A function that returns false has
 * said why. */
#ifndef CLI_CONTEST_ENTRIES_H
#define CLI_CONTEST_ENTRIES_H

#include "cli/contest/run.h"

/* As cli_variant, but it tells someone who has put a script in its place. */
bool cli_variant_among_scripts(const cli_call *call, const char *name, sb_named_rules *variant);

/* Loads a BOT of the command line as run->opponents[run->count], and counts it. */
sb_status cli_add_player(cli_run *run, const char *typed, sb_error *error);

/* Whether a match has a folder, --gauntlet or --skip-broken. */
bool cli_is_contest(const cli_call *call);

/* Adds a match's players: the operands after the first, where a folder stands for its entries. It
 * names every one that is left out. With `skips` it goes on without those that are broken. */
bool cli_add_entries(cli_run *run, bool skips);

#endif
