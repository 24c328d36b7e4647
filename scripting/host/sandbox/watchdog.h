/* The last resort against work that cannot be counted. Lua shows no sign of a lookup among keys
 * that collide, or of a long chain of `__call`: only time does. */
#ifndef SB_HOST_SANDBOX_WATCHDOG_H
#define SB_HOST_SANDBOX_WATCHDOG_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* In nanoseconds. */
typedef int64_t sb_clock(clockid_t which);

sb_clock sb_system_clock;

/* Starts as {0} for each action. */
typedef struct sb_watchdog {
    int64_t wall_mark;
    int64_t cpu_start;
} sb_watchdog;

/* Whether this thread has worked far longer than so many instructions could fairly take. Time in
 * which it waits for a processor does not count. */
bool sb_is_stalling(sb_watchdog *watchdog, sb_clock *nanoseconds, uint64_t instructions);

#endif
