#include "rules/placement/placement.h"

#include "base/error.h"
#include "rules/placement/search.h"

enum { STIR_ROUNDS = 12, STIR_TRIES = 40 };

static bool is_bare(const sb_placement *placement) {
    return sb_fleet_piece_count(&placement->kept) == 0 && sb_cells_count(&placement->avoid) == 0;
}

static bool has_islands(const sb_ruleset *rules) {
    return sb_cells_count(&rules->islands) > 0;
}

static sb_status explain(const sb_placement *placement, sb_status status, sb_error *error) {
    static const char *const spacing[] = {" without touching", " without touching side to side",
                                          ""};
    const sb_ruleset *rules = placement->rules;
    const char *what = !is_bare(placement)     ? "the rest of the fleet"
                       : rules->mine_count > 0 ? "the fleet with its mines"
                                               : "the fleet";
    if (status == SB_INVALID) {
        return sb_fail(error, status, "%s cannot fit on the %dx%d grid%s%s", what, rules->width,
                       rules->height, has_islands(rules) ? " among its islands" : "",
                       spacing[rules->touching]);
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
    sb_form_table table;
    sb_form_table_fill(&table, rules);
    sb_packing found;
    long steps = 0;
    return explain(&placement, sb_search(&placement, &table, NULL, &steps, &found), error);
}

/* The search fills the grid from one corner; this makes it any of the four. */
static void mirror(const sb_ruleset *rules, sb_random *random, sb_packing *found) {
    const int flips = sb_random_below(random, 4);
    for (int i = 0; i < found->count; i++) {
        sb_piece piece = found->pieces[i];
        int column = sb_cell_column(piece.corner);
        int row = sb_cell_row(piece.corner);
        if (flips & 1) {
            piece = sb_piece_mirrored(piece);
            column = rules->width - piece.width - column;
        }
        if (flips & 2) {
            piece = sb_piece_turned(sb_piece_turned(sb_piece_mirrored(piece)));
            row = rules->height - piece.height - row;
        }
        piece.corner = sb_cell_at(column, row);
        found->pieces[i] = piece;
    }
}

/* Moves one piece to a random place where it is legal, if a few tries find one. */
static void move_piece(const sb_ruleset *rules, const sb_form_table *table, sb_cells blocked,
                       sb_random *random, sb_packing *found, int moving) {
    for (int i = 0; i < found->count; i++) {
        if (i != moving) {
            sb_cells_add_berth(&blocked, rules, found->pieces[i]);
        }
    }
    for (int i = 0; i < STIR_TRIES; i++) {
        const sb_piece piece = sb_draw_place(rules, table, found->pieces[moving].kind, random);
        if (sb_piece_on_grid(rules, piece) && !sb_cells_meet_piece(&blocked, piece)) {
            found->pieces[moving] = piece;
            return;
        }
    }
}

/* Draws the pieces in random order, which also decides which single cells are mines. */
static void deal(const sb_ruleset *rules, sb_random *random, sb_packing *found, sb_fleet *layout) {
    for (int i = 0; i < found->count; i++) {
        if (found->pieces[i].size > 1) {
            layout->ships[layout->ship_count++] = found->pieces[i];
        }
    }
    while (found->count > 0) {
        sb_piece *piece = &found->pieces[sb_random_below(random, found->count)];
        if (piece->size == 1) {
            sb_fleet_add_single(layout, rules, piece->corner);
        }
        *piece = found->pieces[--found->count];
    }
}

sb_status sb_pack(const sb_placement *placement, sb_random *random, long *steps, sb_fleet *layout,
                  sb_error *error) {
    const sb_ruleset *rules = placement->rules;
    sb_form_table table;
    sb_form_table_fill(&table, rules);
    sb_packing found;
    SB_TRY(explain(placement, sb_search(placement, &table, random, steps, &found), error));
    if (is_bare(placement) && !has_islands(rules)) {
        mirror(rules, random, &found);
    }
    const sb_cells blocked = sb_placement_blocked(placement);
    for (int i = 0; i < STIR_ROUNDS * found.count; i++) {
        move_piece(rules, &table, blocked, random, &found, i % found.count);
        *steps += 1 + found.count / 16;
    }
    *layout = placement->kept;
    deal(rules, random, &found, layout);
    sb_deal_kinds(placement, random, layout);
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
