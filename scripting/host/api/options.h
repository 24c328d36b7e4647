/* The `options` that a script of api 2 declares, and `view.options`. */
#ifndef SB_HOST_API_OPTIONS_H
#define SB_HOST_API_OPTIONS_H

#include "host/sandbox/state.h"

/* Replaces the declared table on top, or nil, with a list of each key and default, in the order of
 * the keys. Returns NULL, or what is wrong with them. */
const char *sb_list_options(lua_State *lua);
/* Reads such a list at `index`. It runs no script code and allocates nothing. */
void sb_read_declared_options(lua_State *lua, int index, sb_declared *declared);

/* A new table of the defaults, with the options of this launch on top. */
void sb_push_options(lua_State *lua);

#endif
