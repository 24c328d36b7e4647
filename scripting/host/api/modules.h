/* `require`, for the modules that came with the script's source. It reads no file. */
#ifndef SB_HOST_API_MODULES_H
#define SB_HOST_API_MODULES_H

#include <lua.h>

void sb_open_modules(lua_State *lua);

#endif
