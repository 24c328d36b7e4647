#include "arena/check.h"
#include "base/utf8.h"
#include "cli/contest/entries.h"
#include "cli/contest/output.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "host/host.h"
#include "os/files.h"
#include "rules/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 2, MOST_GAMES = 1000000, MOST_FINDINGS = SB_CHECK_MOST_FAULTS + 1 };

typedef struct checkup {
    sb_check check;
    sb_report unused; /* see sb_host_find_unused */
    int count;
    const sb_finding *findings[MOST_FINDINGS]; /* the faults, and then any warning */
    char paths[MOST_FINDINGS][PATH_MAX + 64];  /* where their replays are saved, or "" */
} checkup;

static sb_status make_folder(const cli_call *call, char folder[PATH_MAX], sb_error *error) {
    const char *chosen = cli_value(call, "save");
    const char *temporary = getenv("TMPDIR");
    if (chosen) {
        snprintf(folder, PATH_MAX, "%s", chosen);
    } else {
        snprintf(folder, PATH_MAX, "%s/seabattle-check-XXXXXX",
                 temporary && *temporary ? temporary : "/tmp");
    }
    const bool exists = chosen ? mkdir(folder, 0777) == 0 || errno == EEXIST : !!mkdtemp(folder);
    return exists ? SB_OK : sb_fail_system(error, "cannot make the folder");
}

static bool save_findings(checkup *all, const cli_call *call) {
    const sb_open_mode mode = cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW;
    char folder[PATH_MAX];
    sb_error error;
    if (all->count > 0 && make_folder(call, folder, &error) != SB_OK) {
        cli_report(folder, &error);
        return false;
    }
    bool saved = true;
    for (int i = 0; i < all->count; i++) {
        const sb_finding *finding = all->findings[i];
        char *path = all->paths[i];
        /* A variant's name is anyone's text, so only its plain letters and digits go into a path.
         */
        char word[32] = "";
        for (size_t at = 0; finding->variant[at] && at < sizeof word - 1; at++) {
            const char letter = sb_ascii_lower(finding->variant[at]);
            word[at] =
                (char)(strchr("abcdefghijklmnopqrstuvwxyz0123456789", letter) ? letter : '-');
        }
        snprintf(path, sizeof *all->paths, "%s/%" PRIu64 "-%s.yaml", folder, finding->game, word);
        if (sb_store_write(os_platform(), path, mode, finding->replay.bytes, finding->replay.size,
                           &error) != SB_OK) {
            cli_report(path, &error);
            path[0] = '\0';
            saved = false;
        }
    }
    return saved;
}

/* In the units that --instructions and --memory take. */
static void add_amount(sb_buffer *table, uint64_t amount, double step) {
    static const char *const prefixes[] = {"", "K", "M", "G"};
    double scaled = (double)amount;
    size_t prefix = 0;
    for (; scaled >= step && prefix + 1 < SB_COUNT_OF(prefixes); prefix++) {
        scaled /= step;
    }
    sb_buffer_printf(table, "%.*f%s\t", prefix > 0 && scaled < 10, scaled, prefixes[prefix]);
}

static void add_row(sb_buffer *table, const char *name, sb_budget amounts, const char *result) {
    cli_add_cell(table, name);
    add_amount(table, amounts.instructions, 1000);
    add_amount(table, amounts.memory, 1024);
    sb_buffer_printf(table, "%s\t\n", result);
}

static bool print_text(const checkup *all, const cli_call *call) {
    const sb_check *check = &all->check;
    const bool complete = check->played == sb_check_length(check);
    cli_print_heading(call, check->players[0].name, "against random", check->played, &check->seed);
    sb_buffer table = {0};
    sb_buffer_text(&table, "\nVariant\tInstructions\tMemory\tResult\t\n");
    for (uint64_t i = 0; i * check->games < check->played; i++) {
        const sb_checked_variant *under = sb_check_variant(check, i);
        add_row(&table, under->variant.name, under->peak, under->fault ? under->fault : "ok");
    }
    add_row(&table, "(the budget)", check->players[0].budget, "");
    const bool printed = cli_print_table(&table, "lrrl");
    for (int i = 0; i < all->count; i++) {
        const sb_finding *finding = all->findings[i];
        const bool repeats =
            i > 0 && !strcmp(finding->report.text, all->findings[i - 1]->report.text);
        fputs(repeats ? "" : "\n", stdout);
        cli_print_line("Game %" PRIu64 ", %s, seat %s: %s", finding->game, finding->variant,
                       sb_seat_words[finding->seat],
                       repeats                  ? "the same"
                       : i < check->fault_count ? finding->kind
                                                : "near its budget");
        cli_print_lines(stdout, repeats ? "" : finding->report.text);
        if (all->paths[i][0]) {
            cli_print_line("Replay: %s", all->paths[i]);
        }
    }
    if (all->unused.text[0]) {
        puts("\nWarning:");
        cli_print_lines(stdout, all->unused.text);
    }
    if (check->fault_count > 0) {
        printf("\nFailed in %d of %" PRIu64 " game%s%s.\n", check->fault_count, check->played,
               cli_plural(check->played), complete ? "" : "; the rest were not played");
    } else {
        puts(complete ? "\nPassed: every move was legal, and every game repeated exactly."
                      : "\nStopped before the end.");
    }
    return printed;
}

/* A finding that no game shows. */
static json_t *gameless_json(const char *kind, json_t *report) {
    return json_pack("{ss sn sn sn so sn}", "kind", kind, "game", "variant", "seat", "report",
                     report, "replay");
}

