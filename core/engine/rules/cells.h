/* Sets of cells. */
#ifndef SB_RULES_CELLS_H
#define SB_RULES_CELLS_H

#include "seabattle/rules.h"

/* An array indexed by sb_cell has SB_CELL_SLOTS elements. */
enum { SB_CELL_SLOTS = 32 * SB_MAX_SIDE, SB_NO_CELL = 0xFFFF };

/* Bit `column` of rows[row]. Starts as {0}. */
typedef struct sb_cells {
    uint32_t rows[SB_MAX_SIDE];
} sb_cells;

static inline bool sb_cells_has(const sb_cells *cells, sb_cell cell) {
    return cells->rows[sb_cell_row(cell)] >> sb_cell_column(cell) & 1U;
}

static inline void sb_cells_add(sb_cells *cells, sb_cell cell) {
    cells->rows[sb_cell_row(cell)] |= 1U << sb_cell_column(cell);
}

int sb_cells_count(const sb_cells *cells);

/* In reading order. Returns how many. */
int sb_cells_list(const sb_cells *cells, sb_cell list[SB_MAX_CELLS]);

/* `start`, and all of `cells` that a path along their sides joins to it. */
sb_cells sb_cells_joined(const sb_cells *cells, sb_cell start);

#endif
