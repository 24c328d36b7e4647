/* Draws fleets by a habit, as tactics/hiding.lua does. */
#ifndef FIT_HIDER_H
#define FIT_HIDER_H

#include "sea.h"
#include "weights.h"

/* The traits of a place, in the order of a liking. */
enum {
    ON_CORNER,
    ON_RIM,
    ON_RING,
    SIDES_UNTAKEN,
    BERTH_UNTAKEN,
    BERTH_ROOMY,
    BERTH_SHARED,
    TRAITS
};

enum { LONG_SHIP, SHORT_SHIP, BOAT, LAST_SHIP, MINE, LIKINGS };

typedef struct hider {
    weights likings[LIKINGS];
    float variety;        /* what a nat of entropy is worth, in shots; 0 if it does not learn */
    bool lays_mines_last; /* rather than before the boats */
    int shuffles;         /* moves at random that follow, which lead to a uniform fleet */
} hider;

/* How each place that was drawn differs from the mean of those that could have been. */
typedef struct hiding {
    int count;
    weights *rows[MOST_PIECES];
    float traits[MOST_PIECES][MOST_WEIGHTS];
} hiding;

void hide(hider *habit, const family *rules, sb_random *random, fleet *placed, hiding *choices);
void move_piece(hider *habit, sb_random *random, fleet *placed);

/* `gain`: the shots that the fleet cost beyond the usual. */
void learn_hiding(const hider *habit, const hiding *choices, float gain);

#endif
