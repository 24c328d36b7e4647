/* Opponents written in Lua 5.4, run in a sandbox. */
#ifndef SB_HOST_HOST_H
#define SB_HOST_HOST_H

#include "host/sandbox/watchdog.h"
#include "rules/player.h"

sb_status sb_host_new(sb_engine **engine, sb_error *error);

/* The functions below take an engine that sb_host_new made. */

/* What the watchdog reads in place of the system's clocks. */
void sb_host_use_clock(sb_engine *engine, sb_clock *clock);

/* One instruction can be made to take minutes, and only a signal can end it. Call this from a
 * handler on the engine's thread, a few times in each second of processor time. It does not return
 * if it ends a script, so the handler must not block its signal. */
void sb_host_interrupt(sb_engine *engine);

/* Finds a `place` or `reveal` that the script's author seems to have meant, and that no game would
 * call. The report is empty if there is none, or if the script does not load. */
sb_status sb_host_find_unused(sb_engine *engine, const sb_source *source, int api, sb_budget budget,
                              sb_report *report, sb_error *error);

#endif
