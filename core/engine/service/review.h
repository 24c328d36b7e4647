/* The review of a saved game, as JSON and as a web page. Each call that takes a record analyses the
 * game anew, within SB_REVIEW_BYTES and two seconds. The record has a game, valid or not. */
#ifndef SB_SERVICE_REVIEW_H
#define SB_SERVICE_REVIEW_H

#include "formats/json.h"
#include "formats/replay/reader.h"
#include "review/analysis.h"

/* Those that give JSON give NULL if memory ran out. */

/* All of it, in no language, as docs/analysis.md describes it. */
json_t *sb_review_json(const sb_record *record);
/* Only each player's `review`, under "a" and "b". */
json_t *sb_review_figures_json(const sb_record *record);

/* The `Replay` of core/web/assets/replay/types.d.ts, in the thread's language. */
json_t *sb_review_screen_json(const sb_record *record);
/* The same from a finished analysis of `record`. */
json_t *sb_screen_json_of(const sb_record *record, const sb_analysis *analysis);

/* Appends that as one self-contained page. */
sb_status sb_review_page(const sb_record *record, sb_buffer *page, sb_error *error);

/* Appends `text`, escaped for HTML's text and quoted attributes. */
void sb_html_text(sb_buffer *page, const char *text);

#endif
