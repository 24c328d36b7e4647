/* A game, move by move, as the page's script draws it. assets/types.js describes the data. */
#ifndef PAGE_FRAMES_H
#define PAGE_FRAMES_H

#include "odds/review/analysis.h"
#include "text/story.h"

#include <jansson.h>

/* A `Game`; NULL if memory ran out. `analysis` is done. */
json_t *page_frames(const sb_referee *game, const text_players *players,
                    const sb_analysis *analysis);

#endif
