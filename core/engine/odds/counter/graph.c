#include "odds/counter/graph.h"

#include "base/error.h"

#include <string.h>

/* ---- Finding the nodes and edges ---- */

#define INLINE static inline __attribute__((always_inline))

enum { FEWEST_SLOT_BITS = 5, USAGE_WORDS = 2, BATCH = 64, MOST_BYTES_KEPT = 4 << 20 };

typedef struct search {
    const sb_plan *plan;
    sb_graph *graph;
    sb_frontiers *layers[SB_MAX_CELLS + 1];
    sb_frontiers nothing; /* stands for a layer with none yet */
    sb_frontiers *spare;  /* the last one used first, as it is still in cache */
    sb_frontiers *unused;
    sb_usages unfinished; /* may have a piece left to place */
    uint32_t node_count;
    uint32_t edge_count;
    uint64_t spans; /* of the edges, in bits; pruning can only lower it */
} search;

INLINE uint32_t home_slot(const sb_frontiers *set, const uint64_t *frontier, int words) {
    uint64_t hash = 0;
    for (int i = 0; i < words; i++) {
        hash = (hash ^ hash >> 29 ^ frontier[i]) * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)(hash >> (64 - set->slot_bits));
}

INLINE uint64_t *entry_of(const sb_frontiers *set, uint32_t index, int words) {
    return (uint64_t *)set->entries.bytes + (size_t)index * (size_t)(words + USAGE_WORDS);
}

INLINE sb_usages usages_of(const uint64_t *entry, int words) {
    return (sb_usages)entry[words + 1] << 64 | entry[words];
}

/* The table is kept at most a quarter full, since a collision costs a mispredicted branch. */
static bool resize(sb_frontiers *set, int slot_bits, int words) {
    const size_t slot_count = (size_t)1 << slot_bits;
    const size_t entry_size = (size_t)(words + USAGE_WORDS) * sizeof(uint64_t);
    if (!sb_scratch_reserve(&set->entries, slot_count / 4 * entry_size, set->count * entry_size) ||
        !sb_scratch_reserve(&set->slots, slot_count * sizeof(uint32_t), 0)) {
        return false;
    }
    set->slot_bits = slot_bits;
    set->room = (uint32_t)(slot_count / 4);
    uint32_t *slots = memset(set->slots.bytes, 0, slot_count * sizeof *slots);
    for (uint32_t i = 0; i < set->count; i++) {
        size_t slot = home_slot(set, entry_of(set, i, words), words);
        while (slots[slot]) {
            slot = (slot + 1) & (slot_count - 1);
        }
        slots[slot] = i + 1;
    }
    return true;
}

/* Makes room for one more frontier in the layer. */
static bool widen(search *work, int layer) {
    sb_frontiers *set = work->layers[layer];
    if (set != &work->nothing) {
        return resize(set, set->slot_bits + 2, work->plan->words);
    }
    int slot_bits = FEWEST_SLOT_BITS;
    if (work->spare) {
        set = work->spare;
        work->spare = set->next_spare;
        /* Layers near each other are of much the same size. */
        while (1U << slot_bits < 4 * set->count) {
            slot_bits++;
        }
    } else {
        set = work->unused++;
    }
    set->count = 0;
    work->layers[layer] = set;
    return resize(set, slot_bits, work->plan->words);
}

/* Adds the entry, or its usages if its frontier is there, and says in `edge` where it is. */
INLINE bool insert(search *work, const uint64_t *new_entry, int words, sb_edge *edge) {
    const sb_frontiers *before = work->layers[edge->layer];
    if (before->count == before->room && !widen(work, edge->layer)) {
        return false;
    }
    sb_frontiers *set = work->layers[edge->layer];
    uint32_t *slots = set->slots.bytes;
    uint32_t slot = home_slot(set, new_entry, words);
    for (; slots[slot]; slot = (slot + 1) & (4 * set->room - 1)) {
        uint64_t *entry = entry_of(set, slots[slot] - 1, words);
        uint64_t difference = 0;
        for (int i = 0; i < words; i++) {
            difference |= entry[i] ^ new_entry[i];
        }
        if (!difference) {
            entry[words] |= new_entry[words];
            entry[words + 1] |= new_entry[words + 1];
            edge->target = slots[slot] - 1;
            return true;
        }
    }
    edge->target = set->count++;
    slots[slot] = set->count;
    memcpy(entry_of(set, edge->target, words), new_entry,
           (size_t)(words + USAGE_WORDS) * sizeof *new_entry);
    return true;
}

/* Makes an edge for each move that the node has, and writes the entries they lead to in `out`.
 * Returns how many. Which moves it has is past predicting, so nothing branches on that. */
