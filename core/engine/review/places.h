/* Every place of every shape of ship on a grid, and which of them the evidence leaves. Cells go by
 * number here: in reading order, with no gaps. */
#pragma once

#include "rules/hidden/evidence.h"

static inline int sb_cell_number(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

enum { SB_FLEET_WEIGHT = 60000 };

typedef struct sb_ship_place {
    uint32_t first_cell; /* in sb_ship_places.cells */
    /* By how likely it is on an untouched grid. All the ships' places weigh SB_FLEET_WEIGHT
     * together, or 1 each if that is more. */
    uint16_t weight;
    uint8_t size;
    uint8_t shape;
} sb_ship_place;

/* A shape is the first of the kinds that can lie alike. Each range ends where the next begins. */
typedef struct sb_ship_places {
    const sb_ruleset *rules;
    int cell_count;
    sb_cell numbered[SB_MAX_CELLS];
    uint8_t shapes[SB_MAX_SHIPS + 1];          /* by kind */
    uint32_t first_of_shape[SB_MAX_SHIPS + 2]; /* in `list` */
    uint32_t first_through[SB_MAX_CELLS + 1];  /* in `through` */
    uint32_t count;
    uint32_t size; /* their cells, summed */
    sb_ship_place *list;
    uint16_t *cells;
    uint32_t *through; /* cell by cell, the places that cover it */

    /* As sb_places_narrow left them. */
    uint8_t ships_left[SB_MAX_SHIPS + 1]; /* by shape */
    bool *possible;                       /* by place */
} sb_ship_places;

/* SB_LIMIT if they are too many, or SB_NO_MEMORY. It is to be freed either way. */
sb_status sb_places_list(sb_ship_places *places, const sb_ruleset *rules);
void sb_places_free(sb_ship_places *places);

/* Leaves those of the ships not yet located that are on no cell known to be empty. */
void sb_places_narrow(sb_ship_places *places, const sb_evidence *evidence);
