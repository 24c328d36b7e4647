/* Completing a layout at random. */
#ifndef SB_RULES_PLACEMENT_PLACEMENT_H
#define SB_RULES_PLACEMENT_PLACEMENT_H

#include "base/random.h"
#include "rules/fleet.h"
#include "rules/grid.h"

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

/* Enough for nearly every draw on an ordinary grid, and a few hundredths of a second at most. */
enum { SB_SCATTER_STEPS = 4000000 };

/* Draws exactly uniformly among all completions, by rejection. Each piece tried costs one of
 * `*steps`; false when they run out, as they do on a tight grid. `layout` is `kept`, then the
 * new pieces, which have their kinds. */
bool sb_scatter(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout);

/* Finds a completion by a bounded search, then stirs it. Random, but not uniform. Fails with
 * SB_INVALID if there is none, and SB_LIMIT if the search could not tell. It never fails on a
 * bare grid that sb_ruleset_fit accepts. Adds the search's steps to `*steps`. */
sb_status sb_pack(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout,
                  sb_error *error);

/* Whether the fleet and its mines fit the grid, within a second. Fails as sb_pack does. */
sb_status sb_ruleset_fit(const sb_ruleset *rules, sb_error *error);

/* A way to complete layouts, so that those who need one need not know about exact counting. */
typedef struct sb_placer {
    sb_status (*complete)(void *context, const sb_placement *placement, sb_random *random,
                          sb_fleet *layout, sb_error *error);
    void *context;
} sb_placer;

/* Scatters, and packs where that fails. */
sb_placer sb_plain_placer(void);

#endif
