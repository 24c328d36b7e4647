#include "host/sandbox/watchdog.h"

/* In nanoseconds. */
enum { GRACE = 2000000000, PER_INSTRUCTION = 100, PERIOD = 20000000 };

#ifndef CLOCK_MONOTONIC_COARSE
#define CLOCK_MONOTONIC_COARSE CLOCK_MONOTONIC
#endif

int64_t sb_system_clock(clockid_t which) {
    struct timespec now = {0};
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* The processor's clock is slow to read, so it is read only when the wall clock has moved on. */
bool sb_is_stalling(sb_watchdog *watchdog, sb_clock *nanoseconds, uint64_t instructions) {
    const int64_t wall = nanoseconds(CLOCK_MONOTONIC_COARSE);
    if (watchdog->wall_mark == 0) {
        watchdog->wall_mark = wall;
    }
    if (wall - watchdog->wall_mark < PERIOD) {
        return false;
    }
    watchdog->wall_mark = wall;
    const int64_t cpu = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    if (watchdog->cpu_start == 0) {
        watchdog->cpu_start = cpu;
    }
    const int64_t over = cpu - watchdog->cpu_start - GRACE;
    return over > 0 && (uint64_t)over / PER_INSTRUCTION > instructions;
}
