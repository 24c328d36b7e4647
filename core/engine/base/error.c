#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

_Thread_local const char *(*sb_error_translator)(const char *english);

void sb_error_set(sb_error *error, sb_status status, long line, long column, const char *pattern,
                  ...) {
    if (!error) {
        return;
    }
    char raw[2 * sizeof error->message];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(raw, sizeof raw, E_(pattern), arguments);
    va_end(arguments);
    error->status = status;
    error->line = line;
    error->column = column;
    sb_printable(raw, error->message, sizeof error->message);
}

void sb_error_set_system(sb_error *error, const char *doing) {
    const int cause = errno;
    char meaning[128];
    if (strerror_r(cause, meaning, sizeof meaning) != 0) {
        snprintf(meaning, sizeof meaning, "error %d", cause);
    }
    sb_error_set(error, SB_IO, 0, 0, "%s: %s", doing, meaning);
}
