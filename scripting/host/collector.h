/* Keeps the garbage collector out of a script's sight: no weak tables, and no finalizers. */
#ifndef SB_HOST_COLLECTOR_H
#define SB_HOST_COLLECTOR_H

#include "host/sandbox.h"

/* False on a Lua where that does not work. No script may then run, as a finalizer has no meter. */
bool sb_hide_collector(lua_State *lua);

#endif
