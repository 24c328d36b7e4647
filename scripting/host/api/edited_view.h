/* Reading back the view at argument 1, which the script may have edited or made itself. A fault in
 * it raises an error that names the field. */
#ifndef SB_HOST_API_EDITED_VIEW_H
#define SB_HOST_API_EDITED_VIEW_H

#include "host/sandbox/state.h"

/* From `enemy`. */
void sb_check_marks(lua_State *lua, uint8_t marks[SB_CELL_SLOTS]);

/* From `enemy`, `afloat` and `afloat_labels`. Pending cells become unknown, and no ship is listed
 * as sunk. A length that no ship has is refused, unless `any_length` is set. */
void sb_check_board(lua_State *lua, sb_board *board, bool any_length);

/* Lists the ships of `sunk` in the board. */
void sb_check_sunk(lua_State *lua, sb_board *board);

/* Of a board that has been read, with the game's history where that goes with it. It lasts until
 * Lua code next runs. */
const sb_evidence *sb_gather_evidence(lua_State *lua, const sb_board *board);

#endif
