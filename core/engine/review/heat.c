#include "review/heat.h"

#include "base/error.h"
#include "review/quick_chances.h"

#include <stdlib.h>

enum { FEW_SHIPS = 2, QUICK_COUNTING = 400000, MOST_PICKED = 16 };

/* The chance of an unknown cell if the ships' hidden cells lay anywhere. */
static double even_chance(const sb_ruleset *rules, const sb_board *board) {
    int hidden = 0;
    int unknown = 0;
    for (int i = 0; i < board->afloat_count; i++) {
        hidden += board->afloat[i];
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        hidden -= mark == SB_MARK_HIT || mark == SB_MARK_REVEALED;
        unknown += mark == SB_MARK_UNKNOWN;
    }
    return hidden <= 0 ? 0 : hidden >= unknown ? 1 : (double)hidden / unknown;
}

static void take_chances(const sb_ruleset *rules, const sb_board *board, const sb_chances *found,
                         sb_heat *heat) {
    *heat = (sb_heat){.exact = found->exact && found->total > 0, .work = found->work};
    /* On a very tight grid an estimate may find no layout at all. */
    const double even = even_chance(rules, board);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_mark mark = sb_board_mark(board, cell);
        if (mark == SB_MARK_REVEALED) {
            heat->chances[cell] = 1;
        } else if (mark == SB_MARK_UNKNOWN) {
            heat->chances[cell] =
                found->total > 0 ? (double)found->cells[cell] / (double)found->total : even;
        }
    }
}

sb_status sb_heat_find(sb_odds *odds, const sb_position *position, sb_seat owner, sb_effort effort,
                       uint64_t seed, sb_heat *heat, sb_error *error) {
    sb_chances found;
    SB_TRY(sb_position_chances(odds, position, owner, effort, seed, &found, error));
    take_chances(&position->rules, &position->boards[owner], &found, heat);
    return SB_OK;
}

/* The ships afloat and their berths take more than a quarter of the room. */
static bool is_crowded(const sb_ruleset *rules, const sb_board *board) {
    int taken = 0;
    for (int i = 0; i < board->afloat_count; i++) {
        taken += rules->touching == SB_TOUCHING_ANY ? board->afloat[i] : 2 * board->afloat[i] + 2;
    }
    return 4 * taken > board->open_count;
}

sb_status sb_heat_find_quickly(sb_odds *odds, const sb_position *position, sb_seat owner,
                               sb_heat *heat, sb_error *error) {
    const sb_ruleset *rules = &position->rules;
    const sb_board *board = &position->boards[owner];
    sb_chances found = {0};
    sb_status status = SB_LIMIT;
    if (!sb_marks_tell_all(rules)) {
        sb_evidence evidence;
        sb_evidence_of(position, owner, &evidence);
        status = sb_evidence_guess(odds, &evidence, &found);
    } else if (board->afloat_count <= FEW_SHIPS || is_crowded(rules, board)) {
        status = sb_count_chances(odds, rules, board, QUICK_COUNTING, &found);
    }
    if (status == SB_LIMIT && is_crowded(rules, board)) {
        status =
            sb_walk_chances(odds, rules, board, 1, (uint64_t)position->log.entry_count, &found);
    } else if (status == SB_LIMIT) {
        status = sb_quick_chances(rules, board, &found) ? SB_OK : SB_NO_MEMORY;
    }
    take_chances(rules, board, &found, heat);
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}

typedef struct rated_cell {
    double chance;
    sb_cell cell;
} rated_cell;

static int compare_cells(const void *first_cell, const void *second_cell) {
    const rated_cell *first = first_cell;
    const rated_cell *second = second_cell;
    if (first->chance != second->chance) {
        return first->chance > second->chance ? -1 : 1;
    }
    return first->cell - second->cell;
}

void sb_heat_sort(const sb_heat *heat, sb_cell *cells, int count) {
    rated_cell rated[SB_MAX_CELLS];
    for (int i = 0; i < count; i++) {
        rated[i] = (rated_cell){heat->chances[cells[i]], cells[i]};
    }
    qsort(rated, (size_t)count, sizeof *rated, compare_cells);
    for (int i = 0; i < count; i++) {
        cells[i] = rated[i].cell;
    }
}

int sb_heat_best(const sb_heat *heat, const sb_ruleset *rules, const sb_board *board,
                 const sb_cells *called, int wanted, sb_cell cells[SB_MAX_CELLS]) {
    /* A few are kept in order as they come, which is far quicker than sorting all. */
    const bool few = wanted <= MOST_PICKED;
    int count = 0;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (!sb_mark_is_open(sb_board_mark(board, cell)) || sb_cells_has(called, cell)) {
            continue;
        }
        int at = count;
        for (; few && at > 0 && heat->chances[cells[at - 1]] < heat->chances[cell]; at--) {
            cells[at] = cells[at - 1];
        }
        cells[at] = cell;
        count += !few || count < wanted;
    }
    if (!few) {
        sb_heat_sort(heat, cells, count);
    }
    return count < wanted ? count : wanted;
}
