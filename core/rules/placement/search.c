/* The first undecided cell in reading order either starts a piece or stays empty.
 *
 * With `touching: none` a piece's footprint includes its right and lower margin, on a grid one
 * larger each way. Footprints never overlap, so only so many cells can stay empty. */
#include "rules/placement/search.h"

#include <stdlib.h>

enum {
    DEAD_END_SLOTS = 1 << 18,
    RESTARTS = 60,
    RESTART_STEPS = 4000,
    THOROUGH_STEPS = 1500000,
};

typedef struct position {
    uint32_t taken[SB_MAX_SIDE + 1]; /* by footprints, or left empty */
    sb_cells blocked;                /* no piece's own cell may lie here */
    int slack;                       /* how many more cells may stay empty */
} position;

typedef struct search {
    sb_ruleset rules; /* turned so that rows are the short way: fewer distinct dead ends */
    bool turned;
    int margin;
    int needed[SB_MAX_SIDE + 1]; /* pieces left, by length */
    int needed_count;
    uint64_t needed_hash;
    uint64_t *dead_ends; /* hashes of positions with no completion */
    sb_random *random;   /* NULL for longest first */
    long steps_left;
    sb_segments *found;
} search;

static sb_segment turn(const search *work, sb_segment ship) {
    const sb_cell start = sb_cell_at(sb_cell_row(ship.start), sb_cell_column(ship.start));
    return work->turned ? (sb_segment){start, ship.length, ship.length > 1 && !ship.down} : ship;
}

static int area_of(const search *work, int length) {
    return (length + work->margin) * (1 + work->margin);
}

/* False, with `at` spoilt, if the footprint is not vacant. */
static bool take_footprint(const search *work, position *at, sb_segment ship) {
    const int width = (ship.down ? 1 : ship.length) + work->margin;
    const uint32_t columns = ((1U << width) - 1) << sb_cell_column(ship.start);
    uint32_t overlap = 0;
    for (int row = sb_cell_row(ship.start); row <= sb_cell_row(sb_segment_end(ship)) + work->margin;
         row++) {
        overlap |= at->taken[row] & columns;
        at->taken[row] |= columns;
    }
    return overlap == 0;
}

