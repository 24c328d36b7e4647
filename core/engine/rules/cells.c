#include "rules/cells.h"

int sb_cells_count(const sb_cells *cells) {
    int count = 0;
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        count += __builtin_popcount(cells->rows[row]);
    }
    return count;
}

int sb_cells_list(const sb_cells *cells, sb_cell list[SB_MAX_CELLS]) {
    int count = 0;
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        for (uint32_t left = cells->rows[row]; left; left &= left - 1) {
            list[count++] = sb_cell_at(__builtin_ctz(left), row);
        }
    }
    return count;
}

sb_cells sb_cells_joined(const sb_cells *cells, sb_cell start) {
    sb_cells joined = {{0}};
    sb_cells_add(&joined, start);
    for (bool grew = true; grew;) {
        grew = false;
        for (int row = 0; row < SB_MAX_SIDE; row++) {
            const uint32_t own = joined.rows[row];
            const uint32_t beside = own << 1 | own >> 1 | (row > 0 ? joined.rows[row - 1] : 0) |
                                    (row + 1 < SB_MAX_SIDE ? joined.rows[row + 1] : 0);
            joined.rows[row] |= beside & cells->rows[row];
            grew |= joined.rows[row] != own;
        }
    }
    return joined;
}
