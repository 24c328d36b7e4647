#include "cli/report.h"

#include "base/utf8.h"
#include "console/locale.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_MESSAGE = 4096 };

void cli_say(const char *pattern, ...) {
    char raw[LONGEST_MESSAGE];
    char safe[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(raw, sizeof raw, pattern, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "seabattle: %s\n", sb_printable(raw, safe, sizeof safe));
}

int cli_report(const char *file, const sb_error *error) {
    char safe[LONGEST_MESSAGE];
    if (!file) {
        cli_say("%s", error->message);
    } else if (error->line == 0) {
        cli_say("%s: %s", file, error->message);
    } else {
        /* As compilers write it, so that editors can jump there. */
        fflush(stdout);
        fprintf(stderr, "%s:%ld:%.0ld%s %s\n", sb_printable(file, safe, sizeof safe), error->line,
                error->column, error->column > 0 ? ":" : "", error->message);
    }
    return CLI_UNUSABLE;
}

void cli_warn_of_no_lock(const char *path) {
    cli_say(
        "warning: %s cannot be locked on this disk, so let only one program at a time save to it",
        path);
}

int cli_point_to_help(const cli_command *command) {
    fprintf(stderr, "Try 'seabattle %s%s--help'.\n", command ? command->name : "",
            command ? " " : "");
    return CLI_UNUSABLE;
}

sb_status cli_print_text(sb_buffer *text, sb_error *error) {
    const bool printed = !text->failed && console_print(stdout, sb_buffer_string(text));
    sb_buffer_clear(text);
    return printed ? SB_OK : sb_fail_memory(error);
}

void cli_warn_of_fault(const char *file, const sb_error *fault) {
    sb_error warning;
    sb_error_set(&warning, fault->status, fault->line, 0,
                 "warning: the script fails as it loads, so it will forfeit: %s", fault->message);
    cli_report(file, &warning);
}
