/* Lines, tables and JSON in the terminal's encoding, and a line of progress below them. */
#pragma once

#include "cli/command.h"
#include "formats/json.h"

#include <stdlib.h>

/* These make the text printable, and any thread may call them. */
void cli_write_line(FILE *out, const char *pattern, ...) SB_PRINTF(2, 3);
#define cli_print_line(...) cli_write_line(stdout, __VA_ARGS__)
#define cli_say(...) cli_write_line(stderr, "seabattle: " __VA_ARGS__)
void cli_write_lines(FILE *out, const char *text);

/* These two end the program; see cli/report.h. */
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
