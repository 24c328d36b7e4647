/* Steps through a game, with its analysis beside it. */
#ifndef TUI_REVIEW_REPLAY_H
#define TUI_REVIEW_REPLAY_H

#include "formats/replay/reader.h"
#include "play/playback.h"
#include "tui/review/report.h"

/* `analysis` is that of the game, and need not be done. `warning` stays in sight; it may be "". */
sb_status tui_review(const sb_header *header, sb_playback *playback, sb_analysis *analysis,
                     const char *warning, sb_error *error);

/* The same for a game from a file, warning of any fault in it. */
sb_status tui_watch(const sb_record *record, sb_error *error);

#endif
