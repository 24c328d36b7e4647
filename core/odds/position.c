#include "odds/position.h"

#include <string.h>

_Static_assert(sizeof(sb_position) == 3 * sizeof(sb_cells) + 32, "a position has no padding");

static sb_position start_position(const sb_rules *rules, const uint8_t *lengths, int count,
                                  int mines_gone) {
    const int mines = rules->mine_count - mines_gone;
    sb_position position = {.width = (uint8_t)rules->width,
                            .height = (uint8_t)rules->height,
                            .touching = (uint8_t)rules->touching,
                            .mines = (uint16_t)(mines > 0 ? mines : 0)};
    for (int i = 0; i < count; i++) {
        position.ships[lengths[i] <= SB_MAX_SIDE ? lengths[i] : 0]++;
    }
    return position;
}

static void free_all_but(sb_position *position, const sb_cells *blocked) {
    for (int row = 0; row < position->height; row++) {
        position->free.rows[row] = ~blocked->rows[row] & ((1U << position->width) - 1);
    }
}

sb_position sb_position_of_board(const sb_rules *rules, const sb_board *board) {
    sb_position position =
        start_position(rules, board->afloat, board->afloat_count, board->mines_found);
    sb_cells blocked = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark == SB_MARK_WATER || mark == SB_MARK_MISS) {
            sb_cells_add(&blocked, cell);
        } else if (mark == SB_MARK_SUNK || mark == SB_MARK_MINE) {
            sb_cells_add_berth(&blocked, rules, sb_one_cell(cell));
        } else if (mark == SB_MARK_HIT || mark == SB_MARK_REVEALED) {
            sb_cells_add(&position.known, cell);
        }
        if (mark == SB_MARK_HIT) {
            sb_cells_add(&position.hit, cell);
        }
    }
    free_all_but(&position, &blocked);
    return position;
}

sb_position sb_position_of_placement(const sb_placement *placement) {
    uint8_t lengths[SB_MAX_SHIPS];
    const int count = sb_layout_missing(placement->rules, &placement->kept, lengths);
    sb_position position =
        start_position(placement->rules, lengths, count, placement->kept.mine_count);
    const sb_cells blocked = sb_placement_blocked(placement);
    free_all_but(&position, &blocked);
    return position;
}

bool sb_positions_equal(const sb_position *first, const sb_position *second) {
    return memcmp(first, second, sizeof *first) == 0;
}

sb_cells sb_position_berth(const sb_position *position, sb_ship piece) {
    const sb_rules rules = {.width = position->width,
                            .height = position->height,
                            .touching = (sb_touching)position->touching};
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, &rules, piece);
    return berth;
}

static bool crowds_a_known_cell(const sb_position *position, sb_ship piece) {
    const sb_cells berth = sb_position_berth(position, piece);
    sb_cells own = {{0}};
    sb_cells_add_ship(&own, piece);
    uint32_t crowded = 0;
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        crowded |= berth.rows[row] & ~own.rows[row] & position->known.rows[row];
    }
    return crowded != 0;
}

/* The columns of `row` from which `length` cells in a line are all in `cells`. */
static uint32_t runs_from(const sb_cells *cells, int row, int length, bool down) {
    if (down && row + length > SB_MAX_SIDE) {
        return 0;
    }
    uint32_t starts = cells->rows[row];
    for (int i = 1; i < length; i++) {
        starts &= down ? cells->rows[row + i] : cells->rows[row] >> i;
    }
    return starts;
}

int sb_position_places(const sb_position *position, int length, sb_ship *places) {
    const sb_cells *excluded = length == SB_MINE_LENGTH ? &position->known : &position->hit;
    const int size = length == SB_MINE_LENGTH ? 1 : length;
    const bool may_crowd =
        position->touching != SB_TOUCHING_ANY && sb_cells_count(&position->known) > 0;
    int count = 0;
    for (int row = 0; row < position->height; row++) {
        uint32_t starts[2] = {0, 0};
        for (int down = 0; down <= (size > 1); down++) {
            starts[down] =
                runs_from(&position->free, row, size, down) & ~runs_from(excluded, row, size, down);
        }
        for (uint32_t left = starts[0] | starts[1]; left; left &= left - 1) {
            const int column = __builtin_ctz(left);
            for (int down = 0; down <= 1; down++) {
                const sb_ship piece = {sb_cell_at(column, row), (uint8_t)size, down == 1};
                if ((starts[down] >> column & 1) &&
                    !(may_crowd && crowds_a_known_cell(position, piece))) {
                    places[count++] = piece;
                }
            }
        }
    }
    return count;
}
