/* What the server knows of its folder as a whole: that it is its own, how many games it holds,
 * which invitations are old, and when no server was running on it. Any thread may ask. */
#pragma once

#include "service/service.h"

/* Takes the platform's folder, made if need be, until the process ends. Gives the service its hooks
 * `admit` and `deadline`. */
sb_status server_folder_open(sb_service *service, sb_error *error);

/* False once somebody has deleted the game's replay. */
bool server_folder_has(const sb_game_id *id);

/* Says that the server still runs. Call it every second or so, on one thread. */
void server_folder_beat(void);

/* Calls `found`, until that gives false, for each game whose seats have become as old as an
 * invitation may be since the last sweep. Deletes reviews' pages of that age, and the figures of
 * deleted games. One sweep runs at a time. */
void server_folder_sweep(bool (*found)(const sb_game_id *id));
