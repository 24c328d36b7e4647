/* A 10x10 grid as a row of floats, so that one pass over it serves every place of a ship.
 * Sums are taken in a fixed order, so that a fit gives the same numbers on every machine. */
#ifndef FIT_GRID_H
#define FIT_GRID_H

#include "base/random.h"

#include <stdbool.h>

enum {
    SIDE = 10,
    STRIDE = SIDE + 1, /* the spare column keeps a row from running into the next */
    ITEMS = 112,
    MARGIN = 56, /* as far as a berth reaches */
    LONGEST = 5,
    SHAPES = 2 * LONGEST - 1
};

#define EACH_ITEM(i) for (int(i) = 0; (i) < ITEMS; (i)++)

/* Only `at` is ever written, so that whatever lies off the grid reads as 0. */
typedef union map {
    struct {
        _Alignas(32) float before[MARGIN];
        float at[ITEMS];
    };
    float all[MARGIN + ITEMS + MARGIN];
} map;

__extension__ typedef unsigned __int128 cell_set;

typedef struct offsets {
    int count;
    int at[2 * LONGEST + 6];
} offsets;

/* A size, across or down. A place is a shape and the item of its first cell. */
typedef struct shape {
    int size;
    offsets cells, berth;
    map fits;
    cell_set covers[ITEMS], claims[ITEMS]; /* of each place: its cells, and those with its berth */
} shape;

typedef struct geometry {
    map grid, corner, rim, ring;
    offsets sides, around;
    cell_set whole;
    cell_set beside_hit[ITEMS]; /* what a hit shows to be water */
    shape shapes[SHAPES];
} geometry;

extern geometry board;

#define EACH_SHAPE(s, size) for (int(s) = (size) > 1 ? 2 * (size)-3 : 0; (s) < 2 * (size)-1; (s)++)

void grid_start(bool may_touch);

static inline cell_set only(int item) {
    return (cell_set)1 << item;
}

static inline int count_cells(cell_set cells) {
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

void map_cells(map *out, cell_set cells);

/* For each place: the sum of `values` at the offsets; `start` times 1 + each of `gains`. */
void sum_over(float *out, const map *values, const offsets *where);
void product_over(float *out, const float *start, const map *gains, const offsets *where);

/* Adds each place's weight to the cells at the offsets. */
void spread_over(float *out, const map *weights, const offsets *where);

float dot(const float *left, const float *right);
float total(const float *values);
float highest(const float *values, const float *mask);

/* Weights that grow about e times with each unit of score, as in tactics/lottery.lua. */
void soften(float *weights, const float *scores, const float *mask, float best);

/* An index, in proportion to weights that sum to 1. */
int draw(const float *weights, int count, sb_random *random);

#endif
