#include "cli/output.h"

#include "base/utf8.h"
#include "console/locale.h"
#include "console/table.h"

#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 8192 };

static bool shows_progress;

void cli_show_progress(const char *pattern, ...) {
    shows_progress = isatty(STDERR_FILENO);
    if (shows_progress) {
        char text[200];
        va_list arguments;
        va_start(arguments, pattern);
        vsnprintf(text, sizeof text, pattern, arguments);
        va_end(arguments);
        /* With wrapping off, since a line that wraps cannot be drawn over. */
        fprintf(stderr, "\r\033[K\033[?7l%s\033[?7h", text);
    }
}

void cli_hide_progress(void) {
    if (shows_progress) {
        fputs("\r\033[K", stderr);
        shows_progress = false;
    }
}

void cli_write_line(FILE *out, const char *pattern, ...) {
    char raw[LONGEST_LINE];
    char line[LONGEST_LINE + 1];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(raw, sizeof raw, pattern, arguments);
    va_end(arguments);
    memcpy(line + strlen(sb_printable(raw, line, sizeof raw)), "\n", 2);
    cli_hide_progress();
    if (out == stderr) {
        fflush(stdout);
    }
    /* Even the want of memory must be told. */
    if (!console_print(out, line)) {
        fputs(line, out);
    }
}

void cli_write_lines(FILE *out, const char *text) {
    while (*text) {
        const size_t size = strcspn(text, "\n");
        cli_write_line(out, "%.*s", (int)size, text);
        text += size + (text[size] == '\n');
    }
}

void cli_print_text(sb_buffer *text) {
    cli_hide_progress();
    const bool printed = !text->failed && console_print(stdout, sb_buffer_string(text));
    sb_buffer_free(text);
    cli_need_memory(printed);
}

void cli_print_table(sb_buffer *table, const char *alignment) {
    sb_buffer text = {0};
    console_add_table(&text, table, alignment);
    cli_print_text(&text);
}

void cli_print_json(json_t *value) {
    sb_buffer text = {0};
    sb_json_write(&text, value, SB_JSON_LINE);
    cli_print_text(&text);
}

void cli_add_cell(sb_buffer *table, const char *text) {
    char safe[LONGEST_LINE];
    sb_buffer_printf(table, "%s\t", sb_printable(text, safe, sizeof safe));
}
