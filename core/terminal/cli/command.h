/* A command, described once: parsing, --help, the man page and completions all come from this. */
#pragma once

#include "base/platform.h"
#include "base/words.h"
#include "rules/player.h"

#include <stdio.h>

enum { CLI_DONE = 0, CLI_CHECK_FAILED = 1, CLI_UNUSABLE = 2 };

typedef struct cli_option {
    const char *name; /* without the dashes */
    /* NULL for a flag. VARIANT, BOT, FILE, DIR, KEY=VALUE and "this|that" get completions. */
    const char *value;
    const char *help;
} cli_option;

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

typedef struct cli_command cli_command;

typedef struct cli_call {
    const cli_command *command;
    const char **operands;
    int operand_count;
    const char **option_names; /* sorted, and else in the order given */
    const char **option_values;
    int option_count;
} cli_call;

struct cli_command {
    const char *name;     /* "verify", or "bot new" */
    const char *operands; /* "VARIANT BOT BOT...", "[VARIANT]": also sets how many are accepted */
    const char *summary;  /* one line, with no full stop */
    const char *details;  /* lines of at most 80 columns; may be NULL */
    const char *example;  /* one command or more, a line each */
    const cli_option *options; /* ends with {0}; --help and --lang are added to every command */
    int (*run)(const cli_call *call); /* returns the exit status */
};

/* In alphabetical order; ends with NULL. */
extern const cli_command *const cli_commands[];
extern const cli_option cli_common_options[];

/* The option of this command, or of all, that "--name" or "--name=value" spells out; or NULL. */
const cli_option *cli_find_option(const cli_command *command, const char *word);

/* Sorts the words into options and operands, in any order. The operands take the words' place. */
void cli_parse(const cli_command *command, int count, char **words, cli_call *call);

/* All that were given, in order. */
sb_words cli_values(const cli_call *call, const char *name);
/* The last of them, or NULL. */
const char *cli_value(const cli_call *call, const char *name);
bool cli_has(const cli_call *call, const char *name);
/* These two give `usual` if the option was not given. */
uint64_t cli_number(const cli_call *call, const char *name, uint64_t lowest, uint64_t highest,
                    uint64_t usual);
double cli_real(const cli_call *call, const char *name, double lowest, double highest,
                double usual);
/* --seed, or a fresh one. */
uint64_t cli_seed(const cli_call *call);
/* The default budget with --instructions and --memory applied. */
sb_budget cli_budget(const cli_call *call);

static inline sb_open_mode cli_write_mode(const cli_call *call) {
    return cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW;
}

/* Lists the commands whose names start with `prefix`: "" for all, or "bot". */
void cli_print_overview(FILE *out, const char *prefix);
void cli_print_help(const cli_command *command);
/* For the shells' scripts, which run `seabattle --complete WORD...`: what the last word can become,
 * as a line "CANDIDATE<tab>HELP" each, and the line ":files" if a path will also do. */
void cli_complete(int count, char **words);
