/* Completing a layout at random. */
#pragma once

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

/* ---- For the placers: the ways that each kind can lie, listed once for all that are alike ---- */

/* Bent ships of each size together have fewer than twice the forms of the largest. */
enum { SB_MAX_FLEET_FORMS = SB_MAX_SHIPS * SB_ORIENTATIONS + 2 * SB_MAX_FORMS };

typedef struct sb_form_range {
    int first;
    int count;
    int least_footprint;
    uint8_t first_alike; /* the kind that these forms carry */
} sb_form_range;

typedef struct sb_form_table {
    sb_form_range kinds[SB_MAX_SHIPS + 1]; /* [SB_NO_KIND] is a mine's */
    int count;
    sb_piece forms[SB_MAX_FLEET_FORMS]; /* largest first */
} sb_form_table;

/* One-cell ships are alike with mines, so their form has SB_NO_KIND. */
void sb_form_table_fill(sb_form_table *table, const sb_ruleset *rules);

/* Any of a kind's forms, with its corner on any cell: it may reach off the grid. */
sb_piece sb_draw_place(const sb_ruleset *rules, const sb_form_table *table, int kind,
                       sb_random *random);

/* With `touching: none`, a piece's footprint is its cells with their right and lower margin, on a
 * grid one larger each way. Pieces keep their distance exactly if footprints do not overlap. */

/* The columns of row `row` of its box, which may be one past the last. */
static inline uint32_t sb_footprint_row(sb_piece piece, int row) {
    const uint32_t own = (row < piece.height ? sb_piece_row(piece, row) : 0) |
                         (row > 0 ? sb_piece_row(piece, row - 1) : 0);
    return own | own << 1;
}

int sb_footprint_area(sb_piece piece);
