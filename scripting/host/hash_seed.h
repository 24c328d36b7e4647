/* Lua 5.4 seeds its string hash from the clock and from addresses, and has no call to set it. */
#ifndef SB_HOST_HASH_SEED_H
#define SB_HOST_HASH_SEED_H

#include <lua.h>

/* Where a state's first block holds the seed, found by comparing two states. 0 if that shows no
 * seed, as with a Lua that was built with a fixed one. */
size_t sb_find_hash_seed(void);

/* lua_newstate, with the same seed every time. */
lua_State *sb_new_seeded_state(lua_Alloc allocate, void *context, size_t seed_offset);

#endif
