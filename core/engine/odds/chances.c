#include "odds/chances.h"

#include "base/error.h"
#include "odds/context.h"
#include "odds/exact/count.h"
#include "odds/exact/symmetry.h"

enum {
    TOTAL_BITS = 40,
    WALKS = 8,
    BASE_STEPS = 16000,
    STEPS_PER_SHIP = 800,
    MOST_STARTING_WORK = 10000000,
    ROUGH_TOTAL = 1 << 24
};

sb_status sb_count_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                           uint64_t limit, sb_chances *chances) {
    sb_counts counts;
    const sb_status status = sb_count_layouts(odds, rules, board, limit, &counts, NULL);
    chances->work += counts.work;
    SB_TRY(status);
    int shift = 0;
    while (counts.layouts >> shift >> TOTAL_BITS) {
        shift++;
    }
    chances->exact = true;
    chances->total = (uint64_t)(counts.layouts >> shift);
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        chances->cells[cell] = (uint64_t)(counts.cells[cell] >> shift);
    }
    return SB_OK;
}

/* With no layout to walk from: each ship as if it were alone, and some ship on each known cell. */
static void guess_roughly(const sb_choices *choices, sb_chances *chances) {
    uint64_t *cells = chances->cells;
    chances->total = ROUGH_TOTAL;
    for (int piece = 0; piece < choices->piece_count - choices->problem.mines; piece++) {
        const sb_segment_list places = choices->places[choices->lengths[piece]];
        for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
            const uint64_t share = (uint64_t)places.count /
                                   (sb_cells_meet_segment(&choices->problem.known, *place) ? 4 : 1);
            for (int i = 0; i < place->length; i++) {
                uint64_t *cell = &cells[sb_segment_cell(*place, i)];
                *cell += (ROUGH_TOTAL - *cell) / (share + 1);
            }
        }
        chances->work += 20 * (uint64_t)places.count;
    }
}

/* Several walks, as one may stay near where it began. Returns how many found a start. */
static int walk_about(const sb_choices *choices, int wanted, uint64_t seed, sb_chances *chances) {
    const int ships = choices->piece_count - choices->problem.mines;
    const int steps = BASE_STEPS + STEPS_PER_SHIP * ships;
    sb_random random = sb_random_from_seed(seed);
    sb_chain chain;
    uint64_t starting = 0;
    int walks = 0;
    for (; walks < wanted; walks++) {
        sb_chain fresh;
        if (starting < MOST_STARTING_WORK && sb_chain_start(&fresh, choices, &random, &starting)) {
            chain = fresh;
        } else if (walks == 0) {
            break;
        }
        sb_chain_walk(&chain, choices, &random, steps / 4, NULL);
        sb_chain_walk(&chain, choices, &random, steps, chances->cells);
        chances->total += (uint64_t)steps;
    }
    chances->work += starting + chances->total * 5 / 4 * SB_STEP_WORK;
    return walks;
}

/* Cells that are alike by symmetry pool what was seen of them. */
static void pool_alike_cells(const sb_problem *problem, sb_chances *chances) {
    const sb_chances seen = *chances;
    for (int symmetry = 1; symmetry < SB_SYMMETRIES; symmetry++) {
        const sb_problem turned = sb_turn_problem(problem, symmetry);
        if (!sb_problems_equal(&turned, problem)) {
            continue;
        }
        chances->total += seen.total;
        for (int i = 0; i < problem->width * problem->height; i++) {
            const sb_cell cell = sb_cell_at(i % problem->width, i / problem->width);
            chances->cells[cell] += seen.cells[sb_turn_cell(problem, symmetry, cell)];
        }
    }
}

static bool estimate(sb_choices *choices, const sb_problem *problem, int walks, uint64_t seed,
                     sb_chances *chances) {
    if (!sb_choices_list(choices, problem, &chances->work)) {
        return false;
    }
    if (walk_about(choices, walks, seed, chances) > 0) {
        pool_alike_cells(problem, chances);
    } else if (!sb_choices_are_lacking(choices)) {
        guess_roughly(choices, chances);
    }
    return true;
}

sb_status sb_walk_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board, int walks,
                          uint64_t seed, sb_chances *chances) {
    const sb_problem problem = sb_problem_of_board(rules, board);
    if (!estimate(&odds->estimating, &problem, walks, seed, chances)) {
        return SB_NO_MEMORY;
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_board_mark(board, cell) == SB_MARK_SUNK || sb_cells_has(&problem.known, cell)) {
            chances->cells[cell] = chances->total;
        }
    }
    return SB_OK;
}

sb_status sb_find_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                          uint64_t limit, uint64_t seed, sb_chances *chances, sb_error *error) {
    *chances = (sb_chances){0};
    sb_status status = sb_count_chances(odds, rules, board, limit, chances);
    if (status == SB_LIMIT) {
        status = sb_walk_chances(odds, rules, board, WALKS, seed, chances);
    }
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}
