#include "cli/help.h"
#include "cli/report.h"
#include "cli/services.h"
#include "tui/tui.h"

static int open_menu(const cli_call *call, sb_services *services) {
    (void)call;
    sb_error error;
    return tui_menu(services, &error) == SB_OK ? CLI_DONE : cli_report(NULL, &error);
}

static int run(const cli_call *call) {
    sb_error error;
    if (tui_terminal_check(&error) != SB_OK) {
        cli_say("%s; without the menu, name a command", error.message);
        cli_print_overview(stderr, "");
        return CLI_UNUSABLE;
    }
    return cli_with_services(call, open_menu);
}

const cli_command cli_menu_command = {
    .name = "menu",
    .operands = "",
    .summary = "Start, continue or watch a game from a menu (the default)",
    .example = "seabattle\nseabattle --lang nb",
    .run = run,
};
