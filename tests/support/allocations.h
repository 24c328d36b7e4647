/* Makes the project's own malloc, calloc, realloc and strdup fail on demand. */
#pragma once

#include "seabattle/status.h"

/* Runs `work` again and again, failing its first allocation, then its second, and so on, until a
 * run needs no more. Each run must give SB_NO_MEMORY or, having coped, SB_OK, and the last SB_OK.
 * `work` frees all it made, so that the leak checker sees any loss. Returns how many failed. */
long fail_each_allocation(sb_status (*work)(void *context, sb_error *error), void *context);
