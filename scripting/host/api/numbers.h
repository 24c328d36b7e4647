/* A number for each cell of the grid (a map), or for each of some places (weights), with
 * arithmetic on all of them at once. Sums go in the order of the items, so they repeat. */
#ifndef SB_HOST_API_NUMBERS_H
#define SB_HOST_API_NUMBERS_H

#include "host/sandbox/meter.h"
#include "host/sandbox/object.h"

typedef struct sb_numbers {
    sb_object object; /* its block is the values; a map's are in reading order */
    int count;
    bool is_map;
} sb_numbers;

/* In place of a count. */
enum { SB_MAP = -1 };

void sb_open_numbers(lua_State *lua);

/* Pushes a map, or `count` weights, and returns the values for the caller to set. */
double *sb_push_numbers(lua_State *lua, int count);
/* The values of an argument that is a map, or `count` weights. A number stands for all of them,
 * and is replaced on the stack. */
double *sb_check_numbers(lua_State *lua, int argument, int count);

/* For work on so many values. */
static inline void sb_charge_values(lua_State *lua, uint64_t count) {
    sb_charge(lua, 8 + count / 4);
}

static inline int sb_map_index(const sb_ruleset *rules, sb_cell cell) {
    return sb_cell_row(cell) * rules->width + sb_cell_column(cell);
}

#endif
