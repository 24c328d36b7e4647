/* Lists the moves of a sweep, and what each does to a frontier and a usage. */
#include "odds/counter/graph.h"

#include <string.h>

enum { USAGE_BITS = 128, NO_STOP = -1, PLAN_WORK = 4000, MOVE_WORK = 60 };

/* One place of a usage. */
typedef struct digit {
    int length; /* of the kind of piece it counts */
    int most;
    int step;
    bool tracked; /* sets of usages tell its values apart */
} digit;

typedef struct planner {
    sb_plan *plan;
    const sb_problem *problem;
    sb_sweep sweep;
    digit crossing; /* the leading digit: ships across the lines */
    int kind_count;
    digit kinds[SB_MAX_SIDE + 1];
    int16_t stop_of[SB_CELL_SLOTS];
} planner;

static bool may_hold_revealed_boat(const sb_problem *problem) {
    sb_segment places[SB_MAX_PLACEMENTS];
    return sb_problem_places(problem, 1, places) !=
           sb_problem_places(problem, SB_MINE_LENGTH, places);
}

static void list_kinds(planner *work) {
    const sb_problem *problem = work->problem;
    const bool merged =
        problem->ships[1] > 0 && problem->mines > 0 && !may_hold_revealed_boat(problem);
    work->plan->singles_merged = merged;
    for (int length = SB_MAX_SIDE; length >= 1; length--) {
        const int most = problem->ships[length] + (length == 1 && merged ? problem->mines : 0);
        if (most > 0) {
            work->kinds[work->kind_count++] = (digit){.length = length, .most = most};
        }
    }
    if (problem->mines > 0 && !merged) {
        work->kinds[work->kind_count++] = (digit){.length = SB_MINE_LENGTH, .most = problem->mines};
    }
}

/* False if there are too many usages. */
static bool number_usages(planner *work) {
    sb_plan *plan = work->plan;
    int step = 1;
    for (int i = work->kind_count - 1; i >= 0; i--) {
        work->kinds[i].step = step;
        step *= work->kinds[i].most + 1;
        if (step > SB_MAX_USAGES) {
            return false;
        }
    }
    const int most = work->sweep.most_crossing == SB_ANY_CROSSING ? 0 : work->sweep.most_crossing;
    work->crossing = (digit){.most = most, .step = step, .tracked = true};
    plan->fleet_usages = step;
    plan->usage_count = step * (most + 1);
    plan->usages_per_bit = step;
    for (int i = 0; i < work->kind_count; i++) {
        digit *kind = &work->kinds[i];
        kind->tracked = plan->usage_count / kind->step <= USAGE_BITS;
        plan->usages_per_bit = kind->tracked ? kind->step : plan->usages_per_bit;
    }
    plan->complete = 0;
    for (int usage = step - 1; usage < plan->usage_count; usage += step) {
        plan->complete |= (sb_usages)1 << usage / plan->usages_per_bit;
    }
    return plan->usage_count <= SB_MAX_USAGES;
}

/* Makes the effect also add one to `place`. */
static void count_in(const sb_plan *plan, const digit *place, uint64_t *room, sb_effect *effect) {
    const int period = place->step * (place->most + 1);
    for (int full = period - place->step; full < plan->usage_count; full += period) {
        memset(room + full, 0, (size_t)place->step * sizeof *room);
        for (int i = 0; place->tracked && i < place->step; i += plan->usages_per_bit) {
            effect->allowed &= ~((sb_usages)1 << (full + i) / plan->usages_per_bit);
        }
    }
    effect->step += place->step;
    effect->bit_step += place->tracked ? place->step / plan->usages_per_bit : 0;
}

