#include "odds/exact/graph.h"

typedef struct pruner {
    sb_graph *graph;
    const sb_plan *plan;
    uint32_t unread; /* the edges before this are not yet pruned */
    uint32_t kept;   /* those kept start here */
    uint64_t value_count;
} pruner;

static void find_range(const sb_plan *plan, sb_usages set, uint16_t *low, uint16_t *span) {
    const int first = sb_usages_first(set);
    *low = (uint16_t)(first * plan->usages_per_bit);
    *span = (uint16_t)((sb_usages_last(set) + 1 - first) * plan->usages_per_bit);
}

/* Returns those of the node's usages that some edge leads on to a layout. */
static sb_usages prune_edges(pruner *work, int layer, uint32_t index) {
    sb_graph *graph = work->graph;
    const sb_plan *plan = work->plan;
    const sb_graph_node *nodes = graph->nodes.bytes;
    const sb_usages *usages = graph->usages.bytes;
    sb_edge *edges = graph->edges.bytes;
    sb_usages useful = 0;
    while (work->unread > nodes[index].first_edge) {
        sb_edge edge = edges[--work->unread];
        const sb_effect *effect = &plan->effects[edge.effect];
        const uint32_t target = graph->first_node[edge.layer] + edge.target;
        const sb_usages led = usages[index] & effect->allowed & usages[target] >> effect->bit_step;
        if (!led) {
            continue;
        }
        useful |= led;
        find_range(plan, led, &edge.low, &edge.span);
        /* A step in the digits that sets do not tell apart must stay inside the target's range. */
        edge.span =
            (uint16_t)(edge.span - (effect->step - effect->bit_step * plan->usages_per_bit));
        edge.at = nodes[target].at + (uint32_t)(edge.low + effect->step - nodes[target].low);
        edges[--work->kept] = edge;
        graph->edge_spans += edge.span;
        if (edge.layer > graph->reach[layer] && edge.layer < plan->stop_count) {
            graph->reach[layer] = edge.layer;
        }
    }
    return useful;
}

bool sb_graph_prune(sb_graph *graph, const sb_plan *plan, uint32_t most_values) {
    sb_graph_node *nodes = graph->nodes.bytes;
    sb_usages *usages = graph->usages.bytes;
    const int last = plan->stop_count;
    const uint32_t found = nodes[graph->first_node[last + 1]].first_edge;
    pruner work = {graph, plan, found, found, 0};
    graph->edge_spans = 0;
    graph->values_end[last + 1] = 0;
    for (int layer = last; layer >= 0; layer--) {
        graph->reach[layer] = (uint16_t)layer;
        for (uint32_t index = graph->first_node[layer + 1]; index-- > graph->first_node[layer];) {
            usages[index] &= layer == last ? plan->complete : prune_edges(&work, layer, index);
            sb_graph_node node = {.first_edge = work.kept, .at = (uint32_t)work.value_count};
            if (usages[index]) {
                find_range(plan, usages[index], &node.low, &node.span);
            }
            nodes[index] = node;
            work.value_count += node.span;
        }
        if (work.value_count > most_values) {
            return false;
        }
        graph->values_end[layer] = (uint32_t)work.value_count;
    }
    graph->edge_end = found;
    graph->edge_count = found - work.kept;
    return true;
}

void sb_graph_free(sb_graph *graph) {
    sb_store_free(&graph->nodes);
    sb_store_free(&graph->edges);
    sb_store_free(&graph->usages);
}
