#include "cli/arguments.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "cli/verdicts.h"

#include <string.h>

typedef struct verifier {
    sb_services *services; /* NULL unless games are rerun */
    sb_sources sources;
    sb_budget allowed;
    cli_verdicts verdicts;
} verifier;

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    verifier *work = context;
    const bool reruns = work->services && record->verdict.status != SB_REPLAY_INVALID;
    sb_rerun rerun;
    /* An invalid game's source has its own digest, and may be the only copy. */
    if (work->services && record->has_game) {
        SB_TRY(sb_sources_add_game(&work->sources, &record->header, error));
    }
    if (reruns) {
        SB_TRY(sb_rerun_game(record, &work->sources, work->services, work->allowed, &rerun, error));
    }
    *go_on = !ferror(stdout);
    return cli_verdicts_add(&work->verdicts, record, reruns ? &rerun : NULL, error);
}

static int verify_file(const cli_call *call, const char *path, verifier *work) {
    sb_error error;
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
    if (!file) {
        sb_error_set_system(&error, "cannot open");
        return cli_report(path, &error);
    }
    work->verdicts =
        (cli_verdicts){.path = path, .json = cli_has(call, "json"), .rerunning = work->services};
    const sb_status status = sb_read_games(sb_input_of_file(file), take_game, work, &error);
    if (file != stdin) {
        fclose(file);
    }
    cli_verdicts_sum_up(&work->verdicts);
    if (status != SB_OK) {
        return cli_report(path, &error);
    }
    return cli_verdicts_passed(&work->verdicts) ? CLI_DONE : CLI_CHECK_FAILED;
}

static bool prepare(const cli_call *call, verifier *work) {
    if (!cli_has(call, "rerun")) {
        const bool idle =
            cli_has(call, "bot") || cli_has(call, "instructions") || cli_has(call, "memory");
        if (idle) {
            cli_misuse(call->command, "--bot, --instructions and --memory need --rerun");
        }
        return !idle;
    }
    sb_error error;
    if (cli_services_new(&work->services, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    return cli_budget(call, &work->allowed) && cli_gather_sources(call, &work->sources);
}

static int run(const cli_call *call) {
    verifier work = {0};
    const bool ready = prepare(call, &work);
    int worst = ready ? CLI_DONE : CLI_UNUSABLE;
    for (int i = 0; ready && i < call->operand_count; i++) {
        const int status = verify_file(call, call->operands[i], &work);
        worst = status > worst ? status : worst;
    }
    sb_sources_free(&work.sources);
    if (work.services) {
        work.services->free(work.services);
    }
    return worst;
}

const cli_command cli_verify_command = {
    .name = "verify",
    .operands = "FILE...",
    .summary = "Check every game in each replay file",
    .details = "A game is finished, unfinished, torn (its last line is cut off) or invalid.\n"
               "Exits 1 if any is torn or invalid, or if a rerun differs or cannot be made.\n"
               "The file - is standard input. No script runs without --rerun.",
    .example = "seabattle verify game.yaml\n"
               "cat shard-*.yaml | seabattle verify - --rerun --json",
    .options =
        (const cli_option[]){
            {"rerun", NULL, "Also run the scripts again, and name the first action that differs"},
            CLI_OPTION_BOT,
            {"instructions", "N", "The largest budget for each action that a file may ask for"},
            {"memory", "BYTES", "The largest budget of memory that a file may ask for"},
            {"json", NULL, "Write a line of JSON for each game"},
            {0}},
    .run = run,
};
