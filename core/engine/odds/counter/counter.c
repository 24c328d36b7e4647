#include "odds/counter/counter.h"

#include "base/error.h"
#include "base/memory.h"
#include "odds/context.h"

#include <stdlib.h>
#include <string.h>

/* Ships that lie across the lines are what makes frontiers many. At most half the ships lie down,
 * or else fewer than half lie across, so two sweeps at right angles that each allow few crossing
 * ships count every layout once. That pays where the fleet is small or may crowd together. */
static bool is_better_split(const sb_problem *problem, int long_ships) {
    if (problem->touching == SB_TOUCHING_ANY) {
        return long_ships >= 3 && long_ships <= 8;
    }
    return long_ships >= 3 && long_ships <= 5 && problem->ships[1] + problem->mines == 0;
}

/* Spares a sweep that might be too large to finish. */
static bool plainly_impossible(const sb_problem *problem) {
    int cells = 0;
    for (int length = 1; length <= SB_MAX_SIDE; length++) {
        cells += length * problem->ships[length];
    }
    return problem->ships[0] > 0 || cells < sb_cells_count(&problem->known) ||
           cells + problem->mines > sb_cells_count(&problem->free);
}

/* Returns how many. */
static int choose_sweeps(const sb_problem *problem, sb_sweep sweeps[2]) {
    int long_ships = 0;
    for (int length = 2; length <= SB_MAX_SIDE; length++) {
        long_ships += problem->ships[length];
    }
    const bool split = is_better_split(problem, long_ships);
    const bool by_columns = sb_columns_look_cheaper(problem);
    sweeps[0] = (sb_sweep){by_columns, split ? long_ships / 2 : SB_ANY_CROSSING,
                           split && long_ships % 2 == 1};
    sweeps[1] = (sb_sweep){!by_columns, long_ships - 1 - long_ships / 2, false};
    return plainly_impossible(problem) ? 0 : split ? 2 : 1;
}

typedef struct sweeper {
    sb_workspace *workspace;
    const sb_problem *problem;
    uint64_t limit;
    uint64_t *work;
    sb_cover *cover; /* NULL to keep the completions instead */
} sweeper;

/* Does the arithmetic, unless that would pass a limit. `*fits` is false if it overflowed. */
static sb_status tally_part(const sweeper *job, sb_tally *part, bool *fits) {
    const sb_graph *graph = &part->graph;
    const uint64_t bytes = (uint64_t)graph->values_end[0] * (part->wide ? 16 : 8);
    const uint64_t cost = sb_work_tallying(graph->edge_count, graph->edge_spans) *
                          (part->wide ? SB_WIDE_WORK_FACTOR : 1);
    if (*job->work + cost > job->limit || bytes > job->limit || bytes > SB_MOST_TABLE_BYTES) {
        return SB_LIMIT;
    }
    *job->work += cost;
    const sb_status status = sb_tally_count(part, job->workspace->vectors, job->cover);
    *fits = status != SB_LIMIT;
    return *fits ? status : SB_OK;
}

static sb_status sweep_part(const sweeper *job, sb_sweep sweep, sb_tally *part) {
    SB_TRY(sb_plan_make(&part->plan, job->problem, sweep, job->work));
    const uint64_t share = sweep.has_equal_to_come ? job->limit / 8 * 5 : job->limit;
    SB_TRY(sb_explore(&job->workspace->explorer, &part->plan, share, &part->graph, job->work));
    if (!sb_graph_prune(&part->graph, &part->plan, SB_MOST_TABLE_BYTES / sizeof(uint64_t))) {
        return SB_LIMIT;
    }
    bool fits = false;
    for (int wide = 0; wide <= 1 && !fits; wide++) {
        part->wide = wide == 1;
        SB_TRY(tally_part(job, part, &fits));
    }
    return fits ? SB_OK : SB_LIMIT;
}

sb_status sb_sweeps_keep(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                         sb_sweeps *tables, uint64_t *work) {
    const sweeper job = {workspace, problem, limit, work, NULL};
    sb_sweep sweeps[2];
    const int sweep_count = choose_sweeps(problem, sweeps);
    tables->problem = *problem;
    tables->total = 0;
    for (int i = 0; i < sweep_count; i++) {
        SB_TRY(sweep_part(&job, sweeps[i], &tables->parts[i]));
        tables->total += tables->parts[i].total;
    }
    return SB_OK;
}

/* The ways to choose which of some single cells are the mines; `most` if there are more. */
static sb_count ways_to_mine(int boats, int mines, sb_count most) {
    sb_count ways[SB_MAX_SHIPS + 1] = {1}; /* by boats: a diagonal of Pascal's triangle */
    for (int mine = 0; mine <= mines; mine++) {
        for (int i = 1; i <= boats; i++) {
            ways[i] = ways[i - 1] > most - ways[i] ? most : ways[i] + ways[i - 1];
        }
    }
    return ways[boats];
}

