/* The requests that take a replay file. */
#include "service/served_game.h"

const sb_route sb_replay_routes[] = {{0}};
