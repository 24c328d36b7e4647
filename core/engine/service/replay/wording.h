/* The texts that stand in the page itself, and so are there even where no script runs. */
#ifndef PAGE_REPLAY_WORDING_H
#define PAGE_REPLAY_WORDING_H

#include "formats/replay/reader.h"
#include "review/analysis.h"
#include "text/story.h"

#include <jansson.h>

/* A string for each text slot of assets/replay/page.html; NULL if memory ran out. */
json_t *page_wording(const sb_record *record, const text_players *players, sb_analysis *analysis);

#endif
