#include "cli/command.h"

#include <string.h>

#define CLI_COMMAND(symbol) extern const cli_command symbol;
#include "commands.inc"
#undef CLI_COMMAND

#define CLI_COMMAND(symbol) &(symbol),
const cli_command *const cli_commands[] = {
#include "commands.inc" // NOLINT(readability-duplicate-include)
    NULL};

const cli_option cli_common_options[] = {
    {"lang", "en|nb|ru", "The language of the game's screens (default: the locale's)"},
    {"help", NULL, "Show this help"},
    {0}};

const char *cli_value(const cli_call *call, const char *name) {
    for (int i = call->option_count - 1; i >= 0; i--) {
        if (strcmp(call->options[i].name, name) == 0) {
            return call->options[i].value;
        }
    }
    return NULL;
}

bool cli_has(const cli_call *call, const char *name) {
    return cli_value(call, name) != NULL;
}
