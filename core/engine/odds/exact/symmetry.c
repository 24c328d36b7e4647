#include "odds/exact/symmetry.h"

enum { LENGTHS_WEIGHED = 4, MOST_STATES = 8 };

sb_cell sb_turn_cell(const sb_problem *problem, int symmetry, sb_cell cell) {
    const int x = symmetry & SB_MIRROR_COLUMNS ? problem->width - 1 - sb_cell_column(cell)
                                               : sb_cell_column(cell);
    const int y =
        symmetry & SB_MIRROR_ROWS ? problem->height - 1 - sb_cell_row(cell) : sb_cell_row(cell);
    return symmetry & SB_TRANSPOSE ? sb_cell_at(y, x) : sb_cell_at(x, y);
}

static sb_cells turn_cells(const sb_problem *problem, int symmetry, const sb_cells *cells) {
    sb_cells turned = {{0}};
    for (int row = 0; row < problem->height; row++) {
        for (uint32_t left = cells->rows[row]; left; left &= left - 1) {
            const sb_cell cell = sb_cell_at(__builtin_ctz(left), row);
            sb_cells_add(&turned, sb_turn_cell(problem, symmetry, cell));
        }
    }
    return turned;
}

sb_problem sb_turn_problem(const sb_problem *problem, int symmetry) {
    sb_problem turned = *problem;
    if (symmetry & SB_TRANSPOSE) {
        turned.width = problem->height;
        turned.height = problem->width;
    }
    turned.free = turn_cells(problem, symmetry, &problem->free);
    turned.known = turn_cells(problem, symmetry, &problem->known);
    turned.hit = turn_cells(problem, symmetry, &problem->hit);
    return turned;
}

/* By value and not by memcmp, whose order would depend on the machine's byte order. */
static bool comes_before(const sb_problem *first, const sb_problem *second) {
    if (first->width != second->width) {
        return first->width < second->width;
    }
    const sb_cells *pairs[3][2] = {{&first->free, &second->free},
                                   {&first->known, &second->known},
                                   {&first->hit, &second->hit}};
    for (int set = 0; set < 3; set++) {
        for (int row = 0; row < first->height; row++) {
            if (pairs[set][0]->rows[row] != pairs[set][1]->rows[row]) {
                return pairs[set][0]->rows[row] < pairs[set][1]->rows[row];
            }
        }
    }
    return false;
}

/* For each cell of a column, the rows in which a ship that lies down through it can end. */
static void find_ends(const sb_problem *problem, uint32_t free_rows, uint32_t ends[SB_MAX_SIDE]) {
    for (int length = problem->height, weighed = 0; length > 1 && weighed < LENGTHS_WEIGHED;
         length--) {
        if (problem->ships[length] == 0) {
            continue;
        }
        weighed++;
        uint32_t last_cells = free_rows;
        for (int i = 1; i < length; i++) {
            last_cells &= free_rows << i;
        }
        for (int row = 0; row < problem->height; row++) {
            ends[row] |= last_cells & ((1U << length) - 1) << row;
        }
    }
}

/* Roughly the frontiers that a sweep by rows meets: in each row, the ways for pieces to stick out
 * of columns that are not next to each other. A known cell rules about half of them out. */
static uint64_t guess_frontiers(const sb_problem *problem, const sb_problem *transposed) {
    uint64_t ways[SB_MAX_SIDE];
    uint64_t with_last_clear[SB_MAX_SIDE];
    for (int row = 0; row < problem->height; row++) {
        ways[row] = with_last_clear[row] = problem->known.rows[row] ? 1 : 2;
    }
    for (int column = 0; column < problem->width; column++) {
        const uint32_t free_rows = transposed->free.rows[column];
        uint32_t ends[SB_MAX_SIDE] = {0};
        find_ends(problem, free_rows, ends);
        for (int row = 0; row < problem->height; row++) {
            const uint64_t states =
                (uint64_t)__builtin_popcount(ends[row]) + (free_rows >> row & 1);
            const uint64_t sticking =
                with_last_clear[row] * (states < MOST_STATES ? states : MOST_STATES);
            with_last_clear[row] = ways[row];
            ways[row] += sticking;
        }
    }
    uint64_t sum = 0;
    for (int row = 0; row < problem->height; row++) {
        sum += ways[row];
    }
    return sum;
}

int sb_problem_normalise(const sb_problem *problem, sb_problem *normal) {
    sb_problem images[SB_SYMMETRIES];
    for (int symmetry = 0; symmetry < SB_SYMMETRIES; symmetry++) {
        images[symmetry] = sb_turn_problem(problem, symmetry);
    }
    int chosen = 0;
    uint64_t fewest = UINT64_MAX;
    for (int symmetry = 0; symmetry < SB_SYMMETRIES; symmetry++) {
        const uint64_t guess = guess_frontiers(&images[symmetry], &images[symmetry ^ SB_TRANSPOSE]);
        if (guess < fewest ||
            (guess == fewest && comes_before(&images[symmetry], &images[chosen]))) {
            fewest = guess;
            chosen = symmetry;
        }
    }
    *normal = images[chosen];
    return chosen;
}

bool sb_columns_look_cheaper(const sb_problem *problem) {
    const sb_problem turned = sb_turn_problem(problem, SB_TRANSPOSE);
    return guess_frontiers(&turned, problem) < guess_frontiers(problem, &turned);
}
