/* Calls into the odds layer, which allocates outside the sandbox and counts its own work. */
#ifndef SB_HOST_API_WORK_H
#define SB_HOST_API_WORK_H

#include "host/sandbox/state.h"

/* For one call, which sb_charge_work must follow. */
sb_odds *sb_begin_work(lua_State *lua);
/* Leaves the sandbox if the call ran out of memory. */
void sb_charge_work(lua_State *lua, sb_status status, uint64_t work);

#endif
