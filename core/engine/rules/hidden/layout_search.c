/* An exact cover. Each kind, each quota and each cell that holds a ship is a demand, and each place
 * of a piece supplies some. The search takes the demand with the fewest places, and tries one of
 * them: first with it, then without. Demands that have caused dead ends come sooner from then on.
 */
#include "rules/hidden/layout_search.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_QUOTA = SB_MAX_SHIPS + 1, /* demands: kinds, with SB_NO_KIND for mines; quotas; cells */
    MOST_DEMANDS = FIRST_QUOTA + 2 * SB_MAX_CELLS,
    MOST_PLACES = 1 << 20,
    LISTING_STEPS = 4, /* for each place that is looked at */
    FIRST_ROUND = 16   /* dead ends before the first restart */
};

typedef struct place {
    sb_piece piece;
    uint32_t first_supply; /* apart from its kind */
    uint16_t supply_count;
    uint8_t total; /* of their amounts */
    bool touched;
} place;

typedef struct search {
    const sb_evidence *evidence;
    sb_random *random;
    long steps;
    long dead_ends_left;
    bool packing; /* takes places in reading order, which wastes little room */
    bool counts_blocks;
    place *places;
    int place_count;
    sb_supply *supplies;
    size_t supply_count;
    size_t supply_capacity;
    size_t metered; /* bytes */
    int demand_count;
    int needs[MOST_DEMANDS];
    int offers[MOST_DEMANDS];
    int dead_ends[MOST_DEMANDS];
    uint16_t cell_demands[SB_CELL_SLOTS];
    sb_fleet *found;
} search;

/* As realloc, within the embedder's bound on memory. */
static void *grow(search *work, void *block, size_t size) {
    if (!sb_take_memory(size)) {
        return NULL;
    }
    work->metered += size;
    return realloc(block, size);
}

static void list_demands(search *work) {
    const sb_evidence *evidence = work->evidence;
    for (int kind = 0; kind < FIRST_QUOTA; kind++) {
        work->needs[kind] = kind == SB_NO_KIND ? evidence->mines_left : evidence->ships_left[kind];
    }
    work->demand_count = FIRST_QUOTA;
    for (int i = 0; i < evidence->quota_count; i++) {
        work->needs[work->demand_count++] = evidence->quotas[i].count;
    }
    sb_cell cells[SB_MAX_CELLS];
    for (int i = 0, count = sb_cells_list(&evidence->ship, cells); i < count; i++) {
        work->cell_demands[cells[i]] = (uint16_t)work->demand_count;
        work->needs[work->demand_count++] = 1;
    }
    memset(work->dead_ends, 0, (size_t)work->demand_count * sizeof *work->dead_ends);
}

static void add_supply(search *work, place *at, uint16_t demand) {
    at->supply_count =
        (uint16_t)sb_supply_one(work->supplies + at->first_supply, at->supply_count, demand);
    at->total++;
}

