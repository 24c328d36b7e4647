/* Reading back the view at argument 1, which the script may have edited or made itself. A fault in
 * it raises an error that names the field. */
#ifndef SB_HOST_API_EDITED_VIEW_H
#define SB_HOST_API_EDITED_VIEW_H

#include "host/sandbox/state.h"

/* From `enemy` and `afloat`. Pending cells become unknown, and no ship is listed as sunk. */
void sb_check_board(lua_State *lua, sb_board *board);

/* Lists the ships of `sunk` in the board. */
void sb_check_sunk(lua_State *lua, sb_board *board);

#endif
