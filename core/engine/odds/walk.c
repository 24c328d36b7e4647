#include "odds/walk.h"

#include <limits.h>
#include <string.h>

/* ---- Where each piece can lie by itself ---- */

enum { LENGTH_WORK = 2000, PLACE_WORK = 40 };

static int pieces_of(const sb_problem *problem, int length) {
    return length == SB_MINE_LENGTH ? problem->mines : problem->ships[length];
}

/* Appends to `through`, whose size is `*used`. */
static bool list_through(sb_choices *choices, int length, uint32_t *used) {
    const sb_segment_list places = choices->places[length];
    const sb_cells *known = &choices->problem.known;
    uint32_t *first = choices->first_through[length];
    memset(first, 0, sizeof choices->first_through[length]);
    for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
        for (int i = 0; i < place->length; i++) {
            first[sb_segment_cell(*place, i)] += sb_cells_has(known, sb_segment_cell(*place, i));
        }
    }
    const size_t kept = *used * sizeof(sb_segment);
    for (int cell = 0; cell <= SB_CELL_SLOTS; cell++) {
        first[cell] = *used += first[cell];
    }
    if (!sb_scratch_reserve(&choices->through, *used * sizeof(sb_segment), kept)) {
        return false;
    }
    for (const sb_segment *place = places.list; place < places.list + places.count; place++) {
        for (int i = 0; i < place->length; i++) {
            if (sb_cells_has(known, sb_segment_cell(*place, i))) {
                ((sb_segment *)choices->through.bytes)[--first[sb_segment_cell(*place, i)]] =
                    *place;
            }
        }
    }
    return true;
}

bool sb_choices_list(sb_choices *choices, const sb_problem *problem, uint64_t *work) {
    const size_t most = (size_t)(SB_MAX_SIDE + 1) * SB_MAX_PLACEMENTS;
    if (!sb_scratch_reserve(&choices->place_store, most * sizeof(sb_segment), 0)) {
        return false;
    }
    choices->problem = *problem;
    choices->known_count = sb_cells_count(&problem->known);
    choices->piece_count = 0;
    sb_segment *places = choices->place_store.bytes;
    uint32_t through_count = 0;
    for (int length = SB_MAX_SIDE; length >= SB_MINE_LENGTH; length--) {
        const int count = pieces_of(problem, length);
        if (count == 0) {
            continue;
        }
        memset(choices->lengths + choices->piece_count, length, (size_t)count);
        choices->piece_count += count;
        choices->places[length] =
            (sb_segment_list){places, sb_problem_places(problem, length, places)};
        memset(choices->starts[length], 0, sizeof choices->starts[length]);
        for (int i = 0; i < choices->places[length].count; i++, places++) {
            sb_cells_add(&choices->starts[length][places->down], places->start);
        }
        if (!list_through(choices, length, &through_count)) {
            return false;
        }
        *work += LENGTH_WORK + PLACE_WORK * (uint64_t)choices->places[length].count;
    }
    return true;
}

bool sb_choices_are_lacking(const sb_choices *choices) {
    const sb_problem *problem = &choices->problem;
    sb_cells bare = problem->known;
    for (int length = SB_MINE_LENGTH; length <= SB_MAX_SIDE; length++) {
        if (pieces_of(problem, length) == 0) {
            continue;
        }
        if (choices->places[length].count < pieces_of(problem, length)) {
            return true;
        }
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            if (sb_choices_through(choices, length, (sb_cell)cell).count > 0) {
                bare.rows[cell / 32] &= ~(1U << cell % 32);
            }
        }
    }
    return problem->ships[0] > 0 || sb_cells_count(&bare) > 0;
}

void sb_choices_free(sb_choices *choices) {
    sb_scratch_free(&choices->place_store);
    sb_scratch_free(&choices->through);
}

/* Finding a first layout. Pieces go down one by one, on bare known cells first, each in the best of
 * a few random places. Those in its way are lifted and wait their turn again. A piece that is often
 * lifted grows dearer to lift, which leads the search out of circles. */

