/* Not even --force lets --save, --log or --html replace a file that the command reads. A function
 * that returns false has said so, and the command ends with CLI_UNUSABLE. */
#ifndef CLI_SPARING_H
#define CLI_SPARING_H

#include "cli/command.h"
#include "rules/player.h"

bool cli_spares_file(const cli_call *call, const char *path);

/* `typed` may have options. `source` adds its modules, and is empty if it did not load. */
bool cli_spares_script(const cli_call *call, const char *typed, const sb_source *source);

#endif
