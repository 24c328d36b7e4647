/* Text for a terminal, set in columns. All of it is made printable. */
#ifndef CLI_CONTEST_COLUMNS_H
#define CLI_CONTEST_COLUMNS_H

#include "base/buffer.h"

#include <stdio.h>

/* Starts as {0}. */
typedef struct cli_columns {
    sb_buffer cells; /* each ends with a tab, and each row with a line end */
} cli_columns;

void cli_columns_cell(cli_columns *table, const char *pattern, ...) SB_PRINTF(2, 3);
void cli_columns_end_row(cli_columns *table);

/* Prints it and frees it. `alignment` has 'l' or 'r' for each column; the last one repeats. False,
 * having said so, if memory ran out. */
bool cli_columns_print(cli_columns *table, const char *alignment);

/* Prints each line of `text` after `indent`. */
void cli_print_lines(FILE *out, const char *indent, const char *text);

/* Prints one line on standard output. */
void cli_print_line(const char *pattern, ...) SB_PRINTF(1, 2);

/* "s", unless `count` is 1. */
const char *cli_plural(unsigned long long count);

#endif
