/* `view.rules`. */
#ifndef SB_HOST_API_VIEW_RULES_H
#define SB_HOST_API_VIEW_RULES_H

#include <lua.h>

void sb_push_rules(lua_State *lua);

#endif