static bool add_place(search *work, sb_piece ship) {
    const sb_evidence *evidence = work->evidence;
    if (work->supply_count + 2 * (size_t)ship.size > work->supply_capacity) {
        work->supply_capacity = 2 * work->supply_capacity + 1024;
        sb_supply *grown = grow(work, work->supplies, work->supply_capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        work->supplies = grown;
    }
    place *at = &work->places[work->place_count++];
    *at = (place){.piece = ship, .first_supply = (uint32_t)work->supply_count};
    at->touched = sb_evidence_touches(evidence, ship);
    sb_quota_share share;
    if (at->touched && evidence->quota_count > 0 && sb_evidence_admits(evidence, ship, &share)) {
        for (int i = 0; i < share.count; i++) {
            add_supply(work, at, (uint16_t)(FIRST_QUOTA + share.quotas[i]));
        }
    }
    for (int i = 0; at->touched && i < ship.height; i++) {
        const int row = sb_cell_row(ship.corner) + i;
        for (uint32_t left = sb_piece_row(ship, i) & evidence->ship.rows[row]; left;
             left &= left - 1) {
            add_supply(work, at, work->cell_demands[sb_cell_at(__builtin_ctz(left), row)]);
        }
    }
    work->supply_count += at->supply_count;
    work->steps -= at->total;
    return true;
}

/* No fewer than sb_kind_forms gives, and known without listing them. */
static int most_forms(const sb_ruleset *rules, int kind) {
    return sb_kind_is_straight(rules, kind) ? 2
           : rules->kinds[kind].shape.size > 0
               ? SB_ORIENTATIONS
               : SB_MAX_FORMS >> (SB_MAX_BENT - rules->kinds[kind].size);
}

static bool add_places(search *work, int kind) {
    sb_piece forms[SB_MAX_FORMS];
    bool enough = true;
    for (int i = 0, count = sb_kind_forms(work->evidence->rules, kind, forms); i < count; i++) {
        sb_piece places[SB_MAX_CELLS];
        for (int k = 0, found = sb_evidence_places(work->evidence, forms[i], places); k < found;
             k++) {
            enough = enough && add_place(work, places[k]);
        }
    }
    return enough;
}

static sb_status list_places(search *work) {
    const sb_evidence *evidence = work->evidence;
    const sb_ruleset *rules = evidence->rules;
    const long free_cells = rules->width * rules->height - sb_cells_count(&evidence->no_ship);
    long forms = 1;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        forms += work->needs[kind] > 0 ? most_forms(rules, kind) : 0;
    }
    const long most = forms * free_cells + 1;
    const long cost = LISTING_STEPS * (most + forms * SB_MAX_FORMS);
    if (most > MOST_PLACES || cost > work->steps) {
        return SB_LIMIT;
    }
    work->steps -= cost;
    work->places = grow(work, NULL, (size_t)most * sizeof *work->places);
    work->place_count = 0;
    bool enough = work->places;
    for (int kind = 1; enough && kind <= rules->kind_count; kind++) {
        enough = work->needs[kind] == 0 || add_places(work, kind);
    }
    if (evidence->mines_left > 0) {
        const sb_cells cells = sb_evidence_mine_cells(evidence);
        sb_cell list[SB_MAX_CELLS];
        for (int i = sb_cells_list(&cells, list); enough && i-- > 0;) {
            enough = add_place(work, sb_one_cell(list[i]));
        }
    }
    return enough ? SB_OK : SB_NO_MEMORY;
}

static void swap_places(search *work, int first, int second) {
    const place moved = work->places[first];
    work->places[first] = work->places[second];
    work->places[second] = moved;
}

static bool is_wanted(const search *work, const place *at) {
    bool wanted = work->needs[at->piece.kind] > 0;
    const sb_supply *own = work->supplies + at->first_supply;
    for (int i = 0; wanted && i < at->supply_count; i++) {
        wanted = own[i].amount <= work->needs[own[i].demand];
    }
    return wanted;
}

/* Moves the places that are still possible to the front, and returns how many they are. Even if
 * every piece left supplied as much as the best of its kind, only so much could be spared; a place
 * that falls further short is not possible. */
static int narrow(search *work, int count, const sb_cells *berth) {
    const int kinds = work->evidence->rules->kind_count;
    int best[FIRST_QUOTA];
    memset(best, 0, (size_t)(kinds + 1) * sizeof *best);
    work->steps -= count + work->demand_count / 4;
    for (int i = count; i-- > 0;) {
        const place *at = &work->places[i];
        if (!is_wanted(work, at) || (berth && sb_cells_meet_piece(berth, at->piece))) {
            swap_places(work, i, --count);
        } else if (at->total > best[at->piece.kind]) {
            best[at->piece.kind] = at->total;
        }
    }
    int spare = 0;
    for (int kind = 1; kind <= kinds; kind++) {
        spare += work->needs[kind] * best[kind];
    }
    for (int demand = FIRST_QUOTA; demand < work->demand_count; demand++) {
        spare -= work->needs[demand];
    }
    memset(work->offers, 0, (size_t)work->demand_count * sizeof *work->offers);
    for (int i = count; i-- > 0;) {
        const place *at = &work->places[i];
        if (best[at->piece.kind] - at->total > spare) {
            swap_places(work, i, --count);
            continue;
        }
        work->offers[at->piece.kind]++;
        for (const sb_supply *own = work->supplies + at->first_supply,
                             *end = own + at->supply_count;
             own < end; own++) {
            work->offers[own->demand] += own->amount;
        }
    }
    work->steps -= count;
    return count;
}

