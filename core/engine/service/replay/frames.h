/* A game, move by move, as the replay page's script draws it. */
#ifndef PAGE_REPLAY_FRAMES_H
#define PAGE_REPLAY_FRAMES_H

#include "formats/replay/reader.h"
#include "review/analysis.h"
#include "text/story.h"

#include <jansson.h>

/* A `Replay` without its texts. `analysis` is done. */
json_t *page_frames(const sb_record *record, const text_players *players,
                    const sb_analysis *analysis);

#endif
