/* `view.history`. */
#ifndef SB_HOST_API_VIEW_HISTORY_H
#define SB_HOST_API_VIEW_HISTORY_H

#include <lua.h>

/* Of the log's first `events` entries. */
void sb_push_history(lua_State *lua, int events);

#endif
