/* A position of a recorded game, in which a person tries other shots. */
#ifndef TUI_REVIEW_SECOND_TRY_H
#define TUI_REVIEW_SECOND_TRY_H

#include "tui/review/report.h"

/* Event `index` is a volley that has been analysed. It moves the report's playback. */
void tui_second_try(const tui_report *report, const sb_header *header, int index);

#endif
