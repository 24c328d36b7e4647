/* One line on standard error that tells how far the games have come, if that is a terminal. */
#ifndef CLI_CONTEST_PROGRESS_H
#define CLI_CONTEST_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct cli_progress {
    bool enabled;
    int shown; /* columns on the screen now */
    uint64_t first;
    uint64_t done;
    uint64_t total;
    double started_at;
    double drawn_at;
    char remark[48]; /* if not empty, shown in place of the time left */
} cli_progress;

void cli_progress_start(cli_progress *progress, uint64_t done, uint64_t total);
void cli_progress_step(cli_progress *progress);
/* Call before anything else is printed. */
void cli_progress_hide(cli_progress *progress);

#endif
