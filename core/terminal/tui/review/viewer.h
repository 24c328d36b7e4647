/* The replay viewer's state, and its picture. */
#ifndef TUI_REVIEW_VIEWER_H
#define TUI_REVIEW_VIEWER_H

#include "tui/review/report.h"

typedef struct tui_viewer {
    tui_report *report;
    const sb_position *past; /* the playback's */
    const char *warning;
    tui_boards boards;
    tui_box timeline;
    int eyes; /* the seat whose knowledge is shown, or TEXT_NOBODY for everything */
    bool shows_odds;
    bool shows_map; /* a script's own, where it has noted one */
    float maps[2][SB_CELL_SLOTS];
    bool playing;
    char typed[6];      /* an event's number */
    const char *remark; /* until the next key; or NULL */
} tui_viewer;

static inline int tui_viewer_events(const tui_viewer *viewer) {
    return viewer->past->log.entry_count;
}

/* The review of the event that is shown; NULL unless it is a volley that has been analysed. */
const sb_volley_review *tui_viewer_volley(const tui_viewer *viewer);

/* Appends a line on each of that volley's shots. */
void tui_viewer_tell_shots(const tui_viewer *viewer, bool in_full, sb_buffer *out);

void tui_viewer_draw(tui_viewer *viewer);

#endif
