/* The requests that give a client a seat: a new game, joining one, and a rematch. */
#ifndef SERVER_API_SEATING_H
#define SERVER_API_SEATING_H

#include "server/games/visit.h"

/* Fills the answer. `base` is what a link starts with. False, with nothing done, if the rules need
 * a fit check and `lane` is the quick one. */
bool server_start_game(const server_setting *setting, const server_url *base,
                       server_request *request, server_lane lane);

server_handler server_join;
server_handler server_rematch;

#endif
