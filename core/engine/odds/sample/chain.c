/* Metropolis-Hastings, with three kinds of step.
 *
 * A redraw lifts one to three pieces and puts them down again in random order, each through the
 * first known cell still bare, or anywhere if there is none. So ships can swap the hits they cover,
 * and share or stop sharing them. On a crowded grid few such places have room, so there are also a
 * nudge, which moves or turns a piece where it lies, and a trade of two pieces' places. */
#include "odds/sample/chain.h"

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
