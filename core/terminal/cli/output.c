#include "cli/output.h"

#include "base/utf8.h"
#include "console/locale.h"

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

/* ---- Warnings and errors ---- */

cli_place cli_place_of(const char *file, const sb_error *error) {
    cli_place place;
    snprintf(place.text, sizeof place.text,
             error->line == 0     ? "%s"
             : error->column == 0 ? "%s:%ld"
                                  : "%s:%ld:%ld",
             file, error->line, error->column);
    return place;
}

void cli_report(const char *file, const sb_error *error) {
    if (file) {
        cli_write_line(stderr, "%s%s: %s", error->line == 0 ? "seabattle: " : "",
                       cli_place_of(file, error).text, error->message);
    } else {
        cli_say("%s", error->message);
    }
}

void cli_warn_of_no_lock(const char *path) {
    cli_say(
        "warning: %s cannot be locked on this disk, so let only one program at a time save to it",
        path);
}

void cli_warn_of_fault(const char *file, const sb_error *fault) {
    if (fault->status != SB_OK) {
        sb_error warning;
        sb_error_set(&warning, fault->status, fault->line, 0,
                     "warning: the script fails as it loads, so it will forfeit: %s",
                     fault->message);
        cli_report(file, &warning);
    }
}

bool cli_warn_of_old_script(const sb_entrant *entrant, const sb_ruleset *rules) {
    const bool is_old = entrant->scripted && !sb_api_knows(entrant->api, rules);
    if (is_old) {
        cli_say("warning: %s declares an older api, so it may not know these house rules",
                entrant->name);
    }
    return is_old;
}

void cli_point_to_help(const cli_command *command) {
    fprintf(stderr, "Try 'seabattle %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    exit(CLI_UNUSABLE);
}
