#include "odds/exact/count.h"

#include "base/error.h"
#include "odds/context.h"
#include "odds/exact/symmetry.h"

#include <string.h>

enum { CALL_WORK = 4000, CELL_WORK = 60 };

/* A board too large to count may still be plainly impossible. SB_LIMIT if it is not. */
static sb_status rule_out(sb_odds *odds, const sb_problem *problem, sb_counts *counts) {
    *counts = (sb_counts){.work = counts->work};
    if (!sb_choices_list(&odds->estimating, problem, &counts->work)) {
        return SB_NO_MEMORY;
    }
    return sb_choices_are_lacking(&odds->estimating) ? SB_OK : SB_LIMIT;
}

static sb_status count_position(sb_odds *odds, const sb_problem *problem, uint64_t limit,
                                sb_counts *counts) {
    sb_status status = SB_OK;
    *counts =
        (sb_counts){.work = CALL_WORK + CELL_WORK * (uint64_t)(problem->width * problem->height)};
    if (limit < counts->work) {
        return SB_LIMIT;
    }
    if (sb_memo_recall(&odds->memo, problem, limit, &status, counts)) {
        return status;
    }
    status = sb_sweeps_count(&odds->workspace, problem, limit, counts);
    if (status == SB_LIMIT) {
        status = rule_out(odds, problem, counts);
    }
    if (status != SB_NO_MEMORY) {
        sb_memo_note(&odds->memo, problem, limit, status, counts);
    }
    return status;
}

sb_status sb_count_layouts(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_counts *counts, sb_error *error) {
    const sb_problem problem = sb_problem_of_board(rules, board);
    sb_problem normal;
    const int symmetry = sb_problem_normalise(&problem, &normal);
    sb_counts found;
    const sb_status status =
        count_position(odds, &normal, limit < SB_WORK_MOST ? limit : SB_WORK_MOST, &found);
    *counts = (sb_counts){.work = found.work};
    if (status == SB_LIMIT) {
        return sb_fail(error, status,
                       "too many layouts to count exactly within the limits of work, memory and "
                       "128 bits");
    }
    if (status != SB_OK) {
        return sb_fail_memory(error);
    }
    counts->layouts = found.layouts;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        counts->cells[cell] = sb_board_mark(board, cell) == SB_MARK_SUNK
                                  ? found.layouts
                                  : found.cells[sb_turn_cell(&problem, symmetry, cell)];
    }
    return SB_OK;
}

sb_decimal sb_count_decimal(sb_count count) {
    sb_decimal decimal = {{0}};
    char *end = decimal.text + sizeof decimal.text - 1;
    char *start = end;
    do {
        *--start = (char)('0' + (int)(count % 10));
        count /= 10;
    } while (count > 0);
    memmove(decimal.text, start, (size_t)(end - start) + 1);
    return decimal;
}
