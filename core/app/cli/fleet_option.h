#ifndef CLI_FLEET_OPTION_H
#define CLI_FLEET_OPTION_H

#include "cli/command.h"
#include "rules/fleet.h"
#include "seabattle/status.h"

/* Reads --fleet, if given, and checks that the rest of the fleet can join it. */
sb_status cli_fleet(const cli_call *call, const sb_ruleset *rules, sb_fleet *fleet,
                    sb_error *error);

#endif
