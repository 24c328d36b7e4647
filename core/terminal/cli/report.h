/* Errors, on standard error, made printable on the way; and results, on standard output. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "cli/command.h"

/* "seabattle: ..." */
void cli_say(const char *pattern, ...) SB_PRINTF(1, 2);

/* "FILE:LINE:COLUMN: cause", with as much of the place as is known. `file` may be NULL. Returns
 * CLI_UNUSABLE. */
int cli_report(const char *file, const sb_error *error);

/* Whether an engine's function succeeds with these arguments and an sb_error. A failure is
 * reported. */
#define CLI_TRY(file, function, ...)                                                               \
    __extension__({                                                                                \
        sb_error cli_error = {0};                                                                  \
        function(__VA_ARGS__, &cli_error) == SB_OK || (cli_report(file, &cli_error), false);       \
    })

/* Warns that the disk with this file has no locks. */
void cli_warn_of_no_lock(const char *path);

/* Says what is wrong with the command line and where help is. Returns CLI_UNUSABLE. */
#define cli_misuse(command, ...) (cli_say(__VA_ARGS__), cli_point_to_help(command))
int cli_point_to_help(const cli_command *command);

/* Writes UTF-8 text to standard output in the terminal's encoding, and empties the buffer. */
sb_status cli_print_text(sb_buffer *text, sb_error *error);

/* Of a script that fails as it loads. */
void cli_warn_of_fault(const char *file, const sb_error *fault);
