#ifndef CLI_FLEET_OPTION_H
#define CLI_FLEET_OPTION_H

#include "cli/command.h"
#include "seabattle/rules.h"

/* Reads --fleet, if given, and checks that the rest of the fleet can join it. False, having said
 * why, if not. */
bool cli_fleet(const cli_call *call, const sb_rules *rules, sb_layout *fleet);

#endif
