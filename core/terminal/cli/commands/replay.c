#include "cli/analysis_progress.h"
#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/screens.h"
#include "game/save_file.h"
#include "plain/plain.h"
#include "service/replay/page.h"
#include "tui/tui.h"

#include <string.h>
#include <sys/stat.h>

static sb_status write_file(const char *path, bool force, const sb_buffer *page, sb_error *error) {
    if (strcmp(path, "-") == 0) {
        fwrite(page->bytes, 1, page->size, stdout);
        return SB_OK;
    }
    return sb_write_file(path, force ? SB_SAVE_REPLACE : SB_SAVE_CREATE, page->bytes, page->size,
                         error);
}

/* A page may take long to make, so a name that cannot be used is refused first. */
static sb_status try_file(const char *path, bool force, sb_error *error) {
    struct stat about;
    if (strcmp(path, "-") == 0 || (stat(path, &about) == 0 && (force || !S_ISREG(about.st_mode)))) {
        return SB_OK;
    }
    sb_save_file *trial = NULL;
    SB_TRY(sb_save_file_open(path, SB_SAVE_CREATE, &trial, error));
    sb_save_file_abandon(trial);
    return SB_OK;
}

static sb_status make_page(const sb_record *record, sb_buffer *page, sb_error *error) {
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    sb_status status = cli_finish_analysis(analysis, &record->game, error);
    if (status == SB_OK) {
        status = page_replay(record, analysis, page, error);
    }
    sb_analysis_free(analysis);
    return status;
}

static int write_page(const cli_call *call, const sb_record *record) {
    const char *path = cli_value(call, "html");
    sb_buffer page = {0};
    sb_error error;
    const bool force = cli_has(call, "force");
    sb_status status = try_file(path, force, &error);
    if (status == SB_OK) {
        status = make_page(record, &page, &error);
    }
    if (status == SB_OK) {
        status = write_file(path, force, &page, &error);
    }
    sb_buffer_free(&page);
    return status == SB_OK ? CLI_DONE : cli_report(path, &error);
}

static int show(const cli_call *call, const sb_record *record) {
    sb_error error;
    const sb_status status =
        cli_is_plain(call) ? plain_replay(record, &error) : tui_replay(record, &error);
    return status == SB_OK ? CLI_DONE : cli_report(NULL, &error);
}

static int run(const cli_call *call) {
    sb_record *record = NULL;
    if (!cli_record(call, call->operands[0], &record)) {
        return CLI_UNUSABLE;
    }
    int status = cli_has(call, "html") ? write_page(call, record) : show(call, record);
    if (status == CLI_DONE) {
        status = cli_judge_record(call->operands[0], record);
    }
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