static sb_status add_part(const sweeper *job, const sb_tally *part, sb_counts *counts) {
    const sb_problem *problem = job->problem;
    sb_count per_path = 1;
    sb_count per_boat = 1;
    if (part->total > 0) {
        const sb_count too_many = ~counts->layouts / part->total;
        if (part->plan.singles_merged) {
            per_path = ways_to_mine(problem->ships[1], problem->mines, too_many);
            per_boat = ways_to_mine(problem->ships[1] - 1, problem->mines, too_many);
        }
        if (per_path >= too_many) {
            return SB_LIMIT;
        }
    }
    counts->layouts += part->total * per_path;
    for (int cell = 0; cell < sb_cell_at(0, problem->height); cell++) {
        counts->cells[cell] +=
            job->cover->ships[cell] * per_path + job->cover->boats[cell] * per_boat;
    }
    return SB_OK;
}

/* `counts` starts at 0, but for its work. Sunk ships have no part in its cells. */
static sb_status sweeps_count(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                              sb_counts *counts) {
    sb_cover cover;
    const sweeper job = {workspace, problem, limit, &counts->work, &cover};
    sb_sweep sweeps[2];
    const int sweep_count = choose_sweeps(problem, sweeps);
    for (int i = 0; i < sweep_count; i++) {
        SB_TRY(sweep_part(&job, sweeps[i], &workspace->tally));
        SB_TRY(add_part(&job, &workspace->tally, counts));
    }
    return SB_OK;
}

static void free_tally(sb_tally *tally) {
    sb_plan_free(&tally->plan);
    sb_graph_free(&tally->graph);
    sb_scratch_free(&tally->table);
}

void sb_sweeps_free(sb_sweeps *tables) {
    free_tally(&tables->parts[0]);
    free_tally(&tables->parts[1]);
}

void sb_workspace_free(sb_workspace *workspace) {
    sb_explorer_free(&workspace->explorer);
    free_tally(&workspace->tally);
}

/* ---- Counts worth remembering ---- */

enum { SET_COUNT = 512, SET_SIZE = 8, WORTH_NOTING = 200000 };

typedef struct answer {
    sb_problem problem;
    uint64_t limit;
    uint64_t work;
    sb_status status;
    sb_count layouts;
    sb_count cells[]; /* row by row */
} answer;

typedef struct sb_memo_slot {
    answer *answer;
    uint64_t hash;
    uint64_t worth; /* the work it has saved or may save, fading as others arrive */
} slot;

static size_t size_of_answer(const sb_problem *problem) {
    return sizeof(answer) + sizeof(sb_count) * problem->width * problem->height;
}

static void forget(answer *known) {
    sb_return_memory(known ? size_of_answer(&known->problem) : 0);
    free(known);
}

static uint64_t hash_of(const sb_problem *problem) {
    uint64_t words[sizeof *problem / sizeof(uint64_t)];
    memcpy(words, problem, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = sb_scramble(hash + words[i]);
    }
    return hash;
}

/* `*status` is SB_OK or SB_LIMIT, as it was noted. */
static bool memo_recall(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status *status,
                        sb_counts *counts) {
    if (!memo->slots) {
        return false;
    }
    const uint64_t hash = hash_of(problem);
    slot *set = memo->slots + hash % SET_COUNT * SET_SIZE;
    for (slot *found = set; found < set + SET_SIZE; found++) {
        const answer *known = found->answer;
        if (known && found->hash == hash && known->limit == limit &&
            sb_problems_equal(&known->problem, problem)) {
            found->worth += 2 * known->work;
            *status = known->status;
            counts->work = known->work;
            counts->layouts = known->layouts;
            for (int row = 0; row < problem->height; row++) {
                memcpy(counts->cells + sb_cell_at(0, row), known->cells + row * problem->width,
                       problem->width * sizeof(sb_count));
            }
            return true;
        }
    }
    return false;
}

/* Notes nothing if there is no memory. */
static void memo_note(sb_memo *memo, const sb_problem *problem, uint64_t limit, sb_status status,
                      const sb_counts *counts) {
    if (counts->work < WORTH_NOTING) {
        return;
    }
    if (!memo->slots) {
        memo->slots = calloc(SET_COUNT * SET_SIZE, sizeof *memo->slots);
    }
    const size_t row_size = problem->width * sizeof(sb_count);
    answer *made = memo->slots ? malloc(size_of_answer(problem)) : NULL;
    if (!made || !sb_take_memory(size_of_answer(problem))) {
        free(made);
        return;
    }
    *made = (answer){*problem, limit, counts->work, status, counts->layouts};
    for (int row = 0; row < problem->height; row++) {
        memcpy(made->cells + row * problem->width, counts->cells + sb_cell_at(0, row), row_size);
    }
    const uint64_t hash = hash_of(problem);
    slot *set = memo->slots + hash % SET_COUNT * SET_SIZE;
    slot *least = set;
    for (slot *other = set; other < set + SET_SIZE; other++) {
        other->worth -= other->worth / 32;
        least = other->worth < least->worth ? other : least;
    }
    forget(least->answer);
    *least = (slot){made, hash, counts->work};
}

void sb_memo_free(sb_memo *memo) {
    for (int i = 0; memo->slots && i < SET_COUNT * SET_SIZE; i++) {
        forget(memo->slots[i].answer);
    }
    free(memo->slots);
}

/* ---- Counting a board ---- */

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
    if (memo_recall(&odds->memo, problem, limit, &status, counts)) {
        return status;
    }
    status = sweeps_count(&odds->workspace, problem, limit, counts);
    if (status == SB_LIMIT) {
        status = rule_out(odds, problem, counts);
    }
    if (status != SB_NO_MEMORY) {
        memo_note(&odds->memo, problem, limit, status, counts);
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
