#include "rules/placement/placement.h"

#include "base/error.h"
#include "rules/placement/search.h"

enum { STIR_ROUNDS = 12, STIR_TRIES = 40 };

sb_cells sb_placement_blocked(const sb_placement *placement) {
    const sb_ruleset *rules = placement->rules;
    sb_cells blocked = {{0}};
    for (int row = 0; row < rules->height; row++) {
        blocked.rows[row] = placement->avoid.rows[row] & ((1U << rules->width) - 1);
    }
    for (int i = 0; i < sb_fleet_piece_count(&placement->kept); i++) {
        sb_cells_add_berth(&blocked, rules, sb_fleet_piece(&placement->kept, i));
    }
    return blocked;
}

static bool is_bare(const sb_placement *placement) {
    return sb_fleet_piece_count(&placement->kept) == 0 && sb_cells_count(&placement->avoid) == 0;
}

static sb_status explain(const sb_placement *placement, sb_status status, sb_error *error) {
    static const char *const spacing[] = {" without touching", " without touching side to side",
                                          ""};
    const sb_ruleset *rules = placement->rules;
    const char *what = !is_bare(placement)     ? "the rest of the fleet"
                       : rules->mine_count > 0 ? "the fleet with its mines"
                                               : "the fleet";
    if (status == SB_INVALID) {
        return sb_fail(error, status, "%s cannot fit on the %dx%d grid%s", what, rules->width,
                       rules->height, spacing[rules->touching]);
    }
    if (status == SB_LIMIT) {
        return sb_fail(error, status,
                       "a bounded search could neither place %s on the %dx%d grid nor rule it out",
                       what, rules->width, rules->height);
    }
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}

sb_status sb_ruleset_fit(const sb_ruleset *rules, sb_error *error) {
    const sb_placement placement = {.rules = rules};
    sb_segments found;
    long steps = 0;
    return explain(&placement, sb_search(&placement, NULL, &steps, &found), error);
}

/* The search fills the grid from one corner; this makes it any of the four. */
static void mirror(const sb_ruleset *rules, sb_random *random, sb_segments *found) {
    const int flips = sb_random_below(random, 4);
    for (int i = 0; i < found->count; i++) {
        sb_segment *piece = &found->pieces[i];
        const sb_cell end = sb_segment_end(*piece);
        piece->start = sb_cell_at(
            flips & 1 ? rules->width - 1 - sb_cell_column(end) : sb_cell_column(piece->start),
            flips & 2 ? rules->height - 1 - sb_cell_row(end) : sb_cell_row(piece->start));
    }
}

/* Moves one piece to a random place where it is legal, if a few tries find one. */
static void move_piece(const sb_ruleset *rules, sb_cells blocked, sb_random *random,
                       sb_segments *found, int moving) {
    for (int i = 0; i < found->count; i++) {
        if (i != moving) {
            sb_cells_add_segment_berth(&blocked, rules, found->pieces[i]);
        }
    }
    sb_segment piece = found->pieces[moving];
    for (int i = 0; i < STIR_TRIES; i++) {
        const int column = sb_random_below(random, rules->width);
        piece.start = sb_cell_at(column, sb_random_below(random, rules->height));
        piece.down = piece.length > 1 && sb_random_below(random, 2);
        if (sb_segment_on_grid(rules, piece) && !sb_cells_meet_segment(&blocked, piece)) {
            found->pieces[moving] = piece;
            return;
        }
    }
}

/* Draws the pieces in random order, which also decides which single cells are mines. */
static void deal(const sb_ruleset *rules, sb_random *random, sb_segments *found, sb_fleet *layout) {
    for (int i = 0; i < found->count; i++) {
        if (found->pieces[i].length > 1) {
            layout->ships[layout->ship_count++] = sb_segment_piece(found->pieces[i]);
        }
    }
    while (found->count > 0) {
        sb_segment *piece = &found->pieces[sb_random_below(random, found->count)];
        if (piece->length == 1) {
            sb_fleet_add_single(layout, rules, piece->start);
        }
        *piece = found->pieces[--found->count];
    }
}

sb_status sb_pack(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout,
                  sb_error *error) {
    sb_segments found;
    SB_TRY(explain(placement, sb_search(placement, random, steps, &found), error));
    if (is_bare(placement)) {
        mirror(placement->rules, random, &found);
    }
    const sb_cells blocked = sb_placement_blocked(placement);
    for (int i = 0; i < STIR_ROUNDS * found.count; i++) {
        move_piece(placement->rules, blocked, random, &found, i % found.count);
        *steps += 1 + found.count / 16;
    }
    *layout = placement->kept;
    deal(placement->rules, random, &found, layout);
    return SB_OK;
}

static sb_status scatter_or_pack(void *context, const sb_placement *placement, sb_random *random,
                                 sb_fleet *layout, sb_error *error) {
    (void)context;
    long steps = SB_SCATTER_STEPS;
    return sb_scatter(placement, random, &steps, layout)
               ? SB_OK
               : sb_pack(placement, random, &steps, layout, error);
}

sb_placer sb_plain_placer(void) {
    return (sb_placer){.complete = scatter_or_pack};
}
