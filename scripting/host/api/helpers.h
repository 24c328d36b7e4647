/* The functions of `sea` that have files of their own. */
#ifndef SB_HOST_API_HELPERS_H
#define SB_HOST_API_HELPERS_H

#include <lua.h>

int sb_sea_copy(lua_State *lua);
int sb_sea_heat(lua_State *lua);
int sb_sea_note(lua_State *lua);
int sb_sea_map(lua_State *lua);
int sb_sea_marked(lua_State *lua);
int sb_sea_places(lua_State *lua);
int sb_sea_placements(lua_State *lua);
int sb_sea_density(lua_State *lua);
int sb_sea_odds(lua_State *lua);
int sb_sea_sample(lua_State *lua);
int sb_sea_random_fleet(lua_State *lua);

#endif