/* With `touching: none` no two pieces share a 2x2 block. So if few blocks cover all the places, too
 * few pieces fit, which the search alone would need very long to find. */
static bool is_overfull(search *work, int count) {
    const sb_ruleset *rules = work->evidence->rules;
    int blocks = work->needs[SB_NO_KIND];
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        blocks += work->needs[kind] * sb_kind_least_blocks(rules, kind);
    }
    sb_cells room = {{0}};
    for (int i = 0; i < count; i++) {
        sb_cells_add_piece(&room, work->places[i].piece);
    }
    work->steps -= count / 2 + blocks;
    for (int row = 0; row < rules->height && blocks > 0; row++) {
        uint32_t *below = row + 1 < rules->height ? &room.rows[row + 1] : &room.rows[row];
        for (; room.rows[row]; blocks--) {
            const uint32_t first = room.rows[row] & (0U - room.rows[row]);
            const bool leftward = (*below & first >> 1) && !(room.rows[row] & first << 1);
            const uint32_t block = first | (leftward ? first >> 1 : first << 1);
            room.rows[row] &= ~block;
            *below &= ~block;
        }
    }
    return blocks > 0;
}

/* One that cannot be met, else the most pressing; -1 if all are met. */
static int choose_demand(const search *work) {
    int chosen = -1;
    int64_t ways = 1;
    int64_t weight = 0;
    for (int demand = 0; demand < work->demand_count; demand++) {
        if (work->needs[demand] == 0) {
            continue;
        }
        const int own_ways = work->offers[demand] - work->needs[demand] + 1;
        if (own_ways <= 0) {
            return demand;
        }
        if (own_ways * weight < ways * (1 + work->dead_ends[demand])) {
            chosen = demand;
            ways = own_ways;
            weight = 1 + work->dead_ends[demand];
        }
    }
    return chosen;
}

static int choose_place(search *work, int count, int demand) {
    int chosen = 0;
    int best = -1;
    work->steps -= count / 2;
    for (int i = 0; i < count; i++) {
        const place *at = &work->places[i];
        bool supplies = at->piece.kind == demand;
        for (int k = 0; demand >= FIRST_QUOTA && k < at->supply_count; k++) {
            supplies |= work->supplies[at->first_supply + (uint32_t)k].demand == demand;
        }
        if (!supplies) {
            continue;
        }
        const int merit = work->packing ? (at->total + 1) * SB_CELL_SLOTS - at->piece.corner
                                        : sb_random_below(work->random, 1 << 16 << at->total / 4);
        chosen = merit > best ? i : chosen;
        best = merit > best ? merit : best;
    }
    return chosen;
}

static void change_needs(search *work, const place *at, int change) {
    work->needs[at->piece.kind] += change;
    for (uint32_t i = at->first_supply; i < at->first_supply + at->supply_count; i++) {
        work->needs[work->supplies[i].demand] += change * work->supplies[i].amount;
    }
}

/* `failed` leads to no layout. If its kind and one that is alike have only untouched places, they
 * could trade places in any layout, so the same cells fail for that kind too. */
static int drop_twins(search *work, int count, const place *failed) {
    const sb_ruleset *rules = work->evidence->rules;
    bool touched[FIRST_QUOTA] = {false};
    touched[failed->piece.kind] = failed->touched;
    for (int i = 0; i < count; i++) {
        touched[work->places[i].piece.kind] |= work->places[i].touched;
    }
    work->steps -= count / 2;
    for (int i = touched[failed->piece.kind] ? 0 : count; i-- > 0;) {
        const sb_piece other = work->places[i].piece;
        if (sb_pieces_equal(other, failed->piece) && !touched[other.kind] &&
            (other.size == 1 || sb_kinds_are_alike(rules, other.kind, failed->piece.kind))) {
            swap_places(work, i, --count);
        }
    }
    return count;
}

