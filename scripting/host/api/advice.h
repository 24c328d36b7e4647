/* What to tell an author about a common mistake that Lua's own message does not explain. */
#ifndef SB_HOST_API_ADVICE_H
#define SB_HOST_API_ADVICE_H

#include "host/sandbox/state.h"

sb_advice sb_advise(const char *message, int api);

#endif
