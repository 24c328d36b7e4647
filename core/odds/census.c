#include "odds/census.h"

#include "odds/work.h"
#include "rules/error.h"

#include <string.h>

enum { MOST_TABLE_BYTES = 1 << 30 };

/* Returns how many. */
static int choose_sweeps(const sb_position *position, sb_sweep sweeps[2]) {
    int ships = 0;
    for (int length = 2; length <= SB_MAX_SIDE; length++) {
        ships += position->ships[length];
    }
    bool split = position->touching != SB_TOUCHING_NONE && ships >= 3 && ships <= 7;
    bool by_columns = position->height < position->width;
    sweeps[0] = (sb_sweep){by_columns, split ? ships / 2 : SB_ANY_CROSSING};
    sweeps[1] = (sb_sweep){!by_columns, ships - 1 - ships / 2};
    return split ? 2 : 1;
}

/* Charges for tallying the part, unless that would pass a limit. */
static sb_status charge(const sb_tally *part, uint64_t limit, uint64_t *work) {
    const sb_graph *graph = &part->graph;
    const uint64_t bytes = (uint64_t)graph->values_end[0] * (part->wide ? 16 : 8);
    const uint64_t cost = sb_work_tallying(graph->edge_count, graph->edge_spans) *
                          (part->wide ? SB_WIDE_WORK_FACTOR : 1);
    if (*work + cost > limit || bytes > limit || bytes > MOST_TABLE_BYTES) {
        return SB_LIMIT;
    }
    *work += cost;
    return SB_OK;
}

static sb_status take_part(sb_tally *part, sb_workshop *workshop, const sb_position *position,
                           sb_sweep sweep, uint64_t limit, uint64_t *work) {
    SB_TRY(sb_plan_make(&part->plan, position, sweep, work));
    SB_TRY(sb_explore(&workshop->explorer, &part->plan, limit, &part->graph, work));
    if (!sb_graph_prune(&part->graph, &part->plan, MOST_TABLE_BYTES / sizeof(uint64_t))) {
        return SB_LIMIT;
    }
    part->wide = false;
    SB_TRY(charge(part, limit, work));
    const sb_status status = sb_tally_completions(part, workshop->vectors);
    if (status != SB_LIMIT) {
        return status;
    }
    part->wide = true;
    SB_TRY(charge(part, limit, work));
    return sb_tally_completions(part, workshop->vectors);
}

/* Spares a sweep that might be too large to finish. */
static bool plainly_impossible(const sb_position *position) {
    int cells = 0;
    for (int length = 1; length <= SB_MAX_SIDE; length++) {
        cells += length * position->ships[length];
    }
    return position->ships[0] > 0 || cells < sb_cells_count(&position->known) ||
           cells + position->mines > sb_cells_count(&position->free);
}

sb_status sb_census_take(sb_census *census, sb_workshop *workshop, const sb_position *position,
                         uint64_t limit, uint64_t *work) {
    sb_sweep sweeps[2];
    census->position = *position;
    census->part_count = plainly_impossible(position) ? 0 : choose_sweeps(position, sweeps);
    for (int i = 0; i < census->part_count; i++) {
        SB_TRY(take_part(&census->parts[i], workshop, position, sweeps[i], limit, work));
    }
    return SB_OK;
}

/* With boats and mines not told apart, if the plan has merged them. Each part is under 2^127. */
static sb_count paths(const sb_census *census) {
    sb_count total = 0;
    for (int i = 0; i < census->part_count; i++) {
        total += sb_tally_total(&census->parts[i]);
    }
    return total;
}

bool sb_census_is_empty(const sb_census *census) {
    return paths(census) == 0;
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

sb_status sb_census_count(const sb_census *census, sb_workshop *workshop, sb_counts *counts) {
    sb_cover cover = {{0}, {0}};
    for (int i = 0; i < census->part_count; i++) {
        if (!sb_tally_cover(&census->parts[i], workshop->vectors, &workshop->window, &cover)) {
            return SB_NO_MEMORY;
        }
    }
    const sb_count total = paths(census);
    sb_count per_path = 1;
    sb_count per_boat = 1;
    if (total > 0 && census->parts[0].plan.singles_merged) {
        const sb_count too_many = ~(sb_count)0 / total;
        per_path = ways_to_mine(census->position.ships[1], census->position.mines, too_many);
        per_boat = ways_to_mine(census->position.ships[1] - 1, census->position.mines, too_many);
        if (per_path == too_many) {
            return SB_LIMIT;
        }
    }
    counts->layouts = total * per_path;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        counts->cells[cell] = cover.ships[cell] * per_path + cover.boats[cell] * per_boat;
    }
    return SB_OK;
}

static sb_count random_below(sb_random *random, sb_count bound) {
    const sb_count highest = bound - 1;
    if (highest >> 64 == 0) {
        return sb_random_up_to(random, (uint64_t)highest);
    }
    for (;;) {
        const sb_count high = sb_random_up_to(random, (uint64_t)(highest >> 64));
        const sb_count drawn = high << 64 | sb_random_next(random);
        if (drawn <= highest) {
            return drawn;
        }
    }
}

/* Follows the path of that rank, and returns its length. */
static int follow(const sb_tally *part, sb_count rank, sb_layout *layout) {
    const sb_plan *plan = &part->plan;
    const sb_node *node = part->graph.nodes.bytes;
    int length = 0;
    for (int layer = 0, usage = 0; layer < plan->stop_count; length++) {
        const sb_edge *edge = (const sb_edge *)part->graph.edges.bytes + node->first_edge;
        for (;; edge++) {
            const uint32_t offset = (uint32_t)(usage - edge->low);
            if (offset < edge->span && plan->effects[edge->effect].room[usage]) {
                const sb_count ways = sb_tally_value(part, edge->at + offset);
                if (rank < ways) {
                    break;
                }
                rank -= ways;
            }
        }
        const sb_ship piece = sb_plan_moves(plan, layer)[edge->move].piece;
        if (plan->effects[edge->effect].mine || (piece.length == 1 && plan->singles_merged)) {
            layout->mines[layout->mine_count++] = piece.start;
        } else if (piece.length > 0) {
            layout->ships[layout->ship_count++] = piece;
        }
        usage += plan->effects[edge->effect].step;
        layer = edge->layer;
        node =
            (const sb_node *)part->graph.nodes.bytes + part->graph.first_node[layer] + edge->target;
    }
    return length;
}

uint64_t sb_census_draw(const sb_census *census, sb_random *random, sb_layout *layout) {
    const sb_tally *part = census->parts;
    sb_count rank = random_below(random, paths(census));
    if (rank >= sb_tally_total(part)) {
        rank -= sb_tally_total(part++);
    }
    const int first_mine = layout->mine_count;
    const int length = follow(part, rank, layout);
    for (int i = 0; part->plan.singles_merged && i < census->position.ships[1]; i++) {
        sb_cell *boat =
            &layout->mines[first_mine + sb_random_below(random, layout->mine_count - first_mine)];
        layout->ships[layout->ship_count++] = sb_one_cell(*boat);
        *boat = layout->mines[--layout->mine_count];
    }
    return 500 + 40 * (uint64_t)length;
}

void sb_census_free(sb_census *census) {
    for (size_t i = 0; i < SB_COUNT_OF(census->parts); i++) {
        sb_plan_free(&census->parts[i].plan);
        sb_graph_free(&census->parts[i].graph);
        sb_store_free(&census->parts[i].completions);
    }
}

void sb_workshop_free(sb_workshop *workshop) {
    sb_explorer_free(&workshop->explorer);
    sb_store_free(&workshop->window);
}
