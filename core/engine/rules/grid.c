#include "rules/grid.h"

void sb_cells_add_spaced_piece(sb_cells *cells, sb_spacing spacing, sb_piece piece) {
    if (spacing.touching == SB_TOUCHING_ANY) {
        sb_cells_add_piece(cells, piece);
        return;
    }
    for (int i = 0; i < piece.height; i++) {
        const int row = sb_cell_row(piece.corner) + i;
        const uint32_t own = sb_piece_row(piece, i);
        const uint32_t beside = (own | own << 1 | own >> 1) & ((1U << spacing.width) - 1);
        const uint32_t beyond = spacing.touching == SB_TOUCHING_NONE ? beside : own;
        cells->rows[row] |= beside;
        if (row > 0) {
            cells->rows[row - 1] |= beyond;
        }
        if (row + 1 < spacing.height) {
            cells->rows[row + 1] |= beyond;
        }
    }
}

sb_cells sb_form_corners(const sb_ruleset *rules, const sb_cells *blocked, sb_piece form) {
    sb_cells corners = {{0}};
    form.corner = 0;
    for (int row = 0; row + form.height <= rules->height; row++) {
        uint32_t fitting = ~0U;
        for (int i = 0; i < form.height; i++) {
            const uint32_t vacant = sb_vacant_in(rules, blocked, row + i);
            for (uint32_t left = sb_piece_row(form, i); left; left &= left - 1) {
                fitting &= vacant >> __builtin_ctz(left);
            }
        }
        corners.rows[row] = fitting;
    }
    return corners;
}
