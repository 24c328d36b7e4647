/* Options that several commands share. A function that returns false has already said why, and
 * the command ends with CLI_UNUSABLE. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/command.h"
#include "rules/player.h"

// clang-format off
#define CLI_OPTION_SET {"set", "KEY=VALUE", "Change a key of the variant; may be repeated"}
#define CLI_OPTION_SEED {"seed", "N", "The seed, 0 to 2^64-1 (default: a random one)"}
#define CLI_OPTION_JSON {"json", NULL, "Write JSON"}
#define CLI_OPTION_FORCE {"force", NULL, "Replace a file that exists"}
#define CLI_OPTION_GAME {"game", "N", "Which game of the file, from 1 (default: the first)"}
#define CLI_OPTION_NO_SOURCE {"no-source", NULL, "Leave the scripts' sources out of the replay"}
#define CLI_OPTION_NOTES {"notes", NULL, "Save what scripts note of their thinking"}
#define CLI_OPTION_BOT {"bot", "FILE", "A script that the replay names but lacks; may be repeated"}
#define CLI_OPTIONS_BUDGET \
    {"instructions", "N", "A script's budget for each action, such as 500M"}, \
    {"memory", "BYTES", "A script's budget of memory, such as 256M"}
// clang-format on

/* Leaves `*number` alone if the option was not given. */
bool cli_number(const cli_call *call, const char *name, uint64_t lowest, uint64_t highest,
                uint64_t *number);

/* --seed, or a fresh one. */
bool cli_seed(const cli_call *call, uint64_t *seed);

/* The default budget with --instructions and --memory applied. */
bool cli_budget(const cli_call *call, sb_budget *budget);

#endif
