/* What a session borrows from layers that it must not know. */
#ifndef SB_SESSION_TOOLKIT_H
#define SB_SESSION_TOOLKIT_H

#include "rules/placement.h"
#include "rules/player.h"

/* Belongs to one thread, and outlives its sessions. */
typedef struct sb_toolkit sb_toolkit;
struct sb_toolkit {
    sb_engine *engine; /* may be NULL if no script plays */
    sb_placer placer;
    sb_print_log log;
    void (*free)(sb_toolkit *toolkit);
};

/* Makes a toolkit, for code that starts threads of its own. */
typedef sb_status sb_toolkit_maker(sb_toolkit **toolkit, sb_error *error);

#endif
