/* The terms of tactics/terms.lua, and the situations of tactics/seeking.lua. */
#ifndef FIT_TERMS_H
#define FIT_TERMS_H

#include "survey.h"

/* In the order of a row of weights. */
enum {
    CHANCE,
    WOUND,
    SINKS,
    SHORTEST,
    CLEARS,
    SPARED,
    SPOILS,
    OVERLAP,
    BUSY,
    OPEN_SIDES,
    LATTICE,
    PLAN,
    BESIDE,
    MINES,
    CORNER,
    RIM,
    UNTAKEN_SIDES,
    UNTAKEN_AROUND,
    UNPASSED,
    TERMS
};

enum { WOUNDED, MANY, TWO, ONE, BOATS, LAST_BOAT, SITUATIONS };

typedef struct scene {
    int situation;
    float peak;  /* the highest chance of finding a ship */
    float scale; /* 1 over the highest chance of any hit */
    float terms[TERMS][ITEMS];
} scene;

/* Works out the first `count` terms at least. */
void set_scene(scene *now, const survey *seen, int count);

#endif
