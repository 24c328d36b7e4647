/* Packs a fleet that is too tight to scatter, or proves that it cannot fit. In the search, the
 * first undecided cell in reading order either starts a piece or stays empty.
 *
 * Footprints (see placement.h; with any other touching rule, just the pieces) never overlap, so
 * only so many cells can stay empty. */
#include "rules/placement/placement.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEAD_END_SLOTS = 1 << 18,
    RESTARTS = 60,
    RESTART_STEPS = 4000,
    THOROUGH_STEPS = 1500000,
    DEEPEST = (SB_MAX_SIDE + 1) * (SB_MAX_SIDE + 1),
    BENT_FORMS_A_STEP = 8
};

/* New ships and mines alike, in no order. Each has the kind that its form carries. */
typedef struct packing {
    int count;
    sb_piece pieces[SB_MAX_CELLS];
} packing;

typedef struct position {
    uint32_t taken[SB_MAX_SIDE + 1]; /* by footprints, or left empty */
    sb_cells blocked;                /* no piece's own cell may lie here */
    int slack;                       /* how many more cells may stay empty */
} position;

typedef struct search {
    sb_ruleset rules; /* turned so that rows are the short way: fewer distinct dead ends */
    bool turned;
    int margin;
    const sb_form_table *table;
    int excess[SB_MAX_FLEET_FORMS]; /* of each form's footprint over the least of its kind */
    int needed[SB_MAX_SHIPS + 1];   /* pieces left, by the kind that their forms carry */
    int needed_count;
    uint64_t needed_hash;
    uint64_t *dead_ends; /* hashes of positions with no completion */
    bool met_dead_end;   /* most searches meet none, and so never clear that table */
    sb_random *random;   /* NULL for longest first */
    bool hasty;          /* it gives up after the restarts */
    long steps_left;
    packing *found;
} search;

static sb_piece turn(const search *work, sb_piece piece) {
    if (work->turned) {
        piece = sb_piece_mirrored(sb_piece_turned(piece));
        piece.corner = sb_cell_at(sb_cell_row(piece.corner), sb_cell_column(piece.corner));
    }
    return piece;
}

/* False, with `at` spoilt, if the footprint is not vacant. */
static bool take_footprint(const search *work, position *at, sb_piece piece) {
    uint32_t *taken = at->taken + sb_cell_row(piece.corner);
    uint32_t overlap = 0;
    for (int row = 0; row < piece.height + work->margin; row++) {
        const uint32_t columns =
            work->margin ? sb_footprint_row(piece, row) : sb_piece_row(piece, row);
        overlap |= taken[row] & columns;
        taken[row] |= columns;
    }
    return overlap == 0;
}

/* Reruns depend on which dead ends share a slot, so a straight ship's key must stay its length. */
static void change_needed(search *work, int kind, int change) {
    const sb_form_range *range = &work->table->kinds[kind];
    const sb_piece last = work->table->forms[range->first + range->count - 1];
    const int key = sb_piece_is_straight(last) ? last.size : SB_MAX_SIDE + kind;
    work->needed[kind] += change;
    work->needed_count += change;
    work->needed_hash += sb_scramble((uint64_t)key) * (uint64_t)change;
}

