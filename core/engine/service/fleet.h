/* Shuffling and judging the fleet that the playing page is arranging. */
#ifndef PAGE_FLEET_H
#define PAGE_FLEET_H

#include "rules/placement/placement.h"

#include <jansson.h>

/* Judges the `pieces` of `question`, or if it has none, a fleet that `placer` draws. The answer is
 * an `Arrangement`, in the thread's language. SB_INVALID if the pieces are not this fleet's. */
sb_status page_fleet(const sb_ruleset *rules, const json_t *question, sb_placer placer,
                     sb_random *random, json_t **answer, sb_error *error);

#endif
