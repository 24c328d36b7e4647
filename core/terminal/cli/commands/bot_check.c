#include "arena/trials.h"
#include "cli/arguments.h"
#include "cli/contest/console.h"
#include "cli/contest/findings.h"
#include "cli/contest/scripts.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "cli/services.h"
#include "cli/sparing.h"
#include "host/host.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 2, MOST_GAMES = 1000000 };

typedef struct checkup {
    sb_named_rules *variants;
    sb_opponent script;
    sb_opponent partner;
    sb_check check;
    cli_findings findings;
    cli_console console;
} checkup;

static bool load_variants(const cli_call *call, checkup *run) {
    const int named = call->operand_count - 1;
    const int count = named > 0 ? named : sb_trial_count();
    if (named == 0 && cli_has(call, "set")) {
        cli_misuse(call->command, "--set needs a VARIANT to change");
        return false;
    }
    run->variants = calloc((size_t)count, sizeof *run->variants);
    run->findings.variants = calloc((size_t)count, sizeof *run->findings.variants);
    if (!run->variants || !run->findings.variants) {
        cli_say("out of memory");
        return false;
    }
    for (int i = 0; i < named; i++) {
        if (!cli_variant_among_scripts(call, call->operands[i + 1], &run->variants[i])) {
            return false;
        }
    }
    run->check.variants = run->variants;
    run->check.variant_count = named;
    return true;
}

/* Which trials apply is known only once the script has loaded. */
static sb_status fit_variants_to_script(checkup *run, sb_error *error) {
    sb_check *check = &run->check;
    if (check->variant_count == 0) {
        return sb_trials_load(check->script.api, run->variants, &check->variant_count, error);
    }
    for (int i = 0; i < check->variant_count; i++) {
        if (cli_warn_of_old_script(&check->script, &run->variants[i].rules)) {
            break;
        }
    }
    return SB_OK;
}

static sb_status load_scripts(const char *name, sb_budget budget, checkup *run, sb_error *error) {
    sb_services *services;
    SB_TRY(cli_services_new(&services, error));
    sb_engine *engine = services->engine;
    sb_status status = sb_opponent_load(name, engine, budget, &run->script, error);
    if (status == SB_OK) {
        status = sb_host_find_unused(engine, &run->script.entrant.source, run->script.entrant.api,
                                     budget, &run->findings.unused, error);
    }
    if (status == SB_OK) {
        status = sb_opponent_load("random", engine, SB_DEFAULT_BUDGET, &run->partner, error);
    }
    services->free(services);
    run->check.script = run->script.entrant;
    run->check.partner = run->partner.entrant;
    return status;
}

/* A script that is there but does not load has failed its check. One that is not there has not. */
static int report_load_failure(const cli_call *call, const sb_error *error) {
    const char *path = call->operands[0];
    struct stat about;
    cli_report(path, error);
    if ((error->status != SB_INVALID && error->status != SB_LIMIT) || stat(path, &about) != 0 ||
        S_ISDIR(about.st_mode) || access(path, R_OK) != 0) {
        return CLI_UNUSABLE;
    }
    return !cli_has(call, "json") || cli_load_failure_print_json(path, error) ? CLI_CHECK_FAILED
                                                                              : CLI_UNUSABLE;
}

static int examine(const cli_call *call, checkup *run) {
    sb_check *check = &run->check;
    sb_budget budget;
    sb_error error;
    check->games = DEFAULT_GAMES;
    if (!cli_number(call, "games", 1, MOST_GAMES, &check->games) || !cli_seed(call, &check->seed) ||
        !cli_budget(call, &budget) || !load_variants(call, run)) {
        return CLI_UNUSABLE;
    }
    if (load_scripts(call->operands[0], budget, run, &error) != SB_OK) {
        return report_load_failure(call, &error);
    }
    if (!cli_spares_script(call, call->operands[0], &run->script.script.source)) {
        return CLI_UNUSABLE;
    }
    if (fit_variants_to_script(run, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    if (!cli_console_open(&run->console, call)) {
        return CLI_UNUSABLE;
    }
    run->findings.check = check;
    cli_console_begin(&run->console, 0, check->games * (uint64_t)check->variant_count,
                      cli_findings_note, &run->findings);
    const sb_status status = sb_check_run(check, &run->console.pool, &error);
    cli_progress_hide(&run->console.progress);
    if (status != SB_OK) {
        return cli_report(NULL, &error);
    }
    const bool saved = cli_findings_save(&run->findings, call);
    const bool printed = cli_has(call, "json") ? cli_findings_print_json(&run->findings)
                                               : cli_findings_print(&run->findings);
    return !saved || !printed ? CLI_UNUSABLE : check->faults > 0 ? CLI_CHECK_FAILED : CLI_DONE;
}

static int run_check(const cli_call *call) {
    checkup run = {0};
    const int status = examine(call, &run);
    cli_findings_free(&run.findings);
    free(run.findings.variants);
    free(run.variants);
    sb_opponent_free(&run.script);
    sb_opponent_free(&run.partner);
    return cli_console_close(&run.console, status);
}

const cli_command cli_bot_check_command = {
    .name = "bot check",
    .operands = "BOT [VARIANT...]",
    .summary = "Try a script under every kind of rule",
    .details = "Plays it in both seats, under the shipped variants and some awkward ones, or\n"
               "under those named. Reports illegal moves, errors, its use of the budget and\n"
               "games that do not repeat, each with a replay. Exits 1 if the script is bad.",
    .example = "seabattle bot check mine.lua\n"
               "seabattle bot check mine.lua russian --games 200",
    .options =
        (const cli_option[]){
            {"games", "N", "Games under each variant (default: 2, one in each seat)"},
            CLI_OPTION_SEED,
            CLI_OPTION_SET,
            CLI_OPTION_JOBS,
            {"save", "DIR", "Save the replays of faults there (default: a temporary folder)"},
            CLI_OPTION_FORCE,
            CLI_OPTIONS_BUDGET,
            CLI_OPTION_LOG,
            CLI_OPTION_JSON,
            {0}},
    .run = run_check,
};
