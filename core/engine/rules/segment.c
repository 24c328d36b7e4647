#include "rules/segment.h"

static uint32_t columns_of(sb_segment segment) {
    return (segment.down ? 1U : (1U << segment.length) - 1) << sb_cell_column(segment.start);
}

void sb_cells_add_segment(sb_cells *cells, sb_segment segment) {
    for (int row = sb_cell_row(segment.start); row <= sb_cell_row(sb_segment_end(segment)); row++) {
        cells->rows[row] |= columns_of(segment);
    }
}

bool sb_cells_meet_segment(const sb_cells *cells, sb_segment segment) {
    for (int row = sb_cell_row(segment.start); row <= sb_cell_row(sb_segment_end(segment)); row++) {
        if (cells->rows[row] & columns_of(segment)) {
            return true;
        }
    }
    return false;
}

void sb_cells_add_spaced(sb_cells *cells, sb_spacing spacing, sb_segment segment) {
    if (spacing.touching == SB_TOUCHING_ANY) {
        sb_cells_add_segment(cells, segment);
        return;
    }
    const uint32_t own = columns_of(segment);
    const uint32_t beside = (own | own << 1 | own >> 1) & ((1U << spacing.width) - 1);
    const uint32_t beyond = spacing.touching == SB_TOUCHING_NONE ? beside : own;
    const int top = sb_cell_row(segment.start);
    const int bottom = sb_cell_row(sb_segment_end(segment));
    for (int row = top; row <= bottom; row++) {
        cells->rows[row] |= beside;
    }
    if (top > 0) {
        cells->rows[top - 1] |= beyond;
    }
    if (bottom + 1 < spacing.height) {
        cells->rows[bottom + 1] |= beyond;
    }
}
