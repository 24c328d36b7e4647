#include "odds/evidence_odds.h"

#include "base/error.h"
#include "odds/context.h"
#include "odds/general/reduce.h"

enum { ROUGH_BITS = 24, CELL_WORK = 30, GUESSING_WORK = 10000000 };

bool sb_marks_tell_all(const sb_ruleset *rules) {
    return !rules->totals && rules->tells != SB_TELLS_HITS && sb_sunk_cells_are_known(rules) &&
           sb_ships_are_straight(rules);
}

static void make_certain(const sb_ruleset *rules, const sb_cells *cells, sb_chances *chances) {
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_cells_has(cells, cell)) {
            chances->cells[cell] = chances->total;
        }
    }
}

/* With no layout to go by: the places' promises, as if they were independent chances. */
static void guess_from_promises(const sb_general *general, sb_chances *chances) {
    const sb_logarithm *promises = general->guide.promises.bytes;
    chances->total = 1 << ROUGH_BITS;
    for (uint32_t index = 0; index < (uint32_t)general->demands.place_count; index++) {
        const sb_piece piece = sb_place_at(&general->demands, index)->piece;
        const uint64_t chance =
            sb_exp2(SB_BITS(ROUGH_BITS) + (promises[index] < 0 ? promises[index] : 0));
        for (int i = 0; piece.kind != SB_NO_KIND && i < piece.size; i++) {
            uint64_t *cell = &chances->cells[sb_piece_cell(piece, i)];
            *cell += (chances->total - *cell) * chance >> ROUGH_BITS;
        }
    }
    chances->work += CELL_WORK * (uint64_t)general->demands.place_count;
}

/* With too many places to list: the cells not yet accounted for, spread evenly. */
static void guess_evenly(const sb_evidence *evidence, sb_chances *chances) {
    const sb_ruleset *rules = evidence->rules;
    const int known = sb_cells_count(&evidence->ship);
    const int open = rules->width * rules->height - known - sb_cells_count(&evidence->no_ship);
    int hidden = -known;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        hidden += evidence->ships_left[kind] * rules->kinds[kind].size;
    }
    chances->total = (uint64_t)(open > hidden ? open : hidden) + 1;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        chances->cells[cell] =
            hidden > 0 && !sb_cells_has(&evidence->no_ship, cell) ? (uint64_t)hidden : 0;
    }
}

static bool sample_chances(sb_general *general, uint64_t effort, uint64_t seed,
                           sb_chances *chances) {
    sb_random random = sb_random_from_seed(seed);
    if (!sb_general_grow(general, effort, &random, &chances->work)) {
        return false;
    }
    chances->exact = general->population.complete;
    chances->total = general->population.total;
    if (chances->total > 0) {
        return sb_population_weigh_cells(&general->population, &general->demands, chances->cells);
    }
    if (!chances->exact) {
        guess_from_promises(general, chances);
    }
    return true;
}

/* SB_LIMIT where the counter cannot do it. */
static sb_status count_chances(sb_odds *odds, const sb_evidence *evidence, uint64_t limit,
                               sb_chances *chances) {
    sb_board board;
    return limit > 0 &&
                   sb_reduce_to_board(evidence, &odds->weighing.demands, &board, &chances->work)
               ? sb_count_chances(odds, evidence->rules, &board, limit, chances)
               : SB_LIMIT;
}

sb_status sb_evidence_chances(sb_odds *odds, const sb_evidence *evidence, sb_effort effort,
                              uint64_t seed, sb_chances *chances, sb_error *error) {
    sb_general *general = &odds->weighing;
    *chances = (sb_chances){0};
    sb_status status = sb_demands_make(&general->demands, evidence, &chances->work);
    if (status == SB_INVALID) {
        chances->exact = true;
        return SB_OK;
    }
    if (status == SB_LIMIT) {
        guess_evenly(evidence, chances);
    } else if (status == SB_OK) {
        status = count_chances(odds, evidence, effort.counting, chances);
        if (status == SB_LIMIT && !sample_chances(general, effort.sampling, seed, chances)) {
            status = SB_NO_MEMORY;
        }
    }
    if (status == SB_NO_MEMORY) {
        return sb_fail_memory(error);
    }
    const sb_cells located = sb_fleet_ship_cells(&evidence->located);
    const sb_cells fixed = sb_fleet_ship_cells(&general->demands.fixed);
    make_certain(evidence->rules, &located, chances);
    make_certain(evidence->rules, &fixed, chances);
    make_certain(evidence->rules, &evidence->ship, chances);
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
    sb_general *general = &odds->weighing;
    *chances = (sb_chances){0};
    const sb_status status = sb_demands_make(&general->demands, evidence, &chances->work);
    if (status == SB_NO_MEMORY ||
        (status == SB_OK &&
         !sb_guide_make(&general->guide, &general->demands, GUESSING_WORK, &chances->work))) {
        return SB_NO_MEMORY;
    }
    if (status == SB_OK) {
        guess_from_promises(general, chances);
        const sb_cells fixed = sb_fleet_ship_cells(&general->demands.fixed);
        make_certain(evidence->rules, &fixed, chances);
    }
    return SB_OK;
}

sb_status sb_evidence_board(sb_odds *odds, const sb_evidence *evidence, sb_board *board) {
    uint64_t work = 0;
    SB_TRY(sb_demands_make(&odds->weighing.demands, evidence, &work));
    return sb_reduce_to_board(evidence, &odds->weighing.demands, board, &work) ? SB_OK : SB_LIMIT;
}