enum {
    CANDIDATES = 48,
    KNOWN_CELL_WORTH = 4,
    MOST_TRIES = 400000,
    TRY_WORK = 50,
    NOBODY = -1,
    MOST_IN_THE_WAY = 84
};

typedef struct starter {
    const sb_choices *choices;
    sb_chain *chain;
    sb_random *random;
    int tries;
    int waiting_count;
    bool placed[SB_MAX_PIECES];
    int price[SB_MAX_PIECES];
    int16_t owner[SB_CELL_SLOTS];
} starter;

typedef struct candidate {
    int piece;
    sb_segment place;
    int cost;
} candidate;

static void set_placed(starter *work, int piece, bool placed) {
    const sb_segment place = work->chain->pieces[piece];
    for (int i = 0; i < place.length; i++) {
        work->owner[sb_segment_cell(place, i)] = (int16_t)(placed ? piece : NOBODY);
    }
    work->placed[piece] = placed;
    work->waiting_count += placed ? -1 : 1;
}

/* Lists each piece too near `place` once, and returns how many. */
static int list_in_the_way(const starter *work, sb_segment place, int pieces[MOST_IN_THE_WAY]) {
    const sb_problem *problem = &work->choices->problem;
    const int margin = problem->touching != SB_TOUCHING_ANY;
    const int left = sb_cell_column(place.start) - margin;
    const int top = sb_cell_row(place.start) - margin;
    const int right = sb_cell_column(sb_segment_end(place)) + margin;
    const int bottom = sb_cell_row(sb_segment_end(place)) + margin;
    int count = 0;
    for (int row = top < 0 ? 0 : top; row <= bottom && row < problem->height; row++) {
        const int inset = problem->touching == SB_TOUCHING_CORNERS && (row == top || row == bottom);
        for (int column = left + inset < 0 ? 0 : left + inset; column <= right - inset; column++) {
            const int piece = work->owner[sb_cell_at(column, row)];
            bool listed = piece == NOBODY;
            for (int i = 0; i < count && !listed; i++) {
                listed = pieces[i] == piece;
            }
            if (!listed) {
                pieces[count++] = piece;
            }
        }
    }
    return count;
}

static int known_cells_under(const starter *work, sb_segment place) {
    int count = 0;
    for (int i = 0; i < place.length; i++) {
        count += sb_cells_has(&work->choices->problem.known, sb_segment_cell(place, i));
    }
    return count;
}

static void consider(starter *work, int piece, sb_segment_list places, candidate *best) {
    work->tries++;
    if (places.count == 0) {
        return;
    }
    const sb_segment place = places.list[sb_random_below(work->random, places.count)];
    int cost = -KNOWN_CELL_WORTH * known_cells_under(work, place);
    if (work->placed[piece] && known_cells_under(work, work->chain->pieces[piece]) > 0) {
        cost += work->price[piece];
    }
    int others[MOST_IN_THE_WAY];
    for (int i = list_in_the_way(work, place, others); i-- > 0;) {
        cost += others[i] == piece ? 0 : work->price[others[i]];
    }
    if (cost < best->cost) {
        *best = (candidate){piece, place, cost};
    }
}

/* One at random, or SB_NO_CELL. */
static sb_cell some_bare_cell(starter *work) {
    const sb_problem *problem = &work->choices->problem;
    sb_cell bare[SB_MAX_CELLS];
    int count = 0;
    for (int row = 0; row < problem->height; row++) {
        for (uint32_t left = problem->known.rows[row]; left; left &= left - 1) {
            const sb_cell cell = sb_cell_at(__builtin_ctz(left), row);
            if (work->owner[cell] == NOBODY) {
                bare[count++] = cell;
            }
        }
    }
    return count > 0 ? bare[sb_random_below(work->random, count)] : SB_NO_CELL;
}

/* The best place is not always part of a layout, so now and then any will do. */
static int candidate_count(starter *work) {
    return sb_random_below(work->random, work->choices->piece_count + 4) == 0 ? 1 : CANDIDATES;
}

