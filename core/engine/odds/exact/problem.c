#include "odds/exact/problem.h"

#include <string.h>

_Static_assert(sizeof(sb_problem) == 3 * sizeof(sb_cells) + 32, "a problem has no padding");

static sb_problem start_problem(const sb_ruleset *rules, const uint8_t *lengths, int count,
                                int mines_gone) {
    const int mines = rules->mine_count - mines_gone;
    sb_problem problem = {.width = (uint8_t)rules->width,
                          .height = (uint8_t)rules->height,
                          .touching = (uint8_t)rules->touching,
                          .mines = (uint16_t)(mines > 0 ? mines : 0)};
    for (int i = 0; i < count; i++) {
        problem.ships[lengths[i] <= SB_MAX_SIDE ? lengths[i] : 0]++;
    }
    return problem;
}

static void free_all_but(sb_problem *problem, const sb_cells *blocked) {
    for (int row = 0; row < problem->height; row++) {
        problem->free.rows[row] = ~blocked->rows[row] & ((1U << problem->width) - 1);
    }
}

sb_problem sb_problem_of_board(const sb_ruleset *rules, const sb_board *board) {
    sb_problem problem =
        start_problem(rules, board->afloat, board->afloat_count, board->mines_found);
    sb_cells blocked = {{0}};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark == SB_MARK_WATER || mark == SB_MARK_MISS || mark == SB_MARK_ISLAND) {
            sb_cells_add(&blocked, cell);
        } else if (mark == SB_MARK_SUNK || mark == SB_MARK_MINE) {
            sb_cells_add_segment_berth(&blocked, rules, sb_segment_at(cell));
        } else if (mark == SB_MARK_HIT || mark == SB_MARK_REVEALED) {
            sb_cells_add(&problem.known, cell);
        }
        if (mark == SB_MARK_HIT) {
            sb_cells_add(&problem.hit, cell);
        }
    }
    free_all_but(&problem, &blocked);
    return problem;
}

sb_problem sb_problem_of_placement(const sb_placement *placement) {
    uint8_t lengths[SB_MAX_SHIPS];
    const int count = sb_fleet_missing(placement->rules, &placement->kept, lengths);
    sb_problem problem =
        start_problem(placement->rules, lengths, count, placement->kept.mine_count);
    const sb_cells blocked = sb_placement_blocked(placement);
    free_all_but(&problem, &blocked);
    return problem;
}

bool sb_problems_equal(const sb_problem *first, const sb_problem *second) {
    return memcmp(first, second, sizeof *first) == 0;
}

sb_cells sb_problem_berth(const sb_problem *problem, sb_segment piece) {
    const sb_spacing spacing = {problem->width, problem->height, (sb_touching)problem->touching};
    sb_cells berth = {{0}};
    sb_cells_add_spaced(&berth, spacing, piece);
    return berth;
}

static bool crowds_a_known_cell(const sb_problem *problem, sb_segment piece) {
    const sb_cells berth = sb_problem_berth(problem, piece);
    sb_cells own = {{0}};
    sb_cells_add_segment(&own, piece);
    uint32_t crowded = 0;
    for (int row = 0; row < SB_MAX_SIDE; row++) {
        crowded |= berth.rows[row] & ~own.rows[row] & problem->known.rows[row];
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

int sb_problem_places(const sb_problem *problem, int length, sb_segment *places) {
    const sb_cells *excluded = length == SB_MINE_LENGTH ? &problem->known : &problem->hit;
    const int size = length == SB_MINE_LENGTH ? 1 : length;
    const bool may_crowd =
        problem->touching != SB_TOUCHING_ANY && sb_cells_count(&problem->known) > 0;
    int count = 0;
    for (int row = 0; row < problem->height; row++) {
        uint32_t starts[2] = {0, 0};
        for (int down = 0; down <= (size > 1); down++) {
            starts[down] =
                runs_from(&problem->free, row, size, down) & ~runs_from(excluded, row, size, down);
        }
        for (uint32_t left = starts[0] | starts[1]; left; left &= left - 1) {
            const int column = __builtin_ctz(left);
            for (int down = 0; down <= 1; down++) {
                const sb_segment piece = {sb_cell_at(column, row), (uint8_t)size, down == 1};
                if ((starts[down] >> column & 1) &&
                    !(may_crowd && crowds_a_known_cell(problem, piece))) {
                    places[count++] = piece;
                }
            }
        }
    }
    return count;
}
