/* A random walk among the layouts of a problem, for those too large to count. In the long run it
 * spends as long in one layout as in any other that it can reach. It uses only integers. */
#pragma once

#include "base/memory.h"
#include "odds/problem.h"

enum { SB_MAX_PIECES = SB_MAX_SHIPS + SB_MAX_CELLS };

typedef struct sb_segment_list {
    const sb_segment *list;
    int count;
} sb_segment_list;

/* Starts as {0}. */
typedef struct sb_choices {
    sb_problem problem;
    int known_count;
    int piece_count;
    uint8_t lengths[SB_MAX_PIECES];          /* longest first, then SB_MINE_LENGTH */
    sb_segment_list places[SB_MAX_SIDE + 1]; /* by length */
    /* By length, the same places listed for each known cell that they cover: those through `cell`
     * start at first_through[length][cell] of `through` and end where the next cell's start. */
    uint32_t first_through[SB_MAX_SIDE + 1][SB_CELL_SLOTS + 1];
    sb_cells starts[SB_MAX_SIDE + 1][2]; /* by length and `down`: the places' first cells */
    sb_scratch place_store;
    sb_scratch through;
} sb_choices;

/* False if there is no memory. Adds to `*work`. */
bool sb_choices_list(sb_choices *choices, const sb_problem *problem, uint64_t *work);
/* Whether some piece has nowhere to lie, or some known cell nothing to cover it. */
bool sb_choices_are_lacking(const sb_choices *choices);
void sb_choices_free(sb_choices *choices);

static inline sb_segment_list sb_choices_through(const sb_choices *choices, int length,
                                                 sb_cell cell) {
    const uint32_t *first = choices->first_through[length] + cell;
    return (sb_segment_list){(const sb_segment *)choices->through.bytes + first[0],
                             (int)(first[1] - first[0])};
}

enum { SB_STEP_WORK = 50 };

/* A layout, with its pieces in the order of `lengths`. */
typedef struct sb_chain {
    sb_segment pieces[SB_MAX_PIECES];
} sb_chain;

/* Finds a layout by a bounded search; false if it finds none. Adds to `*work`. */
bool sb_chain_start(sb_chain *chain, const sb_choices *choices, sb_random *random, uint64_t *work);

/* Unless `stays` is NULL, adds to it for each sb_cell the steps after which a ship lay there. */
void sb_chain_walk(sb_chain *chain, const sb_choices *choices, sb_random *random, int steps,
                   uint64_t *stays);
