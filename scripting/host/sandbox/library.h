/* The standard library as scripts have it: a list of Lua's own functions, some with a price put on
 * them, and replacements for those that could run away or vary. The replacements are in lib/. */
#ifndef SB_HOST_SANDBOX_LIBRARY_H
#define SB_HOST_SANDBOX_LIBRARY_H

#include "host/sandbox/state.h"

void sb_open_library(lua_State *lua);

/* Adds functions to the table on top. Each becomes a closure, since a bare C function is no object
 * and so has no place in the order of creation. */
void sb_add_functions(lua_State *lua, const luaL_Reg *functions);

#endif
