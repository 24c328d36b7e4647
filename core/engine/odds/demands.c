#include "odds/demands.h"

#include "base/error.h"
#include "odds/problem.h"

#include <string.h>

enum {
    FORM_WORK = 500,
    TRY_WORK = 25,
    PLACE_WORK = 90,
    REVIEW_WORK = 15,
    MOST_REVIEWS = 2000000,
    MOST_SUPPLIES = 2 * SB_MAX_SIDE + 2,
    SEVERAL_KINDS = 0xFF
};

typedef struct lister {
    sb_demands *demands;
    const sb_evidence *evidence;
    uint16_t cell_demands[SB_CELL_SLOTS];
    uint16_t quota_demands[SB_MAX_CELLS]; /* 0 for a quota of none */
    uint32_t footprint_count;
    uint32_t supply_count;
} lister;

/* The cell holds a ship, and no quota counts that. */
static bool stands_alone(const sb_evidence *evidence, sb_cell cell) {
    return sb_cells_has(&evidence->ship, cell) && evidence->cells[cell].quota_count == 0;
}

static uint16_t add_demand(sb_demands *demands, int wanted) {
    demands->wanted[demands->count] = (uint16_t)wanted;
    return (uint16_t)demands->count++;
}

/* False if more was struck than the ships left can account for. */
static bool list_demands(lister *list) {
    const sb_evidence *evidence = list->evidence;
    const sb_ruleset *rules = evidence->rules;
    sb_demands *demands = list->demands;
    int untold = 0;
    demands->count = 0;
    demands->piece_count = evidence->mines_left;
    add_demand(demands, evidence->mines_left);
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        add_demand(demands, evidence->ships_left[kind]);
        demands->piece_count += evidence->ships_left[kind];
        untold += evidence->ships_left[kind] * rules->kinds[kind].size;
    }
    demands->first_told = ++demands->count;
    for (int i = 0; i < evidence->quota_count; i++) {
        const int count = evidence->quotas[i].count;
        if (count < 0) {
            return false;
        }
        list->quota_demands[i] = count > 0 ? add_demand(demands, count) : 0;
        untold -= count;
    }
    demands->first_cell = demands->count;
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        list->cell_demands[cell] = sb_cells_has(&evidence->ship, cell) ? add_demand(demands, 1) : 0;
        untold -= stands_alone(evidence, cell);
    }
    demands->wanted[demands->first_told - 1] = (uint16_t)untold;
    return untold >= 0 && evidence->mines_left >= 0 && !evidence->contradictory;
}

static void supply_one(sb_listed_place *place, sb_supply *supplies, uint16_t demand) {
    place->supply_count = (uint8_t)sb_supply_one(supplies, place->supply_count, demand);
}

/* False if it supplies a quota of none. */
static bool list_supplies(const lister *list, const sb_quota_share *share, sb_listed_place *place) {
    sb_supply *supplies = (sb_supply *)list->demands->supplies.bytes + place->first_supply;
    const sb_piece piece = place->piece;
    int untold = piece.kind == SB_NO_KIND ? 0 : piece.size - share->count;
    supply_one(place, supplies, piece.kind);
    supply_one(place, supplies, (uint16_t)(list->demands->first_told - 1));
    for (int i = 0; i < share->count; i++) {
        if (!list->quota_demands[share->quotas[i]]) {
            return false;
        }
        supply_one(place, supplies, list->quota_demands[share->quotas[i]]);
    }
    for (int i = 0; i < piece.height; i++) {
        const int row = sb_cell_row(piece.corner) + i;
        for (uint32_t told = sb_piece_row(piece, i) & list->evidence->ship.rows[row]; told;
             told &= told - 1) {
            const sb_cell cell = sb_cell_at(__builtin_ctz(told), row);
            supply_one(place, supplies, list->cell_demands[cell]);
            untold -= stands_alone(list->evidence, cell);
        }
    }
    supplies[1].amount = (uint16_t)untold;
    return true;
}

