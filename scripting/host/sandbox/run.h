/* The only way to run code in a sandbox. */
#ifndef SB_HOST_SANDBOX_RUN_H
#define SB_HOST_SANDBOX_RUN_H

#include "host/sandbox/state.h"

/* Makes a state in a cleared heap, with the library, what `open_api` adds, and the script compiled.
 */
void sb_sandbox_build(sb_sandbox *sandbox, lua_CFunction open_api);

/* Calls `body` in the C locale, on what is left of the budget. Sets sandbox->outcome. */
void sb_sandbox_run(sb_sandbox *sandbox, lua_CFunction body);

#endif
