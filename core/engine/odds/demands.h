/* Evidence as a covering problem. Each *demand* wants so many of something: pieces of a kind, ships
 * on a struck cell, pooled answers of one sort. Each *place* of a piece supplies some demands. A
 * layout is a set of places that keep their distance and meet every demand exactly. */
#pragma once

#include "base/memory.h"
#include "odds/odds.h"
#include "rules/hidden/layout_search.h"

/* The demands are numbered: the kinds, with mines as SB_NO_KIND; the ships' cells that nothing
 * told accounts for; from `first_told` on, the quotas and the cells that must hold a ship. */
enum {
    SB_MAX_DEMANDS = SB_MAX_SHIPS + 2 + 2 * SB_MAX_CELLS,
    SB_GRID_WORDS = SB_MAX_CELLS / 64 + 2,
    SB_MOST_PLACES = 1 << 19
};

/* 64 cells of the grid, in reading order. */
typedef struct sb_footprint {
    uint64_t own;
    uint64_t berth;
} sb_footprint;

typedef struct sb_listed_place {
    sb_piece piece;
    uint32_t first_footprint;
    uint32_t first_supply;
    uint8_t first_word;
    uint8_t word_count;
    uint8_t supply_count;
} sb_listed_place;

/* Starts as {0}. */
typedef struct sb_demands {
    int count;
    int first_told;
    int first_cell; /* the quotas end here */
    int words;      /* of a grid */
    sb_fleet fixed; /* the pieces that were not located, but have only one place */
    /* The rest is of the other pieces. */
    int piece_count;
    uint64_t blocked[SB_GRID_WORDS];
    uint16_t wanted[SB_MAX_DEMANDS];
    int place_count;
    sb_scratch places;
    sb_scratch footprints;
    sb_scratch supplies;
} sb_demands;

/* SB_INVALID if plainly no layout fits, SB_LIMIT for more than SB_MOST_PLACES, or SB_NO_MEMORY.
 * Adds to `*work`. */
sb_status sb_demands_make(sb_demands *demands, const sb_evidence *evidence, uint64_t *work);
void sb_demands_free(sb_demands *demands);

static inline const sb_listed_place *sb_place_at(const sb_demands *demands, uint32_t index) {
    return (const sb_listed_place *)demands->places.bytes + index;
}

static inline const sb_supply *sb_supplies_of(const sb_demands *demands,
                                              const sb_listed_place *place) {
    return (const sb_supply *)demands->supplies.bytes + place->first_supply;
}

/* `blocked` and `wanted` are those of a layout in the making. */

static inline bool sb_place_fits(const sb_demands *demands, const sb_listed_place *place,
                                 const uint64_t *blocked, const uint16_t *wanted) {
    const sb_footprint *prints = (const sb_footprint *)demands->footprints.bytes;
    uint64_t clash = 0;
    for (uint32_t i = 0; i < place->word_count; i++) {
        clash |= prints[place->first_footprint + i].own & blocked[place->first_word + i];
    }
    const sb_supply *supplies = sb_supplies_of(demands, place);
    for (int i = 0; i < place->supply_count; i++) {
        clash |= wanted[supplies[i].demand] < supplies[i].amount;
    }
    return clash == 0;
}

static inline void sb_place_take(const sb_demands *demands, const sb_listed_place *place,
                                 uint64_t *blocked, uint16_t *wanted) {
    const sb_footprint *prints = (const sb_footprint *)demands->footprints.bytes;
    for (uint32_t i = 0; i < place->word_count; i++) {
        blocked[place->first_word + i] |= prints[place->first_footprint + i].berth;
    }
    const sb_supply *supplies = sb_supplies_of(demands, place);
    for (int i = 0; i < place->supply_count; i++) {
        wanted[supplies[i].demand] = (uint16_t)(wanted[supplies[i].demand] - supplies[i].amount);
    }
}

/* Whether the same layouts fit `board`, but for which ship of a size is of which kind. The located
 * and the fixed pieces are marked on it as sunk or found. Adds to `*work`. */
bool sb_reduce_to_board(const sb_evidence *evidence, const sb_demands *demands, sb_board *board,
                        uint64_t *work);
