/* The texts that stand in the page itself, and so are there even where no script runs. */
#ifndef HTML_WORDING_H
#define HTML_WORDING_H

#include "odds/analysis.h"
#include "session/reader.h"
#include "text/story.h"

#include <jansson.h>

/* A string for each text slot of assets/page.html; NULL if memory ran out. */
json_t *html_wording(const sb_record *record, const text_players *players,
                     const sb_analysis *analysis);

#endif
