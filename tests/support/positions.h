/* Positions to count, and a naive enumeration of their layouts that shares no code with odds/. */
#pragma once

#include "base/random.h"
#include "rules/board.h"
#include "rules/fleet.h"

/* Hides a fleet, and makes `shots` tries to shoot an open cell or, one time in six, reveal one. */
sb_board random_board(const sb_ruleset *rules, int shots, sb_random *random);

/* Whether the ships afloat and mines not found could lie so. */
bool layout_fits_board(const sb_ruleset *rules, const sb_board *board, const sb_fleet *layout);

/* Visits each layout that fits once, in canonical order. */
void each_layout(const sb_ruleset *rules, const sb_board *board,
                 void (*visit)(const sb_fleet *layout, void *context), void *context);

/* The same on any machine. The order of the pieces matters. */
/* For ships of up to nine cells, with no names. */
void note_shot(sb_board *board, const sb_ruleset *rules, sb_cell cell, sb_answer answer,
               sb_piece ship);

uint64_t hash_layout(const sb_fleet *layout);
