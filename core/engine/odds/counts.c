/* Counting a board, and remembering the counts that cost most and come up most often. */
#include "odds/context.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SET_SIZE = 8, WORTH_NOTING = 200000, CALL_WORK = 4000, CELL_WORK = 60 };

typedef struct sb_answer_kept {
    sb_problem problem;
    uint64_t limit;
    uint64_t work;
    uint64_t worth; /* the work it has saved or may save, fading as others arrive */
    sb_status status;
    sb_count layouts;
    sb_count cells[]; /* row by row */
} answer;

static size_t size_of_answer(const sb_problem *problem) {
    return sizeof(answer) + sizeof(sb_count) * problem->width * problem->height;
}

void sb_forget_answer(answer *known) {
    sb_return_memory(known ? size_of_answer(&known->problem) : 0);
    free(known);
}

/* The few slots where its answer may be. */
static answer **set_for(sb_odds *odds, const sb_problem *problem) {
    uint64_t words[sizeof *problem / sizeof(uint64_t)];
    memcpy(words, problem, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < SB_COUNT_OF(words); i++) {
        hash = sb_scramble(hash + words[i]);
    }
    return odds->answers + hash % (SB_COUNT_OF(odds->answers) / SET_SIZE) * SET_SIZE;
}

/* Notes nothing if there is no memory. */
static void note_answer(answer **set, const answer *head, const sb_counts *counts) {
    const sb_problem *problem = &head->problem;
    answer *made = malloc(size_of_answer(problem));
    if (!made || !sb_take_memory(size_of_answer(problem))) {
        free(made);
        return;
    }
    *made = *head;
    for (int row = 0; row < problem->height; row++) {
        memcpy(made->cells + row * problem->width, counts->cells + sb_cell_at(0, row),
               problem->width * sizeof(sb_count));
    }
    answer **least = set;
    for (answer **other = set; other < set + SET_SIZE && *least; other++) {
        if (*other) {
            (*other)->worth -= (*other)->worth / 32;
        }
        least = !*other || (*other)->worth < (*least)->worth ? other : least;
    }
    sb_forget_answer(*least);
    *least = made;
}

static sb_status count_problem(sb_odds *odds, const sb_problem *problem, uint64_t limit,
                               sb_counts *counts) {
    *counts =
        (sb_counts){.work = CALL_WORK + CELL_WORK * (uint64_t)(problem->width * problem->height)};
    if (limit < counts->work) {
        return SB_LIMIT;
    }
    answer **set = set_for(odds, problem);
    for (int i = 0; i < SET_SIZE; i++) {
        answer *known = set[i];
        if (known && known->limit == limit && sb_problems_equal(&known->problem, problem)) {
            known->worth += 2 * known->work;
            counts->work = known->work;
            counts->layouts = known->layouts;
            for (int row = 0; row < problem->height; row++) {
                memcpy(counts->cells + sb_cell_at(0, row), known->cells + row * problem->width,
                       problem->width * sizeof(sb_count));
            }
            return known->status;
        }
    }
    sb_status status = sb_sweeps_count(&odds->workspace, problem, limit, counts);
    if (status == SB_LIMIT) { /* it may still be plainly impossible */
        *counts = (sb_counts){.work = counts->work};
        status = !sb_choices_list(&odds->estimating, problem, &counts->work) ? SB_NO_MEMORY
                 : sb_choices_are_lacking(&odds->estimating)                 ? SB_OK
                                                                             : SB_LIMIT;
    }
    if (status != SB_NO_MEMORY && counts->work >= WORTH_NOTING) {
        note_answer(set,
                    &(answer){*problem, limit, counts->work, counts->work, status, counts->layouts},
                    counts);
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
        count_problem(odds, &normal, limit < SB_WORK_MOST ? limit : SB_WORK_MOST, &found);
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
