#include "arena/check.h"
#include "base/utf8.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "cli/services.h"
#include "console/locale.h"
#include "host/host.h"
#include "os/files.h"
#include "rules/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 2, MOST_GAMES = 1000000 };

static const char *text_of(const json_t *finding, const char *key) {
    return json_string_value(json_object_get(finding, key));
}

/* The folder of --save, or a temporary one. It is made for the first finding. */
static sb_status make_folder(const cli_call *call, char folder[PATH_MAX], sb_error *error) {
    const char *chosen = cli_value(call, "save");
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, PATH_MAX, chosen ? "%s" : "%s/seabattle-check-XXXXXX",
             chosen                    ? chosen
             : temporary && *temporary ? temporary
                                       : "/tmp");
    const bool exists = chosen ? mkdir(folder, 0777) == 0 || errno == EEXIST : !!mkdtemp(folder);
    return exists ? SB_OK : sb_fail_system(error, "cannot make its folder");
}

/* Puts a file's path in the place of each finding's replay, or null after saying why not. */
static bool save_replays(const cli_call *call, json_t *findings) {
    static char folder[PATH_MAX];
    bool all = true;
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        /* A variant's name is anyone's text, so only its letters and digits go into a path. */
        char word[32];
        snprintf(word, sizeof word, "%s", text_of(finding, "variant"));
        for (char *at = word; *at; at++) {
            *at = sb_ascii_lower(*at);
            *at = (char)(strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at) ? *at : '-');
        }
        sb_error error;
        const sb_status status = folder[0] ? SB_OK : make_folder(call, folder, &error);
        const char *path = console_format(
            "%s/%lld-%s.yaml", folder, json_integer_value(json_object_get(finding, "game")), word);
        const char *text = text_of(finding, "replay");
        const bool saved =
            status == SB_OK && sb_store_write(os_platform(), path, cli_write_mode(call), text,
                                              strlen(text), &error) == SB_OK;
        if (!saved) {
            cli_report(path, &error);
        }
        json_object_set_new(finding, "replay",
                            saved ? json_string(sb_printable(path, (char[PATH_MAX]){0}, PATH_MAX))
                                  : json_null());
        all &= saved;
    }
    return all;
}

/* A finding that no game shows. */
static json_t *gameless_json(const char *kind, json_t *report) {
    return json_pack("{ss sn sn sn so sn}", "kind", kind, "game", "variant", "seat", "report",
                     report, "replay");
}

static json_t *verdict_json(const sb_check *check) {
    json_t *variants = json_array();
    // clang-format off
    for (uint64_t i = 0; i * check->games < check->played; i++) {
        const sb_checked_variant *under = sb_check_variant(check, i);
        variants = sb_json_append(variants, json_pack("{ss sI sI sI}",
            "name", under->variant.name,
            "games", (json_int_t)under->games,
            "instructions", (json_int_t)under->peak.instructions,
            "memory", (json_int_t)under->peak.memory));
    }
    return json_pack("{sb sI so so sO sO}",
        "passed", json_array_size(check->faults) == 0 && check->played == sb_check_length(check),
        "games", (json_int_t)check->played,
        "seed", sb_seed_json(check->seed),
        "variants", variants,
        "faults", check->faults,
        "warnings", check->warnings);
    // clang-format on
}

static void add_row(sb_buffer *table, const char *name, const sb_budget *amounts,
                    const char *result) {
    cli_add_cell(table, name);
    if (amounts) {
        cli_add_budget(table, *amounts);
    }
    sb_buffer_printf(table, "%s\t\n", result);
}

static void print_findings(const json_t *findings) {
    const char *last = "";
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        const bool repeats = strcmp(text_of(finding, "report"), last) == 0;
        last = text_of(finding, "report");
        fputs(repeats ? "" : text_of(finding, "seat") ? "\n" : "\nWarning:\n", stdout);
        if (text_of(finding, "seat")) {
            cli_print_line("Game %lld, %s, seat %s: %s",
                           json_integer_value(json_object_get(finding, "game")),
                           text_of(finding, "variant"), text_of(finding, "seat"),
                           repeats ? "the same" : text_of(finding, "kind"));
        }
        cli_write_lines(stdout, repeats ? "" : last);
        if (text_of(finding, "replay")) {
            cli_print_line("Replay: %s", text_of(finding, "replay"));
        }
    }
}

