/* The two passes over a graph. tally.c includes this once for each kind of arithmetic, with
 *   PASS(name)  the name to give a function
 *   TARGET      its attributes
 *   VALUE       the type of a count
 *   WIDTH       how many counts to work on at once, at most SB_LANES */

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

/* Returns the bitwise or of all the sums it made. */
TARGET static VALUE PASS(backward)(const sb_tally *tally) {
    const sb_node *nodes = tally->graph.nodes.bytes;
    const sb_edge *edges = tally->graph.edges.bytes;
    VALUE *values = tally->completions.bytes;
    LANES bits = {0};
    for (uint32_t index = tally->graph.first_node[tally->plan.stop_count]; index-- > 0;) {
        const sb_node node = nodes[index];
        VALUE *own = values + node.at;
        for (int i = 0; i < node.span; i += WIDTH) {
            AT(own + i) = (LANES){0};
        }
        for (uint32_t at = nodes[index + 1].first_edge; at-- > node.first_edge;) {
            const sb_edge edge = edges[at];
            const uint64_t *room = tally->plan.effects[edge.effect].room + edge.low;
            VALUE *sums = own + (edge.low - node.low);
            VALUE *after = values + edge.at;
            int i = 0;
            for (; i + WIDTH < edge.span; i += WIDTH) {
                bits |= AT(sums + i) += AT(after + i) & MASK(room + i);
            }
            AT(sums + i) += AT(after + i) & MASK(room + i) & FIRST(edge.span - i);
            bits |= AT(sums + i) & FIRST(edge.span - i);
        }
    }
    VALUE all = 0;
    for (int i = 0; i < WIDTH; i++) {
        all |= LANE(bits, i);
    }
    return all;
}

/* Passes the ways to reach the layer's nodes on, and finds the layouts that make each move. These
 * are at most the total, so they are right even if the ways to a dead end wrap round. */
TARGET static void PASS(forward)(const sb_tally *tally, const window *ways, int layer,
                                 sb_count layouts[SB_MAX_EFFECTS]) {
    const sb_node *nodes = tally->graph.nodes.bytes;
    const sb_edge *edges = tally->graph.edges.bytes;
    VALUE *values = tally->completions.bytes;
    VALUE *reached = ways->values;
    const int move_count = tally->plan.first_move[layer + 1] - tally->plan.first_move[layer];
    LANES by_move[SB_MAX_EFFECTS];
    memset(by_move, 0, (size_t)move_count * sizeof *by_move);
    const uint32_t end = tally->graph.first_node[layer + 1];
    for (uint32_t index = tally->graph.first_node[layer]; index < end; index++) {
        const sb_node node = nodes[index];
        VALUE *own = reached + (node.at - ways->shift[layer]);
        const uint32_t last_edge = nodes[index + 1].first_edge;
        for (uint32_t at = node.first_edge; at < last_edge; at++) {
            const sb_edge edge = edges[at];
            const uint64_t *room = tally->plan.effects[edge.effect].room + edge.low;
            VALUE *before = own + (edge.low - node.low);
            VALUE *sums = reached + (edge.at - ways->shift[edge.layer]);
            VALUE *after = values + edge.at;
            LANES made = by_move[edge.move];
            int i = 0;
            for (; i + WIDTH < edge.span; i += WIDTH) {
                const LANES led = AT(before + i) & MASK(room + i);
                AT(sums + i) += led;
                made += led * AT(after + i);
            }
            const LANES led = AT(before + i) & MASK(room + i) & FIRST(edge.span - i);
            AT(sums + i) += led;
            by_move[edge.move] = made + led * AT(after + i);
        }
    }
    for (int move = 0; move < move_count; move++) {
        VALUE sum = 0;
        for (int i = 0; i < WIDTH; i++) {
            sum += LANE(by_move[move], i);
        }
        layouts[move] = sum;
    }
}

#undef LANES
#undef LANE
#undef MASK
#undef AT
#undef FIRST
#undef PASS
#undef TARGET
#undef VALUE
#undef WIDTH
