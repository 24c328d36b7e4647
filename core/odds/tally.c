#include "odds/tally.h"

#include <string.h>

/* The ways to reach each node and usage, kept only for the layers that are being reached. */
typedef struct window {
    void *values;
    uint32_t shift[SB_MAX_CELLS + 1]; /* by layer: taken from an index into the completions */
} window;

#define ONES UINT64_MAX
static const uint64_t leading_ones[2 * SB_LANES] = {ONES, ONES, ONES, ONES, ONES, ONES, ONES, ONES};

#define PASS(name) name##_wide
#define TARGET
#define VALUE sb_count
#define WIDTH 1
#include "odds/passes.h"

#define PASS(name) name##_portable
#define TARGET
#define VALUE uint64_t
#define WIDTH 2
#include "odds/passes.h" // NOLINT(readability-duplicate-include)

#ifdef __x86_64__
#define PASS(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define VALUE uint64_t
#define WIDTH 4
#include "odds/passes.h" // NOLINT(readability-duplicate-include)

#define PASS(name) name##_avx512
#define TARGET __attribute__((target("avx512f,avx512dq"), SB_FULL_WIDTH))
#ifdef __clang__
#define SB_FULL_WIDTH min_vector_width(512)
#else
#define SB_FULL_WIDTH
#endif
#define VALUE uint64_t
#define WIDTH 8
#include "odds/passes.h" // NOLINT(readability-duplicate-include)
#endif

static const struct {
    uint64_t (*backward)(const sb_tally *tally);
    void (*forward)(const sb_tally *tally, const window *ways, int layer, sb_count *layouts);
} narrow_passes[] = {
    [SB_VECTORS_PORTABLE] = {backward_portable, forward_portable},
#ifdef __x86_64__
    [SB_VECTORS_AVX2] = {backward_avx2, forward_avx2},
    [SB_VECTORS_AVX512] = {backward_avx512, forward_avx512},
#endif
};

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

static size_t value_size(const sb_tally *tally) {
    return tally->wide ? sizeof(sb_count) : sizeof(uint64_t);
}

static void set_value(const sb_tally *tally, void *values, uint32_t at, bool one) {
    if (tally->wide) {
        ((sb_count *)values)[at] = one;
    } else {
        ((uint64_t *)values)[at] = one;
    }
}

sb_status sb_tally_completions(sb_tally *tally, sb_vectors vectors) {
    const sb_graph *graph = &tally->graph;
    const size_t size = value_size(tally);
    if (!sb_store_reserve(&tally->completions, (graph->values_end[0] + 2 * SB_LANES) * size, 0)) {
        return SB_NO_MEMORY;
    }
    if (graph->values_end[0] == 0) {
        return SB_OK;
    }
    const sb_node *last = (sb_node *)graph->nodes.bytes + graph->first_node[tally->plan.stop_count];
    for (int i = 0; i < last->span; i++) {
        set_value(tally, tally->completions.bytes, (uint32_t)i,
                  (last->low + i + 1) % tally->plan.fleet_usages == 0);
    }
    /* Two numbers under half the range cannot wrap round, so if no sum set the top bit none did. */
    const bool fits = tally->wide ? backward_wide(tally) >> 127 == 0
                                  : narrow_passes[vectors].backward(tally) >> 63 == 0;
    return fits ? SB_OK : SB_LIMIT;
}

sb_count sb_tally_total(const sb_tally *tally) {
    const sb_node *first = tally->graph.nodes.bytes;
    return first->span > 0 ? sb_tally_value(tally, first->at) : 0;
}

/* Lays the layers round a ring just large enough for all that are in use at once. One that would
 * straddle the ring's end runs on past it. The last layer, which any may lead to, lies before the
 * ring. Returns the size. */
static size_t lay_out(const sb_tally *tally, window *ways) {
    const sb_graph *graph = &tally->graph;
    const int last = tally->plan.stop_count;
    uint32_t ring = 1;
    for (int layer = 0, furthest = 0; layer < last; layer++) {
        furthest = graph->reach[layer] > furthest ? graph->reach[layer] : furthest;
        const uint32_t in_use = graph->values_end[layer] - graph->values_end[furthest + 1];
        ring = in_use > ring ? in_use : ring;
    }
    size_t size = graph->values_end[last];
    ways->shift[last] = 0;
    for (int layer = 0; layer < last; layer++) {
        const uint32_t start = graph->values_end[layer + 1];
        ways->shift[layer] = (start - graph->values_end[last]) / ring * ring;
        const size_t end = graph->values_end[layer] - ways->shift[layer];
        size = end > size ? end : size;
    }
    return size + 2 * SB_LANES;
}

static void clear_layer(const sb_tally *tally, const window *ways, int layer) {
    const uint32_t *ends = tally->graph.values_end;
    memset((char *)ways->values + (ends[layer + 1] - ways->shift[layer]) * value_size(tally), 0,
           (ends[layer] - ends[layer + 1]) * value_size(tally));
}

static void add_moves(const sb_plan *plan, int stop, const sb_count *layouts, sb_cover *cover) {
    const sb_move *moves = sb_plan_moves(plan, stop);
    for (int move = 0; move < plan->first_move[stop + 1] - plan->first_move[stop]; move++) {
        const sb_ship piece = moves[move].piece;
        sb_count *cells = piece.length == 1 ? cover->boats : cover->ships;
        for (int i = 0; i < piece.length && !plan->effects[moves[move].effect].mine; i++) {
            cells[sb_ship_cell(piece, i)] += layouts[move];
        }
    }
}

bool sb_tally_cover(const sb_tally *tally, sb_vectors vectors, sb_store *scratch, sb_cover *cover) {
    const int last = tally->plan.stop_count;
    if (last == 0 || sb_tally_total(tally) == 0) {
        return true;
    }
    window ways;
    if (!sb_store_reserve(scratch, lay_out(tally, &ways) * value_size(tally), 0)) {
        return false;
    }
    ways.values = scratch->bytes;
    clear_layer(tally, &ways, last);
    clear_layer(tally, &ways, 0);
    set_value(tally, ways.values, tally->graph.values_end[1] - ways.shift[0], true);
    for (int layer = 0, cleared = 0; layer < last; layer++) {
        while (cleared < tally->graph.reach[layer]) {
            clear_layer(tally, &ways, ++cleared);
        }
        sb_count layouts[SB_MAX_EFFECTS];
        (tally->wide ? forward_wide : narrow_passes[vectors].forward)(tally, &ways, layer, layouts);
        add_moves(&tally->plan, layer, layouts, cover);
    }
    return true;
}