/* `kind` is NULL for leaving a cell empty. */
static void add_effect(planner *work, const digit *kind, bool crossing) {
    sb_plan *plan = work->plan;
    const size_t size = (size_t)plan->usage_count + SB_LANES;
    uint64_t *room = (uint64_t *)plan->rooms.bytes + (size_t)plan->effect_count * size;
    memset(room, 0xFF, size * sizeof *room);
    sb_effect *effect = &plan->effects[plan->effect_count++];
    *effect = (sb_effect){
        .allowed = ~(sb_usages)0, .room = room, .mine = kind && kind->length == SB_MINE_LENGTH};
    if (kind) {
        count_in(plan, kind, room, effect);
    }
    if (crossing) {
        count_in(plan, &work->crossing, room, effect);
    }
}

static bool counts_crossings(const planner *work, const digit *kind) {
    return work->sweep.most_crossing != SB_ANY_CROSSING && kind->length > 1;
}

static bool crosses(const planner *work, sb_segment piece) {
    return piece.length > 1 && piece.down != work->sweep.by_columns;
}

/* Lists the pieces' moves in no order, and returns how many; -1 if there is no memory. */
static int list_pieces(planner *work, sb_scratch *store) {
    sb_plan *plan = work->plan;
    const size_t kinds = (size_t)work->kind_count;
    const size_t room_size = ((size_t)plan->usage_count + SB_LANES) * sizeof(uint64_t);
    if (!sb_scratch_reserve(&plan->rooms, (2 * kinds + 1) * room_size, 0) ||
        !sb_scratch_reserve(store, kinds * SB_MAX_PLACEMENTS * sizeof(sb_sweep_move), 0)) {
        return -1;
    }
    sb_sweep_move *moves = store->bytes;
    int count = 0;
    plan->effect_count = 0;
    add_effect(work, NULL, false);
    for (const digit *kind = work->kinds; kind < work->kinds + kinds; kind++) {
        const int along = plan->effect_count;
        add_effect(work, kind, false);
        if (counts_crossings(work, kind)) {
            add_effect(work, kind, true);
        }
        sb_segment places[SB_MAX_PLACEMENTS];
        const int place_count = sb_problem_places(work->problem, kind->length, places);
        for (int i = 0; i < place_count; i++) {
            const int effect = crosses(work, places[i]) ? plan->effect_count - 1 : along;
            moves[count++] = (sb_sweep_move){places[i], (uint8_t)effect};
        }
    }
    return count;
}

/* A piece that crosses the lines needs only its first cell: whatever took a later one was placed
 * earlier, and so took the first too. */
static int cells_needed(const planner *work, sb_segment piece) {
    return crosses(work, piece) ? 1 : piece.length;
}

/* Numbers the stops, and leaves in first_move[stop] the end of that stop's moves. */
static void number_stops(planner *work, const sb_sweep_move *pieces, int count) {
    const sb_problem *problem = work->problem;
    sb_plan *plan = work->plan;
    sb_cells stops = problem->known;
    uint8_t starting[SB_CELL_SLOTS] = {0};
    for (int i = 0; i < count; i++) {
        sb_segment needed = pieces[i].piece;
        needed.length = (uint8_t)cells_needed(work, needed);
        sb_cells_add_piece(&stops, sb_segment_piece(needed));
        starting[needed.start]++;
    }
    const int line = work->sweep.by_columns ? problem->height : problem->width;
    int move_count = 0;
    plan->stop_count = 0;
    memset(plan->known, 0, sizeof plan->known);
    for (int i = 0; i < problem->width * problem->height; i++) {
        const sb_cell cell = work->sweep.by_columns ? sb_cell_at(i / line, i % line)
                                                    : sb_cell_at(i % line, i / line);
        work->stop_of[cell] = NO_STOP;
        if (sb_cells_has(&stops, cell)) {
            const int stop = plan->stop_count++;
            const bool known = sb_cells_has(&problem->known, cell);
            work->stop_of[cell] = (int16_t)stop;
            plan->known[stop / 64] |= (uint64_t)known << stop % 64;
            move_count += starting[cell] + !known;
            plan->first_move[stop] = move_count;
        }
    }
    plan->first_move[plan->stop_count] = move_count;
    plan->words = plan->stop_count <= 128 ? 2 : (plan->stop_count + 63) / 64;
}

