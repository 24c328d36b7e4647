#include "odds/sequential.h"

#include <stdlib.h>
#include <string.h>

/* ---- The guide ---- */

enum { OFFER_WORK = 20, SCALING_WORK = 6, LIST_WORK = 60, MOST_ROUNDS = 40, UNIT_BITS = 36 };

/* Leaves guide->order by demand. Returns how many offers there are; -1 if there is no memory. */
static long list_offers(sb_guide *guide, const sb_demands *demands) {
    uint32_t counts[SB_MAX_DEMANDS] = {0};
    size_t total = 0;
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_listed_place *place = sb_place_at(demands, index);
        for (int i = 0; i < place->supply_count; i++) {
            counts[sb_supplies_of(demands, place)[i].demand]++;
        }
        total += place->supply_count;
    }
    if (!sb_scratch_reserve(&guide->offers, total * sizeof(sb_offer), 0)) {
        return -1;
    }
    sb_offer *next = guide->offers.bytes;
    for (int demand = 0; demand < demands->count; next += counts[demand++]) {
        guide->order[demand] = (sb_offers){.list = next, .demand = (uint16_t)demand};
    }
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_listed_place *place = sb_place_at(demands, index);
        for (int i = 0; i < place->supply_count; i++) {
            const sb_supply supply = sb_supplies_of(demands, place)[i];
            sb_offers *offers = &guide->order[supply.demand];
            if (supply.demand != demands->first_told - 1) {
                offers->list[offers->count++] = (sb_offer){.place = index, .amount = supply.amount};
            }
        }
    }
    return (long)total - demands->place_count;
}

/* Fills in each offer's reach, and the list's unit and total. Returns the largest amount. */
static uint32_t add_up(sb_offers *offers, const sb_logarithm *promises) {
    sb_logarithm most = promises[offers->list[0].place];
    for (uint32_t i = 1; i < offers->count; i++) {
        most = promises[offers->list[i].place] > most ? promises[offers->list[i].place] : most;
    }
    offers->unit = most - SB_BITS(UNIT_BITS);
    uint64_t reach = 0;
    uint32_t largest = 1;
    for (sb_offer *offer = offers->list; offer < offers->list + offers->count; offer++) {
        reach += sb_exp2(promises[offer->place] - offers->unit) * offer->amount;
        offer->reach = reach;
        largest = offer->amount > largest ? offer->amount : largest;
    }
    offers->total = offers->unit + sb_log2(reach);
    return largest;
}

/* One round. Returns the largest change. */
static sb_logarithm scale(sb_guide *guide, const sb_demands *demands) {
    sb_logarithm *promises = guide->promises.bytes;
    sb_logarithm largest = 0;
    for (sb_offers *offers = guide->order; offers < guide->order + demands->count; offers++) {
        if (offers->count == 0) {
            continue;
        }
        /* A place that supplies several units takes the change as often, so it must be smaller. */
        const uint32_t amount = add_up(offers, promises);
        const sb_logarithm change =
            (sb_log2(demands->wanted[offers->demand]) - offers->total) * 2 / (amount + 1);
        for (uint32_t i = 0; i < offers->count; i++) {
            promises[offers->list[i].place] += change * offers->list[i].amount;
        }
        largest = llabs(change) > largest ? llabs(change) : largest;
    }
    return largest;
}

static void keep_unexplaining(sb_offers *offers, const sb_demands *demands) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < offers->count; i++) {
        if (sb_place_at(demands, offers->list[i].place)->supply_count == 2) {
            offers->list[kept++] = offers->list[i];
        }
    }
    offers->count = kept;
}

static int compare_offers(const void *first_offers, const void *second_offers) {
    const sb_offers *first = first_offers;
    const sb_offers *second = second_offers;
    return first->count != second->count ? (first->count < second->count ? -1 : 1)
                                         : first->demand - second->demand;
}

