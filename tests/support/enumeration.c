#include "support/enumeration.h"

#include "support/unit.h"

enum { MOST_PLACES = 4000 };

typedef struct enumeration {
    const sb_ruleset *rules;
    bool (*visit)(const sb_fleet *layout, void *context);
    void *context;
    sb_fleet layout;
    int count;
    uint8_t kinds[SB_MAX_SHIPS + SB_MAX_CELLS]; /* of the pieces to add; SB_NO_KIND for a mine */
    int first[SB_MAX_SHIPS + 2];                /* where each kind's places start */
    sb_piece places[MOST_PLACES];
} enumeration;

static bool fills_its_box(sb_piece piece) {
    sb_cells cells = {{0}};
    sb_cells_add_piece(&cells, piece);
    sb_piece joined;
    return sb_piece_of_cells(&cells, &joined) && sb_pieces_equal(joined, piece) &&
           joined.height == piece.height;
}

static void list_places(enumeration *work, int kind) {
    const sb_ruleset *rules = work->rules;
    const int size = kind == SB_NO_KIND ? 1 : rules->kinds[kind].size;
    int count = work->first[kind];
    sb_piece piece = {.size = (uint8_t)size, .kind = (uint8_t)kind};
    for (int box = 0; box < size * size; box++) {
        piece.width = (uint8_t)(1 + box % size);
        piece.height = (uint8_t)(1 + box / size);
        for (piece.mask = 1; piece.width + piece.height <= size + 1 &&
                             piece.mask >> piece.width * piece.height == 0;
             piece.mask++) {
            piece.corner = 0;
            if (__builtin_popcountll(piece.mask) != size || !fills_its_box(piece) ||
                (kind != SB_NO_KIND && !sb_kind_allows(rules, kind, piece))) {
                continue;
            }
            for (; sb_on_grid(rules, piece.corner);
                 piece.corner = sb_next_cell(rules, piece.corner)) {
                require(count < MOST_PLACES, "too many places to enumerate");
                work->places[count] = piece;
                count += sb_piece_on_grid(rules, piece);
            }
        }
    }
    work->first[kind + 1] = count;
}

/* Pieces of one kind go in rising order of place. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool extend(enumeration *work, const sb_cells *blocked, int index, int after) {
    if (index == work->count) {
        return work->visit(&work->layout, work->context);
    }
    const int kind = work->kinds[index];
    int *count = kind == SB_NO_KIND ? &work->layout.mine_count : &work->layout.ship_count;
    bool going = true;
    for (int at = index > 0 && work->kinds[index - 1] == kind ? after : work->first[kind];
         going && at < work->first[kind + 1]; at++) {
        const sb_piece piece = work->places[at];
        if (sb_cells_meet_piece(blocked, piece)) {
            continue;
        }
        if (kind == SB_NO_KIND) {
            work->layout.mines[*count] = piece.corner;
        } else {
            work->layout.ships[*count] = piece;
        }
        sb_cells next = *blocked;
        sb_cells_add_berth(&next, work->rules, piece);
        ++*count;
        going = extend(work, &next, index + 1, at + 1);
        --*count;
    }
    return going;
}

bool each_completion(const sb_placement *placement,
                     bool (*visit)(const sb_fleet *layout, void *context), void *context) {
    const sb_ruleset *rules = placement->rules;
    enumeration work = {rules, visit, context, .layout = placement->kept};
    sb_fleet_fill_kinds(rules, &work.layout);
    work.count = sb_fleet_missing_kinds(rules, &work.layout, work.kinds) + rules->mine_count -
                 work.layout.mine_count;
    for (int kind = 0; kind <= rules->kind_count; kind++) {
        list_places(&work, kind);
    }
    const sb_cells blocked = sb_placement_blocked(placement);
    return extend(&work, &blocked, 0, 0);
}
