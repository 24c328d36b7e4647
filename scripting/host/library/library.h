#pragma once

#include "host/sandbox/sandbox.h"

/* For a state apart: fills sb_shared.originals, which is its argument. */
int sb_find_library(lua_State *lua);
/* Sets a sandbox's globals. */
void sb_open_library(lua_State *lua);

/* The longer replacements, by the file that has them. Each list ends with NULL. */
int sb_ordered_next(lua_State *lua); /* key_order.c */
int sb_ordered_pairs(lua_State *lua);
extern const luaL_Reg sb_coroutine_functions[]; /* coroutines.c */
extern const luaL_Reg sb_table_functions[];     /* tables.c */
extern const luaL_Reg sb_pattern_functions[];   /* patterns.c */
