#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/command.h"

/* Sorts argv[1...] into options and operands, in any order. False, having said why, if they do not
 * suit the command. Either way the call is to be freed. */
bool cli_parse(const cli_command *command, int argc, char **argv, cli_call *call);
void cli_call_free(cli_call *call);

#endif