static candidate cover_cell(starter *work, sb_cell cell) {
    const sb_choices *choices = work->choices;
    const int ship_count = choices->piece_count - choices->problem.mines;
    candidate best = {.cost = INT_MAX};
    for (int i = candidate_count(work); i > 0; i--) {
        const int piece = sb_random_below(work->random, ship_count);
        consider(work, piece, sb_choices_through(choices, choices->lengths[piece], cell), &best);
    }
    return best;
}

static candidate place_longest_waiting(starter *work) {
    int piece = 0;
    while (work->placed[piece]) {
        piece++;
    }
    candidate best = {.cost = INT_MAX};
    for (int i = candidate_count(work); i > 0 && best.cost > 0; i--) {
        consider(work, piece, work->choices->places[work->choices->lengths[piece]], &best);
    }
    return best;
}

static void settle(starter *work, candidate chosen) {
    if (work->placed[chosen.piece]) {
        set_placed(work, chosen.piece, false);
        work->price[chosen.piece]++;
    }
    int others[MOST_IN_THE_WAY];
    for (int i = list_in_the_way(work, chosen.place, others); i-- > 0;) {
        set_placed(work, others[i], false);
        work->price[others[i]]++;
    }
    work->chain->pieces[chosen.piece] = chosen.place;
    set_placed(work, chosen.piece, true);
}

bool sb_chain_start(sb_chain *chain, const sb_choices *choices, sb_random *random, uint64_t *work) {
    if (sb_choices_are_lacking(choices)) {
        return false;
    }
    starter search = {.choices = choices,
                      .chain = chain,
                      .random = random,
                      .waiting_count = choices->piece_count};
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        search.owner[cell] = NOBODY;
    }
    for (int piece = 0; piece < choices->piece_count; piece++) {
        search.price[piece] = 8 * (choices->lengths[piece] + 1);
    }
    bool found = false;
    while (!found && search.tries < MOST_TRIES) {
        const sb_cell bare = some_bare_cell(&search);
        found = bare == SB_NO_CELL && search.waiting_count == 0;
        if (!found) {
            const candidate chosen =
                bare != SB_NO_CELL ? cover_cell(&search, bare) : place_longest_waiting(&search);
            if (chosen.cost < INT_MAX) {
                settle(&search, chosen);
            }
        }
    }
    *work += (uint64_t)search.tries * TRY_WORK;
    return found;
}

/* Metropolis-Hastings, with three kinds of step.
 *
 * A redraw lifts one to three pieces and puts them down again in random order, each through the
 * first known cell still bare, or anywhere if there is none. So ships can swap the hits they cover,
 * and share or stop sharing them. On a crowded grid few such places have room, so there are also a
 * nudge, which moves or turns a piece where it lies, and a trade of two pieces' places. */

enum { MOST_LIFTED = 3 };

typedef struct walker {
    const sb_choices *choices;
    sb_chain *chain;
    uint32_t taken[SB_MAX_SIDE + 2]; /* the pieces' cells, with an empty row before and after */
    uint32_t bare_rows;              /* those that may have a known cell with no ship on it */
} walker;

typedef struct step {
    int count;
    int placed; /* how many of them are down again */
    int lifted[MOST_LIFTED];
    sb_segment old[MOST_LIFTED];
    sb_segment places[MOST_LIFTED];
} step;

static uint32_t columns_of(sb_segment piece) {
    return (piece.down ? 1U : (1U << piece.length) - 1) << sb_cell_column(piece.start);
}

/* Puts a piece down, or lifts it. */
static void toggle(walker *walk, sb_segment piece) {
    const uint32_t columns = columns_of(piece);
    for (int row = sb_cell_row(piece.start); row <= sb_cell_row(sb_segment_end(piece)); row++) {
        walk->taken[row + 1] ^= columns;
        walk->bare_rows |= (uint32_t)((walk->choices->problem.known.rows[row] & columns) != 0)
                           << row;
    }
}

