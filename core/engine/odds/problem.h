/* All that matters to counting about some rules and a board. */
#pragma once

#include "odds/odds.h"

/* A straight piece in four bytes, for searches and counts that keep millions. */
typedef struct sb_segment {
    sb_cell start; /* the top or left end */
    uint8_t length;
    bool down; /* false for one cell */
} sb_segment;

static inline sb_piece sb_segment_piece(sb_segment segment) {
    return sb_straight_piece(segment.start, segment.length, segment.down);
}

static inline sb_cell sb_segment_cell(sb_segment segment, int index) {
    return (sb_cell)(segment.start + index * (segment.down ? 32 : 1));
}

static inline sb_cell sb_segment_end(sb_segment segment) {
    return sb_segment_cell(segment, segment.length - 1);
}

enum { SB_MAX_PLACEMENTS = 2 * SB_MAX_CELLS };

/* It has no padding, so it can be compared and hashed as bytes. */
typedef struct sb_problem {
    sb_cells free;  /* where a ship afloat or a mine may lie */
    sb_cells known; /* where a ship afloat must lie */
    sb_cells hit;   /* of those, the ones that were shot */
    uint16_t mines; /* not yet found */
    uint8_t width;
    uint8_t height;
    uint8_t touching;
    uint8_t ships[SB_MAX_SIDE + 1]; /* how many of each length; [0]: of lengths that fit no grid */
} sb_problem;

/* Where a length is asked for, this means a mine. */
enum { SB_MINE_LENGTH = 0 };

sb_problem sb_problem_of_board(const sb_ruleset *rules, const sb_board *board);
/* Of the pieces still to be placed. */
sb_problem sb_problem_of_placement(const sb_placement *placement);
bool sb_problems_equal(const sb_problem *first, const sb_problem *second);

/* The first cells of the places where a ship of this length, or a mine, can lie by itself: on free
 * cells, not hit all over, and not so near a known cell as the touching rule forbids. */
sb_cells sb_problem_starts(const sb_problem *problem, int length, bool down);
/* The same places in reading order, across before down. Returns how many, at most
 * SB_MAX_PLACEMENTS. */
int sb_problem_places(const sb_problem *problem, int length, sb_segment *places);

/* ---- Turning it ---- */

/* One of the eight ways to turn or mirror a grid: any of these, applied in this order. */
enum { SB_MIRROR_COLUMNS = 1, SB_MIRROR_ROWS = 2, SB_TRANSPOSE = 4, SB_SYMMETRIES = 8 };

/* Where `cell` of `problem` goes. */
sb_cell sb_turn_cell(const sb_problem *problem, int symmetry, sb_cell cell);
sb_cells sb_turn_cells(const sb_problem *problem, int symmetry, const sb_cells *cells);
/* Those that leave it as it is, from 0 on. Returns how many. */
int sb_problem_symmetries(const sb_problem *problem, int symmetries[SB_SYMMETRIES]);

/* Turns the problem the way that looks cheapest to sweep row by row, and returns that symmetry.
 * All its eight images give the same `normal`. */
int sb_problem_normalise(const sb_problem *problem, sb_problem *normal);

bool sb_columns_look_cheaper(const sb_problem *problem);
