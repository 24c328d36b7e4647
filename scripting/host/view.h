/* The `view` table. A field is built when it is first read, since most scripts read few. Whatever
 * could tell such a table from a plain one calls sb_complete_view first. */
#ifndef SB_HOST_VIEW_H
#define SB_HOST_VIEW_H

#include "host/sandbox.h"

void sb_open_views(lua_State *lua);

/* A new view of the action in hand, with the cells called so far pending. */
void sb_push_view(lua_State *lua);

/* If the value at `index` is a view with fields yet to build, makes it a plain table. */
void sb_complete_view(lua_State *lua, int index);

/* The enemy's board of the view at `index`, if `field` is still as the game gave it. */
bool sb_untouched_board(lua_State *lua, int index, sb_word field, sb_board *board);

#endif