static bool has_room(const walker *walk, sb_segment piece) {
    const int touching = walk->choices->problem.touching;
    const uint32_t own = columns_of(piece);
    const uint32_t beside = touching == SB_TOUCHING_ANY ? own : own | own << 1 | own >> 1;
    const uint32_t beyond = touching == SB_TOUCHING_NONE      ? beside
                            : touching == SB_TOUCHING_CORNERS ? own
                                                              : 0;
    const int top = sb_cell_row(piece.start) + 1;
    const int bottom = sb_cell_row(sb_segment_end(piece)) + 1;
    uint32_t met = (walk->taken[top - 1] | walk->taken[bottom + 1]) & beyond;
    for (int row = top; row <= bottom; row++) {
        met |= walk->taken[row] & beside;
    }
    return met == 0;
}

static sb_cell first_bare_cell(walker *walk) {
    for (; walk->bare_rows; walk->bare_rows &= walk->bare_rows - 1) {
        const int row = __builtin_ctz(walk->bare_rows);
        const uint32_t bare = walk->choices->problem.known.rows[row] & ~walk->taken[row + 1];
        if (bare) {
            return sb_cell_at(__builtin_ctz(bare), row);
        }
    }
    return SB_NO_CELL;
}

/* SB_NO_CELL if it covers none. */
static sb_cell first_known_cell(const walker *walk, sb_segment piece) {
    for (int i = 0; i < piece.length && walk->choices->known_count > 0; i++) {
        if (sb_cells_has(&walk->choices->problem.known, sb_segment_cell(piece, i))) {
            return sb_segment_cell(piece, i);
        }
    }
    return SB_NO_CELL;
}

static sb_segment_list places_for(const walker *walk, int piece, sb_cell through) {
    const int length = walk->choices->lengths[piece];
    return through == SB_NO_CELL ? walk->choices->places[length]
                                 : sb_choices_through(walk->choices, length, through);
}

/* The chance of proposing these places for the lifted pieces is in proportion to the inverse of
 * this. Pieces on no known cell can come in any order, so they are proposed more often. */
static uint64_t rarity(const walker *walk, const step *move, const sb_segment *places) {
    uint64_t product = 6; /* MOST_LIFTED factorial */
    uint64_t loose = 0;
    for (int i = 0; i < move->count; i++) {
        const sb_cell through = first_known_cell(walk, places[i]);
        product *= (uint64_t)places_for(walk, move->lifted[i], through).count;
        product /= through == SB_NO_CELL ? ++loose : 1;
    }
    return product;
}

/* Lifts up to `wanted` different pieces. */
static void lift(walker *walk, sb_random *random, int wanted, step *move) {
    move->count = move->placed = 0;
    for (int i = 0; i < wanted; i++) {
        const int piece = sb_random_below(random, walk->choices->piece_count);
        if ((move->count < 1 || move->lifted[0] != piece) &&
            (move->count < 2 || move->lifted[1] != piece)) {
            move->lifted[move->count] = piece;
            move->old[move->count++] = walk->chain->pieces[piece];
            toggle(walk, walk->chain->pieces[piece]);
        }
    }
}

/* Puts the next of the lifted pieces down, if it has room. */
static bool put_down(walker *walk, step *move, sb_segment place) {
    if (!has_room(walk, place)) {
        return false;
    }
    toggle(walk, place);
    move->places[move->placed++] = place;
    return true;
}

/* The same for a place that may be none of the piece's, or off the grid. */
static bool put_at(walker *walk, step *move, int column, int row, bool down) {
    const int length = walk->choices->lengths[move->lifted[move->placed]];
    if (column < 0 || column >= SB_MAX_SIDE || row < 0 || row >= SB_MAX_SIDE) {
        return false;
    }
    const sb_segment place = {sb_cell_at(column, row), move->old[move->placed].length,
                              down && length > 1};
    return sb_cells_has(&walk->choices->starts[length][place.down], place.start) &&
           put_down(walk, move, place);
}

static bool redraw(walker *walk, sb_random *random, step *move) {
    while (move->placed < move->count) {
        const sb_segment_list places =
            places_for(walk, move->lifted[move->placed], first_bare_cell(walk));
        if (places.count == 0 ||
            !put_down(walk, move, places.list[sb_random_below(random, places.count)])) {
            return false;
        }
    }
    if (move->count == 1 || walk->choices->known_count == 0) {
        return true;
    }
    const uint64_t forth = rarity(walk, move, move->places);
    const uint64_t back = rarity(walk, move, move->old);
    return forth >= back || sb_random_up_to(random, back - 1) < forth;
}

