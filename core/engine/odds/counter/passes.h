/* The two passes over a layer. tally.c includes this once for each kind of arithmetic, with
 *   PASS(name)  the name to give a function
 *   TARGET      its attributes
 *   VALUE       the type of a count
 *   WIDTH       how many counts to work on at once, at most SB_LANES
 * Lanes past the end of a range are read and written back, but masked out of every sum. */

#if WIDTH > 1
typedef VALUE PASS(lanes) __attribute__((vector_size(WIDTH * 8), aligned(8), may_alias));
#define LANES PASS(lanes)
#define LANE(lanes, i) (lanes)[i]
#define MASK(pointer) (*(const LANES *)(pointer))
#else
#define LANES VALUE
#define LANE(lanes, i) (lanes)
#define MASK(pointer) (-(VALUE)(*(pointer)&1))
#endif
#define AT(pointer) (*(LANES *)(pointer))
/* All ones in the first `count` lanes. */
#define FIRST(count) MASK(leading_ones + SB_LANES - (count))

/* Adds the ways to reach the layer's nodes to those of the nodes they lead to, before `beyond`. */
TARGET static void PASS(spread)(const sb_tally *tally, int layer, int beyond) {
    const sb_graph_node *nodes = tally->graph.nodes.bytes;
    const sb_edge *edges = tally->graph.edges.bytes;
    VALUE *arrivals = tally->graph.table.bytes;
    const uint32_t end = tally->graph.first_node[layer + 1];
    for (uint32_t index = tally->graph.first_node[layer]; index < end; index++) {
        const sb_graph_node node = nodes[index];
        const uint32_t last_edge = nodes[index + 1].first_edge;
        for (uint32_t at = node.first_edge; at < last_edge; at++) {
            const sb_edge edge = edges[at];
            if (edge.layer >= beyond) {
                continue;
            }
            const sb_edge *soon =
                &edges[at + LOOK_AHEAD < tally->graph.edge_end ? at + LOOK_AHEAD : at];
            prefetch(arrivals + soon->at, soon->span * sizeof(VALUE));
            const uint64_t *room = tally->plan.effects[edge.effect].room + edge.low;
            VALUE *before = arrivals + node.at + (edge.low - node.low);
            VALUE *sums = arrivals + edge.at;
            int i = 0;
            for (; i + WIDTH < edge.span; i += WIDTH) {
                AT(sums + i) += AT(before + i) & MASK(room + i);
            }
            AT(sums + i) += AT(before + i) & MASK(room + i) & FIRST(edge.span - i);
        }
    }
}

/* Finds the ways to finish from the layer's nodes, and returns the bitwise or of all the sums made.
 * They take the place of each node's arrivals, which are moved aside for as long as they are
 * needed. Unless it is NULL, `by_move` gets the layouts that make each move. Those are at most the
 * total, so they are right even if the arrivals at a dead end have wrapped round. */
TARGET static inline __attribute__((always_inline)) VALUE
PASS(gather_into)(const sb_tally *tally, int layer, LANES *by_move) {
    const sb_graph_node *nodes = tally->graph.nodes.bytes;
    const sb_edge *edges = tally->graph.edges.bytes;
    VALUE *values = tally->graph.table.bytes;
    VALUE *aside = values + tally->graph.table_size + SB_LANES;
    LANES bits = {0};
    const uint32_t first = tally->graph.first_node[layer];
    for (uint32_t index = tally->graph.first_node[layer + 1]; index-- > first;) {
        const sb_graph_node node = nodes[index];
        VALUE *own = values + node.at;
        for (int i = 0; by_move && i < node.span; i += WIDTH) {
            AT(aside + i) = AT(own + i);
            AT(own + i) &= ~FIRST(node.span - i < WIDTH ? node.span - i : WIDTH);
        }
        for (uint32_t at = nodes[index + 1].first_edge; at-- > node.first_edge;) {
            const sb_edge edge = edges[at];
            const sb_edge *soon =
                &edges[at >= nodes->first_edge + LOOK_AHEAD ? at - LOOK_AHEAD : at];
            prefetch(values + soon->at, soon->span * sizeof(VALUE));
            const uint64_t *room = tally->plan.effects[edge.effect].room + edge.low;
            VALUE *arrivals = aside + (edge.low - node.low);
            VALUE *sums = own + (edge.low - node.low);
            VALUE *after = values + edge.at;
            LANES made = {0};
            int i = 0;
            for (; i + WIDTH < edge.span; i += WIDTH) {
                const LANES led = AT(after + i) & MASK(room + i);
                bits |= AT(sums + i) += led;
                if (by_move) {
                    made += led * AT(arrivals + i);
                }
            }
            const LANES led = AT(after + i) & MASK(room + i) & FIRST(edge.span - i);
            bits |= (AT(sums + i) += led) & FIRST(edge.span - i);
            if (by_move) {
                by_move[edge.move] += made + led * AT(arrivals + i);
            }
        }
    }
    VALUE all = 0;
    for (int i = 0; i < WIDTH; i++) {
        all |= LANE(bits, i);
    }
    return all;
}

/* False if a sum may have wrapped round. Two numbers under half the range cannot, so none has while
 * no sum has set the top bit. `layouts`, by move, may be NULL. */
TARGET static bool PASS(gather)(const sb_tally *tally, int layer, sb_count *layouts) {
    const int move_count = layouts ? sb_plan_move_count(&tally->plan, layer) : 0;
    LANES by_move[SB_MAX_EFFECTS];
    memset(by_move, 0, (size_t)move_count * sizeof *by_move);
    const VALUE bits =
        layouts ? PASS(gather_into)(tally, layer, by_move) : PASS(gather_into)(tally, layer, NULL);
    for (int move = 0; move < move_count; move++) {
        VALUE sum = 0;
        for (int i = 0; i < WIDTH; i++) {
            sum += LANE(by_move[move], i);
        }
        layouts[move] = sum;
    }
    return bits >> (8 * sizeof bits - 1) == 0;
}

static const passes PASS(passes) = {PASS(spread), PASS(gather)};

#undef LANES
#undef LANE
#undef MASK
#undef AT
#undef FIRST
#undef PASS
#undef TARGET
#undef VALUE
#undef WIDTH