static void change_needed(search *work, int length, int change) {
    work->needed[length] += change;
    work->needed_count += change;
    work->needed_hash += sb_scramble((uint64_t)length) * (uint64_t)change;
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

static int list_moves(const search *work, const position *at, sb_cell cell, sb_segment *moves) {
    int count = 0;
    for (int length = work->rules.height; length >= 1; length--) {
        for (int down = 0; work->needed[length] > 0 && down <= (length > 1); down++) {
            const sb_segment ship = {cell, (uint8_t)length, down == 1};
            if (sb_segment_on_grid(&work->rules, ship) &&
                !sb_cells_meet_segment(&at->blocked, ship)) {
                moves[count++] = ship;
            }
        }
    }
    /* Long ships are hardest to fit late, so a shuffle keeps them mostly in front. */
    for (int i = 0; work->random && i + 1 < count; i++) {
        if (sb_random_below(work->random, 3) == 0) {
            const int other = i + sb_random_below(work->random, count - i);
            const sb_segment moved = moves[i];
            moves[i] = moves[other];
            moves[other] = moved;
        }
    }
    return count;
}

/* Recursion is as deep as there are cells, 729 at most. */
static bool complete(search *work, const position *at, int row) { // NOLINT(misc-no-recursion)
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
    uint64_t *dead_end = &work->dead_ends[(hash >> 32) % DEAD_END_SLOTS];
    if (*dead_end == hash) {
        return false;
    }
    const int column = __builtin_ctz(~at->taken[row]);
    sb_segment moves[2 * SB_MAX_SIDE];
    const int move_count = list_moves(work, at, sb_cell_at(column, row), moves);
    position next;
    for (int i = 0; i < move_count && work->steps_left > 0; i++) {
        next = *at;
        if (!take_footprint(work, &next, moves[i])) {
            continue;
        }
        sb_cells_add_segment_berth(&next.blocked, &work->rules, moves[i]);
        change_needed(work, moves[i].length, -1);
        const bool done = complete(work, &next, row);
        change_needed(work, moves[i].length, 1);
        if (done) {
            work->found->pieces[work->found->count++] = turn(work, moves[i]);
            return true;
        }
    }
    next = *at;
    next.taken[row] |= 1U << column;
    if (--next.slack >= 0 && complete(work, &next, row)) {
        return true;
    }
    if (work->steps_left > 0) {
        *dead_end = hash;
    }
    return false;
}

/* Counting arguments that the search itself would need very long to find. */
static bool is_overfull(const sb_ruleset *rules) {
    int cells = rules->mine_count;
    int blocks = rules->mine_count;
    for (int i = 0; i < rules->ship_count; i++) {
        cells += rules->fleet[i];
        blocks += (rules->fleet[i] + 1) / 2;
    }
    /* Cut the grid into 2x2 blocks. With `none` no two pieces share one; with `corners` none
     * holds more than two pieces' cells. */
    const int grid_blocks = (rules->width + 1) / 2 * ((rules->height + 1) / 2);
    return (rules->fleet[0] > rules->width && rules->fleet[0] > rules->height) ||
           (rules->touching == SB_TOUCHING_NONE && blocks > grid_blocks) ||
           (rules->touching == SB_TOUCHING_CORNERS && cells > 2 * grid_blocks);
}

static position set_up(const sb_placement *placement, search *work) {
    const sb_ruleset *rules = placement->rules;
    work->rules = *rules;
    work->turned = rules->width > rules->height;
    work->rules.width = work->turned ? rules->height : rules->width;
    work->rules.height = work->turned ? rules->width : rules->height;
    work->margin = rules->touching == SB_TOUCHING_NONE;

    position start = {.slack = (rules->width + work->margin) * (rules->height + work->margin)};
    const sb_cells blocked = sb_placement_blocked(placement);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        if (sb_cells_has(&blocked, cell)) {
            sb_cells_add(&start.blocked, turn(work, sb_segment_at(cell)).start);
        }
    }
    for (int i = 0; i < rules->ship_count + rules->mine_count; i++) {
        const int length = i < rules->ship_count ? rules->fleet[i] : 1;
        change_needed(work, length, 1);
        start.slack -= area_of(work, length);
    }
    for (int i = 0; i < sb_fleet_piece_count(&placement->kept); i++) {
        const sb_segment piece = turn(work, sb_segment_of(sb_fleet_piece(&placement->kept, i)));
        take_footprint(work, &start, piece);
        change_needed(work, piece.length, -1);
    }
    return start;
}

static sb_status attempt(search *work, const position *start, sb_random *random, long allowed,
                         long *steps) {
    work->random = random;
    work->steps_left = allowed;
    const bool done = complete(work, start, 0);
    *steps += allowed - work->steps_left;
    return done ? SB_OK : work->steps_left > 0 ? SB_INVALID : SB_LIMIT;
}

static sb_status run(search *work, const position *start, sb_random *random, long *steps) {
    work->dead_ends = calloc(DEAD_END_SLOTS, sizeof *work->dead_ends);
    if (!work->dead_ends) {
        return SB_NO_MEMORY;
    }
    sb_status status = SB_LIMIT;
    for (int i = 0; i < RESTARTS && status == SB_LIMIT; i++) {
        status = attempt(work, start, random, RESTART_STEPS, steps);
    }
    if (status == SB_LIMIT) {
        status = attempt(work, start, NULL, THOROUGH_STEPS, steps);
    }
    free(work->dead_ends);
    return status;
}

sb_status sb_search(const sb_placement *placement, sb_random *random, long *steps,
                    sb_segments *found) {
    search work = {.found = found};
    found->count = 0;
    const position start = set_up(placement, &work);
    if (start.slack < 0 || is_overfull(placement->rules)) {
        return SB_INVALID;
    }
    const sb_status status = random ? run(&work, &start, random, steps) : SB_LIMIT;
    sb_random fixed = sb_random_from_seed(1);
    return status == SB_LIMIT ? run(&work, &start, &fixed, steps) : status;
}
