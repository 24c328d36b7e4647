/* Steps through a recorded game. */
#ifndef SB_GAME_PLAYBACK_H
#define SB_GAME_PLAYBACK_H

#include "rules/referee.h"

typedef struct sb_playback sb_playback;

/* Starts before the first event. `game` must outlive it. */
sb_status sb_playback_new(const sb_referee *game, sb_playback **playback, sb_error *error);
void sb_playback_free(sb_playback *playback);

/* To just after that many events, or as near as there is. */
void sb_playback_go(sb_playback *playback, int events);
const sb_position *sb_playback_position(const sb_playback *playback);
/* `owner`'s fleet at this point; NULL if it is not placed, or the record never gives it. */
const sb_fleet *sb_playback_fleet(const sb_playback *playback, sb_seat owner);

#endif
