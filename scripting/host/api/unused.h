/* `place` and `reveal` may be left out, so a game cannot tell that one is misspelt. */
#ifndef SB_HOST_API_UNUSED_H
#define SB_HOST_API_UNUSED_H

#include "host/sandbox/state.h"

/* For a script that has loaded: adds a line to the player's report for each function that looks
 * like one of them. Sets sandbox->outcome. */
void sb_sandbox_find_unused(sb_sandbox *sandbox);

#endif