static void put_in_order(sb_guide *guide, const sb_demands *demands) {
    const int kinds = demands->first_told - 1;
    const size_t told = (size_t)(demands->count - demands->first_told);
    sb_offers by_kind[SB_MAX_SHIPS + 1];
    memcpy(by_kind, guide->order, (size_t)kinds * sizeof *by_kind);
    memmove(guide->order, guide->order + demands->first_told, told * sizeof *guide->order);
    qsort(guide->order, told, sizeof *guide->order, compare_offers);
    guide->count = (int)told;
    for (int kind = 1; kind <= kinds; kind++) {
        guide->order[guide->count] = by_kind[kind % kinds];
        keep_unexplaining(&guide->order[guide->count++], demands);
    }
    const sb_logarithm *promises = guide->promises.bytes;
    for (sb_offers *offers = guide->order; offers < guide->order + guide->count; offers++) {
        for (sb_offer *offer = offers->list; offer < offers->list + offers->count; offer++) {
            offer->promise =
                promises[offer->place] + (offer->amount > 1 ? sb_log2(offer->amount) : 0);
        }
        if (offers->count > 0) {
            add_up(offers, promises);
        }
    }
}

bool sb_guide_make(sb_guide *guide, const sb_demands *demands, uint64_t effort, uint64_t *work) {
    const size_t size = (size_t)demands->place_count * sizeof(sb_logarithm);
    const long offers = list_offers(guide, demands);
    if (offers < 0 || !sb_scratch_reserve(&guide->promises, size, 0)) {
        return false;
    }
    memset(guide->promises.bytes, 0, size);
    const uint64_t round_work =
        (uint64_t)(SCALING_WORK * offers + LIST_WORK * (long)demands->count);
    uint64_t rounds = 1;
    while (scale(guide, demands) > SB_BITS(1) / 32 && rounds < MOST_ROUNDS &&
           (rounds < 2 || rounds * round_work < effort / 10)) {
        rounds++;
    }
    put_in_order(guide, demands);
    *work += OFFER_WORK * (uint64_t)offers + rounds * round_work;
    return true;
}

/* ---- The population ---- */

enum {
    TRIAL_WORK = 14,
    CHILD_WORK = 45, /* and 1 for each word of its state */
    FEWEST_TRIALS = 64,
    /* In a generation. Past the first figure, memory costs more than the work says. */
    MANY_TRIALS = 1 << 17,
    MOST_TRIALS = 1 << 19,
    EFFORT_FOR_A_TRIAL = 350,
    WEIGHT_BITS = 19,
    MOST_ATTEMPTS = 3
};

typedef struct tree_node {
    uint32_t parent;
    uint32_t place;
} tree_node;

/* A layout in the making. */
typedef struct partial {
    sb_logarithm weight;  /* times its places' promises */
    uint32_t next;        /* its first unmet demand, in the guide's order */
    uint32_t first_offer; /* when listing: the earlier ones would give a layout a second time */
    uint64_t blocked[];   /* and after these, what is still wanted */
} partial;

typedef struct grower {
    sb_population *population;
    const sb_demands *demands;
    const sb_guide *guide;
    sb_random *random;
    size_t size; /* of a partial */
    uint32_t parent_count;
    uint32_t child_count;
    uint32_t room; /* for children: twice as many as are expected to be tried */
    uint64_t trials;
    uint64_t most_trials;
    bool out_of_memory;
    sb_logarithm logs[SB_MAX_CELLS + 1];
} grower;

static uint64_t clamp(uint64_t number, uint64_t least, uint64_t most) {
    return number < least ? least : number > most ? most : number;
}

static partial *partial_at(const grower *grow, const sb_scratch *generation, uint32_t index) {
    return (partial *)((uint64_t *)generation->bytes + index * (grow->size / sizeof(uint64_t)));
}

static partial *parent_at(const grower *grow, uint32_t index) {
    return partial_at(grow, &grow->population->parents, index);
}

static uint16_t *wanted_of(const grower *grow, partial *layout) {
    return (uint16_t *)(layout->blocked + grow->demands->words);
}

static void skip_met_demands(const grower *grow, partial *layout) {
    const uint16_t *wanted = wanted_of(grow, layout);
    while (layout->next < (uint32_t)grow->guide->count &&
           wanted[grow->guide->order[layout->next].demand] == 0) {
        layout->next++;
        layout->first_offer = 0;
    }
}

