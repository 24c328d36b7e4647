/* The chance of a ship on each cell. */
#include "odds/context.h"

#include "base/error.h"

#include <stdlib.h>

sb_status sb_odds_new(sb_odds **odds, sb_error *error) {
    sb_odds *made = calloc(1, sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    made->workspace.vectors = sb_best_vectors();
    made->workspace.most_unfolded = 6 << 20;
    *odds = made;
    return SB_OK;
}

void sb_odds_free(sb_odds *odds) {
    if (!odds) {
        return;
    }
    sb_workspace_free(&odds->workspace);
    for (size_t i = 0; i < SB_COUNT_OF(odds->answers); i++) {
        sb_forget_answer(odds->answers[i]);
    }
    sb_choices_free(&odds->estimating);
    sb_sweeps_free(&odds->sampler.tables);
    sb_choices_free(&odds->sampler.choices);
    sb_sequential_free(&odds->weighing);
    sb_sequential_free(&odds->sampler.sequential);
    sb_sweeps_free(&odds->whole_fleet.tables);
    sb_sweeps_free(&odds->rest_of_fleet.tables);
    free(odds);
}

/* ---- From a board ---- */

enum {
    TOTAL_BITS = 40,
    WALKS = 8,
    BASE_STEPS = 16000,
    STEPS_PER_SHIP = 800,
    MOST_STARTING_WORK = 10000000
};

/* It adds to chances->work, and on SB_LIMIT or SB_NO_MEMORY changes no more. */
static sb_status count_on_board(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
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

/* Several walks, as one may stay near where it began. Returns how many found a start. */
static int walk_about(const sb_choices *choices, uint64_t seed, sb_chances *chances) {
    const int ships = choices->piece_count - choices->problem.mines;
    const int steps = BASE_STEPS + STEPS_PER_SHIP * ships;
    sb_random random = sb_random_from_seed(seed);
    sb_chain chain;
    uint64_t starting = 0;
    int walks = 0;
    for (; walks < WALKS; walks++) {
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
    int symmetries[SB_SYMMETRIES];
    for (int image = sb_problem_symmetries(problem, symmetries) - 1; image > 0; image--) {
        chances->total += seen.total;
        for (int i = 0; i < problem->width * problem->height; i++) {
            const sb_cell cell = sb_cell_at(i % problem->width, i / problem->width);
            chances->cells[cell] += seen.cells[sb_turn_cell(problem, symmetries[image], cell)];
        }
    }
}

void sb_make_marks_certain(const sb_odds *odds, const sb_board *board, sb_chances *chances) {
    const sb_problem *problem = &odds->estimating.problem;
    for (int i = 0; i < problem->width * problem->height; i++) {
        const sb_cell cell = sb_cell_at(i % problem->width, i / problem->width);
        if (sb_board_mark(board, cell) == SB_MARK_SUNK || sb_cells_has(&problem->known, cell)) {
            chances->cells[cell] = chances->total;
        }
    }
}

sb_status sb_find_chances(sb_odds *odds, const sb_ruleset *rules, const sb_board *board,
                          uint64_t limit, uint64_t seed, sb_chances *chances, sb_error *error) {
    *chances = (sb_chances){0};
    const sb_status status = count_on_board(odds, rules, board, limit, chances);
    if (status != SB_LIMIT) {
        return status == SB_OK ? SB_OK : sb_fail_memory(error);
    }
    const sb_problem problem = sb_problem_of_board(rules, board);
    if (!sb_choices_list(&odds->estimating, &problem, &chances->work)) {
        return sb_fail_memory(error);
    }
    if (walk_about(&odds->estimating, seed, chances) > 0) {
        pool_alike_cells(&problem, chances);
    } else {
        chances->none = !sb_choices_are_lacking(&odds->estimating);
    }
    sb_make_marks_certain(odds, board, chances);
    return SB_OK;
}

/* ---- From all that was told ---- */

enum { ROUGH_BITS = 24, CELL_WORK = 30, GUESSING_WORK = 10000000 };

bool sb_marks_tell_all(const sb_ruleset *rules) {
    return !rules->totals && !sb_hits_are_labelled(rules) && sb_sunk_cells_are_known(rules) &&
           sb_ships_are_straight(rules);
}

static void make_certain(const sb_ruleset *rules, const sb_cells *cells, sb_chances *chances) {
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_cells_has(cells, cell)) {
            chances->cells[cell] = chances->total;
        }
    }
}

void sb_make_told_certain(const sb_odds *odds, const sb_evidence *evidence, sb_chances *chances) {
    const sb_cells located = sb_fleet_ship_cells(&evidence->located);
    const sb_cells fixed = sb_fleet_ship_cells(&odds->weighing.demands.fixed);
    make_certain(evidence->rules, &located, chances);
    make_certain(evidence->rules, &fixed, chances);
    make_certain(evidence->rules, &evidence->ship, chances);
}

void sb_guess_from_promises(const sb_sequential *sequential, sb_chances *chances) {
    const sb_logarithm *promises = sequential->guide.promises.bytes;
    chances->total = 1 << ROUGH_BITS;
    for (uint32_t index = 0; index < (uint32_t)sequential->demands.place_count; index++) {
        const sb_piece piece = sb_place_at(&sequential->demands, index)->piece;
        const uint64_t chance =
            sb_exp2(SB_BITS(ROUGH_BITS) + (promises[index] < 0 ? promises[index] : 0));
        for (int i = 0; piece.kind != SB_NO_KIND && i < piece.size; i++) {
            uint64_t *cell = &chances->cells[sb_piece_cell(piece, i)];
            *cell += (chances->total - *cell) * chance >> ROUGH_BITS;
        }
    }
    chances->work += CELL_WORK * (uint64_t)sequential->demands.place_count;
}

static bool sample_chances(sb_sequential *sequential, uint64_t effort, uint64_t seed,
                           sb_chances *chances) {
    sb_random random = sb_random_from_seed(seed);
    if (!sb_sequential_grow(sequential, effort, &random, &chances->work)) {
        return false;
    }
    chances->exact = sequential->population.complete;
    chances->total = sequential->population.total;
    if (chances->total > 0) {
        return sb_population_weigh_cells(&sequential->population, &sequential->demands,
                                         chances->cells);
    }
    chances->none = !chances->exact;
    return true;
}

/* SB_LIMIT where the counter cannot do it. */
static sb_status count_chances(sb_odds *odds, const sb_evidence *evidence, uint64_t limit,
                               sb_chances *chances) {
    sb_board board;
    return limit > 0 &&
                   sb_reduce_to_board(evidence, &odds->weighing.demands, &board, &chances->work)
               ? count_on_board(odds, evidence->rules, &board, limit, chances)
               : SB_LIMIT;
}

sb_status sb_evidence_chances(sb_odds *odds, const sb_evidence *evidence, sb_effort effort,
                              uint64_t seed, sb_chances *chances, sb_error *error) {
    sb_sequential *sequential = &odds->weighing;
    *chances = (sb_chances){0};
    sb_status status = sb_demands_make(&sequential->demands, evidence, &chances->work);
    if (status == SB_INVALID) {
        chances->exact = true;
        return SB_OK;
    }
    chances->none = odds->too_many_places = status == SB_LIMIT;
    if (status == SB_OK) {
        status = count_chances(odds, evidence, effort.counting, chances);
        if (status == SB_LIMIT && !sample_chances(sequential, effort.sampling, seed, chances)) {
            status = SB_NO_MEMORY;
        }
    }
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(error);
    }
    sb_make_told_certain(odds, evidence, chances);
    return SB_OK;
}

