/* Finding a first layout. Pieces go down one by one, on bare known cells first, each in the best of
 * a few random places. Those in its way are lifted and wait their turn again. A piece that is often
 * lifted grows dearer to lift, which leads the search out of circles. */
#include "odds/sample/chain.h"

#include <limits.h>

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
