#include "cli/screens.h"

#include "cli/report.h"
#include "game/entrants.h"
#include "plain/plain.h"
#include "text/terminal.h"
#include "text/text.h"
#include "tui/tui.h"

#include <unistd.h>

bool cli_is_plain(const cli_call *call) {
    return cli_has(call, "plain") || !tui_available();
}

bool cli_name_person(const cli_call *call, const char *option, sb_entrant *person) {
    const char *name = cli_value(call, option);
    if (!name || !*name) {
        return true;
    }
    sb_buffer decoded = {0};
    text_from_terminal(&decoded, name);
    *person = sb_person(sb_buffer_string(&decoded));
    const bool too_long = decoded.size > SB_MAX_NAME;
    sb_buffer_free(&decoded);
    if (too_long) {
        cli_misuse(call->command, "--%s is past the limit of %d bytes", option, SB_MAX_NAME);
    }
    return !too_long;
}

void cli_tell_resuming(void *resuming, int done, int total) {
    cli_resuming *shown = resuming;
    const bool terminal = isatty(STDERR_FILENO);
    shown->started = shown->started ? shown->started : clock() + 1;
    /* A log gets one line, and a terminal one that counts up and then goes. */
    if (done == total && terminal && shown->columns > 0) {
        fprintf(stderr, "\r%*s\r", shown->columns, "");
    } else if (done < total && clock() - shown->started > CLOCKS_PER_SEC / 2 &&
               (terminal || shown->columns == 0)) {
        char line[256];
        snprintf(line, sizeof line, _("Resuming: the opponent is at move %d of %d"), done, total);
        sb_buffer converted = {0};
        text_to_terminal(&converted, line);
        fprintf(stderr, terminal ? "\r%s" : "%s\n", sb_buffer_string(&converted));
        sb_buffer_free(&converted);
        shown->columns = text_width(line);
    }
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
    const sb_status status =
        cli_is_plain(call) ? plain_play(controller, &error) : tui_play(controller, notice, &error);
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
