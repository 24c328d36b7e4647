/* A game as one self-contained web page. */
#ifndef HTML_PAGE_H
#define HTML_PAGE_H

#include "odds/analysis.h"
#include "session/reader.h"

/* Appends the page, in the screen's language. `record` has a game, valid or not, and `analysis` of
 * it is finished. */
sb_status html_page(const sb_record *record, const sb_analysis *analysis, sb_buffer *page,
                    sb_error *error);

#endif
