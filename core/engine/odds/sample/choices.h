/* Where each piece of a problem can lie by itself. */
#ifndef SB_ODDS_SAMPLE_CHOICES_H
#define SB_ODDS_SAMPLE_CHOICES_H

#include "odds/exact/problem.h"
#include "odds/store.h"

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
    sb_store place_store;
    sb_store through;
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

#endif
