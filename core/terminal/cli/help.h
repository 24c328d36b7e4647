#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

/* Lists the commands whose names start with `prefix`: "" for all, or "bot". */
void cli_print_overview(FILE *out, const char *prefix);

void cli_print_help(const cli_command *command);

#endif
