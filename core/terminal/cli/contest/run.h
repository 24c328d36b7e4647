/* What every command that sets scripts playing has: its options, its players, and on standard error
 * the progress, prints and forfeits. */
#pragma once

#include "arena/json.h"
#include "arena/match.h"
#include "cli/print_log.h"
#include "cli/programs.h"

// clang-format off
#define CLI_OPTIONS_RUN \
    CLI_OPTION_SEED, CLI_OPTION_SET, \
    {"jobs", "N", "Games to play at once (default: one for each core)"}, \
    CLI_OPTIONS_BUDGET, CLI_OPTION_MOVE_TIME, CLI_OPTION_LOG, CLI_OPTION_FORCE, CLI_OPTION_JSON
// clang-format on

typedef struct cli_run {
    const cli_call *call;
    uint64_t seed;
    sb_budget budget;
    sb_runner runner;
    sb_opponent opponents[SB_MAX_PLAYERS + 1]; /* the last only to find that there are too many */
    int count;
    sb_opponent partner; /* `random`, for trying a script out */
    bool is_contest;     /* a match has a folder, --gauntlet or --skip-broken */

    bool hides_forfeits;    /* the command tells of them itself */
    const sb_match *tested; /* its sequential test is the progress; or NULL */
    uint64_t forfeits[SB_FORFEIT_KINDS];
    uint64_t first_forfeit; /* the game's number, or 0 */
} cli_run;

/* Reads the options. For one call. */
cli_run *cli_run_new(const cli_call *call);

/* Adds a match's players: the operands after the first, where a folder stands for its entries. It
 * names every one that is left out. With `resumes` a contest goes on without the broken ones. */
void cli_add_entries(cli_run *run, const sb_ruleset *rules, bool resumes);

/* Opens the log. From here on Ctrl-C ends the games, and not yet the program. */
void cli_run_begin(const cli_run *run, uint64_t done, uint64_t total);
/* As cli_log_close. After Ctrl-C it ends the program by that signal, as a shell expects. */
int cli_run_end(int status);

/* "LLR 0.31 (H0 at -2.94, H1 at 2.94)", of a match that has the test. */
sb_sprt_state cli_describe_sprt(const sb_match *match, char *text, size_t capacity);

/* ---- results.c: the results of matches, as text ---- */

/* The line above a result: "START, VARIANT: 10 games, seed 1". `start` may be empty, and `variant`
 * and `seed` NULL. */
void cli_print_heading(const char *start, const sb_named_rules *variant, uint64_t games,
                       const uint64_t *seed);

/* Two cells of a table, in the units that --instructions and --memory take. */
void cli_add_budget(sb_buffer *table, sb_budget amounts);

/* "12-3", with any draws in the middle. */
void cli_add_record(sb_buffer *out, const sb_ranking *all, const uint64_t *games, const char *dash);

/* The table of `match` and `standings`. */
void cli_print_results(const sb_ranking *all, bool with_cost);