static json_t *verdict_json(bool passed, uint64_t games, json_t *seed, json_t *variants,
                            json_t *faults, json_t *warnings) {
    return json_pack("{sb sI so so so so}", "passed", passed, "games", (json_int_t)games, "seed",
                     seed, "variants", variants, "faults", faults, "warnings", warnings);
}

static json_t *check_json(const checkup *all) {
    const sb_check *check = &all->check;
    json_t *variants = json_array();
    json_t *lists[] = {json_array(), json_array()}; /* the faults, and the warnings */
    // clang-format off
    for (uint64_t i = 0; i * check->games < check->played; i++) {
        const sb_checked_variant *under = sb_check_variant(check, i);
        variants = sb_json_append(variants, json_pack("{ss sI sI sI}",
            "name", under->variant.name,
            "games", (json_int_t)under->games,
            "instructions", (json_int_t)under->peak.instructions,
            "memory", (json_int_t)under->peak.memory));
    }
    for (int i = 0; i < all->count; i++) {
        const sb_finding *finding = all->findings[i];
        const char *report = finding->report.text;
        json_t **list = &lists[i == check->fault_count];
        char path[sizeof *all->paths];
        *list = sb_json_append(*list, json_pack("{ss sI ss ss ss% ss?}",
            "kind", finding->kind,
            "game", (json_int_t)finding->game,
            "variant", finding->variant,
            "seat", sb_seat_words[finding->seat],
            "report", report, sb_utf8_valid_prefix(report, strlen(report)),
            "replay", all->paths[i][0] ? sb_printable(all->paths[i], path, sizeof path) : NULL));
    }
    // clang-format on
    if (all->unused.text[0]) {
        lists[1] = sb_json_append(lists[1], gameless_json("unused", json_string(all->unused.text)));
    }
    return verdict_json(check->fault_count == 0 && check->played == sb_check_length(check),
                        check->played, cli_json_seed(check->seed), variants, lists[0], lists[1]);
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
    char safe[PATH_MAX];
    sb_printable(path, safe, sizeof safe);
    json_t *report = error->line > 0 ? json_sprintf("%s:%ld: %s", safe, error->line, error->message)
                                     : json_sprintf("%s: %s", safe, error->message);
    json_t *faults = json_pack("[o]", gameless_json("load", report));
    json_t *verdict = verdict_json(false, 0, json_null(), json_array(), faults, json_array());
    if (!cli_has(call, "json")) {
        json_decref(verdict);
        return CLI_CHECK_FAILED;
    }
    return cli_print_json(verdict) ? CLI_CHECK_FAILED : CLI_UNUSABLE;
}

static int examine(cli_run *run, checkup *all) {
    const cli_call *call = run->call;
    const sb_entrant *script = &run->opponents[0].entrant;
    sb_check *check = &all->check;
    sb_error error;
    check->games = DEFAULT_GAMES;
    if (call->operand_count == 1 && cli_has(call, "set")) {
        return cli_misuse(call->command, "--set needs a VARIANT to change");
    }
    if (!cli_number(call, "games", 1, MOST_GAMES, &check->games)) {
        return CLI_UNUSABLE;
    }
    if (cli_add_player(run, call->operands[0], &error) != SB_OK ||
        sb_host_find_unused(run->services->engine, &script->source, script->api, run->budget,
                            &all->unused, &error) != SB_OK) {
        return report_load_failure(call, &error);
    }
    check->seed = run->seed;
    check->players[0] = *script;
    bool warned = false;
    for (int i = 1; i < call->operand_count; i++) {
        sb_checked_variant named = {0};
        if (!cli_variant_among_scripts(call, call->operands[i], &named.variant)) {
            return CLI_UNUSABLE;
        }
        warned = warned || cli_warn_of_old_script(script, &named.variant.rules);
        sb_buffer_add(&check->variants, &named, sizeof named);
    }
    run->budget = SB_DEFAULT_BUDGET; /* the partner's */
    if (cli_add_player(run, "random", &error) != SB_OK ||
        (call->operand_count == 1 && sb_check_add_usual_variants(check, &error) != SB_OK)) {
        return cli_report(NULL, &error);
    }
    check->players[1] = run->opponents[1].entrant;
    run->hides_forfeits = true;
    if (!cli_run_begin(run, 0, sb_check_length(check)) ||
        !cli_run_end(run, sb_check_run(check, &run->runner, &error), NULL, &error)) {
        return CLI_UNUSABLE;
    }
    for (; all->count < check->fault_count + (check->warning.kind != NULL); all->count++) {
        all->findings[all->count] =
            all->count < check->fault_count ? &check->faults[all->count] : &check->warning;
    }
    const bool saved = save_findings(all, call);
    const bool printed =
        cli_has(call, "json") ? cli_print_json(check_json(all)) : print_text(all, call);
    return !saved || !printed ? CLI_UNUSABLE : check->fault_count > 0 ? CLI_CHECK_FAILED : CLI_DONE;
}

static int examine_and_free(cli_run *run) {
    static checkup all;
    const int status = examine(run, &all);
    sb_check_free(&all.check);
    return status;
}

static int run_check(const cli_call *call) {
    return cli_with_run(call, examine_and_free);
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
            {"save", "DIR", "Save the replays of faults there (default: a temporary folder)"},
            CLI_OPTIONS_RUN,
            {0}},
    .run = run_check,
};
