/* What `bot check` found, and how it is told. */
#ifndef CLI_CONTEST_FINDINGS_H
#define CLI_CONTEST_FINDINGS_H

#include "arena/check.h"
#include "cli/command.h"

#include <limits.h>

/* A game worth looking at. */
typedef struct cli_finding {
    const char *kind; /* as sb_check_fault, or "near_budget" */
    uint64_t game;
    int variant;
    sb_seat seat;
    sb_report report;
    sb_buffer replay;
    char path[PATH_MAX]; /* where that is saved, or "" */
} cli_finding;

typedef struct cli_variant_result {
    uint64_t games;
    sb_budget peak;
    const char *fault; /* the first, or NULL */
} cli_variant_result;

typedef struct cli_findings {
    const sb_check *check;
    cli_variant_result *variants; /* the caller's: one for each of the check's, zeroed */
    cli_finding faults[SB_CHECK_MOST_FAULTS];
    int fault_count;
    cli_finding warning; /* the sound game that came nearest to the budget; `kind` may be NULL */
    double warning_share;
    sb_report unused; /* see sb_host_find_unused */
} cli_findings;

/* A cli_notice whose context is a cli_findings. */
void cli_findings_note(void *context, const sb_scripted_game *played);
void cli_findings_free(cli_findings *findings);

/* Saves their replays in the folder that --save names, or a new temporary one. */
bool cli_findings_save(cli_findings *findings, const cli_call *call);

/* Like the above, these give false, having said why, on failure. */
bool cli_findings_print(const cli_findings *findings);
bool cli_findings_print_json(const cli_findings *findings);
/* The same JSON for a script that cannot be loaded. */
bool cli_load_failure_print_json(const char *path, const sb_error *error);

#endif
