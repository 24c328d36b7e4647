#include "odds/density.h"

#include "odds/exact/problem.h"

#include <string.h>

int sb_placements(const sb_ruleset *rules, const sb_board *board, int length,
                  sb_segment ships[SB_MAX_PLACEMENTS]) {
    if (length < 1 || length > SB_MAX_SIDE) {
        return 0;
    }
    const sb_problem problem = sb_problem_of_board(rules, board);
    return sb_problem_places(&problem, length, ships);
}

void sb_density(const sb_ruleset *rules, const sb_board *board, uint32_t cells[SB_CELL_SLOTS]) {
    const sb_problem problem = sb_problem_of_board(rules, board);
    memset(cells, 0, SB_CELL_SLOTS * sizeof *cells);
    for (int length = 1; length <= SB_MAX_SIDE; length++) {
        sb_segment places[SB_MAX_PLACEMENTS];
        const int count =
            problem.ships[length] > 0 ? sb_problem_places(&problem, length, places) : 0;
        for (int place = 0; place < count; place++) {
            for (int i = 0; i < length; i++) {
                cells[sb_segment_cell(places[place], i)] += problem.ships[length];
            }
        }
    }
}
