/* What the replay page says of one move, and whose game it follows. */
#ifndef PAGE_REPLAY_NOTES_H
#define PAGE_REPLAY_NOTES_H

#include "formats/replay/reader.h"
#include "review/analysis.h"

#include <jansson.h>

/* The seat whose mistakes the page dwells on: a person's against a script; else SB_EITHER_SEAT. */
int page_reviewed_seat(const sb_record *record);

/* A `ShotNote` for each shot. `volley` may be NULL. */
json_t *page_shot_notes(const sb_ruleset *rules, const sb_volley_review *volley);

/* The judgement of a shot at each open cell of `faced`, the grid before the volley, by cell. */
json_t *page_second_tries(const sb_ruleset *rules, const sb_volley_review *volley,
                          const sb_board *faced);

/* A `Thought`, or null if `note` is NULL. */
json_t *page_thought(const sb_ruleset *rules, const sb_note *note);

#endif
