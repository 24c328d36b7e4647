/* The ways that each kind can lie, listed once for all kinds that are alike. */
#ifndef SB_RULES_PLACEMENT_FORMS_H
#define SB_RULES_PLACEMENT_FORMS_H

#include "rules/placement/placement.h"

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

#endif