/* Its own reverse, with the same chance; so is a trade. */
static bool nudge(walker *walk, sb_random *random, step *move) {
    const sb_segment old = move->old[0];
    const int shift = sb_random_below(random, 9);
    sb_cell pivot = old.start;
    int cells_before = 0;
    const bool turns = old.length > 1 && shift == 4;
    if (turns) {
        pivot = sb_segment_cell(old, sb_random_below(random, old.length));
        cells_before = sb_random_below(random, old.length);
    }
    const bool down = old.down != turns;
    return put_at(walk, move, sb_cell_column(pivot) + shift % 3 - 1 - (down ? 0 : cells_before),
                  sb_cell_row(pivot) + shift / 3 - 1 - (down ? cells_before : 0), down);
}

/* Each lies as the other did, flush with one of its ends. */
static bool trade(walker *walk, sb_random *random, step *move) {
    if (move->count < 2 ||
        walk->choices->lengths[move->lifted[0]] == walk->choices->lengths[move->lifted[1]]) {
        return false;
    }
    uint64_t coins = sb_random_next(random);
    for (int i = 0; i < 2; i++, coins >>= 2) {
        const sb_segment vacated = move->old[1 - i];
        const bool down = vacated.length > 1 ? vacated.down : coins & 1;
        const int slack = coins & 2 ? vacated.length - move->old[i].length : 0;
        if (!put_at(walk, move, sb_cell_column(vacated.start) + (down ? 0 : slack),
                    sb_cell_row(vacated.start) + (down ? slack : 0), down)) {
            return false;
        }
    }
    return true;
}

static bool try_step(walker *walk, sb_random *random, step *move, uint64_t turn) {
    /* In a fixed round, which the processor can predict. The last three matter only near known
     * cells. */
    static const struct {
        bool (*propose)(walker *walk, sb_random *random, step *move);
        int pieces;
    } kinds[] = {{redraw, 1}, {nudge, 1},  {trade, 2},  {redraw, 1},
                 {nudge, 1},  {redraw, 2}, {redraw, 2}, {redraw, 3}};
    const uint64_t kind = walk->choices->known_count > 0 ? turn % 8 : turn % 5;
    lift(walk, random, kinds[kind].pieces, move);
    if (kinds[kind].propose(walk, random, move) && first_bare_cell(walk) == SB_NO_CELL) {
        return true;
    }
    for (int i = 0; i < move->count; i++) {
        if (i < move->placed) {
            toggle(walk, move->places[i]);
        }
        toggle(walk, move->old[i]);
    }
    walk->bare_rows = 0;
    return false;
}

/* A ship that arrives is credited with all the steps left, and gives them back if it leaves. */
static void credit(const walker *walk, int piece, uint64_t steps, uint64_t *stays) {
    for (int i = 0; stays && i < walk->choices->lengths[piece]; i++) {
        stays[sb_segment_cell(walk->chain->pieces[piece], i)] += steps;
    }
}

void sb_chain_walk(sb_chain *chain, const sb_choices *choices, sb_random *random, int steps,
                   uint64_t *stays) {
    walker walk = {.choices = choices, .chain = chain};
    for (int piece = 0; piece < choices->piece_count; piece++) {
        toggle(&walk, chain->pieces[piece]);
        credit(&walk, piece, (uint64_t)steps, stays);
    }
    for (uint64_t left = (uint64_t)steps; left > 0 && choices->piece_count > 0; left--) {
        step move;
        const bool moved = try_step(&walk, random, &move, left);
        for (int i = 0; moved && i < move.count; i++) {
            credit(&walk, move.lifted[i], 0 - left, stays);
            chain->pieces[move.lifted[i]] = move.places[i];
            credit(&walk, move.lifted[i], left, stays);
        }
    }
}
