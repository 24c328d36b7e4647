/* A player's own notes on the enemy's grid: pencil marks, and what each volley was answered. */
#ifndef PLAIN_NOTES_H
#define PLAIN_NOTES_H

#include "plain/game.h"

/* Takes what follows the command: "ship B2 C3 water D4". */
void plain_pencil(plain_game *game, const char *line);
void plain_tell_pencils(plain_game *game);

/* Each volley of the player's, by the number that the grid shows. */
void plain_tell_volleys(plain_game *game);

#endif
