/* Cells and pieces on the grid of some rules. */
#pragma once

#include "rules/ruleset.h"

static inline bool sb_on_grid(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_column(cell) < rules->width && sb_cell_row(cell) < rules->height;
}

/* The next cell in reading order; off the grid after the last one. So every cell is visited by
 * `for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell))`. */
static inline sb_cell sb_next_cell(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_column(cell) + 1 < rules->width ? (sb_cell)(cell + 1)
                                                   : sb_cell_at(0, sb_cell_row(cell) + 1);
}

static inline bool sb_piece_on_grid(const sb_ruleset *rules, sb_piece piece) {
    return piece.size > 0 && sb_cell_column(piece.corner) + piece.width <= rules->width &&
           sb_cell_row(piece.corner) + piece.height <= rules->height;
}

/* The columns of a row that are on the grid and not blocked; none for a row past the last. */
static inline uint32_t sb_vacant_in(const sb_ruleset *rules, const sb_cells *blocked, int row) {
    return row < rules->height ? ~blocked->rows[row] & ((1U << rules->width) - 1) : 0;
}

/* Every corner at which a piece of this form is on the grid and on no blocked cell. */
sb_cells sb_form_corners(const sb_ruleset *rules, const sb_cells *blocked, sb_piece form);

/* All that a berth depends on. */
typedef struct sb_spacing {
    int width;
    int height;
    sb_touching touching;
} sb_spacing;

/* Adds the piece's berth: its own cells, and those that the touching rule keeps clear around it.
 * The piece is on the grid. */
void sb_cells_add_spaced_piece(sb_cells *cells, sb_spacing spacing, sb_piece piece);

static inline void sb_cells_add_berth(sb_cells *cells, const sb_ruleset *rules, sb_piece piece) {
    sb_cells_add_spaced_piece(cells, (sb_spacing){rules->width, rules->height, rules->touching},
                              piece);
}

/* Whether its berth holds any of `cells` but its own. */
bool sb_piece_crowds(sb_touching touching, sb_piece piece, const sb_cells *cells);
