/* Errors, on standard error. All text is made printable on the way. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/error.h"
#include "cli/command.h"

/* "seabattle: ..." */
void cli_say(const char *pattern, ...) SB_PRINTF(1, 2);

/* "FILE:LINE:COLUMN: cause", with as much of the place as is known. `file` may be NULL. Returns
 * CLI_UNUSABLE. */
int cli_report(const char *file, const sb_error *error);

/* Says what is wrong with the command line and where help is. Returns CLI_UNUSABLE. */
int cli_misuse(const cli_command *command, const char *pattern, ...) SB_PRINTF(2, 3);

#endif
