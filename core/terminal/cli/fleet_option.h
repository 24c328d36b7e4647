#ifndef CLI_FLEET_OPTION_H
#define CLI_FLEET_OPTION_H

#include "cli/command.h"
#include "rules/fleet.h"

/* Reads --fleet, and checks that the rest of the fleet can join it. The fleet is empty for `auto`,
 * `paper` and no option. False once it has said what is wrong. */
bool cli_fleet(const cli_call *call, const sb_ruleset *rules, sb_fleet *fleet);

#endif
