#include "cli/contest/output.h"

#include "base/utf8.h"
#include "cli/report.h"
#include "console/locale.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { LONGEST_TEXT = 4096, MOST_COLUMNS = SB_MAX_PLAYERS + 2 };

void cli_print_line(const char *pattern, ...) {
    char raw[LONGEST_TEXT];
    char safe[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(raw, sizeof raw, pattern, arguments);
    va_end(arguments);
    puts(sb_printable(raw, safe, sizeof safe));
}

void cli_print_lines(FILE *out, const char *text) {
    while (*text) {
        const size_t size = strcspn(text, "\n");
        char raw[LONGEST_TEXT];
        char safe[LONGEST_TEXT];
        snprintf(raw, sizeof raw, "%.*s", (int)size, text);
        fprintf(out, "%s\n", sb_printable(raw, safe, sizeof safe));
        text += size + (text[size] == '\n');
    }
}

const char *cli_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

void cli_add_cell(sb_buffer *table, const char *text) {
    char safe[LONGEST_TEXT];
    sb_buffer_printf(table, "%s\t", sb_printable(text, safe, sizeof safe));
}

/* Copies the cell at `*at`, and moves on to the next one. False at the end of a row. */
static bool next_cell(const char **at, char cell[LONGEST_TEXT]) {
    const size_t size = strcspn(*at, "\t\n");
    snprintf(cell, LONGEST_TEXT, "%.*s", (int)size, *at);
    *at += size + 1;
    return (*at)[-1] == '\t';
}

/* Frees it. */
static bool is_whole(sb_buffer *text) {
    const bool whole = !text->failed;
    sb_buffer_free(text);
    if (!whole) {
        cli_say("out of memory");
    }
    return whole;
}

bool cli_print_table(sb_buffer *table, const char *alignment) {
    const char *cells = table->failed ? "" : sb_buffer_string(table);
    const size_t last = strlen(alignment) - 1;
    int widths[MOST_COLUMNS] = {0};
    char cell[LONGEST_TEXT];
    for (const char *at = cells; *at;) {
        for (int *width = widths; next_cell(&at, cell); width++) {
            *width = console_width(cell) > *width ? console_width(cell) : *width;
        }
    }
    for (const char *at = cells; *at; putchar('\n')) {
        int owed = 0; /* spaces wait for some text, so that no line ends with them */
        for (size_t column = 0; next_cell(&at, cell); column++) {
            const int spare = widths[column] - console_width(cell);
            const bool left = alignment[column < last ? column : last] == 'l';
            owed += left ? 0 : spare;
            if (cell[0]) {
                printf("%*s%s", owed, "", cell);
                owed = 0;
            }
            owed += 2 + (left ? spare : 0);
        }
    }
    return is_whole(table);
}

json_t *cli_json_figure(sb_figure figure, int decimals) {
    const double scale = pow(10, decimals);
    /* Adding 0 turns -0 into 0. */
    return figure.known ? json_real(round(figure.value * scale) / scale + 0.0) : json_null();
}

json_t *cli_json_seed(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *cli_json_forfeits(json_t *object, const uint64_t forfeits[SB_FORFEIT_KINDS]) {
    json_t *counts = json_object();
    json_int_t sum = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        counts =
            sb_json_set(counts, sb_forfeit_words[kind], json_integer((json_int_t)forfeits[kind]));
        sum += (json_int_t)forfeits[kind];
    }
    return sb_json_set(sb_json_set(object, "forfeits", json_integer(sum)), "forfeits_by_reason",
                       counts);
}

bool cli_print_json(json_t *value) {
    sb_buffer text = {0};
    sb_json_write(&text, value, SB_JSON_LINE);
    fputs(text.failed ? "" : text.bytes, stdout);
    return is_whole(&text);
}
