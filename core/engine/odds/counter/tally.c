/* The arithmetic on a pruned graph. */
#include "odds/counter/counter.h"

#include <string.h>

typedef struct passes {
    void (*spread)(const sb_tally *tally, int layer, int beyond);
    bool (*gather)(const sb_tally *tally, int layer, sb_count *layouts);
} passes;

static const uint64_t leading_ones[2 * SB_LANES] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                    UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

/* Edges lead all over the table, so the processor cannot guess what is wanted next. */
enum { LOOK_AHEAD = 8, CACHE_LINE = 64 };

static inline void prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset <= size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}

#define PASS(name) name##_wide
#define TARGET
#define VALUE sb_count
#define WIDTH 1
#include "odds/counter/passes.h"

#define PASS(name) name##_portable
#define TARGET
#define VALUE uint64_t
#define WIDTH 2
#include "odds/counter/passes.h" // NOLINT(readability-duplicate-include)

#ifdef __x86_64__
#define PASS(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define VALUE uint64_t
#define WIDTH 4
#include "odds/counter/passes.h" // NOLINT(readability-duplicate-include)

#define PASS(name) name##_avx512
#define TARGET __attribute__((target("avx512f,avx512dq")))
#define VALUE uint64_t
#define WIDTH 8
#include "odds/counter/passes.h" // NOLINT(readability-duplicate-include)
#endif

sb_vectors sb_best_vectors(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512dq")) {
        return SB_VECTORS_AVX512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return SB_VECTORS_AVX2;
    }
#endif
    return SB_VECTORS_PORTABLE;
}

static const passes *passes_for(const sb_tally *tally, sb_vectors vectors) {
    static const passes *const narrow[] = {
        [SB_VECTORS_PORTABLE] = &passes_portable,
#ifdef __x86_64__
        [SB_VECTORS_AVX2] = &passes_avx2,
        [SB_VECTORS_AVX512] = &passes_avx512,
#endif
    };
    return tally->wide ? &passes_wide : narrow[vectors];
}

static size_t value_size(const sb_tally *tally) {
    return tally->wide ? sizeof(sb_count) : sizeof(uint64_t);
}

static sb_count value_at(const sb_tally *tally, uint32_t at) {
    const void *values = tally->graph.table.bytes;
    return tally->wide ? ((const sb_count *)values)[at] : ((const uint64_t *)values)[at];
}

static void set_to_one(const sb_tally *tally, uint32_t at) {
    if (tally->wide) {
        ((sb_count *)tally->graph.table.bytes)[at] = 1;
    } else {
        ((uint64_t *)tally->graph.table.bytes)[at] = 1;
    }
}

static void clear(const sb_tally *tally, uint32_t start, uint32_t end) {
    memset((char *)tally->graph.table.bytes + start * value_size(tally), 0,
           (end - start) * value_size(tally));
}

static void clear_layer(const sb_tally *tally, int layer) {
    const uint32_t *ends = tally->graph.values_end;
    const uint32_t moved = layer < tally->graph.fold ? ends[tally->graph.fold] : 0;
    clear(tally, ends[layer + 1] - moved, ends[layer] - moved);
}

/* Of the layers from `first` up to `end`. They go on to the nodes before the layer `beyond`. */
static void find_arrivals(const sb_tally *tally, const passes *pass, int first, int end,
                          int beyond) {
    for (int layer = first, cleared = first; layer < end; layer++) {
        while (cleared <= tally->graph.reach[layer] && cleared < end) {
            clear_layer(tally, cleared++);
        }
        if (layer == 0) {
            set_to_one(tally, ((const sb_graph_node *)tally->graph.nodes.bytes)->at);
        }
        pass->spread(tally, layer, beyond);
    }
}

static void add_moves(const sb_plan *plan, int stop, const sb_count *layouts, sb_cover *cover) {
    const sb_sweep_move *moves = sb_plan_moves(plan, stop);
    for (int move = 0; move < sb_plan_move_count(plan, stop); move++) {
        const sb_segment piece = moves[move].piece;
        sb_count *cells = piece.length == 1 ? cover->boats : cover->ships;
        for (int i = 0; i < piece.length && !plan->effects[moves[move].effect].mine; i++) {
            cells[sb_segment_cell(piece, i)] += layouts[move];
        }
    }
}

sb_status sb_tally_count(sb_tally *tally, sb_vectors vectors, int layers, sb_cover *cover) {
    const sb_plan *plan = &tally->plan;
    const sb_graph *graph = &tally->graph;
    const passes *pass = passes_for(tally, vectors);
    tally->total = 0;
    if (cover) {
        memset(cover, 0, sizeof *cover);
    }
    if (graph->table_size == 0) {
        return SB_OK;
    }
    /* After the table comes room for one node's arrivals. */
    const size_t values = graph->table_size + (size_t)plan->usage_count + 2 * SB_LANES;
    if (!sb_scratch_reserve(&tally->graph.table, values * value_size(tally), 0)) {
        return SB_NO_MEMORY;
    }
    const int early = layers < graph->fold ? layers : graph->fold; /* of them, before the fold */
    if (graph->fold > 0) {
        clear(tally, graph->values_end[0] - graph->values_end[graph->fold], graph->table_size);
    }
    if (layers > early) {
        find_arrivals(tally, pass, 0, early, layers);
        find_arrivals(tally, pass, early, layers, layers);
    }
    const sb_graph_node *first = graph->nodes.bytes;
    const sb_graph_node *last = first + graph->first_node[plan->stop_count];
    clear(tally, last->at, last->at + last->span);
    for (int i = 0; i < last->span; i++) {
        if ((last->low + i + 1) % plan->fleet_usages == 0) {
            set_to_one(tally, last->at + (uint32_t)i);
        }
    }
    for (int layer = plan->stop_count - 1; layer >= 0; layer--) {
        sb_count layouts[SB_MAX_EFFECTS];
        if (layer >= layers) {
            clear_layer(tally, layer);
        } else if (layer == early - 1) { /* the second half is done with their room */
            find_arrivals(tally, pass, 0, early, early);
        }
        if (!pass->gather(tally, layer, layer < layers ? layouts : NULL)) {
            return SB_LIMIT;
        }
        if (cover && layer < layers) {
            add_moves(plan, layer, layouts, cover);
        }
    }
    tally->total = value_at(tally, first->at);
    return SB_OK;
}

/* ---- Exactly uniform layouts from the completions ---- */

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
                const sb_count ways = value_at(part, edge->at + offset);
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
