/* The standard library as scripts have it: a list of Lua's own functions, some with a price put on
 * them, and replacements for those that could run away or vary. */
#ifndef SB_HOST_LIBRARY_LIBRARY_H
#define SB_HOST_LIBRARY_LIBRARY_H

#include "host/sandbox/sandbox.h"

/* For a state apart: fills sb_shared.originals, which is its argument. */
int sb_find_library(lua_State *lua);
/* Sets a sandbox's globals. */
void sb_open_library(lua_State *lua);

/* Makes the arguments of string.format free of addresses, and charges for them. */
void sb_prepare_format(lua_State *lua);

/* The replacements, by the file that has them. Each list ends with NULL. */
extern const luaL_Reg sb_base_functions[];      /* base.c */
extern const luaL_Reg sb_show_functions[];      /* base.c */
extern const luaL_Reg sb_random_functions[];    /* base.c */
extern const luaL_Reg sb_order_functions[];     /* key_order.c */
extern const luaL_Reg sb_coroutine_functions[]; /* coroutines.c */
extern const luaL_Reg sb_table_functions[];     /* tables.c */
extern const luaL_Reg sb_pattern_functions[];   /* patterns.c */

#endif
