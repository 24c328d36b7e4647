/* The point in a game at which a view was made. The log only grows, so a view that a script has
 * kept can still be filled in as it was then. */
#ifndef SB_HOST_API_MOMENT_H
#define SB_HOST_API_MOMENT_H

#include "host/sandbox/state.h"

typedef struct sb_moment {
    int events;  /* in the log */
    int pending; /* cells of the next volley */
    int required;
    int allowance;
    bool placed;
} sb_moment;

sb_moment sb_moment_now(const sb_sandbox *sandbox);

/* The entries of the log that had been made. */
int sb_moment_events(lua_State *lua, const sb_moment *moment);
/* Returns how many. */
int sb_moment_pending(lua_State *lua, const sb_moment *moment, sb_cell cells[SB_MAX_CELLS]);

/* These return the game's own board where that will do, and else fill `scratch`. The enemy's has
 * the pending cells marked. */
const sb_board *sb_moment_enemy(lua_State *lua, const sb_moment *moment, sb_board *scratch);
const sb_board *sb_moment_own(lua_State *lua, const sb_moment *moment, sb_board *scratch);

#endif