static uint64_t hash_of(const search *work, const position *at, int first_row) {
    uint64_t hash = sb_scramble(work->needed_hash + (uint64_t)first_row);
    for (int row = first_row; row < work->rules.height; row++) {
        const uint64_t closed = at->taken[row] | at->blocked.rows[row];
        hash = (hash ^ (closed << 32 | at->taken[row])) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return sb_scramble(hash + at->taken[work->rules.height]) | 1U;
}

/* With its first cell on `cell`. Off the grid if it would reach past the left edge. */
static sb_piece starting_at(sb_piece form, sb_cell cell) {
    const int indent = __builtin_ctzll(form.mask);
    form.corner = (sb_cell)(indent <= sb_cell_column(cell) ? cell - indent : SB_MAX_SIDE);
    return form;
}

/* Lists indices of forms. */
static int list_moves(search *work, const position *at, sb_cell cell, uint16_t *moves) {
    int count = 0;
    int bent = 0;
    for (int i = 0; i < work->table->count; i++) {
        const sb_piece *form = &work->table->forms[i];
        if (work->needed[form->kind] == 0) {
            i += work->table->kinds[form->kind].count - 1;
            continue;
        }
        const sb_piece piece = starting_at(*form, cell);
        bent += !sb_piece_is_straight(piece);
        if (work->excess[i] <= at->slack && sb_piece_on_grid(&work->rules, piece) &&
            !sb_cells_meet_piece(&at->blocked, piece)) {
            moves[count++] = (uint16_t)i;
        }
    }
    work->steps_left -= (bent + BENT_FORMS_A_STEP - 1) / BENT_FORMS_A_STEP;
    /* Long ships are hardest to fit late, so a shuffle keeps them mostly in front. */
    for (int i = 0; work->random && i + 1 < count; i++) {
        if (sb_random_below(work->random, 3) == 0) {
            const int other = i + sb_random_below(work->random, count - i);
            const uint16_t moved = moves[i];
            moves[i] = moves[other];
            moves[other] = moved;
        }
    }
    return count;
}

/* Recursion is at most DEEPEST. `moves` has room for every form at each level. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool complete(search *work, const position *at, int row, uint16_t *moves) {
    if (work->needed_count == 0) {
        return true;
    }
    const uint32_t full_row = (1U << (work->rules.width + work->margin)) - 1;
    while (row < work->rules.height && at->taken[row] == full_row) {
        row++;
    }
    if (row == work->rules.height || work->steps_left <= 0) {
        return false;
    }
    work->steps_left--;
    const uint64_t hash = hash_of(work, at, row);
    const size_t slot = (hash >> 32) % DEAD_END_SLOTS;
    if (work->met_dead_end && work->dead_ends[slot] == hash) {
        return false;
    }
    const sb_cell cell = sb_cell_at(__builtin_ctz(~at->taken[row]), row);
    const int move_count = list_moves(work, at, cell, moves);
    position next;
    for (int i = 0; i < move_count && work->steps_left > 0; i++) {
        const sb_piece piece = starting_at(work->table->forms[moves[i]], cell);
        next = *at;
        if (!take_footprint(work, &next, piece)) {
            continue;
        }
        next.slack -= work->excess[moves[i]];
        sb_cells_add_berth(&next.blocked, &work->rules, piece);
        change_needed(work, piece.kind, -1);
        const bool done = complete(work, &next, row, moves + move_count);
        change_needed(work, piece.kind, 1);
        if (done) {
            work->found->pieces[work->found->count++] = turn(work, piece);
            return true;
        }
    }
    next = *at;
    next.taken[row] |= 1U << sb_cell_column(cell);
    if (--next.slack >= 0 && complete(work, &next, row, moves)) {
        return true;
    }
    if (work->steps_left > 0) {
        if (!work->met_dead_end) {
            memset(work->dead_ends, 0, DEAD_END_SLOTS * sizeof *work->dead_ends);
        }
        work->met_dead_end = true;
        work->dead_ends[slot] = hash;
    }
    return false;
}

static bool has_room(const sb_ruleset *rules, const sb_form_table *table, int kind) {
    const sb_form_range *range = &table->kinds[kind];
    for (int i = range->first; i < range->first + range->count; i++) {
        const sb_cells corners = sb_form_corners(rules, &rules->islands, table->forms[i]);
        if (sb_cells_count(&corners) > 0) {
            return true;
        }
    }
    return false;
}

/* Counting arguments that the search itself would need very long to find. */
static bool is_overfull(const sb_ruleset *rules, const sb_form_table *table) {
    /* Cut the grid into 2x2 blocks. With `none` no two pieces share one; with `corners` none
     * holds more than two cells of straight pieces. */
    int blocks = rules->mine_count;
    int straight_cells = rules->mine_count;
    for (int kind = 1; kind <= rules->kind_count; kind++) {
        const sb_kind *ship = &rules->kinds[kind];
        if (!has_room(rules, table, kind)) {
            return true;
        }
        blocks += ship->count * sb_kind_least_blocks(rules, kind);
        straight_cells += sb_kind_is_straight(rules, kind) ? ship->count * ship->size : 0;
    }
    int grid_blocks = 0;
    for (int row = 0; row < rules->height; row += 2) {
        const uint32_t water = sb_vacant_in(rules, &rules->islands, row) |
                               sb_vacant_in(rules, &rules->islands, row + 1);
        grid_blocks += __builtin_popcount((water | water >> 1) & 0x55555555U);
    }
    return (rules->touching == SB_TOUCHING_NONE && blocks > grid_blocks) ||
           (rules->touching == SB_TOUCHING_CORNERS && straight_cells > 2 * grid_blocks);
}

/* Only what a footprint on the water can reach is not taken from the start. */
static position bare_position(const sb_placement *placement, const search *work) {
    const sb_ruleset *rules = placement->rules;
    const sb_cells blocked = sb_placement_blocked(placement);
    position start = {.slack = 0};
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const sb_piece turned = turn(work, sb_one_cell(cell));
        if (sb_cells_has(&blocked, cell)) {
            sb_cells_add(&start.blocked, turned.corner);
        }
        if (!sb_cells_has(&rules->islands, cell)) {
            take_footprint(work, &start, turned);
        }
    }
    for (int row = 0; row < work->rules.height + work->margin; row++) {
        start.slack += __builtin_popcount(start.taken[row]);
        start.taken[row] ^= (1U << (work->rules.width + work->margin)) - 1;
    }
    return start;
}