/* A small grid's places all span its two words, which the processor can predict. */
static void list_footprints(const lister *list, sb_listed_place *place) {
    const sb_ruleset *rules = list->evidence->rules;
    const int top = sb_cell_row(place->piece.corner);
    const int first_row = top > 0 ? top - 1 : 0;
    const int below = top + place->piece.height;
    const int end_row = below < rules->height ? below + 1 : below;
    const bool small = list->demands->words <= 2;
    place->first_word = (uint8_t)(small ? 0 : first_row * rules->width / 64);
    place->word_count =
        (uint8_t)(small ? 2 : (end_row * rules->width + 63) / 64 - place->first_word);
    sb_footprint *prints = (sb_footprint *)list->demands->footprints.bytes + place->first_footprint;
    memset(prints, 0, (place->word_count + 1U) * sizeof *prints);
    sb_cells berth = {{0}};
    sb_cells_add_berth(&berth, rules, place->piece);
    for (int row = first_row; row < end_row; row++) {
        const uint64_t own = row >= top && row < below ? sb_piece_row(place->piece, row - top) : 0;
        const int shift = row * rules->width % 64;
        sb_footprint *print = prints + (row * rules->width / 64 - place->first_word);
        print[0].own |= own << shift;
        print[0].berth |= (uint64_t)berth.rows[row] << shift;
        print[1].own |= own >> 1 >> (63 - shift);
        print[1].berth |= (uint64_t)berth.rows[row] >> 1 >> (63 - shift);
    }
}

static sb_status add_place(lister *list, sb_piece piece, const sb_quota_share *share) {
    sb_demands *demands = list->demands;
    if (demands->place_count == SB_MOST_PLACES) {
        return SB_LIMIT;
    }
    if (!sb_scratch_extend(&demands->places, (size_t)demands->place_count, 1,
                           sizeof(sb_listed_place)) ||
        !sb_scratch_extend(&demands->footprints, list->footprint_count, SB_GRID_WORDS + 1,
                           sizeof(sb_footprint)) ||
        !sb_scratch_extend(&demands->supplies, list->supply_count, MOST_SUPPLIES,
                           sizeof(sb_supply))) {
        return SB_NO_MEMORY;
    }
    sb_listed_place place = {piece, list->footprint_count, list->supply_count, 0, 0, 0};
    if (list_supplies(list, share, &place)) {
        list_footprints(list, &place);
        list->footprint_count += place.word_count;
        list->supply_count += place.supply_count;
        ((sb_listed_place *)demands->places.bytes)[demands->place_count++] = place;
    }
    return SB_OK;
}

static sb_status list_places(lister *list, int kind, uint64_t *work) {
    const sb_evidence *evidence = list->evidence;
    const bool mine = kind == SB_NO_KIND;
    sb_piece forms[SB_MAX_FORMS];
    forms[0] = sb_one_cell(0);
    const int form_count = mine ? 1 : sb_kind_forms(evidence->rules, kind, forms);
    for (sb_piece *piece = forms; piece < forms + form_count; piece++) {
        const sb_cells corners = mine
                                     ? sb_evidence_mine_cells(evidence)
                                     : sb_form_corners(evidence->rules, &evidence->no_ship, *piece);
        sb_cell cells[SB_MAX_CELLS];
        const int count = sb_cells_list(&corners, cells);
        piece->kind = (uint8_t)kind;
        *work += FORM_WORK + TRY_WORK * (uint64_t)count;
        for (int i = 0; i < count; i++) {
            sb_quota_share share;
            share.count = 0;
            piece->corner = cells[i];
            if (mine || sb_evidence_admits(evidence, *piece, &share)) {
                SB_TRY(add_place(list, *piece, &share));
                *work += PLACE_WORK;
            }
        }
    }
    return SB_OK;
}

/* Who can supply a demand. */
typedef struct suppliers {
    uint32_t count;
    uint32_t last;
    uint8_t kind; /* of them all, or SEVERAL_KINDS */
} suppliers;

