#include "odds/exact/draw.h"

enum { DRAW_WORK = 500, EDGE_WORK = 40 };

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
static int follow(const sb_tally *part, sb_count rank, sb_fleet *layout) {
    const sb_plan *plan = &part->plan;
    const sb_graph_node *node = part->graph.nodes.bytes;
    int length = 0;
    for (int layer = 0, usage = 0; layer < plan->stop_count; length++) {
        const sb_edge *edge = (const sb_edge *)part->graph.edges.bytes + node->first_edge;
        for (;; edge++) {
            const uint32_t offset = (uint32_t)(usage - edge->low);
            if (offset < edge->span && plan->effects[edge->effect].room[usage]) {
                const sb_count ways = sb_tally_value(part, part->table.bytes, edge->at + offset);
                if (rank < ways) {
                    break;
                }
                rank -= ways;
            }
        }
        const sb_segment piece = sb_plan_moves(plan, layer)[edge->move].piece;
        if (plan->effects[edge->effect].mine || (piece.length == 1 && plan->singles_merged)) {
            layout->mines[layout->mine_count++] = piece.start;
        } else if (piece.length > 0) {
            layout->ships[layout->ship_count++] = sb_segment_piece(piece);
        }
        usage += plan->effects[edge->effect].step;
        layer = edge->layer;
        node = (const sb_graph_node *)part->graph.nodes.bytes + part->graph.first_node[layer] +
               edge->target;
    }
    return length;
}

uint64_t sb_draw_layout(const sb_sweeps *tables, sb_random *random, sb_fleet *layout) {
    const sb_tally *part = tables->parts;
    sb_count rank = random_below(random, tables->total);
    if (rank >= part->total) {
        rank -= part->total;
        part++;
    }
    const int first_mine = layout->mine_count;
    const int length = follow(part, rank, layout);
    for (int i = 0; part->plan.singles_merged && i < tables->problem.ships[1]; i++) {
        sb_cell *boat =
            &layout->mines[first_mine + sb_random_below(random, layout->mine_count - first_mine)];
        layout->ships[layout->ship_count++] = sb_one_cell(*boat);
        *boat = layout->mines[--layout->mine_count];
    }
    return DRAW_WORK + EDGE_WORK * (uint64_t)length;
}
