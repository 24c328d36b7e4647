/* A layout that is to be completed. */
#ifndef SB_RULES_PLACEMENT_PROBLEM_H
#define SB_RULES_PLACEMENT_PROBLEM_H

#include "base/random.h"
#include "rules/fleet.h"

typedef struct sb_placement {
    const sb_ruleset *rules;
    sb_fleet kept;  /* legal so far; may be empty */
    sb_cells avoid; /* cells that no new ship or mine may lie on */
} sb_placement;

/* The cells that no new piece may lie on: islands, `avoid` and the berths of `kept`. */
sb_cells sb_placement_blocked(const sb_placement *placement);

/* `layout` is `kept`, then all the new pieces. Gives the new ships the missing kinds, favouring
 * none. Each comes with a kind that is alike, or with none if the ships of its size are all alike.
 * Draws nothing from `random` where there is no choice. */
void sb_deal_kinds(const sb_placement *placement, sb_random *random, sb_fleet *layout);

#endif
