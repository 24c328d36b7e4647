/* Sets of cells, and the pieces that ships and mines are. */
#pragma once

#include "seabattle/game.h"

#include <stdbool.h>
#include <stdint.h>

enum { SB_MAX_SIDE = 26, SB_MAX_CELLS = SB_MAX_SIDE * SB_MAX_SIDE, SB_MAX_SHIPS = 100 };

/* Columns and rows count from 0, so A1 is (0, 0). Cells compare in reading order. */
typedef uint16_t sb_cell;

static inline sb_cell sb_cell_at(int column, int row) {
    return (sb_cell)(row * 32 + column);
}

static inline int sb_cell_column(sb_cell cell) {
    return cell % 32;
}

static inline int sb_cell_row(sb_cell cell) {
    return cell / 32;
}

/* An array indexed by sb_cell has SB_CELL_SLOTS elements. */
enum { SB_CELL_SLOTS = 32 * SB_MAX_SIDE, SB_NO_CELL = 0xFFFF };

/* Bit `column` of rows[row]. Starts as {0}. */
typedef struct sb_cells {
    uint32_t rows[SB_MAX_SIDE];
} sb_cells;

static inline bool sb_cells_has(const sb_cells *cells, sb_cell cell) {
    return cells->rows[sb_cell_row(cell)] >> sb_cell_column(cell) & 1U;
}

static inline void sb_cells_add(sb_cells *cells, sb_cell cell) {
    cells->rows[sb_cell_row(cell)] |= 1U << sb_cell_column(cell);
}

int sb_cells_count(const sb_cells *cells);

/* In reading order. Returns how many. */
int sb_cells_list(const sb_cells *cells, sb_cell list[SB_MAX_CELLS]);

/* `start`, and all of `cells` that a path along their sides joins to it. */
sb_cells sb_cells_joined(const sb_cells *cells, sb_cell start);

/* ---- A piece: cells that are joined by their sides ---- */

enum {
    SB_MAX_SHAPE = 12, /* cells of a piece that is not straight */
    SB_NO_KIND = 0,
    SB_ORIENTATIONS = 8
};

/* {0} is no piece. */
typedef struct sb_piece {
    uint64_t mask;  /* the cells of its box, row by row, from the lowest bit */
    sb_cell corner; /* the box's top left, which need not be a cell of the piece */
    uint8_t width;
    uint8_t height;
    uint8_t size;
    uint8_t kind; /* in sb_ruleset.kinds; SB_NO_KIND for a mine, or until it is known */
} sb_piece;

static inline sb_piece sb_straight_piece(sb_cell start, int size, bool down) {
    return (sb_piece){.mask = (UINT64_C(1) << size) - 1,
                      .corner = start,
                      .width = (uint8_t)(down ? 1 : size),
                      .height = (uint8_t)(down ? size : 1),
                      .size = (uint8_t)size};
}

/* A boat, or a mine where it is treated like one. */
static inline sb_piece sb_one_cell(sb_cell cell) {
    return sb_straight_piece(cell, 1, false);
}

static inline bool sb_piece_is_straight(sb_piece piece) {
    return piece.width == 1 || piece.height == 1;
}

/* In reading order. */
static inline sb_cell sb_piece_first(sb_piece piece) {
    return (sb_cell)(piece.corner + (piece.mask ? __builtin_ctzll(piece.mask) : 0));
}

/* Cell `index`, in reading order. */
sb_cell sb_piece_cell(sb_piece piece, int index);

/* The grid's columns that it takes in row `row` of its box. */
static inline uint32_t sb_piece_row(sb_piece piece, int row) {
    return ((uint32_t)(piece.mask >> row * piece.width) & ((1U << piece.width) - 1))
           << sb_cell_column(piece.corner);
}

static inline bool sb_piece_has(sb_piece piece, sb_cell cell) {
    const unsigned column = (unsigned)(sb_cell_column(cell) - sb_cell_column(piece.corner));
    const unsigned row = (unsigned)(sb_cell_row(cell) - sb_cell_row(piece.corner));
    return column < piece.width && row < piece.height &&
           (piece.mask >> (row * piece.width + column) & 1);
}

/* The same cells, whatever their kinds. */
static inline bool sb_pieces_equal(sb_piece first, sb_piece second) {
    return first.corner == second.corner && first.mask == second.mask &&
           first.width == second.width;
}

/* The straight piece with these ends, in either order; false if they share no row or column. */
bool sb_piece_between(sb_cell first, sb_cell second, sb_piece *piece);
/* False unless the cells are joined, and straight or at most SB_MAX_SHAPE. */
bool sb_piece_of_cells(const sb_cells *cells, sb_piece *piece);

/* Both keep the corner. A turn is a quarter, clockwise; a mirror swaps left and right. */
sb_piece sb_piece_turned(sb_piece piece);
sb_piece sb_piece_mirrored(sb_piece piece);
/* The different ways to turn and mirror it, itself first, all at A1. Returns how many. */
int sb_piece_orientations(sb_piece piece, sb_piece found[SB_ORIENTATIONS]);
/* Whether one can be turned, mirrored and moved onto the other. */
bool sb_pieces_congruent(sb_piece first, sb_piece second);

/* These take a piece that is on some grid. */
void sb_cells_add_piece(sb_cells *cells, sb_piece piece);
void sb_cells_remove_piece(sb_cells *cells, sb_piece piece);
bool sb_cells_meet_piece(const sb_cells *cells, sb_piece piece);
bool sb_cells_cover_piece(const sb_cells *cells, sb_piece piece);
