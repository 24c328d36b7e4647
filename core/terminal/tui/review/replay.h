/* Steps through a game, with its analysis beside it. */
#ifndef TUI_REVIEW_REPLAY_H
#define TUI_REVIEW_REPLAY_H

#include "formats/replay/reader.h"
#include "tui/review/report.h"

/* The report need not be ready. `warning` stays in sight; it may be "". */
sb_status tui_review(const sb_header *header, tui_report *report, const char *warning,
                     sb_error *error);

/* The same for a game from a file, warning of any fault in it. */
sb_status tui_watch(const sb_record *record, sb_error *error);

#endif
