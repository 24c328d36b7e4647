/* Tells the findings, as text or JSON. */
#include "cli/contest/findings.h"

#include "base/utf8.h"
#include "cli/contest/columns.h"
#include "cli/contest/json.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <string.h>

static bool is_complete(const sb_check *check) {
    return check->played == check->games * (uint64_t)check->variant_count;
}

/* In the units that --instructions and --memory take. */
static void add_amount(cli_columns *table, uint64_t amount, double step) {
    static const char *const prefixes[] = {"", "K", "M", "G"};
    double scaled = (double)amount;
    size_t prefix = 0;
    for (; scaled >= step && prefix + 1 < SB_COUNT_OF(prefixes); prefix++) {
        scaled /= step;
    }
    cli_columns_cell(table, "%.*f%s", prefix > 0 && scaled < 10, scaled, prefixes[prefix]);
}

static void add_row(cli_columns *table, const char *name, sb_budget amounts, const char *result) {
    cli_columns_cell(table, "%s", name);
    add_amount(table, amounts.instructions, 1000);
    add_amount(table, amounts.memory, 1024);
    cli_columns_cell(table, "%s", result);
    cli_columns_end_row(table);
}

static bool print_variants(const cli_findings *findings) {
    const sb_check *check = findings->check;
    cli_columns table = {0};
    cli_columns_cell(&table, "Variant");
    cli_columns_cell(&table, "Instructions");
    cli_columns_cell(&table, "Memory");
    cli_columns_cell(&table, "Result");
    cli_columns_end_row(&table);
    for (int i = 0; i < check->variant_count && findings->variants[i].games > 0; i++) {
        const cli_variant_result *result = &findings->variants[i];
        add_row(&table, check->variants[i].name, result->peak,
                result->fault ? result->fault : "ok");
    }
    add_row(&table, "(the budget)", check->script.budget, "");
    return cli_columns_print(&table, "lrrl");
}

static void print_finding(const sb_check *check, const cli_finding *finding, const char *what,
                          bool repeats) {
    if (!repeats) {
        putchar('\n');
    }
    cli_print_line("Game %" PRIu64 ", %s, seat %s: %s", finding->game,
                   check->variants[finding->variant].name, sb_seat_words[finding->seat],
                   repeats ? "the same" : what);
    cli_print_lines(stdout, "", repeats ? "" : finding->report.text);
    if (finding->path[0]) {
        cli_print_line("Replay: %s", finding->path);
    }
}

bool cli_findings_print(const cli_findings *findings) {
    const sb_check *check = findings->check;
    cli_print_line("%s: %" PRIu64 " game%s against %s, seed %" PRIu64, check->script.name,
                   check->played, cli_plural(check->played), check->partner.name, check->seed);
    putchar('\n');
    const bool printed = print_variants(findings);
    for (int i = 0; i < findings->fault_count; i++) {
        const cli_finding *fault = &findings->faults[i];
        const bool repeats = i > 0 && strcmp(fault->report.text, fault[-1].report.text) == 0;
        print_finding(check, fault, fault->kind, repeats);
    }
    if (findings->warning.kind) {
        print_finding(check, &findings->warning, "near its budget", false);
    }
    if (findings->unused.text[0]) {
        puts("\nWarning:");
        cli_print_lines(stdout, "", findings->unused.text);
    }
    putchar('\n');
    if (findings->fault_count > 0) {
        cli_print_line("Failed in %d of %" PRIu64 " game%s%s.", findings->fault_count,
                       check->played, cli_plural(check->played),
                       is_complete(check) ? "" : "; the rest were not played");
    } else {
        puts(is_complete(check) ? "Passed: every move was legal, and every game repeated exactly."
                                : "Stopped before the end.");
    }
    return printed;
}

static json_t *finding_json(const sb_check *check, const cli_finding *finding) {
    char path[PATH_MAX];
    const char *report = finding->report.text;
    // clang-format off
    return json_pack("{ss sI ss ss ss% ss?}",
        "kind", finding->kind,
        "game", (json_int_t)finding->game,
        "variant", check->variants[finding->variant].name,
        "seat", sb_seat_words[finding->seat],
        "report", report, sb_utf8_valid_prefix(report, strlen(report)),
        "replay", finding->path[0] ? sb_printable(finding->path, path, sizeof path) : NULL);
    // clang-format on
}

/* A finding that no game shows. */
static json_t *gameless_json(const char *kind, json_t *report) {
    return json_pack("{ss sn sn sn so sn}", "kind", kind, "game", "variant", "seat", "report",
                     report, "replay");
}

static json_t *variant_json(const char *name, const cli_variant_result *result) {
    // clang-format off
    return json_pack("{ss sI sI sI}",
        "name", name,
        "games", (json_int_t)result->games,
        "instructions", (json_int_t)result->peak.instructions,
        "memory", (json_int_t)result->peak.memory);
    // clang-format on
}

static json_t *verdict_json(bool passed, uint64_t games, json_t *seed, json_t *variants,
                            json_t *faults, json_t *warnings) {
    return json_pack("{sb sI so so so so}", "passed", passed, "games", (json_int_t)games, "seed",
                     seed, "variants", variants, "faults", faults, "warnings", warnings);
}

bool cli_findings_print_json(const cli_findings *findings) {
    const sb_check *check = findings->check;
    json_t *variants = json_array();
    json_t *faults = json_array();
    json_t *warnings = json_array();
    for (int i = 0; i < check->variant_count && findings->variants[i].games > 0; i++) {
        variants = cli_json_append(variants,
                                   variant_json(check->variants[i].name, &findings->variants[i]));
    }
    for (int i = 0; i < findings->fault_count; i++) {
        faults = cli_json_append(faults, finding_json(check, &findings->faults[i]));
    }
    if (findings->warning.kind) {
        warnings = cli_json_append(warnings, finding_json(check, &findings->warning));
    }
    if (findings->unused.text[0]) {
        warnings =
            cli_json_append(warnings, gameless_json("unused", json_string(findings->unused.text)));
    }
    return cli_json_print(verdict_json(findings->fault_count == 0 && is_complete(check),
                                       check->played, cli_json_seed(check->seed), variants, faults,
                                       warnings));
}

bool cli_load_failure_print_json(const char *path, const sb_error *error) {
    char safe[PATH_MAX];
    sb_printable(path, safe, sizeof safe);
    json_t *report = error->line > 0 ? json_sprintf("%s:%ld: %s", safe, error->line, error->message)
                                     : json_sprintf("%s: %s", safe, error->message);
    json_t *faults = json_pack("[o]", gameless_json("load", report));
    return cli_json_print(verdict_json(false, 0, json_null(), json_array(), faults, json_array()));
}