static position set_up(const sb_placement *placement, search *work) {
    const sb_ruleset *rules = placement->rules;
    const sb_form_table *table = work->table;
    work->rules = *rules;
    work->turned = rules->width > rules->height;
    work->rules.width = work->turned ? rules->height : rules->width;
    work->rules.height = work->turned ? rules->width : rules->height;
    work->margin = rules->touching == SB_TOUCHING_NONE;
    for (int i = 0; work->margin && i < table->count; i++) {
        work->excess[i] =
            sb_footprint_area(table->forms[i]) - table->kinds[table->forms[i].kind].least_footprint;
    }

    position start = bare_position(placement, work);
    uint8_t kinds[SB_MAX_SHIPS];
    const int ships = sb_fleet_missing_kinds(rules, &placement->kept, kinds);
    for (int i = 0; i < ships + rules->mine_count - placement->kept.mine_count; i++) {
        const sb_form_range *range = &table->kinds[i < ships ? kinds[i] : SB_NO_KIND];
        change_needed(work, range->first_alike, 1);
        start.slack -= work->margin ? range->least_footprint : table->forms[range->first].size;
    }
    for (int i = 0; i < sb_fleet_piece_count(&placement->kept); i++) {
        const sb_piece piece = turn(work, sb_fleet_piece(&placement->kept, i));
        take_footprint(work, &start, piece);
        start.slack -= work->margin ? sb_footprint_area(piece) : piece.size;
    }
    return start;
}

static sb_status run(search *work, const position *start, sb_random *random, long *steps) {
    work->dead_ends = malloc(DEAD_END_SLOTS * sizeof *work->dead_ends);
    uint16_t *moves = malloc((size_t)work->table->count * DEEPEST * sizeof *moves);
    sb_status status = work->dead_ends && moves ? SB_LIMIT : SB_NO_MEMORY;
    for (int i = 0; i <= RESTARTS - work->hasty && status == SB_LIMIT; i++) {
        const long allowed = i < RESTARTS ? RESTART_STEPS : THOROUGH_STEPS;
        work->random = i < RESTARTS ? random : NULL;
        work->steps_left = allowed;
        const bool done = complete(work, start, 0, moves);
        *steps += allowed - work->steps_left;
        status = done ? SB_OK : work->steps_left > 0 ? SB_INVALID : SB_LIMIT;
    }
    free(moves);
    free(work->dead_ends);
    return status;
}

