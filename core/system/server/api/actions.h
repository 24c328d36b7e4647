/* What a seat does in a game, and the help that the page asks for on the way. */
#ifndef SERVER_API_ACTIONS_H
#define SERVER_API_ACTIONS_H

#include "server/games/visit.h"

server_handler server_act;
server_handler server_try_fleet;
server_handler server_hint;

#endif
