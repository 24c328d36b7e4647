/* Where scripts' prints go: all of them to --log, or else the first few to standard error. */
#ifndef CLI_CONTEST_PRINT_LOG_H
#define CLI_CONTEST_PRINT_LOG_H

#include "cli/command.h"
#include "game/save_file.h"

// clang-format off
#define CLI_OPTION_LOG {"log", "FILE", "Write all that scripts print there; - is standard error"}
// clang-format on

typedef struct cli_print_log {
    sb_save_file *file;
    long lines_left; /* for standard error; -1 once it is full */
    bool failed;
} cli_print_log;

/* Replaces the file under --force, and adds to it under --resume. False, having said why, if it
 * cannot be used. */
bool cli_print_log_open(cli_print_log *log, const cli_call *call);

bool cli_print_log_is_listening(const cli_print_log *log);
/* `lines` are printable, and each has its line end. A failure is said once, and stops no game. */
void cli_print_log_add(cli_print_log *log, const char *lines);

/* Whether all was written. Unless `keep`, a file that opening created is removed. Also safe on a
 * zeroed log. */
bool cli_print_log_close(cli_print_log *log, bool keep);

#endif