/* While pieces are left, some demand is unmet. */
static const sb_offers *offers_for(const grower *grow, const partial *layout) {
    return &grow->guide->order[layout->next];
}

/* A layout is reached through each supplier of the demand, so they share its weight. */
static sb_logarithm share_of(const grower *grow, partial *layout) {
    return layout->weight - grow->logs[wanted_of(grow, layout)[offers_for(grow, layout)->demand]];
}

static inline void try_offer(grower *grow, uint32_t index, partial *parent, uint32_t offer,
                             sb_logarithm weight) {
    const uint32_t place_index = offers_for(grow, parent)->list[offer].place;
    const sb_listed_place *place = sb_place_at(grow->demands, place_index);
    grow->trials++;
    if (!sb_place_fits(grow->demands, place, parent->blocked, wanted_of(grow, parent)) ||
        grow->child_count == grow->room) {
        return;
    }
    sb_population *population = grow->population;
    const uint32_t node = population->end + grow->child_count;
    partial *child =
        memcpy(partial_at(grow, &population->children, grow->child_count++), parent, grow->size);
    child->weight = weight;
    child->first_offer = offer + 1;
    sb_place_take(grow->demands, place, child->blocked, wanted_of(grow, child));
    skip_met_demands(grow, child);
    ((tree_node *)population->tree.bytes)[node] =
        (tree_node){population->first_whole + index, place_index};
}

static uint64_t count_offers(const grower *grow) {
    uint64_t count = 0;
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        const partial *parent = parent_at(grow, index);
        count += offers_for(grow, parent)->count -
                 (grow->population->complete ? parent->first_offer : 0);
    }
    return count;
}

static void try_every_offer(grower *grow) {
    const bool listing = grow->population->complete;
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        partial *parent = parent_at(grow, index);
        const sb_offers *offers = offers_for(grow, parent);
        const sb_logarithm share = share_of(grow, parent);
        for (uint32_t i = listing ? parent->first_offer : 0; i < offers->count; i++) {
            try_offer(grow, index, parent, i, listing ? 0 : share + offers->list[i].promise);
        }
    }
}

/* The weight of all the children that there could be, of which there are some. */
static sb_logarithm weigh_offers(const grower *grow) {
    sb_logarithm unit = INT64_MIN / 2;
    uint64_t sum = 0;
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        partial *parent = parent_at(grow, index);
        const sb_offers *offers = offers_for(grow, parent);
        const sb_logarithm weight = share_of(grow, parent) + offers->total;
        if (offers->count > 0 && weight - unit > SB_BITS(40)) {
            const sb_logarithm shift = (weight - unit) / SB_BITS(1) - 32;
            sum = shift < 64 ? sum >> shift : 0;
            unit += SB_BITS(shift);
        }
        sum += offers->count > 0 ? sb_exp2(weight - unit) : 0;
    }
    return unit + sb_log2(sum);
}

/* The first offer that reaches past `point`, as the last does. */
static uint32_t offer_at(const sb_offers *offers, uint64_t point) {
    uint32_t low = 0;
    for (uint32_t count = offers->count; count > 1; count -= count / 2) {
        low += offers->list[low + count / 2 - 1].reach <= point ? count / 2 : 0;
    }
    return low;
}

/* Evenly spaced points along each parent's offers: a child of weight `least` or more is sure to be
 * tried, and a lighter one in proportion. */
static void try_some_offers(grower *grow, uint64_t trials) {
    __extension__ typedef unsigned __int128 product;
    const sb_logarithm least = weigh_offers(grow) - sb_log2(trials);
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        partial *parent = parent_at(grow, index);
        const sb_offers *offers = offers_for(grow, parent);
        const sb_logarithm share = share_of(grow, parent) - least;
        const uint64_t end = offers->count > 0 ? offers->list[offers->count - 1].reach : 0;
        const uint64_t step = sb_exp2(-share - offers->unit) | 1;
        uint64_t point = (uint64_t)((product)sb_random_next(grow->random) * step >> 64);
        while (point < end) {
            const uint32_t at = offer_at(offers, point);
            const sb_offer *offer = &offers->list[at];
            try_offer(grow, index, parent, at,
                      share + offer->promise > 0 ? share + offer->promise : 0);
            point += step;
            if (point < offer->reach) {
                point += (offer->reach - point + step - 1) / step * step;
            }
        }
    }
}

