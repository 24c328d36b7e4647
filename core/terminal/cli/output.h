/* Lines, tables and JSON in the terminal's encoding, and a line of progress below them.
 *
 * Input that cannot be used ends the program where it is found, with CLI_UNUSABLE. So a function of
 * this layer that returns no status either succeeds or does not return. Only one command runs, and
 * what it loads is static and never freed. */
#pragma once

#include "cli/command.h"
#include "formats/json.h"
#include "formats/replay/header.h"

#include <limits.h>
#include <stdlib.h>

/* These make the text printable, and any thread may call them. */
void cli_write_line(FILE *out, const char *pattern, ...) SB_PRINTF(2, 3);
#define cli_print_line(...) cli_write_line(stdout, __VA_ARGS__)
#define cli_say(...) cli_write_line(stderr, "seabattle: " __VA_ARGS__)
void cli_write_lines(FILE *out, const char *text);

/* These two end the program. */
#define cli_fail(...) (cli_say(__VA_ARGS__), exit(CLI_UNUSABLE))
#define cli_need_memory(got) ((got) ? (void)0 : cli_fail("out of memory"))

/* These three free what they are given, and end the command if memory ran out as that was made. */
void cli_print_text(sb_buffer *text);
/* As console_add_table. */
void cli_print_table(sb_buffer *table, const char *alignment);
void cli_print_json(json_t *value);

/* Adds anybody's text to a table, as a cell. */
void cli_add_cell(sb_buffer *table, const char *text);

/* On standard error, if that is a terminal. The next text from here takes its place. */
void cli_show_progress(const char *pattern, ...) SB_PRINTF(1, 2);
void cli_hide_progress(void);

static inline const char *cli_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* ---- Warnings and errors, on standard error ---- */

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
