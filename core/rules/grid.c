#include "rules/grid.h"

bool sb_ship_between(sb_cell first, sb_cell second, sb_ship *ship) {
    const sb_cell start = first < second ? first : second;
    const sb_cell end = first < second ? second : first;
    const int across = sb_cell_column(end) - sb_cell_column(start);
    const int down = sb_cell_row(end) - sb_cell_row(start);
    if (across != 0 && down != 0) {
        return false;
    }
    *ship = (sb_ship){start, (uint8_t)(across + down + 1), down != 0};
    return true;
}

bool sb_ship_on_grid(const sb_rules *rules, sb_ship ship) {
    const int room = ship.down ? rules->height - sb_cell_row(ship.start)
                               : rules->width - sb_cell_column(ship.start);
    return sb_on_grid(rules, ship.start) && ship.length >= 1 && ship.length <= room;
}

static uint32_t columns_of(sb_ship ship) {
    return (ship.down ? 1U : (1U << ship.length) - 1) << sb_cell_column(ship.start);
}

void sb_cells_add_ship(sb_cells *cells, sb_ship ship) {
    for (int row = sb_cell_row(ship.start); row <= sb_cell_row(sb_ship_end(ship)); row++) {
        cells->rows[row] |= columns_of(ship);
    }
}

bool sb_cells_meet_ship(const sb_cells *cells, sb_ship ship) {
    for (int row = sb_cell_row(ship.start); row <= sb_cell_row(sb_ship_end(ship)); row++) {
        if (cells->rows[row] & columns_of(ship)) {
            return true;
        }
    }
    return false;
}

void sb_cells_add_berth(sb_cells *cells, const sb_rules *rules, sb_ship ship) {
    if (rules->touching == SB_TOUCHING_ANY) {
        sb_cells_add_ship(cells, ship);
        return;
    }
    const uint32_t own = columns_of(ship);
    const uint32_t beside = (own | own << 1 | own >> 1) & ((1U << rules->width) - 1);
    const uint32_t beyond = rules->touching == SB_TOUCHING_NONE ? beside : own;
    const int top = sb_cell_row(ship.start);
    const int bottom = sb_cell_row(sb_ship_end(ship));
    for (int row = top; row <= bottom; row++) {
        cells->rows[row] |= beside;
    }
    if (top > 0) {
        cells->rows[top - 1] |= beyond;
    }
    if (bottom + 1 < rules->height) {
        cells->rows[bottom + 1] |= beyond;
    }
}

int sb_cells_count(const sb_cells *cells) {
    int count = 0;
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        count += __builtin_popcount(cells->rows[row]);
    }
    return count;
}
