/* What a session borrows from layers that it must not know. */
#ifndef SB_GAME_SERVICES_H
#define SB_GAME_SERVICES_H

#include "rules/placement/placement.h"
#include "rules/player.h"

/* Belongs to one thread, and outlives its sessions. */
typedef struct sb_services sb_services;
struct sb_services {
    sb_engine *engine; /* may be NULL if no script plays */
    sb_placer placer;
    sb_print_log log;
    bool keeps_notes; /* scripts' notes are saved with a game's ending */
    void (*free)(sb_services *services);
};

/* Makes them, for code that starts threads of its own. */
typedef sb_status sb_services_maker(sb_services **services, sb_error *error);

#endif
