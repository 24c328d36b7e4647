/* Results on standard output: lines, tables, JSON, and the standings that they make up. */
#pragma once

#include "arena/json.h"

#include <stdio.h>

/* These two make the text printable. */
void cli_print_line(const char *pattern, ...) SB_PRINTF(1, 2);
void cli_print_lines(FILE *out, const char *text);

/* "s", unless `count` is 1. */
const char *cli_plural(uint64_t count);

/* Adds anybody's text to a table, as a cell. */
void cli_add_cell(sb_buffer *table, const char *text);
/* Two cells, in the units that --instructions and --memory take. */
void cli_add_budget(sb_buffer *table, sb_budget amounts);
/* Prints it in columns, and frees it. A tab ends each cell, and a line end each row. `alignment`
 * has 'l' or 'r' for each column; the last one repeats. False, having said so, if memory ran out.
 */
bool cli_print_table(sb_buffer *table, const char *alignment);

/* Prints it on one line, and frees it. False, having said so, for NULL. */
bool cli_print_json(json_t *value);

/* The table of `match` and `standings`. False, having said why, on failure. */
bool cli_print_results(const sb_ranking *all, bool with_cost);
