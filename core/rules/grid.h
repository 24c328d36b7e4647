/* Cells, ships and sets of cells on a grid. */
#ifndef SB_RULES_GRID_H
#define SB_RULES_GRID_H

#include "seabattle/rules.h"

/* An array indexed by sb_cell has SB_CELL_SLOTS elements. */
enum { SB_CELL_SLOTS = 32 * SB_MAX_SIDE, SB_NO_CELL = 0xFFFF };

/* Bit `column` of rows[row]. Starts as {0}. */
typedef struct sb_cells {
    uint32_t rows[SB_MAX_SIDE];
} sb_cells;

static inline sb_seat sb_other_seat(sb_seat seat) {
    return seat == SB_SEAT_A ? SB_SEAT_B : SB_SEAT_A;
}

static inline bool sb_on_grid(const sb_rules *rules, sb_cell cell) {
    return sb_cell_column(cell) < rules->width && sb_cell_row(cell) < rules->height;
}

/* The next cell in reading order; off the grid after the last one. So every cell is visited by
 * `for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell))`. */
static inline sb_cell sb_next_cell(const sb_rules *rules, sb_cell cell) {
    return sb_cell_column(cell) + 1 < rules->width ? (sb_cell)(cell + 1)
                                                   : sb_cell_at(0, sb_cell_row(cell) + 1);
}

static inline bool sb_cells_has(const sb_cells *cells, sb_cell cell) {
    return cells->rows[sb_cell_row(cell)] >> sb_cell_column(cell) & 1U;
}

static inline void sb_cells_add(sb_cells *cells, sb_cell cell) {
    cells->rows[sb_cell_row(cell)] |= 1U << sb_cell_column(cell);
}

/* A boat, or a mine where it is treated like one. */
static inline sb_ship sb_one_cell(sb_cell cell) {
    const sb_ship ship = {cell, 1, false};
    return ship;
}

static inline sb_cell sb_ship_cell(sb_ship ship, int index) {
    return (sb_cell)(ship.start + index * (ship.down ? 32 : 1));
}

static inline sb_cell sb_ship_end(sb_ship ship) {
    return sb_ship_cell(ship, ship.length - 1);
}

static inline bool sb_ships_equal(sb_ship first, sb_ship second) {
    return first.start == second.start && first.length == second.length &&
           (first.length == 1 || first.down == second.down);
}

/* The ship with these ends, in either order; false if they share no row or column. */
bool sb_ship_between(sb_cell first, sb_cell second, sb_ship *ship);
bool sb_ship_on_grid(const sb_rules *rules, sb_ship ship);

/* The functions below take ships that are on the grid. */
void sb_cells_add_ship(sb_cells *cells, sb_ship ship);
bool sb_cells_meet_ship(const sb_cells *cells, sb_ship ship);

/* Adds the ship's berth: its own cells, and those that the touching rule keeps clear around it. */
void sb_cells_add_berth(sb_cells *cells, const sb_rules *rules, sb_ship ship);

int sb_cells_count(const sb_cells *cells);

#endif
