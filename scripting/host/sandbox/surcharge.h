/* A few VM instructions take time in proportion to their operands, yet allocate nothing. */
#ifndef SB_HOST_SANDBOX_SURCHARGE_H
#define SB_HOST_SANDBOX_SURCHARGE_H

#include "host/sandbox/state.h"

enum { SB_LONG_STRING = 1024 };

/* In a hook: what each instruction of the running function may cost beyond 1, going by the strings
 * and the extra arguments that it holds. */
uint64_t sb_surcharge(lua_State *lua, lua_Debug *frame);

#endif
