/* The review of a saved game, as JSON and as a web page. Each call analyses the game anew, within
 * SB_REVIEW_BYTES and about a second. `record` has a game, valid or not. */
#ifndef SB_SERVICE_REVIEW_H
#define SB_SERVICE_REVIEW_H

#include "formats/json.h"
#include "formats/replay/record.h"
#include "review/analysis.h"

/* Both give NULL if memory ran out. */

/* All of it, in no language, as docs/analysis.md describes it. */
json_t *sb_review_json(const sb_record *record);
/* Only each player's `review`, under "a" and "b". */
json_t *sb_review_figures_json(const sb_record *record);

/* Appends one self-contained page, in the thread's language. */
sb_status sb_review_page(const sb_record *record, sb_buffer *page, sb_error *error);

#endif
