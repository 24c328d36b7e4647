/* Games written out move by move. */
#pragma once

#include "rules/referee.h"

/* Both fleets placed, as "A1-B1 D4 mines D2". The caller frees the game. */
sb_referee *placed_game(const sb_ruleset *rules, const char *fleet_a, const char *fleet_b);

/* Moves for whoever is to act, with ';' between them: "A1 B2; C3; hint". Cells are fired at, or
 * revealed where that is owed. */
void play_moves(sb_referee *game, const char *moves);
