/* The `view` table. A field is built when it is first read, since most scripts read few. */
#ifndef SB_HOST_API_VIEW_H
#define SB_HOST_API_VIEW_H

#include "host/sandbox/state.h"

void sb_open_views(lua_State *lua);

/* A new view of the action in hand, with the cells called so far pending. */
void sb_push_view(lua_State *lua);

/* The enemy's board of the view at `index`, if `field` is still as the game gave it; else NULL. */
const sb_board *sb_untouched_board(lua_State *lua, int index, sb_word field, sb_board *scratch);

#endif
