/* The global `sea`. Old replays rerun on its results, so none may change within an api. */
#ifndef SB_HOST_SEA_H
#define SB_HOST_SEA_H

#include "host/sandbox.h"

extern const luaL_Reg sb_sea_helpers[];

void sb_open_sea(lua_State *lua);

/* For one call of the odds layer, which sb_charge_work must follow. */
sb_odds *sb_begin_work(lua_State *lua);

/* The helpers that have files of their own. */
int sb_sea_copy(lua_State *lua);
int sb_sea_placements(lua_State *lua);
int sb_sea_density(lua_State *lua);
int sb_sea_odds(lua_State *lua);
int sb_sea_sample(lua_State *lua);
int sb_sea_random_fleet(lua_State *lua);

/* After a call into the odds layer: charges its work, and leaves if it ran out of memory. */
void sb_charge_work(lua_State *lua, sb_status status, uint64_t work);

void sb_refuse_argument(lua_State *lua, int argument, const sb_refusal *refusal);
/* Raises an error unless a piece is on the grid. */
void sb_check_on_grid(lua_State *lua, int argument, sb_piece piece);

#endif
