#include "cli/command.h"
#include "cli/contest/columns.h"
#include "formats/shipped.h"

#include <string.h>

static int run_list(const cli_call *call) {
    (void)call;
    cli_columns table = {0};
    for (const sb_embedded *script = sb_shipped_opponents; script->name; script++) {
        /* Each starts with a one-line comment that describes it. */
        const char *description = script->text + strspn(script->text, "- ");
        cli_columns_cell(&table, "%s", script->name);
        cli_columns_cell(&table, "%.*s", (int)strcspn(description, "\n"), description);
        cli_columns_end_row(&table);
    }
    return cli_columns_print(&table, "l") ? CLI_DONE : CLI_UNUSABLE;
}

const cli_command cli_bot_list_command = {
    .name = "bot list",
    .operands = "",
    .summary = "List the shipped opponents",
    .example = "seabattle bot list",
    .options = (const cli_option[]){{0}},
    .run = run_list,
};
