/* The referee. Games share nothing, so each may live on its own thread. */
#ifndef SEABATTLE_GAME_H
#define SEABATTLE_GAME_H

#include "seabattle/rules.h"
#include "seabattle/status.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sb_game sb_game;

/* What the seat to act owes. */
typedef enum sb_phase { SB_PLACING, SB_FIRING, SB_REVEALING, SB_OVER } sb_phase;

sb_status sb_game_new(const sb_rules *rules, sb_game **game, sb_error *error);
void sb_game_free(sb_game *game);

/* The only function that changes a game. SB_ILLEGAL changes nothing. `event` may be NULL. */
sb_status sb_game_apply(sb_game *game, const sb_action *action, sb_event *event, sb_error *error);

sb_phase sb_game_phase(const sb_game *game);
/* The seat to act. Means nothing once the game is over. */
sb_seat sb_game_turn(const sb_game *game);
/* Means nothing until the game is over. */
sb_seat sb_game_winner(const sb_game *game);
/* The most cells that the next volley may hold. */
int sb_game_allowance(const sb_game *game);

#ifdef __cplusplus
}
#endif

#endif