static bool start_growing(grower *grow) {
    const sb_demands *demands = grow->demands;
    sb_population *population = grow->population;
    if (!sb_scratch_reserve(&population->parents, grow->size, 0) ||
        !sb_scratch_reserve(&population->tree, sizeof(tree_node), 0)) {
        return false;
    }
    partial *root = memset(population->parents.bytes, 0, grow->size);
    memcpy(root->blocked, demands->blocked, (size_t)demands->words * sizeof *root->blocked);
    memcpy(wanted_of(grow, root), demands->wanted, (size_t)demands->count * sizeof(uint16_t));
    skip_met_demands(grow, root);
    population->first_whole = 0;
    population->end = grow->parent_count = 1;
    return true;
}

/* Writes each sum over layouts that have been read already. */
static void weigh_whole_layouts(const grower *grow) {
    sb_population *population = grow->population;
    sb_logarithm most = INT64_MIN;
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        const partial *layout = parent_at(grow, index);
        most = layout->weight > most ? layout->weight : most;
    }
    uint64_t *reaches = population->parents.bytes;
    for (uint32_t index = 0; index < grow->parent_count; index++) {
        const partial *layout = parent_at(grow, index);
        if (layout->next == (uint32_t)grow->guide->count) {
            population->total +=
                sb_exp2(layout->weight - most + (population->complete ? 0 : SB_BITS(WEIGHT_BITS)));
        }
        memcpy(reaches + index, &population->total, sizeof *reaches);
    }
}

/* Shares the work up to `limit` among the generations. A listing that would take more is given up,
 * and is then no longer `complete`. */
static void grow_once(grower *grow, uint64_t limit, uint64_t *work) {
    sb_population *population = grow->population;
    const uint64_t child_work = CHILD_WORK + grow->size / sizeof(uint64_t);
    uint64_t trial_work = TRIAL_WORK + child_work;
    grow->out_of_memory = !start_growing(grow);
    for (int left = grow->demands->piece_count; left > 0; left--) {
        if (grow->out_of_memory || grow->parent_count == 0) {
            return;
        }
        const uint64_t share = (limit > *work ? limit - *work : 0) / (uint64_t)left;
        const uint64_t trials = clamp(share / trial_work, FEWEST_TRIALS, grow->most_trials);
        const uint64_t offers = count_offers(grow);
        if (offers > trials && population->complete) {
            population->complete = false;
            return;
        }
        grow->trials = grow->child_count = 0;
        grow->room = (uint32_t)(offers > trials ? 2 * trials : offers);
        if (!sb_scratch_reserve(&population->children, grow->room * grow->size, 0) ||
            !sb_scratch_extend(&population->tree, population->end, grow->room, sizeof(tree_node))) {
            grow->out_of_memory = true;
        } else if (offers > trials) {
            try_some_offers(grow, trials);
        } else {
            try_every_offer(grow);
        }
        const uint64_t spent = TRIAL_WORK * grow->trials + child_work * grow->child_count;
        *work += spent;
        /* The last generation has no later one to make up for a guess that is too low. */
        trial_work = spent / (grow->trials + 1) + child_work / (left == 2 ? 4 : 8);
        const sb_scratch spare = population->parents;
        population->parents = population->children;
        population->children = spare;
        grow->parent_count = grow->child_count;
        population->first_whole = population->end;
        population->end += grow->child_count;
    }
    if (!grow->out_of_memory) {
        weigh_whole_layouts(grow);
    }
}

/* Listing a place takes about this, so to spend less on the layouts would save little. */
enum { LEAST_FOR_A_PLACE = 100 };

