/* The global `sea`. Old replays rerun on its results, so none may change within an api. */
#ifndef SB_HOST_API_SEA_H
#define SB_HOST_API_SEA_H

#include "host/sandbox/state.h"

extern const luaL_Reg sb_sea_helpers[];
extern const luaL_Reg sb_sea_helpers_2[]; /* those that api 2 adds */

void sb_open_sea(lua_State *lua);

#endif
