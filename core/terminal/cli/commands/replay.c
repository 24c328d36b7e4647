#include "cli/inputs.h"
#include "cli/report.h"
#include "console/locale.h"
#include "console/notices.h"
#include "os/files.h"
#include "plain/plain.h"
#include "service/review.h"
#include "tui/tui.h"

#include <string.h>

static sb_status write_page(const cli_call *call, const sb_record *record, sb_error *error) {
    const char *path = cli_value(call, "html");
    sb_buffer *page = console_text();
    SB_TRY(sb_review_page(record, page, error));
    if (strcmp(path, "-") == 0) {
        fwrite(page->bytes, 1, page->size, stdout);
        return SB_OK;
    }
    return sb_store_write(os_platform(), path,
                          cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW, page->bytes,
                          page->size, error);
}

static int run(const cli_call *call) {
    const char *path = call->operands[0];
    const char *page = cli_value(call, "html");
    const bool full_screen = !page && !cli_is_plain(call);
    sb_record *record = NULL;
    if (!cli_record(call, path, &record)) {
        return CLI_UNUSABLE;
    }
    const long games = full_screen || !cli_has(call, "game") ? console_count_games(path) : 0;
    if (games > 1 && !full_screen) {
        cli_say("this is the first of the file's %ld games; --game N picks another", games);
    }
    const bool shown = page          ? CLI_TRY(page, write_page, call, record)
                       : full_screen ? CLI_TRY(NULL, tui_replay, record, path, games)
                                     : CLI_TRY(NULL, plain_replay, record);
    const int status = shown ? cli_judge_record(path, record) : CLI_UNUSABLE;
    sb_record_free(record);
    return status;
}

static const cli_option options[] = {
    CLI_OPTION_GAME,
    {"plain", NULL, "Print the game, even on a terminal"},
    {"html", "FILE", "Write the game as one web page instead; - is standard output"},
    CLI_OPTION_FORCE,
    {0}};

const cli_command cli_replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Step through a saved game, print it, or make a web page of it",
    .details = "A torn or invalid game is shown as far as it is legal, and the exit status is 1.",
    .example = "seabattle replay game.yaml\n"
               "seabattle replay match.yaml --game 12 --html game.html",
    .options = options,
    .run = run,
};
