/* Finds a seat's volleys in a game's history. */
#ifndef SB_GAME_VOLLEYS_H
#define SB_GAME_VOLLEYS_H

#include "rules/position.h"

/* The index of its latest one among the events, or -1. */
int sb_latest_volley(const sb_log *log, sb_seat shooter);

/* For each sb_cell of the enemy's grid, the number of the volley that called it, from 1; else 0.
 * Returns how many volleys there are. */
int sb_number_volleys(const sb_log *log, sb_seat shooter, uint16_t numbers[SB_CELL_SLOTS]);

#endif
