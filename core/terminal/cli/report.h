/* Warnings and errors, on standard error.
 *
 * Input that cannot be used ends the program where it is found, with CLI_UNUSABLE. So a function of
 * this layer that returns no status either succeeds or does not return. Only one command runs, and
 * what it loads is static and never freed. */
#pragma once

#include "cli/output.h"
#include "formats/replay/header.h"

#include <limits.h>

typedef struct cli_place {
    char text[PATH_MAX + 48];
} cli_place;

/* "FILE:LINE:COLUMN", as far as it is known: as compilers write it, so that editors jump there. */
cli_place cli_place_of(const char *file, const sb_error *error);
/* The place and the cause. `file` may be NULL. */
void cli_report(const char *file, const sb_error *error);

/* That the disk with this file has no locks. */
void cli_warn_of_no_lock(const char *path);
/* Of a script that fails as it loads, if it does. */
void cli_warn_of_fault(const char *file, const sb_error *fault);
/* Of a script that was not written for these rules. Returns whether it warned. */
bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules);

/* ---- These end the program ---- */

#define cli_refuse(file, error) (cli_report(file, error), exit(CLI_UNUSABLE))

/* Says what is wrong with the command line, and where help is. `command` may be NULL. */
#define cli_misuse(command, ...) (cli_say(__VA_ARGS__), cli_point_to_help(command))
#define cli_insist(call, holds, ...) ((holds) ? (void)0 : cli_misuse((call)->command, __VA_ARGS__))
_Noreturn void cli_point_to_help(const cli_command *command);

/* Calls an engine's function with these arguments and an sb_error, and reports a failure. */
#define CLI_MUST(file, function, ...)                                                              \
    do {                                                                                           \
        sb_error cli_error = {0};                                                                  \
        if (function(__VA_ARGS__, &cli_error) != SB_OK) {                                          \
            cli_refuse(file, &cli_error);                                                          \
        }                                                                                          \
    } while (0)
