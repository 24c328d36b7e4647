#include "rules/grid.h"

void sb_cells_add_berth(sb_cells *cells, const sb_ruleset *rules, sb_piece piece) {
    if (rules->touching == SB_TOUCHING_ANY) {
        sb_cells_add_piece(cells, piece);
        return;
    }
    for (int i = 0; i < piece.height; i++) {
        const int row = sb_cell_row(piece.corner) + i;
        const uint32_t own = sb_piece_row(piece, i);
        const uint32_t beside = (own | own << 1 | own >> 1) & ((1U << rules->width) - 1);
        const uint32_t beyond = rules->touching == SB_TOUCHING_NONE ? beside : own;
        cells->rows[row] |= beside;
        if (row > 0) {
            cells->rows[row - 1] |= beyond;
        }
        if (row + 1 < rules->height) {
            cells->rows[row + 1] |= beyond;
        }
    }
}