static void sort_moves(planner *work, const sb_sweep_move *pieces, int count) {
    sb_plan *plan = work->plan;
    sb_sweep_move *moves = plan->moves.bytes;
    for (int i = 0; i < count; i++) {
        moves[--plan->first_move[work->stop_of[pieces[i].piece.start]]] = pieces[i];
    }
    for (int stop = 0; stop < plan->stop_count; stop++) {
        if (!(plan->known[stop / 64] >> stop % 64 & 1)) {
            moves[--plan->first_move[stop]] = (sb_sweep_move){0};
        }
    }
}

static void write_masks(const planner *work, int stop, sb_segment piece, uint64_t *needs) {
    const int words = work->plan->words;
    uint64_t *leaves = needs + words;
    memset(needs, 0, (size_t)words * sizeof *needs);
    memset(leaves, 0xFF, (size_t)words * sizeof *leaves);
    leaves[stop / 64] &= ~(UINT64_C(1) << stop % 64);
    if (piece.length == 0) {
        return;
    }
    for (int i = 0; i < cells_needed(work, piece); i++) {
        const int needed = work->stop_of[sb_segment_cell(piece, i)];
        needs[needed / 64] |= UINT64_C(1) << needed % 64;
    }
    const sb_problem *problem = work->problem;
    const sb_spacing spacing = {problem->width, problem->height, (sb_touching)problem->touching};
    sb_cells berth = {{0}};
    sb_cells_add_spaced_piece(&berth, spacing, sb_segment_piece(piece));
    for (int row = 0; row < problem->height; row++) {
        for (uint32_t left = berth.rows[row]; left; left &= left - 1) {
            const int taken = work->stop_of[sb_cell_at(__builtin_ctz(left), row)];
            if (taken != NO_STOP) {
                leaves[taken / 64] &= ~(UINT64_C(1) << taken % 64);
            }
        }
    }
}

sb_status sb_plan_make(sb_plan *plan, const sb_problem *problem, sb_sweep sweep, uint64_t *work) {
    planner making = {.plan = plan, .problem = problem, .sweep = sweep};
    *work += PLAN_WORK;
    list_kinds(&making);
    if (!number_usages(&making)) {
        return SB_LIMIT;
    }
    /* The masks' memory is idle until the moves are in order. */
    const int piece_count = list_pieces(&making, &plan->masks);
    if (piece_count < 0) {
        return SB_NO_MEMORY;
    }
    number_stops(&making, plan->masks.bytes, piece_count);
    const size_t move_count = (size_t)plan->first_move[plan->stop_count];
    if (!sb_scratch_reserve(&plan->moves, move_count * sizeof(sb_sweep_move), 0)) {
        return SB_NO_MEMORY;
    }
    sort_moves(&making, plan->masks.bytes, piece_count);
    const size_t pair = 2 * (size_t)plan->words;
    if (!sb_scratch_reserve(&plan->masks, move_count * pair * sizeof(uint64_t), 0)) {
        return SB_NO_MEMORY;
    }
    const sb_sweep_move *moves = plan->moves.bytes;
    for (int stop = 0; stop < plan->stop_count; stop++) {
        for (int i = plan->first_move[stop]; i < plan->first_move[stop + 1]; i++) {
            write_masks(&making, stop, moves[i].piece,
                        (uint64_t *)plan->masks.bytes + (size_t)i * pair);
        }
    }
    *work += move_count * MOVE_WORK + (uint64_t)(plan->effect_count * plan->usage_count);
    return SB_OK;
}

void sb_plan_free(sb_plan *plan) {
    sb_scratch_free(&plan->moves);
    sb_scratch_free(&plan->masks);
    sb_scratch_free(&plan->rooms);
}
