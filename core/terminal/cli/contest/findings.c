/* Gathers the games worth looking at, and saves them. */
#include "cli/contest/findings.h"

#include "base/utf8.h"
#include "cli/report.h"
#include "game/save_file.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Another position may well need twice what the worst one so far did. */
static const double WORRYING_SHARE = 0.5;

static void keep(cli_finding *finding, const sb_check *check, const sb_scripted_game *played,
                 const char *kind) {
    finding->kind = kind;
    finding->game = played->outcome.number;
    finding->variant = sb_check_variant(check, played);
    finding->seat = sb_check_seat(played);
    finding->report = played->report;
    sb_buffer_clear(&finding->replay);
    sb_buffer_add(&finding->replay, played->replay.bytes, played->replay.size);
}

static void note_appetite(cli_findings *findings, const sb_scripted_game *played, sb_budget peak) {
    const sb_budget budget = findings->check->script.budget;
    const double instructions = (double)peak.instructions / (double)budget.instructions;
    const double memory = (double)peak.memory / (double)budget.memory;
    const double share = fmax(instructions, memory);
    if (share > WORRYING_SHARE && share > findings->warning_share) {
        sb_report *report = &findings->warning.report;
        findings->warning_share = share;
        keep(&findings->warning, findings->check, played, "near_budget");
        snprintf(report->text, sizeof report->text, "it used %.0f%% of its %s", 100 * share,
                 instructions > memory ? "instructions in one action" : "memory");
    }
}

void cli_findings_note(void *context, const sb_scripted_game *played) {
    cli_findings *findings = context;
    cli_variant_result *result = &findings->variants[sb_check_variant(findings->check, played)];
    const sb_budget peak = played->peaks[sb_check_seat(played)];
    const char *fault = sb_check_fault(played);
    result->games++;
    if (peak.instructions > result->peak.instructions) {
        result->peak.instructions = peak.instructions;
    }
    if (peak.memory > result->peak.memory) {
        result->peak.memory = peak.memory;
    }
    if (fault) {
        result->fault = result->fault ? result->fault : fault;
        keep(&findings->faults[findings->fault_count++], findings->check, played, fault);
    } else {
        note_appetite(findings, played, peak);
    }
}

void cli_findings_free(cli_findings *findings) {
    for (int i = 0; i < findings->fault_count; i++) {
        sb_buffer_free(&findings->faults[i].replay);
    }
    sb_buffer_free(&findings->warning.replay);
}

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

/* A variant's name is anyone's text, so only its plain letters and digits go into a path. */
static void name_file(cli_finding *finding, const char *folder, const char *variant) {
    char word[32] = "";
    for (size_t i = 0; variant[i] && i < sizeof word - 1; i++) {
        const char letter = sb_ascii_lower(variant[i]);
        word[i] = (char)(strchr("abcdefghijklmnopqrstuvwxyz0123456789", letter) ? letter : '-');
    }
    snprintf(finding->path, sizeof finding->path, "%s/%" PRIu64 "-%s.yaml", folder, finding->game,
             word);
}

static bool save(cli_finding *finding, const cli_call *call) {
    const sb_save_mode mode = cli_has(call, "force") ? SB_SAVE_REPLACE : SB_SAVE_CREATE;
    sb_error error;
    if (sb_buffer_status(&finding->replay, &error) == SB_OK &&
        sb_write_file(finding->path, mode, finding->replay.bytes, finding->replay.size, &error) ==
            SB_OK) {
        return true;
    }
    cli_report(finding->path, &error);
    finding->path[0] = '\0';
    return false;
}

bool cli_findings_save(cli_findings *findings, const cli_call *call) {
    const int count = findings->fault_count + (findings->warning.kind != NULL);
    char folder[PATH_MAX];
    sb_error error;
    if (count > 0 && make_folder(call, folder, &error) != SB_OK) {
        cli_report(folder, &error);
        return false;
    }
    bool saved = true;
    for (int i = 0; i < count; i++) {
        cli_finding *finding =
            i < findings->fault_count ? &findings->faults[i] : &findings->warning;
        name_file(finding, folder, findings->check->variants[finding->variant].name);
        saved &= save(finding, call);
    }
    return saved;
}
