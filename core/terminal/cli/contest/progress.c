#include "cli/contest/progress.h"

#include "arena/scripted_game.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double REDRAW_SECONDS = 0.2;

void cli_progress_start(cli_progress *progress, uint64_t done, uint64_t total) {
    *progress = (cli_progress){.enabled = isatty(STDERR_FILENO),
                               .first = done,
                               .done = done,
                               .total = total,
                               .started_at = sb_seconds()};
}

static void describe(const cli_progress *progress, double now, char *line, size_t capacity) {
    const double rate = (double)(progress->done - progress->first) / (now - progress->started_at);
    if (progress->remark[0]) {
        snprintf(line, capacity, "%" PRIu64 " games, %s", progress->done, progress->remark);
        return;
    }
    const double left = ceil((double)(progress->total - progress->done) / rate);
    const bool in_hours = left >= 3600;
    snprintf(line, capacity,
             "%" PRIu64 " of %" PRIu64 " games, %.*f a second, %.0f%s %02.0f%s left",
             progress->done, progress->total, rate < 10 ? 2 : 0, rate,
             floor(left / (in_hours ? 3600 : 60)), in_hours ? "h" : "m",
             floor(fmod(in_hours ? left / 60 : left, 60)), in_hours ? "m" : "s");
}

void cli_progress_step(cli_progress *progress) {
    progress->done++;
    if (!progress->enabled) {
        return;
    }
    const double now = sb_seconds();
    if (now - progress->drawn_at < REDRAW_SECONDS || now <= progress->started_at) {
        return;
    }
    char line[128];
    struct winsize window = {0};
    size_t capacity = sizeof line;
    /* A line that wraps cannot be drawn over. */
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 &&
        window.ws_col < capacity) {
        capacity = window.ws_col;
    }
    describe(progress, now, line, capacity);
    progress->shown = fprintf(stderr, "\r%-*s", progress->shown, line) - 1;
    progress->drawn_at = now;
}

void cli_progress_hide(cli_progress *progress) {
    if (progress->shown > 0) {
        /* Two more, for the "^C" that the terminal may have added. */
        fprintf(stderr, "\r%*s\r", progress->shown + 2, "");
        progress->shown = 0;
    }
}
