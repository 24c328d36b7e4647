#include "cli/contest/print_log.h"

#include "cli/report.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { LINES_UNASKED = 40 };

bool cli_print_log_open(cli_print_log *log, const cli_call *call) {
    const char *path = cli_value(call, "log");
    *log = (cli_print_log){.lines_left = path ? LONG_MAX : LINES_UNASKED};
    if (!path || strcmp(path, "-") == 0) {
        return true;
    }
    const bool adds = cli_has(call, "resume") && access(path, F_OK) == 0;
    const sb_save_mode mode = adds                     ? SB_SAVE_REOPEN
                              : cli_has(call, "force") ? SB_SAVE_REPLACE
                                                       : SB_SAVE_CREATE;
    sb_error error;
    if (sb_save_file_open(path, mode, &log->file, &error) != SB_OK) {
        cli_report(path, &error);
        return false;
    }
    return true;
}

bool cli_print_log_is_listening(const cli_print_log *log) {
    return !log->failed && log->lines_left >= 0;
}

static void show(cli_print_log *log, const char *lines) {
    const char *end = lines;
    for (; *end && log->lines_left > 0; log->lines_left--) {
        end += strcspn(end, "\n");
        end += *end != '\0';
    }
    fwrite(lines, 1, (size_t)(end - lines), stderr);
    if (*end) {
        cli_say("more was printed; --log FILE keeps it all, and --log - shows it");
        log->lines_left = -1;
    }
}

void cli_print_log_add(cli_print_log *log, const char *lines) {
    sb_error error;
    if (!cli_print_log_is_listening(log)) {
        return;
    }
    if (!log->file) {
        show(log, lines);
    } else if (sb_save_file_append(log->file, lines, strlen(lines), false, &error) != SB_OK) {
        cli_report(sb_save_file_path(log->file), &error);
        log->failed = true;
    }
}

bool cli_print_log_close(cli_print_log *log, bool keep) {
    /* An empty log too replaces the old one. */
    if (keep && log->file) {
        cli_print_log_add(log, "");
    }
    (keep ? sb_save_file_close : sb_save_file_abandon)(log->file);
    log->file = NULL;
    return !log->failed;
}
