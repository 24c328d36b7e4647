/* Iterative scaling: the places through each known cell share a chance of 1, and those of each
 * length share its ships. */
#include "review/quick_chances.h"

#include "odds/exact/problem.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 40, FIRST_FACTOR = 64, TOTAL = 1 << 30 };

/* The places of one length. Those on known cells come first. */
typedef struct length_places {
    int ships;
    int count;
    int on_known;
    sb_segment places[2 * SB_MAX_CELLS];
} length_places;

typedef struct scaling {
    sb_problem problem;
    double factors[SB_CELL_SLOTS]; /* 1 but on known cells */
    int length_count;
    length_places lengths[SB_MAX_SIDE];
} scaling;

static void list_places(scaling *work, int length) {
    length_places *list = &work->lengths[work->length_count++];
    list->ships = work->problem.ships[length];
    list->count = sb_problem_places(&work->problem, length, list->places);
    list->on_known = 0;
    const bool any_known = sb_cells_count(&work->problem.known) > 0;
    for (int i = 0; any_known && i < list->count; i++) {
        const sb_segment place = list->places[i];
        if (sb_cells_meet_segment(&work->problem.known, place)) {
            list->places[i] = list->places[list->on_known];
            list->places[list->on_known++] = place;
        }
    }
}

static double weight_of(const scaling *work, sb_segment place) {
    double weight = 1;
    for (int i = 0; i < place.length; i++) {
        weight *= work->factors[sb_segment_cell(place, i)];
    }
    return weight;
}

/* Scales each length to its ships, and adds the chances of its places to `chances`. */
static void add_chances(const scaling *work, bool all, double chances[SB_CELL_SLOTS]) {
    for (const length_places *list = work->lengths; list < work->lengths + work->length_count;
         list++) {
        double total = list->count - list->on_known;
        for (int at = 0; at < list->on_known; at++) {
            total += weight_of(work, list->places[at]);
        }
        for (int at = 0; total > 0 && at < (all ? list->count : list->on_known); at++) {
            const sb_segment place = list->places[at];
            const double chance =
                list->ships / total * (at < list->on_known ? weight_of(work, place) : 1);
            for (int i = 0; i < place.length; i++) {
                chances[sb_segment_cell(place, i)] += chance;
            }
        }
    }
}

bool sb_quick_chances(const sb_ruleset *rules, const sb_board *board, sb_chances *found) {
    scaling *work = malloc(sizeof *work);
    if (!work) {
        return false;
    }
    work->problem = sb_problem_of_board(rules, board);
    work->length_count = 0;
    for (int length = 1; length <= SB_MAX_SIDE; length++) {
        if (work->problem.ships[length] > 0) {
            list_places(work, length);
        }
    }
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        work->factors[cell] = sb_cells_has(&work->problem.known, (sb_cell)cell) ? FIRST_FACTOR : 1;
    }
    sb_cell known[SB_MAX_CELLS];
    const int count = sb_cells_list(&work->problem.known, known);
    for (int round = 0; round < ROUNDS && count > 0; round++) {
        double covered[SB_CELL_SLOTS] = {0};
        add_chances(work, false, covered);
        for (int i = 0; i < count; i++) {
            /* All move at once, and a ship may take several's changes, so each goes part way. */
            work->factors[known[i]] /= covered[known[i]] > 0 ? cbrt(covered[known[i]]) : 1;
        }
    }
    double chances[SB_CELL_SLOTS] = {0};
    add_chances(work, true, chances);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        found->cells[cell] = (uint64_t)(fmin(chances[cell], 1) * TOTAL);
    }
    found->total = TOTAL;
    free(work);
    return true;
}
