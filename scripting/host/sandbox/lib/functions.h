/* The replacements for Lua's own functions. */
#ifndef SB_HOST_SANDBOX_LIB_FUNCTIONS_H
#define SB_HOST_SANDBOX_LIB_FUNCTIONS_H

#include "host/sandbox/state.h"

/* Lua finds longer names again by their address, which would make memory use vary. */
enum { SB_LONGEST_CHUNK_NAME = 40 };

/* luaL_loadbuffer for text only, charged as it goes. */
int sb_compile(lua_State *lua, const char *text, size_t size, const char *name);

/* `tostring` without addresses. Pushes the result. */
const char *sb_push_shown(lua_State *lua, int index, size_t *size);
/* Makes the arguments of string.format free of addresses, and charges for them. */
void sb_prepare_format(lua_State *lua);

extern const luaL_Reg sb_base_functions[];
extern const luaL_Reg sb_order_functions[];
extern const luaL_Reg sb_show_functions[];
extern const luaL_Reg sb_coroutine_functions[];
extern const luaL_Reg sb_table_functions[];
extern const luaL_Reg sb_sort_functions[];
extern const luaL_Reg sb_search_functions[];
extern const luaL_Reg sb_random_functions[];

#endif
