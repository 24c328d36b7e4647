/* Every place of every shape of ship on an untouched grid, and those through each cell. */
#ifndef SB_REVIEW_SHIP_PLACES_H
#define SB_REVIEW_SHIP_PLACES_H

#include "rules/grid.h"

/* Cells are numbered in reading order here, with no gaps. */
static inline int sb_cell_number(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

enum { SB_FLEET_WEIGHT = 60000 };

typedef struct sb_ship_place {
    uint32_t first_cell; /* in `cells` */
    uint16_t weight; /* those of a shape sum to about SB_FLEET_WEIGHT over the ships in the fleet */
    uint8_t size;
    uint8_t shape;
} sb_ship_place;

/* A shape is the first of the kinds that can lie alike. */
typedef struct sb_ship_places {
    uint8_t shapes[SB_MAX_SHIPS + 1]; /* by kind */
    uint32_t
        first_of_shape[SB_MAX_SHIPS + 2];     /* in `places`; they end where the next one's start */
    uint32_t first_through[SB_MAX_CELLS + 1]; /* in `through`, likewise */
    uint32_t count;
    uint32_t cell_count;
    sb_ship_place *places;
    uint16_t *cells;
    uint32_t *through;
} sb_ship_places;

/* False if there is no memory. It is to be freed either way. */
bool sb_ship_places_list(sb_ship_places *table, const sb_ruleset *rules);
void sb_ship_places_free(sb_ship_places *table);

#endif
