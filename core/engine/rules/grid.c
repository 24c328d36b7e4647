#include "rules/grid.h"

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

sb_cell sb_piece_cell(sb_piece piece, int index) {
    if (sb_piece_is_straight(piece)) {
        return (sb_cell)(piece.corner + index * (piece.height > 1 ? 32 : 1));
    }
    uint64_t left = piece.mask;
    for (; index > 0; index--) {
        left &= left - 1;
    }
    const int bit = __builtin_ctzll(left);
    return (sb_cell)(piece.corner + sb_cell_at(bit % piece.width, bit / piece.width));
}

bool sb_piece_between(sb_cell first, sb_cell second, sb_piece *piece) {
    const sb_cell start = first < second ? first : second;
    const sb_cell end = first < second ? second : first;
    const int across = sb_cell_column(end) - sb_cell_column(start);
    const int down = sb_cell_row(end) - sb_cell_row(start);
    if (across != 0 && down != 0) {
        return false;
    }
    *piece = sb_straight_piece(start, across + down + 1, down != 0);
    return true;
}

bool sb_piece_of_cells(const sb_cells *cells, sb_piece *piece) {
    sb_cell list[SB_MAX_CELLS];
    const int size = sb_cells_list(cells, list);
    if (size == 0) {
        return false;
    }
    const sb_cells joined = sb_cells_joined(cells, list[0]);
    uint32_t columns = 0;
    for (int i = 0; i < size; i++) {
        columns |= 1U << sb_cell_column(list[i]);
    }
    const int left = __builtin_ctz(columns);
    const int top = sb_cell_row(list[0]);
    sb_piece made = {.corner = sb_cell_at(left, top),
                     .width = (uint8_t)__builtin_popcount(columns),
                     .height = (uint8_t)(sb_cell_row(list[size - 1]) - top + 1),
                     .size = (uint8_t)size};
    if (sb_cells_count(&joined) < size || (size > SB_MAX_SHAPE && !sb_piece_is_straight(made))) {
        return false;
    }
    for (int row = 0; row < made.height; row++) {
        made.mask |= (uint64_t)(cells->rows[top + row] >> left) << row * made.width;
    }
    *piece = made;
    return true;
}

static sb_piece reflected(sb_piece piece, bool transpose) {
    sb_piece image = piece;
    image.mask = 0;
    image.width = transpose ? piece.height : piece.width;
    image.height = transpose ? piece.width : piece.height;
    for (uint64_t left = piece.mask; left; left &= left - 1) {
        const int column = __builtin_ctzll(left) % piece.width;
        const int row = __builtin_ctzll(left) / piece.width;
        image.mask |= UINT64_C(1) << (transpose ? column * image.width + row
                                                : row * image.width + image.width - 1 - column);
    }
    return image;
}

sb_piece sb_piece_mirrored(sb_piece piece) {
    return reflected(piece, false);
}

sb_piece sb_piece_turned(sb_piece piece) {
    return sb_piece_mirrored(reflected(piece, true));
}

static bool is_among(sb_piece piece, const sb_piece *pieces, int count) {
    while (count > 0 && !sb_pieces_equal(piece, pieces[count - 1])) {
        count--;
    }
    return count > 0;
}

int sb_piece_orientations(sb_piece piece, sb_piece found[SB_ORIENTATIONS]) {
    int count = 0;
    piece.corner = 0;
    for (int i = 1; i <= SB_ORIENTATIONS; i++) {
        if (!is_among(piece, found, count)) {
            found[count++] = piece;
        }
        piece = i == 4 ? sb_piece_mirrored(piece) : sb_piece_turned(piece);
    }
    return count;
}

bool sb_pieces_congruent(sb_piece first, sb_piece second) {
    sb_piece images[SB_ORIENTATIONS];
    second.corner = 0;
    return first.size == second.size &&
           is_among(second, images, sb_piece_orientations(first, images));
}

void sb_cells_add_piece(sb_cells *cells, sb_piece piece) {
    for (int row = 0; row < piece.height; row++) {
        cells->rows[sb_cell_row(piece.corner) + row] |= sb_piece_row(piece, row);
    }
}

void sb_cells_remove_piece(sb_cells *cells, sb_piece piece) {
    for (int row = 0; row < piece.height; row++) {
        cells->rows[sb_cell_row(piece.corner) + row] &= ~sb_piece_row(piece, row);
    }
}

bool sb_cells_meet_piece(const sb_cells *cells, sb_piece piece) {
    uint32_t shared = 0;
    for (int row = 0; row < piece.height; row++) {
        shared |= cells->rows[sb_cell_row(piece.corner) + row] & sb_piece_row(piece, row);
    }
    return shared != 0;
}

bool sb_cells_cover_piece(const sb_cells *cells, sb_piece piece) {
    uint32_t bare = 0;
    for (int row = 0; row < piece.height; row++) {
        bare |= ~cells->rows[sb_cell_row(piece.corner) + row] & sb_piece_row(piece, row);
    }
    return bare == 0;
}

/* ---- Pieces on the grid of some rules ---- */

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

bool sb_piece_crowds(sb_touching touching, sb_piece piece, const sb_cells *cells) {
    const uint32_t *rows = cells->rows;
    uint32_t crowded = 0;
    for (int i = 0; touching != SB_TOUCHING_ANY && i < piece.height; i++) {
        const int row = sb_cell_row(piece.corner) + i;
        const uint32_t own = sb_piece_row(piece, i);
        const uint32_t beside = own | own << 1 | own >> 1;
        const uint32_t above =
            row == 0 ? 0 : rows[row - 1] & ~(i > 0 ? sb_piece_row(piece, i - 1) : 0);
        const uint32_t below =
            row + 1 == SB_MAX_SIDE
                ? 0
                : rows[row + 1] & ~(i + 1 < piece.height ? sb_piece_row(piece, i + 1) : 0);
        crowded |= (beside & rows[row] & ~own) |
                   ((above | below) & (touching == SB_TOUCHING_NONE ? beside : own));
    }
    return crowded != 0;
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
