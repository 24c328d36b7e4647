/* Gives sessions what they do not know: the files, the Lua host with its watchdog, and exact
 * placement. */
#pragma once

#include "cli/command.h"
#include "game/session.h"

/* An sb_services_maker. What scripts print is dropped until the caller sets services->log. */
sb_status cli_services_new(sb_services **services, sb_error *error);

/* Runs a command's work with a services, and returns its exit status. */
int cli_with_services(const cli_call *call,
                      int (*work)(const cli_call *call, sb_services *services));
