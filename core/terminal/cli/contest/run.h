/* What every command that sets scripts playing has: its options, its players, and on standard error
 * the progress, prints and forfeits. A function that returns false has said why. */
#pragma once

#include "arena/match.h"
#include "cli/programs.h"

// clang-format off
#define CLI_OPTION_LOG {"log", "FILE", "Write all that scripts print there; - is standard error"}
#define CLI_OPTIONS_RUN \
    CLI_OPTION_SEED, CLI_OPTION_SET, \
    {"jobs", "N", "Games to play at once (default: one for each core)"}, \
    CLI_OPTIONS_BUDGET, CLI_OPTION_MOVE_TIME, CLI_OPTION_LOG, CLI_OPTION_FORCE, CLI_OPTION_JSON
// clang-format on

/* Where scripts' prints go: all of them to --log, or else the first few to standard error. */
typedef struct cli_print_log {
    sb_stored *file;
    long lines_left; /* for standard error; -1 once it is full */
    bool failed;
} cli_print_log;

/* Opens the file that an option names: anew under --force, and to add to under --resume. */
sb_status cli_open_output(const cli_call *call, const char *path, sb_stored **file,
                          sb_error *error);
bool cli_print_log_open(cli_print_log *log, const cli_call *call);
/* `lines` are printable, and each has its line end. A failure is said once, and stops no game. */
void cli_print_log_add(cli_print_log *log, const char *lines);
/* Whether all was written. With `keep`, even an empty log is saved. Also safe on a zeroed log. */
bool cli_print_log_close(cli_print_log *log, bool keep);

typedef struct cli_run {
    const cli_call *call;
    uint64_t seed;
    sb_budget budget;
    sb_runner runner;
    sb_services *services; /* to load the players with; gone once the games begin */
    sb_opponent opponents[SB_MAX_PLAYERS + 1]; /* the last only to find that there are too many */
    int count;
    sb_opponent partner; /* `random`, for trying a script out */
    bool is_contest;     /* a match has a folder, --gauntlet or --skip-broken */

    bool hides_forfeits;    /* the command tells of them itself */
    const sb_match *tested; /* its sequential test is the progress; or NULL */
    uint64_t forfeits[SB_FORFEIT_KINDS];
    uint64_t first_forfeit; /* the game's number, or 0 */
    cli_print_log log;
} cli_run;

/* Reads the options, does the work and returns the exit status. After Ctrl-C it ends the program by
 * that signal, as a shell expects. It runs once, so what it loads lasts as long as the program. */
int cli_with_run(const cli_call *call, int (*work)(cli_run *run));

/* As cli_variant, but it tells someone who has put a script in its place. */
bool cli_variant_among_scripts(const cli_call *call, const char *name, sb_named_rules *variant);
/* Adds a match's players: the operands after the first, where a folder stands for its entries. It
 * names every one that is left out. With `resumes` a contest goes on without the broken ones. */
bool cli_add_entries(cli_run *run, const sb_ruleset *rules, bool resumes);

/* Opens the log. From here on Ctrl-C ends the games, and not yet the program. */
bool cli_run_begin(cli_run *run, uint64_t done, uint64_t total);
/* Takes the progress off the screen, and reports a failure, in `file` unless that is NULL. */
bool cli_run_end(cli_run *run, sb_status status, const char *file, const sb_error *error);

/* "LLR 0.31 (H0 at -2.94, H1 at 2.94)", of a match that has the test. */
sb_sprt_state cli_describe_sprt(const sb_match *match, char *text, size_t capacity);

/* The line above a result: "START, VARIANT: 10 games, seed 1". `start` may be empty, and `variant`
 * and `seed` NULL. */
void cli_print_heading(const cli_call *call, const char *start, const sb_named_rules *variant,
                       uint64_t games, const uint64_t *seed);