static void print_verdict(const sb_check *check) {
    const size_t faults = json_array_size(check->faults);
    const bool complete = check->played == sb_check_length(check);
    cli_print_heading(console_format("%s, against random", check->players[0].name), NULL,
                      check->played, &check->seed);
    sb_buffer table = {0};
    const bool has_budget = check->players[0].scripted;
    sb_buffer_printf(&table, "\nVariant\t%sResult\t\n", has_budget ? "Instructions\tMemory\t" : "");
    for (uint64_t i = 0; i * check->games < check->played; i++) {
        const sb_checked_variant *under = sb_check_variant(check, i);
        add_row(&table, under->variant.name, has_budget ? &under->peak : NULL,
                under->fault ? under->fault : "ok");
    }
    if (has_budget) {
        add_row(&table, "(the budget)", &check->players[0].budget, "");
    }
    cli_print_table(&table, has_budget ? "lrrl" : "l");
    print_findings(check->faults);
    print_findings(check->warnings);
    if (faults > 0) {
        printf("\nFailed in %zu of %" PRIu64 " game%s%s.\n", faults, check->played,
               cli_plural(check->played), complete ? "" : "; the rest were not played");
    } else {
        const bool repeated = has_budget || json_array_size(check->warnings) == 0;
        puts(!complete  ? "\nStopped before the end."
             : repeated ? "\nPassed: every move was legal, and every game repeated exactly."
                        : "\nPassed: every move was legal.");
    }
}

/* A script that is there but does not load has failed its check. One that is not there has not. */
static int report_load_failure(const cli_call *call, const sb_error *error) {
    cli_report(call->operands[0], error);
    if ((error->status != SB_INVALID && error->status != SB_LIMIT) ||
        access(call->operands[0], R_OK) != 0) {
        return CLI_UNUSABLE;
    }
    if (cli_has(call, "json")) {
        char place[sizeof(cli_place)];
        sb_printable(cli_place_of(call->operands[0], error).text, place, sizeof place);
        json_t *report = json_sprintf("%s: %s", place, error->message);
        cli_print_json(json_pack("{sb si sn s[] s[o] s[]}", "passed", false, "games", 0, "seed",
                                 "variants", "faults", gameless_json("load", report), "warnings"));
    }
    return CLI_CHECK_FAILED;
}

static int run_check(const cli_call *call) {
    static sb_check check;
    cli_run *run = cli_run_new(call);
    const sb_entrant *script = &run->opponents[0].entrant;
    sb_checked_variant named = {0};
    sb_report unused = {""};
    sb_error error;
    cli_insist(call, call->operand_count > 1 || !cli_has(call, "set"),
               "--set needs a VARIANT to change");
    check.games = cli_number(call, "games", 1, MOST_GAMES, DEFAULT_GAMES);
    /* A program is asked its name under the first. */
    cli_variant(call, 1, &named.variant);
    if (cli_load_player(call, call->operands[0], &named.variant.rules, run->opponents, &error) !=
            SB_OK ||
        (script->scripted &&
         sb_host_find_unused(cli_services()->engine, &script->source, script->api, run->budget,
                             &unused, &error) != SB_OK)) {
        return report_load_failure(call, &error);
    }
    bool warned = false;
    for (int i = 1; i < call->operand_count; i++) {
        if (i > 1) {
            cli_variant(call, i, &named.variant);
        }
        warned = warned || cli_warn_of_old_script(script, &named.variant.rules);
        sb_buffer_add(&check.variants, &named, sizeof named);
    }
    check.seed = run->seed;
    check.players[0] = *script;
    check.players[1] = run->partner.entrant;
    run->hides_forfeits = true;
    if (call->operand_count == 1) {
        CLI_MUST(NULL, sb_check_add_usual_variants, &check);
    }
    cli_run_begin(run, 0, sb_check_length(&check));
    CLI_MUST(NULL, sb_check_run, &check, &run->runner);
    bool saved = save_replays(call, check.faults);
    saved &= save_replays(call, check.warnings);
    if (unused.text[0]) {
        json_array_append_new(check.warnings, gameless_json("unused", json_string(unused.text)));
    }
    if (cli_has(call, "json")) {
        cli_print_json(verdict_json(&check));
    } else {
        print_verdict(&check);
    }
    return cli_run_end(!saved                              ? CLI_UNUSABLE
                       : json_array_size(check.faults) > 0 ? CLI_CHECK_FAILED
                                                           : CLI_DONE);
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
