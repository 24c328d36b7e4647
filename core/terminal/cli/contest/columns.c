#include "cli/contest/columns.h"

#include "base/utf8.h"
#include "cli/report.h"
#include "text/terminal.h"

#include <stdarg.h>
#include <string.h>

enum { LONGEST_TEXT = 4096, MOST_COLUMNS = 512 };

static const char *format(char safe[LONGEST_TEXT], const char *pattern, va_list arguments)
    SB_PRINTF(2, 0);
static const char *format(char safe[LONGEST_TEXT], const char *pattern, va_list arguments) {
    char raw[LONGEST_TEXT];
    vsnprintf(raw, sizeof raw, pattern, arguments);
    return sb_printable(raw, safe, LONGEST_TEXT);
}

void cli_columns_cell(cli_columns *table, const char *pattern, ...) {
    char safe[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    sb_buffer_printf(&table->cells, "%s\t", format(safe, pattern, arguments));
    va_end(arguments);
}

void cli_columns_end_row(cli_columns *table) {
    sb_buffer_text(&table->cells, "\n");
}

/* Copies the cell at `*at`, and moves on to the next one. False at the end of a row. */
static bool next_cell(const char **at, char cell[LONGEST_TEXT]) {
    const size_t size = strcspn(*at, "\t\n");
    snprintf(cell, LONGEST_TEXT, "%.*s", (int)size, *at);
    *at += size + 1;
    return (*at)[-1] == '\t';
}

static void print_rows(const char *at, const int widths[], const char *alignment) {
    const size_t last = strlen(alignment) - 1;
    char cell[LONGEST_TEXT];
    while (*at) {
        int owed = 0; /* spaces wait for some text, so that no line ends with them */
        for (size_t column = 0; next_cell(&at, cell); column++) {
            const int spare = widths[column % MOST_COLUMNS] - text_width(cell);
            const bool left = alignment[column < last ? column : last] == 'l';
            owed += left ? 0 : spare;
            if (cell[0]) {
                printf("%*s%s", owed, "", cell);
                owed = 0;
            }
            owed += 2 + (left ? spare : 0);
        }
        putchar('\n');
    }
}

bool cli_columns_print(cli_columns *table, const char *alignment) {
    const bool whole = !table->cells.failed;
    const char *cells = whole ? sb_buffer_string(&table->cells) : "";
    int widths[MOST_COLUMNS] = {0};
    char cell[LONGEST_TEXT];
    for (const char *at = cells; *at;) {
        for (size_t column = 0; next_cell(&at, cell); column++) {
            int *width = &widths[column % MOST_COLUMNS];
            *width = text_width(cell) > *width ? text_width(cell) : *width;
        }
    }
    print_rows(cells, widths, alignment);
    sb_buffer_free(&table->cells);
    if (!whole) {
        cli_say("out of memory");
    }
    return whole;
}

void cli_print_lines(FILE *out, const char *indent, const char *text) {
    while (*text) {
        const size_t size = strcspn(text, "\n");
        char raw[LONGEST_TEXT];
        char safe[LONGEST_TEXT];
        snprintf(raw, sizeof raw, "%.*s", (int)size, text);
        fprintf(out, "%s%s\n", indent, sb_printable(raw, safe, sizeof safe));
        text += size + (text[size] == '\n');
    }
}

void cli_print_line(const char *pattern, ...) {
    char safe[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    puts(format(safe, pattern, arguments));
    va_end(arguments);
}

const char *cli_plural(unsigned long long count) {
    return count == 1 ? "" : "s";
}
