/* Positions to count, and a naive enumeration of their layouts that shares no code with odds/. */
#ifndef TESTS_SUPPORT_POSITIONS_H
#define TESTS_SUPPORT_POSITIONS_H

#include "base/random.h"
#include "rules/board.h"

/* Hides a fleet, and makes `shots` tries to shoot an open cell or, one time in six, reveal one. */
sb_board random_board(const sb_rules *rules, int shots, sb_random *random);

/* Whether the ships afloat and mines not found could lie so. */
bool layout_fits_board(const sb_rules *rules, const sb_board *board, const sb_layout *layout);

/* Visits each layout that fits once, in canonical order. */
void each_layout(const sb_rules *rules, const sb_board *board,
                 void (*visit)(const sb_layout *layout, void *context), void *context);

/* The same on any machine. The order of the pieces matters. */
uint64_t hash_layout(const sb_layout *layout);

#endif
