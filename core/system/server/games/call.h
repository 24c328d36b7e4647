/* A volley that waits for a sealed seat's answers. It is no event yet, so the seats keep it, as
 * "call": {"after": events, "do": "fires B7, C3"}, "answered": how many questions, and "answer 0"
 * and so on: what followed each "answers". */
#ifndef SERVER_GAMES_CALL_H
#define SERVER_GAMES_CALL_H

#include "server/games/game.h"

/* Follows a move that may have begun a call, and puts that on disk. */
sb_status server_call_keep(server_game *game, sb_error *error);
/* Follows the opening of a game, and brings back the call that waited, if one did. */
sb_status server_call_restore(server_game *game, sb_error *error);

/* The last answers can mean several ships. They are not on disk, so opening the game drops them. */
bool server_call_is_vague(const server_game *game);

/* The rest need a call that waits. */

/* The cells that the question is about. */
void server_call_asked(const server_game *game, sb_volley *asked);
/* Of the question within its call, from 0. */
long server_call_question_number(const server_game *game);

/* `text` follows "answers", from the seat that is asked. SB_INVALID if it cannot be read, and
 * SB_ILLEGAL if the controller refuses it. */
sb_status server_call_answer(server_game *game, const char *text, sb_error *error);

#endif
