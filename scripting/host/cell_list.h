/* Lists of cell names: most of what a view costs.
 *
 * Setting items through Lua's API takes a hundred machine instructions each. In Lua 5.4 a list's
 * items are one block of plain values, which our allocator hands out, so they are copied straight
 * from a list of all the names. Each state tries that out first, and else uses the API. */
#ifndef SB_HOST_CELL_LIST_H
#define SB_HOST_CELL_LIST_H

#include "host/sandbox.h"

void sb_open_cell_lists(lua_State *lua);

/* The cells are on the grid. */
void sb_push_cells(lua_State *lua, const sb_cell *cells, int count);
void sb_push_ship_cells(lua_State *lua, sb_piece ship);

#endif
