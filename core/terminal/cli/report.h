/* Errors, on standard error, made printable on the way; and results, on standard output. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/buffer.h"
#include "base/error.h"
#include "cli/command.h"

/* "seabattle: ..." */
void cli_say(const char *pattern, ...) SB_PRINTF(1, 2);

/* "FILE:LINE:COLUMN: cause", with as much of the place as is known. `file` may be NULL. Returns
 * CLI_UNUSABLE. */
int cli_report(const char *file, const sb_error *error);

/* Warns that the disk with this file has no locks. */
void cli_warn_of_no_lock(const char *path);

/* Says what is wrong with the command line and where help is. Returns CLI_UNUSABLE. */
int cli_misuse(const cli_command *command, const char *pattern, ...) SB_PRINTF(2, 3);

/* Writes UTF-8 text to standard output in the terminal's encoding, and empties the buffer. */
sb_status cli_print_text(sb_buffer *text, sb_error *error);

/* Of a script that fails as it loads. */
void cli_warn_of_fault(const char *file, const sb_error *fault);

#endif