/* Only reorders the first `count` places. Recursion is as deep as there are pieces. */
// NOLINTNEXTLINE(misc-no-recursion)
static sb_status cover(search *work, int count, const sb_cells *berth) {
    for (; work->steps > 0 && work->dead_ends_left > 0; berth = NULL) {
        count = narrow(work, count, berth);
        const int demand = choose_demand(work);
        if (demand < 0) {
            return SB_OK;
        }
        if (work->offers[demand] < work->needs[demand] ||
            (work->counts_blocks && is_overfull(work, count))) {
            work->dead_ends[demand]++;
            work->dead_ends_left--;
            return SB_INVALID;
        }
        swap_places(work, choose_place(work, count, demand), count - 1);
        const place tried = work->places[--count];
        sb_cells taken = {{0}};
        sb_cells_add_berth(&taken, work->evidence->rules, tried.piece);
        change_needs(work, &tried, -1);
        const sb_status status = cover(work, count, &taken);
        change_needs(work, &tried, 1);
        if (status == SB_OK) {
            sb_fleet_add(work->found, tried.piece);
        }
        if (status != SB_INVALID) {
            return status;
        }
        count = drop_twins(work, count, &tried);
    }
    return SB_LIMIT;
}

sb_status sb_find_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                         sb_fleet *rest) {
    sb_fleet_clear(rest);
    if (evidence->contradictory) {
        return SB_INVALID;
    }
    search work = {.evidence = evidence, .random = random, .steps = *steps, .found = rest};
    list_demands(&work);
    sb_status status = list_places(&work);
    bool again = status == SB_OK;
    for (long round = FIRST_ROUND; again; round *= 2) {
        work.dead_ends_left = round;
        status = cover(&work, work.place_count, NULL);
        work.packing = !work.packing;
        work.counts_blocks = evidence->rules->touching == SB_TOUCHING_NONE;
        again = status == SB_LIMIT && work.steps > 0;
    }
    free(work.places);
    free(work.supplies);
    sb_return_memory(work.metered);
    *steps = work.steps;
    return status;
}

/* ---- Repairing a layout: keeps most of its pieces, and searches for the rest ---- */

/* How many of a layout's pieces a repair frees, besides those that no longer fit. */
typedef struct repair {
    int untouched; /* about so many of those that nothing told has touched */
    int touched;
    int share; /* it may take one in so many of the steps */
} repair;

static void keep_pieces(const sb_fleet *layout, repair freed, sb_random *random,
                        sb_evidence *evidence) {
    const int count = sb_fleet_piece_count(layout);
    int left[2] = {evidence->mines_left + layout->ship_count - evidence->located.ship_count, 0};
    for (int i = 0; i < layout->ship_count; i++) {
        const bool touched = !sb_cells_meet_piece(&evidence->no_ship, layout->ships[i]) &&
                             sb_evidence_touches(evidence, layout->ships[i]);
        left[0] -= touched;
        left[1] += touched;
    }
    for (int i = 0; i < count; i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        const bool touched = sb_evidence_touches(evidence, piece);
        if (sb_random_below(random, left[touched] > 0 ? left[touched] : 1) >=
            (touched ? freed.touched : freed.untouched)) {
            sb_evidence_suppose(evidence, piece);
        }
    }
}

sb_status sb_repair_layout(const sb_evidence *evidence, sb_random *random, long *steps,
                           sb_fleet *layout) {
    static const repair repairs[] = {
        {0, 0, 32}, {6, 0, 32}, {12, 4, 16}, {SB_MAX_CELLS, 0, 8}, {SB_MAX_CELLS, SB_MAX_CELLS, 1}};
    const int last = sizeof repairs / sizeof *repairs - 1;
    sb_status status = SB_LIMIT;
    for (int i = layout->ship_count > 0 ? 0 : last;
         i <= last && (status == SB_LIMIT || status == SB_INVALID); i++) {
        sb_evidence supposed = *evidence;
        keep_pieces(layout, repairs[i], random, &supposed);
        long allowed = *steps / repairs[i].share;
        *steps -= allowed;
        sb_fleet rest;
        status = sb_find_layout(&supposed, random, &allowed, &rest);
        *steps += allowed;
        if (status == SB_OK) {
            *layout = supposed.located;
            sb_fleet_add_all(layout, &rest);
        }
    }
    return status;
}
