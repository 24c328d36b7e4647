#include "cli/analysis_progress.h"
#include "cli/analysis_report.h"
#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "service/review.h"

#include <unistd.h>

static sb_status print(const sb_record *record, bool json, sb_error *error) {
    if (json) {
        sb_buffer text = {0};
        sb_json_write(&text, sb_review_json(record), SB_JSON_LINE);
        fputs(text.failed ? "" : text.bytes, stdout);
        const sb_status status = sb_buffer_status(&text, error);
        sb_buffer_free(&text);
        return status;
    }
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    /* Text comes as it is worked out, and on a terminal is its own progress. */
    sb_status status = !isatty(STDOUT_FILENO) && isatty(STDERR_FILENO)
                           ? cli_finish_analysis(analysis, &record->game, error)
                           : SB_OK;
    if (status == SB_OK) {
        status = cli_print_analysis(record, analysis, error);
    }
    sb_analysis_free(analysis);
    return status;
}

static int run(const cli_call *call) {
    const char *path = call->operands[0];
    sb_record *record = NULL;
    if (!cli_record(call, path, &record)) {
        return CLI_UNUSABLE;
    }
    sb_error error;
    const int status = print(record, cli_has(call, "json"), &error) == SB_OK
                           ? cli_judge_record(path, record)
                           : cli_report(NULL, &error);
    sb_record_free(record);
    return status;
}

const cli_command cli_analyze_command = {
    .name = "analyze",
    .operands = "FILE",
    .summary = "Review a game: what decided it, and how good each shot was",
    .details = "Lists every shot with its chance of hitting, its grade and the shooter's chance\n"
               "of winning. Ends with what decided the game, the costliest shots, and each\n"
               "player's hiding, aiming and luck. A figure with ~ is a rough estimate. A torn\n"
               "or invalid game is analysed up to its fault, and exits with 1.",
    .example = "seabattle analyze game.yaml\n"
               "seabattle analyze match.yaml --game 12 --json",
    .options = (const cli_option[]){CLI_OPTION_GAME, CLI_OPTION_JSON, {0}},
    .run = run,
};
