/* The referee, for any variant. Rules, events and views are text, as the manual describes them.
 * Games share nothing, so each may live on its own thread. */
#ifndef SEABATTLE_GAME_H
#define SEABATTLE_GAME_H

#include "seabattle/status.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sb_game sb_game;

typedef enum sb_seat { SB_SEAT_A, SB_SEAT_B } sb_seat;

/* What the seat to act owes. */
typedef enum sb_phase { SB_PLACING, SB_FIRING, SB_REVEALING, SB_OVER } sb_phase;

/* `rules` is the text of a variant file, such as "base: russian". It may name no other file. The
 * players' names are for the replay. */
sb_status sb_game_new(const char *rules, const char *name_a, const char *name_b, sb_game **game,
                      sb_error *error);
void sb_game_free(sb_game *game);

sb_phase sb_game_phase(const sb_game *game);
/* The seat to act. Means nothing once the game is over. */
sb_seat sb_game_turn(const sb_game *game);
/* The most cells that the next volley may hold. */
int sb_game_allowance(const sb_game *game);
/* "a wins", "b wins", "draw" or "called off"; NULL until the game is finished. */
const char *sb_game_result(const sb_game *game);

/* A text that these give is the game's, and lasts until the next of them is called. */

/* The only function that changes a game; a failure changes nothing. `event` is a replay's line,
 * such as "a fires B7, C3", with answers only where a fleet is hidden or sealed. `told`, unless it
 * is NULL, gets the event with its answers. */
sb_status sb_game_apply(sb_game *game, const char *event, const char **told, sb_error *error);
/* All that the seat may know, as a JSON object. */
sb_status sb_game_view(sb_game *game, sb_seat seat, const char **json, sb_error *error);
/* The game so far, with both fleets, as a replay file. */
sb_status sb_game_replay(sb_game *game, const char **yaml, sb_error *error);

#ifdef __cplusplus
}
#endif

#endif
