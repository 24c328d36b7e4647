/* Games that differ only in a secret. Whatever the other seat is given must be the same in both. */
#pragma once

#include "base/random.h"
#include "rules/referee.h"

/* The same events and answers as `game`, whose fleets are recorded, but with another fleet for
 * `seat`. NULL if no other is found. The caller frees it. */
sb_referee *twin_game(const sb_referee *game, sb_seat seat, sb_random *random);

/* A random game that is still being fired, and its twin. False, with nothing to free, if this one
 * has none. */
bool random_twins(const sb_ruleset *rules, sb_seat seat, sb_random *random, sb_referee *twins[2]);