static void find_suppliers(const sb_demands *demands, suppliers *found) {
    memset(found, 0, (size_t)demands->count * sizeof *found);
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_listed_place *place = sb_place_at(demands, index);
        for (int i = 0; i < place->supply_count; i++) {
            suppliers *entry = &found[sb_supplies_of(demands, place)[i].demand];
            const bool alike = entry->count == 0 || entry->kind == place->piece.kind;
            *entry =
                (suppliers){entry->count + 1, index, alike ? place->piece.kind : SEVERAL_KINDS};
        }
    }
}

/* Fixes each place that alone supplies some demand. False if a demand cannot be met. */
static bool fix_forced_places(sb_demands *demands, const suppliers *found) {
    for (int demand = 0; demand < demands->count; demand++) {
        if (demands->wanted[demand] == 0 || found[demand].count > 1 ||
            demand == demands->first_told - 1) {
            continue;
        }
        const sb_listed_place *place =
            found[demand].count == 1 ? sb_place_at(demands, found[demand].last) : NULL;
        if (!place || !sb_place_fits(demands, place, demands->blocked, demands->wanted)) {
            return false;
        }
        sb_place_take(demands, place, demands->blocked, demands->wanted);
        sb_fleet_add(&demands->fixed, place->piece);
        demands->piece_count--;
    }
    return true;
}

/* The last ship of a kind must by itself meet the demands that no other kind supplies. */
static void drop_useless_places(sb_demands *demands, const suppliers *found) {
    int owed[SEVERAL_KINDS + 1] = {0};
    for (int demand = demands->first_told; demand < demands->count; demand++) {
        owed[found[demand].kind] += demands->wanted[demand];
    }
    sb_listed_place *places = demands->places.bytes;
    int kept = 0;
    for (int index = 0; index < demands->place_count; index++) {
        const sb_listed_place *place = &places[index];
        const sb_supply *supplies = sb_supplies_of(demands, place);
        int paid = 0;
        for (int i = 2; i < place->supply_count; i++) {
            paid += found[supplies[i].demand].kind == place->piece.kind ? supplies[i].amount : 0;
        }
        if ((demands->wanted[place->piece.kind] > 1 || paid == owed[place->piece.kind]) &&
            sb_place_fits(demands, place, demands->blocked, demands->wanted)) {
            places[kept++] = *place;
        }
    }
    demands->place_count = kept;
}

/* Deduces what is plain, until nothing more follows. */
static bool simplify(sb_demands *demands, uint64_t *work) {
    suppliers found[SB_MAX_DEMANDS];
    int reviews = 0;
    for (int before = -1; demands->place_count != before && reviews < MOST_REVIEWS;) {
        before = demands->place_count;
        find_suppliers(demands, found);
        if (!fix_forced_places(demands, found)) {
            return false;
        }
        drop_useless_places(demands, found);
        reviews += before + demands->count;
        *work += REVIEW_WORK * (uint64_t)(before + demands->count);
    }
    return true;
}

sb_status sb_demands_make(sb_demands *demands, const sb_evidence *evidence, uint64_t *work) {
    const sb_ruleset *rules = evidence->rules;
    const int words = (rules->width * rules->height + 63) / 64;
    lister list = {.demands = demands, .evidence = evidence};
    demands->words = words < 2 ? 2 : words;
    demands->place_count = 0;
    sb_fleet_clear(&demands->fixed);
    memset(demands->blocked, 0, sizeof demands->blocked);
    sb_status status = list_demands(&list) ? SB_OK : SB_INVALID;
    for (int kind = 0; status == SB_OK && kind <= rules->kind_count; kind++) {
        status = demands->wanted[kind] > 0 ? list_places(&list, kind, work) : SB_OK;
    }
    return status != SB_OK || simplify(demands, work) ? status : SB_INVALID;
}

void sb_demands_free(sb_demands *demands) {
    sb_scratch_free(&demands->places);
    sb_scratch_free(&demands->footprints);
    sb_scratch_free(&demands->supplies);
}

