/* A game as one self-contained web page. */
#ifndef PAGE_REPLAY_PAGE_H
#define PAGE_REPLAY_PAGE_H

#include "formats/replay/reader.h"
#include "review/analysis.h"

/* Appends the page, in the screen's language. `record` has a game, valid or not, and `analysis` of
 * it is finished. */
sb_status page_replay(const sb_record *record, sb_analysis *analysis, sb_buffer *page,
                      sb_error *error);

#endif