INLINE uint32_t try_moves(const search *work, int stop, const uint64_t *entry, int words,
                          sb_edge *edges, uint64_t *out) {
    const sb_plan *plan = work->plan;
    const sb_sweep_move *moves = sb_plan_moves(plan, stop);
    const int move_count = sb_plan_move_count(plan, stop);
    const uint64_t *masks = (uint64_t *)plan->masks.bytes + plan->first_move[stop] * 2 * words;
    const sb_usages before = usages_of(entry, words);
    uint32_t count = 0;
    for (int move = 0; move < move_count; move++, masks += 2 * words) {
        const sb_effect *effect = &plan->effects[moves[move].effect];
        const sb_usages after = (before & effect->allowed) << effect->bit_step;
        /* With nothing left to place, all that matters is that no known cell is left bare. */
        const uint64_t goes_on = -(uint64_t)((after & work->unfinished) != 0);
        uint64_t *next = out + count * (size_t)(words + USAGE_WORDS);
        uint64_t lacking = after == 0;
        for (int i = 0; i < words; i++) {
            const uint64_t left = entry[i] & masks[words + i];
            lacking |= (masks[i] & ~entry[i]) | (left & plan->known[i] & ~goes_on);
            next[i] = left & goes_on;
        }
        next[words] = (uint64_t)after;
        next[words + 1] = (uint64_t)(after >> 64);
        edges[count].move = (uint8_t)move;
        edges[count].effect = moves[move].effect;
        count += lacking == 0;
    }
    return count;
}

/* Finds where a batch of edges lead. All their slots are asked for before any is waited on. */
INLINE bool insert_all(search *work, const uint64_t *entries, uint32_t count, int words,
                       sb_edge *edges) {
    const size_t size = (size_t)words + USAGE_WORDS;
    for (uint32_t edge = 0; edge < count; edge++) {
        const uint64_t *frontier = entries + edge * size;
        int layer = work->plan->stop_count;
        for (int i = words - 1; i >= 0; i--) {
            layer = frontier[i] ? 64 * i + __builtin_ctzll(frontier[i]) : layer;
        }
        edges[edge].layer = (uint16_t)layer;
        const sb_frontiers *set = work->layers[layer];
        if (set->count > 0) {
            __builtin_prefetch((uint32_t *)set->slots.bytes + home_slot(set, frontier, words));
        }
    }
    for (uint32_t edge = 0; edge < count; edge++) {
        if (!insert(work, entries + edge * size, words, &edges[edge])) {
            return false;
        }
    }
    return true;
}

INLINE bool expand_with(search *work, int layer, int words) {
    const sb_frontiers *set = work->layers[layer];
    sb_graph_node *nodes = work->graph->nodes.bytes;
    sb_usages *usages = work->graph->table.bytes;
    uint64_t batch[(BATCH + SB_MAX_EFFECTS) * (SB_FRONTIER_WORDS + USAGE_WORDS)];
    for (uint32_t i = 0; i < set->count;) {
        sb_edge *edges = (sb_edge *)work->graph->edges.bytes + work->edge_count;
        uint32_t count = 0;
        for (; i < set->count && count < BATCH; i++) {
            const uint64_t *entry = entry_of(set, i, words);
            const sb_usages own = usages_of(entry, words);
            nodes[work->node_count].first_edge = work->edge_count + count;
            usages[work->node_count++] = own;
            const uint32_t made = try_moves(work, layer, entry, words, edges + count,
                                            batch + count * (size_t)(words + USAGE_WORDS));
            work->spans += made * (uint64_t)(sb_usages_last(own) + 1 - sb_usages_first(own));
            count += made;
        }
        if (!insert_all(work, batch, count, words, edges)) {
            return false;
        }
        work->edge_count += count;
    }
    return true;
}

/* Makes nodes of the layer's frontiers, which are all found by now. */
static bool expand(search *work, int layer) {
    const sb_plan *plan = work->plan;
    sb_graph *graph = work->graph;
    sb_frontiers *set = work->layers[layer];
    const size_t moves = (size_t)sb_plan_move_count(plan, layer);
    if (!sb_scratch_extend(&graph->nodes, work->node_count, set->count + 1,
                           sizeof(sb_graph_node)) ||
        !sb_scratch_extend(&graph->table, work->node_count, set->count, sizeof(sb_usages)) ||
        !sb_scratch_extend(&graph->edges, work->edge_count, set->count * moves, sizeof(sb_edge))) {
        return false;
    }
    /* The usual size gets code of its own, with the loops over words unrolled. */
    const bool done =
        plan->words == 2 ? expand_with(work, layer, 2) : expand_with(work, layer, plan->words);
    set->next_spare = work->spare;
    work->spare = set;
    return done;
}

static bool start(search *work) {
    const sb_plan *plan = work->plan;
    uint64_t everything[SB_FRONTIER_WORDS + USAGE_WORDS] = {0};
    everything[plan->words] = 1;
    int layer = 0;
    do {
        work->layers[layer] = &work->nothing;
    } while (layer++ < plan->stop_count);
    for (int stop = 0; stop < plan->stop_count; stop++) {
        everything[stop / 64] |= UINT64_C(1) << stop % 64;
    }
    sb_edge entrance = {.layer = 0};
    return insert(work, everything, plan->words, &entrance);
}

