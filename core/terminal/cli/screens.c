#include "cli/screens.h"

#include "cli/report.h"
#include "plain/plain.h"
#include "tui/tui.h"

#include <stdio.h>

bool cli_is_plain(const cli_call *call) {
    return cli_has(call, "plain") || !tui_available();
}

static void conclude(sb_controller *controller) {
    const char *fault = NULL;
    sb_error error;
    if (sb_controller_conclude(controller, &fault, &error) != SB_OK) {
        cli_say("warning: the opponent will not remember this game: %s", error.message);
    }
    if (fault) {
        fprintf(stderr, "%s\n", fault);
    }
}

int cli_play_on_screen(const cli_call *call, sb_controller *controller, const char *notice) {
    sb_error error;
    const sb_status status = cli_is_plain(call) ? plain_play(controller, NULL, &error)
                                                : tui_play(controller, NULL, notice, &error);
    if (status == SB_OK && sb_controller_ended_game(controller)) {
        conclude(controller);
    }
    const bool unsaved = sb_controller_next(controller).kind == SB_TASK_SAVE;
    const int exit_status =
        status == SB_OK ? CLI_DONE
                        : cli_report(unsaved ? sb_controller_path(controller) : NULL, &error);
    sb_controller_free(controller);
    return exit_status;
}
