/* The timer behind sb_host_interrupt. */
#ifndef CLI_STALLS_H
#define CLI_STALLS_H

#include "rules/player.h"

/* Watches an engine of this thread, in place of any other. */
void cli_watch_for_stalls(sb_engine *engine);
/* Call it before the engine is freed. */
void cli_stop_watching(const sb_engine *engine);

#endif