/* SB_INVALID: there is none. SB_LIMIT: undecided. `random` varies which one is found. Adds the
 * steps taken to `*steps`. */
static sb_status find_packing(const sb_placement *placement, const sb_form_table *table,
                              sb_random *random, bool hasty, long *steps, packing *found) {
    search work = {.table = table, .hasty = hasty, .found = found};
    found->count = 0;
    const position start = set_up(placement, &work);
    if (start.slack < 0 || is_overfull(placement->rules, table)) {
        return SB_INVALID;
    }
    return run(&work, &start, random, steps);
}

/* ---- From a packing to a random fleet ---- */

enum { STIR_ROUNDS = 12, STIR_TRIES = 40, FIXED_SEED = 1 };

static bool is_bare(const sb_placement *placement) {
    return sb_fleet_piece_count(&placement->kept) == 0 && sb_cells_count(&placement->avoid) == 0;
}

static bool has_islands(const sb_ruleset *rules) {
    return sb_cells_count(&rules->islands) > 0;
}

static sb_status explain(const sb_placement *placement, sb_status status, sb_error *error) {
    static const char *const spacing[] = {N_(" without touching"),
                                          N_(" without touching side to side"), ""};
    const sb_ruleset *rules = placement->rules;
    const char *what = !is_bare(placement)     ? E_("the rest of the fleet")
                       : rules->mine_count > 0 ? E_("the fleet with its mines")
                                               : E_("the fleet");
    if (status == SB_INVALID) {
        return sb_fail(error, status, "%s cannot fit on the %dx%d grid%s%s", what, rules->width,
                       rules->height, has_islands(rules) ? E_(" among its islands") : "",
                       E_(spacing[rules->touching]));
    }
    if (status == SB_LIMIT) {
        return sb_fail(error, status,
                       "a bounded search could neither place %s on the %dx%d grid nor rule it out",
                       what, rules->width, rules->height);
    }
    return status == SB_OK ? SB_OK : sb_fail_memory(error);
}

static sb_status fit(const sb_ruleset *rules, const sb_form_table *table, bool hasty) {
    packing found;
    sb_random fixed = sb_random_from_seed(FIXED_SEED);
    return find_packing(&(sb_placement){.rules = rules}, table, &fixed, hasty, &(long){0}, &found);
}

sb_status sb_ruleset_fit(const sb_ruleset *rules, sb_error *error) {
    sb_form_table table;
    sb_form_table_fill(&table, rules);
    const sb_status status =
        explain(&(sb_placement){.rules = rules}, fit(rules, &table, false), error);
    /* The shorter side grows until the grid is square, and then both do. */
    sb_ruleset larger = *rules;
    while ((status == SB_INVALID || status == SB_LIMIT) && error &&
           larger.width + larger.height < 2 * SB_MAX_SIDE) {
        const int side = 1 + (larger.width < larger.height ? larger.width : larger.height);
        larger.width = larger.width > side ? larger.width : side;
        larger.height = larger.height > side ? larger.height : side;
        if (fit(&larger, &table, true) == SB_OK) {
            return sb_fail(error, status, "%s; %dx%d would do", error->message, larger.width,
                           larger.height);
        }
    }
    return status;
}

/* The search fills the grid from one corner; this makes it any of the four. */
static void mirror(const sb_ruleset *rules, sb_random *random, packing *found) {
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
                       sb_random *random, packing *found, int moving) {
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
static void deal(const sb_ruleset *rules, sb_random *random, packing *found, sb_fleet *layout) {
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
    packing found;
    sb_status status = find_packing(placement, &table, random, false, steps, &found);
    if (status == SB_LIMIT) {
        /* As sb_ruleset_fit searches, so that what it accepts is always placed. */
        sb_random fixed = sb_random_from_seed(FIXED_SEED);
        status = find_packing(placement, &table, &fixed, false, steps, &found);
    }
    SB_TRY(explain(placement, status, error));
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
