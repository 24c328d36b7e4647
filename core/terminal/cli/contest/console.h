/* What a person sees and does while scripts play: progress, prints, forfeits and Ctrl-C. All of it
 * is on standard error. */
#ifndef CLI_CONTEST_CONSOLE_H
#define CLI_CONTEST_CONSOLE_H

#include "arena/pool.h"
#include "cli/command.h"
#include "cli/contest/print_log.h"
#include "cli/contest/progress.h"

// clang-format off
#define CLI_OPTION_JOBS {"jobs", "N", "Games to play at once (default: one for each core)"}
// clang-format on

/* Sees each game once it has been counted. */
typedef void cli_notice(void *context, const sb_scripted_game *played);

typedef struct cli_console {
    sb_pool pool; /* reports to this console */
    cli_print_log log;
    cli_progress progress;
    bool begun;
    cli_notice *notice;
    void *context;
} cli_console;

/* Reads --jobs and --log. False, having said why, if they cannot be used. Either way the console
 * is to be closed. */
bool cli_console_open(cli_console *console, const cli_call *call);

/* From here on Ctrl-C ends the games, and not yet the program. */
void cli_console_begin(cli_console *console, uint64_t done, uint64_t total, cli_notice *notice,
                       void *context);

/* Says "game 3: NAME forfeits (illegal)", and the script's report. */
void cli_console_explain(cli_console *console, const char *name, const sb_scripted_game *played);

/* Returns the exit status: `status`, unless the log was lost. After Ctrl-C it ends the program by
 * that signal, as a shell expects. */
int cli_console_close(cli_console *console, int status);

#endif
