/* All that the host relies on and Lua's manual does not promise. Each part is tried out before a
 * script runs. Games would not repeat without the first two. */
#ifndef SB_HOST_SANDBOX_LUA_INTERNALS_H
#define SB_HOST_SANDBOX_LUA_INTERNALS_H

#include "host/sandbox/state.h"

/* Lua 5.4 seeds its string hash from the clock and from addresses, and has no call to set it.
 * Returns where a state's first block holds the seed, found by comparing two states. 0 if that
 * shows no seed, as with a Lua that was built with a fixed one. */
size_t sb_find_hash_seed(void);
/* lua_newstate, with the same seed every time. */
lua_State *sb_new_seeded_state(lua_Alloc allocate, void *context, size_t seed_offset);

/* Turns off weak tables and finalizers, which would show a script when garbage is collected. False
 * on a Lua where that does not work. No script may then run, as a finalizer has no meter. */
bool sb_hide_collector(lua_State *lua);

/* For speed alone: `random` plays three times as fast as when each item of `view.targets` is set
 * through Lua's API, which is the fallback. */
void sb_open_cell_lists(lua_State *lua);
/* The cells are on the grid. */
void sb_push_cells(lua_State *lua, const sb_cell *cells, int count);

#endif
