#include "odds/counter/counter.h"

#include "base/error.h"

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
    /* By sb_cell, the first that a symmetry takes it to. Only those need covering. */
    const sb_cell *first_alike;
} sweeper;

static int layers_to_cover(const sb_plan *plan, const sb_cell *first_alike) {
    for (int layer = plan->stop_count - 1; layer >= 0; layer--) {
        for (int move = 0; move < sb_plan_move_count(plan, layer); move++) {
            const sb_segment piece = sb_plan_moves(plan, layer)[move].piece;
            for (int i = 0; i < piece.length; i++) {
                if (first_alike[sb_segment_cell(piece, i)] == sb_segment_cell(piece, i)) {
                    return layer + 1;
                }
            }
        }
    }
    return 0;
}

static sb_status sweep_part(const sweeper *job, sb_sweep sweep, sb_tally *part) {
    const sb_graph *graph = &part->graph;
    SB_TRY(sb_plan_make(&part->plan, job->problem, sweep, job->work));
    const uint64_t share = sweep.has_equal_to_come ? job->limit / 8 * 5 : job->limit;
    SB_TRY(sb_explore(&job->workspace->explorer, &part->plan, share, &part->graph, job->work));
    if (!sb_graph_prune(&part->graph, &part->plan, SB_MOST_TABLE_BYTES / sizeof(uint64_t))) {
        return SB_LIMIT;
    }
    /* Unless the first half covers all that is wanted, a fold takes half a pass more. */
    const int layers = job->cover ? layers_to_cover(&part->plan, job->first_alike) : 0;
    const bool half_will_do = layers <= part->plan.stop_count * 3 / 5;
    if (job->cover && (half_will_do || graph->table_size > job->workspace->most_unfolded)) {
        sb_graph_fold(&part->graph, &part->plan, half_will_do ? layers : 0);
    }
    /* In 64 bits, and in 128 if that overflows. */
    sb_status status = SB_LIMIT;
    for (int wide = 0; wide <= 1 && status == SB_LIMIT; wide++) {
        const uint64_t bytes = (uint64_t)graph->values_end[0] * (wide ? 16 : 8);
        const uint64_t cost = sb_work_tallying(graph->edge_count, graph->edge_spans) *
                              (wide ? SB_WIDE_WORK_FACTOR : 1);
        if (*job->work + cost > job->limit || bytes > job->limit || bytes > SB_MOST_TABLE_BYTES) {
            return SB_LIMIT;
        }
        *job->work += cost;
        part->wide = wide == 1;
        status = sb_tally_count(part, job->workspace->vectors, layers, job->cover);
    }
    return status;
}

sb_status sb_sweeps_keep(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                         sb_sweeps *tables, uint64_t *work) {
    const sweeper job = {workspace, problem, limit, work, NULL, NULL};
    sb_sweep sweeps[2];
    tables->problem = *problem;
    tables->total = 0;
    for (int i = 0, count = choose_sweeps(problem, sweeps); i < count; i++) {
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
        const sb_cell alike = job->first_alike[cell];
        counts->cells[cell] +=
            job->cover->ships[alike] * per_path + job->cover->boats[alike] * per_boat;
    }
    return SB_OK;
}

sb_status sb_sweeps_count(sb_workspace *workspace, const sb_problem *problem, uint64_t limit,
                          sb_counts *counts) {
    int symmetries[SB_SYMMETRIES];
    const int symmetry_count = sb_problem_symmetries(problem, symmetries);
    sb_cell first_alike[SB_CELL_SLOTS];
    for (sb_cell cell = 0; cell < sb_cell_at(0, problem->height); cell++) {
        first_alike[cell] = cell;
        for (int i = 1; i < symmetry_count && sb_cell_column(cell) < problem->width; i++) {
            const sb_cell image = sb_turn_cell(problem, symmetries[i], cell);
            first_alike[cell] = image < first_alike[cell] ? image : first_alike[cell];
        }
    }
    sb_cover cover;
    const sweeper job = {workspace, problem, limit, &counts->work, &cover, first_alike};
    sb_sweep sweeps[2];
    for (int i = 0, count = choose_sweeps(problem, sweeps); i < count; i++) {
        SB_TRY(sweep_part(&job, sweeps[i], &workspace->tally));
        SB_TRY(add_part(&job, &workspace->tally, counts));
    }
    return SB_OK;
}

static void free_tally(sb_tally *tally) {
    sb_plan_free(&tally->plan);
    sb_graph_free(&tally->graph);
}

void sb_sweeps_free(sb_sweeps *tables) {
    free_tally(&tables->parts[0]);
    free_tally(&tables->parts[1]);
}

void sb_workspace_free(sb_workspace *workspace) {
    sb_explorer_free(&workspace->explorer);
    free_tally(&workspace->tally);
}