/* ---- Evidence that marks can say as well, so that the exact counter can take it ---- */

enum { REDUCING_WORK = 40 };

static void mark_pieces(sb_board *board, const sb_fleet *pieces) {
    for (int i = 0; i < sb_fleet_piece_count(pieces); i++) {
        const sb_piece piece = sb_fleet_piece(pieces, i);
        for (int cell = 0; cell < piece.size; cell++) {
            board->marks[sb_piece_cell(piece, cell)] =
                i < pieces->ship_count ? SB_MARK_SUNK : SB_MARK_MINE;
        }
    }
    board->mines_found += pieces->mine_count;
}

/* Every layout that fits the evidence fits this board. False if a ship may be bent. */
static bool loosest_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board) {
    const sb_ruleset *rules = evidence->rules;
    sb_cells reached = {{0}};
    /* To the counter, a ship that is `hit` all over is impossible, but not one that is revealed. */
    sb_mark struck = SB_MARK_HIT;
    for (uint32_t index = 0; index < (uint32_t)demands->place_count; index++) {
        const sb_piece piece = sb_place_at(demands, index)->piece;
        if (!sb_piece_is_straight(piece)) {
            return false;
        }
        sb_cells_add_piece(&reached, piece);
        struck = sb_cells_cover_piece(&evidence->shot, piece) ? SB_MARK_REVEALED : struck;
    }
    struck = !sb_sinkings_are_told(rules) ? SB_MARK_REVEALED : struck;
    *board = (sb_board){0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        board->marks[cell] =
            (uint8_t)(!sb_cells_has(&evidence->ship, cell)
                          ? sb_cells_has(&reached, cell) ? SB_MARK_UNKNOWN : SB_MARK_WATER
                      : sb_cells_has(&evidence->shot, cell) ? struck
                                                            : SB_MARK_REVEALED);
    }
    mark_pieces(board, &evidence->located);
    mark_pieces(board, &demands->fixed);
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        memset(board->afloat + board->afloat_count, rules->kinds[kind].size, demands->wanted[kind]);
        board->afloat_count += demands->wanted[kind];
    }
    return true;
}

static bool admits_all(const sb_evidence *evidence, const sb_board *board, int kind,
                       uint64_t *work) {
    const sb_ruleset *rules = evidence->rules;
    sb_segment places[SB_MAX_PLACEMENTS];
    const sb_problem problem = sb_problem_of_board(rules, board);
    const int count = sb_problem_places(&problem, rules->kinds[kind].size, places);
    *work += REDUCING_WORK * (uint64_t)count;
    for (int i = 0; i < count; i++) {
        sb_piece ship = sb_segment_piece(places[i]);
        sb_quota_share share;
        ship.kind = (uint8_t)kind;
        if (!sb_kind_allows(rules, kind, ship) || !sb_evidence_admits(evidence, ship, &share) ||
            share.count > 0) {
            return false;
        }
    }
    return true;
}

bool sb_reduce_to_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board,
                        uint64_t *work) {
    const sb_ruleset *rules = evidence->rules;
    for (int quota = demands->first_told; quota < demands->first_cell; quota++) {
        if (demands->wanted[quota] > 0) {
            return false;
        }
    }
    *work += REDUCING_WORK * (uint64_t)(rules->width * rules->height + demands->place_count / 4);
    bool same = loosest_board(evidence, demands, board);
    for (int kind = 1; same && kind <= rules->kind_count; kind++) {
        same = demands->wanted[kind] == 0 || admits_all(evidence, board, kind, work);
    }
    for (sb_cell cell = 0; same && demands->wanted[SB_NO_KIND] > 0 && sb_on_grid(rules, cell);
         cell = sb_next_cell(rules, cell)) {
        same = board->marks[cell] != SB_MARK_UNKNOWN || !sb_cells_has(&evidence->no_mine, cell);
    }
    return same;
}
