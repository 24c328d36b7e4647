/* Loads the variant and scripts for games that other threads will play. */
#ifndef CLI_CONTEST_SCRIPTS_H
#define CLI_CONTEST_SCRIPTS_H

#include "cli/command.h"
#include "game/entrants.h"

/* With the budget that the options give. False, having said why, if one cannot be used. Either way
 * the caller frees all of `opponents`, which start zeroed. */
bool cli_load_scripts(const cli_call *call, const char *const names[], int count,
                      sb_opponent opponents[]);

/* As cli_variant, but it tells someone who has put a script in its place. */
bool cli_variant_among_scripts(const cli_call *call, const char *name, sb_named_rules *variant);

#endif
