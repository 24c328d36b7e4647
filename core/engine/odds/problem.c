#include "odds/problem.h"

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

#define BOTH_HALVES UINT64_C(0x100000001)

/* 0 for a row off the largest grid. */
static uint32_t row_of(const sb_cells *cells, int row) {
    return row >= 0 && row < SB_MAX_SIDE ? cells->rows[row] : 0;
}

static uint32_t beside(uint32_t columns) {
    return columns << 1 | columns >> 1;
}

/* The columns of `row` that the touching rule keeps clear of those `cells` that are in the rows
 * above and below; or with `sideways`, in the columns to the left and right. */
static uint32_t flanks(const sb_problem *problem, const sb_cells *cells, int row, bool sideways) {
    const uint32_t near = row_of(cells, row - 1) | row_of(cells, row + 1);
    return problem->touching == SB_TOUCHING_ANY
               ? 0
               : (sideways ? beside(cells->rows[row]) : near) |
                     (problem->touching == SB_TOUCHING_NONE ? beside(near) : 0);
}

sb_problem sb_problem_of_board(const sb_ruleset *rules, const sb_board *board) {
    sb_problem problem =
        start_problem(rules, board->afloat, board->afloat_count, board->mines_found);
    /* Each half of a word gathers one set's columns, with no branch on a mark. */
    static const uint64_t empty_and_gone[SB_MARK_COUNT] = {[SB_MARK_WATER] = 1,
                                                           [SB_MARK_MISS] = 1,
                                                           [SB_MARK_ISLAND] = 1,
                                                           [SB_MARK_SUNK] = BOTH_HALVES,
                                                           [SB_MARK_MINE] = BOTH_HALVES};
    static const uint64_t known_and_hit[SB_MARK_COUNT] = {
        [SB_MARK_REVEALED] = 1, [SB_MARK_HIT] = BOTH_HALVES};
    sb_cells gone = {{0}};
    sb_cells blocked = {{0}};
    for (int row = 0; row < rules->height; row++) {
        uint64_t empty = 0;
        uint64_t known = 0;
        for (int column = rules->width; column-- > 0;) {
            empty = 2 * empty + empty_and_gone[board->marks[row * 32 + column]];
            known = 2 * known + known_and_hit[board->marks[row * 32 + column]];
        }
        blocked.rows[row] = (uint32_t)empty;
        gone.rows[row] = (uint32_t)(empty >> 32);
        problem.known.rows[row] = (uint32_t)known;
        problem.hit.rows[row] = (uint32_t)(known >> 32);
    }
    for (int row = 0; row < rules->height; row++) {
        blocked.rows[row] |=
            flanks(&problem, &gone, row, false) | flanks(&problem, &gone, row, true);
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

/* The cells from which `size` in a line are all among `cells`. */
static sb_cells runs_within(const sb_cells *cells, int size, bool down) {
    uint32_t rows[2 * SB_MAX_SIDE] = {0};
    memcpy(rows, cells->rows, sizeof cells->rows);
    sb_cells starts = *cells;
    for (int i = 1; i < size; i++) {
        for (int row = 0; row < SB_MAX_SIDE; row++) {
            starts.rows[row] &= rows[row + (down ? i : 0)] >> (down ? 0 : i);
        }
    }
    return starts;
}

sb_cells sb_problem_starts(const sb_problem *problem, int length, bool down) {
    const int size = length == SB_MINE_LENGTH ? 1 : length;
    const sb_cells *known = &problem->known;
    if (memcmp(known, &(sb_cells){{0}}, sizeof *known) == 0) {
        return runs_within(&problem->free, size, down);
    }
    sb_cells usable = problem->free;
    for (int row = 0; row < problem->height; row++) {
        usable.rows[row] &= ~flanks(problem, known, row, down);
    }
    sb_cells starts = runs_within(&usable, size, down);
    const sb_cells excluded =
        runs_within(length == SB_MINE_LENGTH ? known : &problem->hit, size, down);
    for (int row = 0; row < problem->height; row++) {
        const uint32_t past_an_end = down ? row_of(known, row - 1) | row_of(known, row + size)
                                          : known->rows[row] << 1 | known->rows[row] >> size;
        starts.rows[row] &=
            ~excluded.rows[row] & ~(problem->touching == SB_TOUCHING_ANY ? 0 : past_an_end);
    }
    return starts;
}

int sb_problem_places(const sb_problem *problem, int length, sb_segment *places) {
    const uint8_t size = (uint8_t)(length == SB_MINE_LENGTH ? 1 : length);
    const sb_cells starts[2] = {sb_problem_starts(problem, length, false),
                                size > 1 ? sb_problem_starts(problem, length, true)
                                         : (sb_cells){{0}}};
    int count = 0;
    for (int row = 0; row < problem->height; row++) {
        for (uint32_t left = starts[0].rows[row] | starts[1].rows[row]; left; left &= left - 1) {
            const sb_cell cell = sb_cell_at(__builtin_ctz(left), row);
            for (int down = 0; down <= 1; down++) {
                if (sb_cells_has(&starts[down], cell)) {
                    places[count++] = (sb_segment){cell, size, down == 1};
                }
            }
        }
    }
    return count;
}

/* ---- Turning it ---- */

enum { LENGTHS_WEIGHED = 4, MOST_STATES = 8 };

sb_cell sb_turn_cell(const sb_problem *problem, int symmetry, sb_cell cell) {
    const int x = symmetry & SB_MIRROR_COLUMNS ? problem->width - 1 - sb_cell_column(cell)
                                               : sb_cell_column(cell);
    const int y =
        symmetry & SB_MIRROR_ROWS ? problem->height - 1 - sb_cell_row(cell) : sb_cell_row(cell);
    return symmetry & SB_TRANSPOSE ? sb_cell_at(y, x) : sb_cell_at(x, y);
}

sb_cells sb_turn_cells(const sb_problem *problem, int symmetry, const sb_cells *cells) {
    sb_cells turned = {{0}};
    for (int row = 0; row < problem->height; row++) {
        for (uint32_t left = cells->rows[row]; left; left &= left - 1) {
            const sb_cell cell = sb_cell_at(__builtin_ctz(left), row);
            sb_cells_add(&turned, sb_turn_cell(problem, symmetry, cell));
        }
    }
    return turned;
}

static sb_problem turn_problem(const sb_problem *problem, int symmetry) {
    sb_problem turned = *problem;
    if (symmetry & SB_TRANSPOSE) {
        turned.width = problem->height;
        turned.height = problem->width;
    }
    turned.free = sb_turn_cells(problem, symmetry, &problem->free);
    turned.known = sb_turn_cells(problem, symmetry, &problem->known);
    turned.hit = sb_turn_cells(problem, symmetry, &problem->hit);
    return turned;
}

int sb_problem_symmetries(const sb_problem *problem, int symmetries[SB_SYMMETRIES]) {
    int count = 0;
    for (int symmetry = 0; symmetry < SB_SYMMETRIES; symmetry++) {
        const sb_problem turned = turn_problem(problem, symmetry);
        symmetries[count] = symmetry;
        count += sb_problems_equal(&turned, problem);
    }
    return count;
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
        images[symmetry] = turn_problem(problem, symmetry);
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
    const sb_problem turned = turn_problem(problem, SB_TRANSPOSE);
    return guess_frontiers(&turned, problem) < guess_frontiers(problem, &turned);
}
