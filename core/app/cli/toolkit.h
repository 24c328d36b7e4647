/* Joins the Lua host and exact placement to sessions, which know neither. */
#ifndef CLI_TOOLKIT_H
#define CLI_TOOLKIT_H

#include "cli/command.h"
#include "session/toolkit.h"

/* An sb_toolkit_maker. What scripts print is dropped until the caller sets toolkit->log. */
sb_status cli_toolkit_new(sb_toolkit **toolkit, sb_error *error);

/* Runs a command's work with a toolkit, and returns its exit status. */
int cli_with_toolkit(const cli_call *call, int (*work)(const cli_call *call, sb_toolkit *toolkit));

#endif
