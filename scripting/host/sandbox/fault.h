/* Ending a script with a forfeit, and telling its author why. */
#ifndef SB_HOST_SANDBOX_FAULT_H
#define SB_HOST_SANDBOX_FAULT_H

#include "host/sandbox/state.h"

/* With no traceback, the line is that of the function that the host called. */
typedef enum sb_trace { SB_NO_TRACE, SB_TRACE } sb_trace;

/* Allocates nothing, so the allocator may call it. */
_Noreturn void sb_fault(sb_sandbox *sandbox, sb_forfeit forfeit, sb_trace trace,
                        const char *pattern, ...) SB_PRINTF(4, 5);

/* The message handler for errors that the script does not catch. It never returns. */
int sb_fault_uncaught(lua_State *lua);

/* For the error on top of the stack, when the frames that raised it are gone. */
_Noreturn void sb_fault_unwound(lua_State *lua);

/* Adds "FILE:LINE: text" to the player's report. `line` is 0 if it is unknown. */
void sb_remark(sb_sandbox *sandbox, long line, const char *text);

#endif
