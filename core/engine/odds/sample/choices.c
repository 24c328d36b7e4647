#include "odds/sample/choices.h"

#include "odds/density.h"

#include <string.h>

enum { LENGTH_WORK = 2000, PLACE_WORK = 40 };

static int pieces_of(const sb_problem *problem, int length) {
    return length == SB_MINE_LENGTH ? problem->mines : problem->ships[length];
}

/* Appends to `through`, whose size is `*used`. */
static bool list_through(sb_choices *choices, int length, uint32_t *used) {
    const sb_segment_list places = choices->places[length];
    const sb_cells *known = &choices->problem.known;
    uint32_t *first = choices->first_through[length];
    memset(first, 0, sizeof choices->first_through[length]);
    for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
        for (int i = 0; i < place->length; i++) {
            first[sb_segment_cell(*place, i)] += sb_cells_has(known, sb_segment_cell(*place, i));
        }
    }
    const size_t kept = *used * sizeof(sb_segment);
    for (int cell = 0; cell <= SB_CELL_SLOTS; cell++) {
        first[cell] = *used += first[cell];
    }
    if (!sb_store_reserve(&choices->through, *used * sizeof(sb_segment), kept)) {
        return false;
    }
    for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
        for (int i = 0; i < place->length; i++) {
            if (sb_cells_has(known, sb_segment_cell(*place, i))) {
                ((sb_segment *)choices->through.bytes)[--first[sb_segment_cell(*place, i)]] =
                    *place;
            }
        }
    }
    return true;
}

bool sb_choices_list(sb_choices *choices, const sb_problem *problem, uint64_t *work) {
    const size_t most = (size_t)(SB_MAX_SIDE + 1) * SB_MAX_PLACEMENTS;
    if (!sb_store_reserve(&choices->place_store, most * sizeof(sb_segment), 0)) {
        return false;
    }
    choices->problem = *problem;
    choices->known_count = sb_cells_count(&problem->known);
    choices->piece_count = 0;
    sb_segment *places = choices->place_store.bytes;
    uint32_t through_count = 0;
    for (int length = SB_MAX_SIDE; length >= SB_MINE_LENGTH; length--) {
        const int count = pieces_of(problem, length);
        if (count == 0) {
            continue;
        }
        memset(choices->lengths + choices->piece_count, length, (size_t)count);
        choices->piece_count += count;
        choices->places[length] =
            (sb_segment_list){places, sb_problem_places(problem, length, places)};
        memset(choices->starts[length], 0, sizeof choices->starts[length]);
        for (int i = 0; i < choices->places[length].count; i++, places++) {
            sb_cells_add(&choices->starts[length][places->down], places->start);
        }
        if (!list_through(choices, length, &through_count)) {
            return false;
        }
        *work += LENGTH_WORK + PLACE_WORK * (uint64_t)choices->places[length].count;
    }
    return true;
}

bool sb_choices_are_lacking(const sb_choices *choices) {
    const sb_problem *problem = &choices->problem;
    sb_cells bare = problem->known;
    for (int length = SB_MINE_LENGTH; length <= SB_MAX_SIDE; length++) {
        if (pieces_of(problem, length) == 0) {
            continue;
        }
        if (choices->places[length].count < pieces_of(problem, length)) {
            return true;
        }
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            if (sb_choices_through(choices, length, (sb_cell)cell).count > 0) {
                bare.rows[cell / 32] &= ~(1U << cell % 32);
            }
        }
    }
    return problem->ships[0] > 0 || sb_cells_count(&bare) > 0;
}

void sb_choices_free(sb_choices *choices) {
    sb_store_free(&choices->place_store);
    sb_store_free(&choices->through);
}