bool sb_sequential_grow(sb_sequential *sequential, uint64_t effort, sb_random *random,
                        uint64_t *work) {
    const sb_demands *demands = &sequential->demands;
    sb_population *population = &sequential->population;
    const uint64_t before = *work;
    if (!sb_guide_make(&sequential->guide, demands, effort, work)) {
        return false;
    }
    const uint64_t least = LEAST_FOR_A_PLACE * (uint64_t)demands->place_count;
    const uint64_t guiding = *work - before;
    effort = effort > guiding + least ? effort - guiding : least;
    grower grow = {.population = population,
                   .demands = demands,
                   .guide = &sequential->guide,
                   .random = random,
                   .most_trials = clamp(effort / EFFORT_FOR_A_TRIAL, MANY_TRIALS, MOST_TRIALS),
                   .size = sizeof(partial) +
                           sizeof(uint64_t) * (size_t)(demands->words + (demands->count + 3) / 4)};
    for (int demand = 0; demand < demands->count; demand++) {
        for (int count = demands->wanted[demand];
             demand != demands->first_told - 1 && count > 1 && grow.logs[count] == 0; count--) {
            grow.logs[count] = sb_log2((uint64_t)count);
        }
    }
    const uint64_t limit = *work + effort;
    population->total = 0;
    population->complete = true;
    grow_once(&grow, limit, work);
    for (int attempt = 0; attempt < MOST_ATTEMPTS && !grow.out_of_memory && !population->complete &&
                          population->total == 0;
         attempt++) {
        grow_once(&grow, limit, work);
    }
    return !grow.out_of_memory;
}

bool sb_population_weigh_cells(sb_population *population, const sb_demands *demands,
                               uint64_t cells[SB_CELL_SLOTS]) {
    const size_t size = (size_t)demands->place_count * sizeof(uint64_t);
    if (!sb_scratch_reserve(&population->children, size, 0)) {
        return false;
    }
    uint64_t *by_place = memset(population->children.bytes, 0, size);
    const tree_node *nodes = population->tree.bytes;
    const uint64_t *reaches = population->parents.bytes;
    /* The layouts with a node in common stand together. Its place is credited with all the weight
     * that is left when they begin, and gives back what is left when they end. */
    uint32_t path[SB_MAX_SHIPS + SB_MAX_CELLS + 1] = {0};
    for (uint32_t index = 0; index < population->end - population->first_whole; index++) {
        const uint64_t left = population->total - (index > 0 ? reaches[index - 1] : 0);
        uint32_t *earlier = path;
        for (uint32_t node = population->first_whole + index; node != *earlier;
             node = nodes[node].parent) {
            if (index > 0) {
                by_place[nodes[*earlier].place] -= left;
            }
            by_place[nodes[node].place] += left;
            *earlier++ = node;
        }
    }
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_piece piece = sb_place_at(demands, index)->piece;
        for (int i = 0; piece.kind != SB_NO_KIND && by_place[index] > 0 && i < piece.size; i++) {
            cells[sb_piece_cell(piece, i)] += by_place[index];
        }
    }
    return true;
}

void sb_population_pick(const sb_population *population, const sb_demands *demands, uint64_t point,
                        sb_fleet *layout) {
    const tree_node *nodes = population->tree.bytes;
    const uint64_t *reaches = population->parents.bytes;
    uint32_t index = 0;
    for (uint32_t count = population->end - population->first_whole; count > 1;
         count -= count / 2) {
        index += reaches[index + count / 2 - 1] <= point ? count / 2 : 0;
    }
    for (index += population->first_whole; index > 0; index = nodes[index].parent) {
        sb_fleet_add(layout, sb_place_at(demands, nodes[index].place)->piece);
    }
}

void sb_sequential_free(sb_sequential *sequential) {
    sb_demands_free(&sequential->demands);
    sb_scratch_free(&sequential->guide.offers);
    sb_scratch_free(&sequential->guide.promises);
    sb_scratch_free(&sequential->population.tree);
    sb_scratch_free(&sequential->population.parents);
    sb_scratch_free(&sequential->population.children);
}
