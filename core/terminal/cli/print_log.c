#include "cli/print_log.h"

#include "cli/output.h"
#include "os/files.h"

#include <string.h>
#include <sys/stat.h>

enum { LINES_UNASKED = 40 };

static sb_stored *log_file;
static long lines_left; /* for standard error; below 0 once that has been said */
static bool failed;

/* Resuming a file that is not there starts it, so a batch job can always run the same command. */
sb_status cli_open_output(const cli_call *call, const char *path, sb_stored **file,
                          sb_error *error) {
    struct stat about;
    const bool adds = cli_has(call, "resume") && stat(path, &about) == 0 && S_ISREG(about.st_mode);
    return os_platform()->open(os_platform(), path, adds ? SB_OPEN_APPEND : cli_write_mode(call),
                               file, error);
}

void cli_log_open(const cli_call *call) {
    const char *path = cli_value(call, "log");
    lines_left = path ? LONG_MAX : LINES_UNASKED;
    if (path && strcmp(path, "-") != 0) {
        CLI_MUST(path, cli_open_output, call, path, &log_file);
        log_file->unsynced = true;
    }
}

void cli_log_add(const char *lines) {
    sb_error error;
    if (log_file && !failed && log_file->append(log_file, lines, strlen(lines), &error) != SB_OK) {
        cli_report(log_file->name, &error);
        failed = true;
    }
    if (log_file || lines_left < 0) {
        return;
    }
    const char *end = lines;
    for (; *end && lines_left > 0; lines_left--) {
        end += strcspn(end, "\n");
        end += *end != '\0';
    }
    cli_hide_progress();
    fwrite(lines, 1, (size_t)(end - lines), stderr);
    if (*end) {
        cli_say("more was printed; --log FILE keeps it all, and --log - shows it");
        lines_left = -1;
    }
}

int cli_log_close(int status) {
    /* Even an empty log is saved. */
    if (status != CLI_UNUSABLE) {
        cli_log_add("");
    }
    sb_stored_close(log_file);
    return failed ? CLI_UNUSABLE : status;
}
