#include "cli/inputs.h"
#include "cli/output.h"
#include "console/notices.h"
#include "os/files.h"
#include "plain/plain.h"
#include "service/review.h"
#include "tui/tui.h"

#include <string.h>

static void write_page(const cli_call *call, const char *path, const sb_record *record) {
    static sb_buffer page;
    CLI_MUST(path, sb_review_page, record, &page);
    if (strcmp(path, "-") == 0) {
        fwrite(page.bytes, 1, page.size, stdout);
    } else {
        CLI_MUST(path, sb_store_write, os_platform(), path, cli_write_mode(call), page.bytes,
                 page.size);
    }
}

static int run(const cli_call *call) {
    const char *path = call->operands[0];
    const char *page = cli_value(call, "html");
    const bool full_screen = !page && !cli_is_plain(call);
    const sb_record *record = cli_record(call, path);
    const long games = full_screen || !cli_has(call, "game") ? console_count_games(path) : 0;
    if (games > 1 && !full_screen) {
        cli_say("this is the first of the file's %ld games; --game N picks another", games);
    }
    if (page) {
        write_page(call, page, record);
    } else if (full_screen) {
        CLI_MUST(NULL, tui_replay, record, path, games);
    } else {
        CLI_MUST(NULL, plain_replay, record);
    }
    return cli_judge_record(path, record);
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
