/* Where scripts' prints go: all of them to --log, or else the first few to standard error. */
#pragma once

#include "cli/command.h"

// clang-format off
#define CLI_OPTION_LOG {"log", "FILE", "Write all that scripts print there; - is standard error"}
// clang-format on

/* Opens the file that an option names: anew under --force, and to add to under --resume. */
sb_status cli_open_output(const cli_call *call, const char *path, sb_stored **file,
                          sb_error *error);

void cli_log_open(const cli_call *call);
/* `lines` are printable, and each has its line end. A failure is said once, and stops no game. */
void cli_log_add(const char *lines);
/* Returns the exit status: `status`, unless some could not be written. */
int cli_log_close(int status);