/* Each set keeps the most memory it ever needed, which the counting can put to better use. */
static void shed_memory(sb_explorer *explorer) {
    size_t held = 0;
    for (const sb_frontiers *set = explorer->sets;
         set <= explorer->sets + SB_MAX_CELLS && set->entries.bytes; set++) {
        held += set->entries.capacity + set->slots.capacity;
    }
    if (held > MOST_BYTES_KEPT) {
        sb_explorer_free(explorer);
    }
}

static sb_status explore(sb_explorer *explorer, const sb_plan *plan, uint64_t limit,
                         sb_graph *graph, uint64_t *work) {
    search walk = {.plan = plan,
                   .graph = graph,
                   .unused = explorer->sets,
                   .unfinished = plan->usages_per_bit == 1 ? ~plan->complete : ~(sb_usages)0};
    if (!start(&walk)) {
        return SB_NO_MEMORY;
    }
    const uint64_t work_before = *work;
    for (int layer = 0; layer <= plan->stop_count; layer++) {
        graph->first_node[layer] = walk.node_count;
        if (walk.layers[layer]->count > 0 && !expand(&walk, layer)) {
            return SB_NO_MEMORY;
        }
        const uint64_t exploring = sb_work_exploring(walk.node_count, walk.edge_count, plan->words);
        const uint64_t so_far =
            exploring +
            sb_work_tallying(walk.edge_count, walk.spans * (uint64_t)plan->usages_per_bit) / 2;
        *work = work_before + exploring;
        const int layer_count = plan->stop_count + 1;
        if (work_before + sb_work_forecast(so_far, layer + 1, layer_count) > limit ||
            sb_work_forecast(walk.edge_count, layer + 1, layer_count) > SB_MOST_EDGES) {
            return SB_LIMIT;
        }
    }
    graph->first_node[plan->stop_count + 1] = walk.node_count;
    ((sb_graph_node *)graph->nodes.bytes)[walk.node_count].first_edge = walk.edge_count;
    return SB_OK;
}

sb_status sb_explore(sb_explorer *explorer, const sb_plan *plan, uint64_t limit, sb_graph *graph,
                     uint64_t *work) {
    const sb_status status = explore(explorer, plan, limit, graph, work);
    shed_memory(explorer);
    return status;
}

void sb_explorer_free(sb_explorer *explorer) {
    for (size_t i = 0; i < SB_COUNT_OF(explorer->sets); i++) {
        sb_scratch_free(&explorer->sets[i].entries);
        sb_scratch_free(&explorer->sets[i].slots);
    }
}

/* ---- Pruning ---- */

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

static void aim(sb_edge *edge, const sb_plan *plan, const sb_graph_node *target) {
    edge->at = target->at + (uint32_t)(edge->low + plan->effects[edge->effect].step - target->low);
}

/* Returns those of the node's usages that some edge leads on to a layout. */
static sb_usages prune_edges(pruner *work, int layer, uint32_t index) {
    sb_graph *graph = work->graph;
    const sb_plan *plan = work->plan;
    const sb_graph_node *nodes = graph->nodes.bytes;
    const sb_usages *usages = graph->table.bytes;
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
        aim(&edge, plan, &nodes[target]);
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
    sb_usages *usages = graph->table.bytes;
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
    graph->fold = 0;
    graph->table_size = graph->values_end[0];
    return true;
}

void sb_graph_fold(sb_graph *graph, const sb_plan *plan, int earliest) {
    sb_graph_node *nodes = graph->nodes.bytes;
    sb_edge *edges = graph->edges.bytes;
    int fold = earliest;
    while (graph->values_end[fold] > graph->values_end[0] / 2) {
        fold++;
    }
    if (fold == 0 || fold > plan->stop_count) {
        return;
    }
    graph->fold = fold;
    const sb_graph_node *second_half = nodes + graph->first_node[fold];
    for (sb_graph_node *node = nodes; node < second_half; node++) {
        node->at -= graph->values_end[fold];
    }
    const uint32_t shared = graph->table_size -= graph->values_end[fold];
    for (uint32_t at = nodes->first_edge; at < graph->edge_end; at++) {
        sb_graph_node *target = &nodes[graph->first_node[edges[at].layer] + edges[at].target];
        if (at < second_half->first_edge && target >= second_half && target->at < shared) {
            target->at = graph->table_size;
            graph->table_size += target->span;
        }
        aim(&edges[at], plan, target);
    }
}

void sb_graph_free(sb_graph *graph) {
    sb_scratch_free(&graph->nodes);
    sb_scratch_free(&graph->edges);
    sb_scratch_free(&graph->table);
}
