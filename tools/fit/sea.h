/* One side's grid under fire: where its fleet is, and what the shooter has been told. */
#ifndef FIT_SEA_H
#define FIT_SEA_H

#include "grid.h"

#include <string.h>

enum { MOST_PIECES = 13 };

/* The rules that one mix is fitted on. A mine that is struck reveals a cell. */
typedef struct family {
    const char *name;
    const char *sizes; /* a digit for each ship, longest first */
    int mines;
    bool may_touch;
    bool salvo;                            /* a shot for each ship afloat */
    float crowding, odds, covered, probed; /* as in tactics.Mix */
} family;

typedef struct place {
    int shape, at;
} place;

/* The ships, longest first, and then the mines. */
typedef struct fleet {
    int ships, count;
    place pieces[MOST_PIECES];
} fleet;

typedef struct marks {
    cell_set unknown;
    cell_set owed;     /* hit or revealed, on a ship afloat */
    cell_set revealed; /* and not yet shot */
    unsigned alive;    /* a bit for each piece */
} marks;

typedef struct sea {
    const family *rules;
    fleet fleet;
    int owners[ITEMS]; /* the piece on each cell, or -1 */
    marks marks;
} sea;

static inline bool has_boats(const family *rules) {
    return strchr(rules->sizes, '1');
}

static inline int size_of(place piece) {
    return board.shapes[piece.shape].size;
}

static inline cell_set cells_of(place piece) {
    return board.shapes[piece.shape].covers[piece.at];
}

static inline cell_set claim_of(place piece) {
    return board.shapes[piece.shape].claims[piece.at];
}

void sea_start(sea *waters, const family *rules, const fleet *placed);
int ships_afloat(const sea *waters, marks now);
int mines_left(const sea *waters, marks now);
marks after_shot(const sea *waters, int cell);

/* The owner gives a cell away, as in tactics/hiding.lua. */
marks after_reveal(const sea *waters);
marks after_random_reveal(const sea *waters, sb_random *random);

#endif
