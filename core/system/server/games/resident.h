/* One turn with a game that is in memory, by the thread that has it. */
#ifndef SERVER_GAMES_RESIDENT_H
#define SERVER_GAMES_RESIDENT_H

#include "server/games/audience.h"
#include "server/games/visit.h"

typedef struct server_resident {
    server_game game;
    server_audience audience;
    int64_t used_at;
    bool slow;   /* to open: it has a script or a sealed seat */
    bool failed; /* it was closed for a fault, and may owe a step to those who wait */
} server_resident;

/* Opens the game if need be, and does the errand. A request that is held is then delivered, or kept
 * waiting. `worker` may be NULL for the view of a game that is open. False if it must come again:
 * on a worker if it had none, and else in the slow lane. */
bool server_resident_serve(server_resident *resident, const server_errand *errand,
                           server_request *request, const server_worker *worker);

/* Opens the game for those who wait, and in the slow lane takes the step that it needs. */
void server_resident_keep_up(server_resident *resident, const server_worker *worker);

/* Follows one of those two, on the same worker. Those who wait go on waiting. */
void server_resident_close(server_resident *resident);

#endif
