/* A command, described once: parsing, --help, the man page and completions all come from this. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

enum { CLI_DONE = 0, CLI_CHECK_FAILED = 1, CLI_UNUSABLE = 2 };

typedef struct cli_option {
    const char *name; /* without the dashes */
    /* NULL for a flag. VARIANT, BOT, FILE, DIR, KEY=VALUE and "this|that" get completions. */
    const char *value;
    const char *help;
} cli_option;

typedef struct cli_given {
    const char *name;
    const char *value;
} cli_given;

typedef struct cli_command cli_command;

typedef struct cli_call {
    const cli_command *command;
    const char **operands;
    int operand_count;
    cli_given *options; /* in the order given */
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

bool cli_has(const cli_call *call, const char *name);
/* The last value given, or NULL. */
const char *cli_value(const cli_call *call, const char *name);

#endif
