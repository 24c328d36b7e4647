#include "cli/analysis_progress.h"

#include "text/terminal.h"
#include "text/text.h"

#include <stdio.h>
#include <unistd.h>

/* Returns the columns taken. */
static int show(int move, int moves) {
    char line[128];
    snprintf(line, sizeof line, _("Analysing move %d of %d"), move, moves);
    sb_buffer converted = {0};
    text_to_terminal(&converted, line);
    fprintf(stderr, "\r%s", sb_buffer_string(&converted));
    sb_buffer_free(&converted);
    return text_width(line);
}

sb_status cli_finish_analysis(sb_analysis *analysis, const sb_referee *game, sb_error *error) {
    if (!isatty(STDERR_FILENO)) {
        return sb_analysis_finish(analysis, error);
    }
    sb_status status = SB_OK;
    int columns = 0;
    while (status == SB_OK && !sb_analysis_done(analysis)) {
        columns = show(sb_analysis_progress(analysis) + 1, sb_referee_event_count(game));
        status = sb_analysis_step(analysis, error);
    }
    fprintf(stderr, "\r%*s\r", columns, "");
    return status;
}