sb_status sb_position_chances(sb_odds *odds, const sb_position *position, sb_seat owner,
                              sb_effort effort, uint64_t seed, sb_chances *chances,
                              sb_error *error) {
    if (sb_marks_tell_all(&position->rules)) {
        return sb_find_chances(odds, &position->rules, &position->boards[owner], effort.counting,
                               seed, chances, error);
    }
    sb_evidence evidence;
    sb_evidence_of(position, owner, &evidence);
    return sb_evidence_chances(odds, &evidence, effort, seed, chances, error);
}

sb_status sb_evidence_guess(sb_odds *odds, const sb_evidence *evidence, sb_chances *chances) {
    sb_sequential *sequential = &odds->weighing;
    *chances = (sb_chances){0};
    const sb_status status = sb_demands_make(&sequential->demands, evidence, &chances->work);
    if (status == SB_NO_MEMORY ||
        (status == SB_OK &&
         !sb_guide_make(&sequential->guide, &sequential->demands, GUESSING_WORK, &chances->work))) {
        return SB_NO_MEMORY;
    }
    chances->none = status == SB_LIMIT;
    if (status == SB_OK) {
        sb_guess_from_promises(sequential, chances);
        const sb_cells fixed = sb_fleet_ship_cells(&sequential->demands.fixed);
        make_certain(evidence->rules, &fixed, chances);
    }
    return SB_OK;
}

sb_status sb_evidence_board(sb_odds *odds, const sb_evidence *evidence, sb_board *board) {
    uint64_t work = 0;
    SB_TRY(sb_demands_make(&odds->weighing.demands, evidence, &work));
    return sb_reduce_to_board(evidence, &odds->weighing.demands, board, &work) ? SB_OK : SB_LIMIT;
}
