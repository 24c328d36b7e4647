#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity

#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

bool sb_flush_to_disk(int descriptor) {
#if defined(__APPLE__)
    /* There fsync stops at the drive's cache. */
    return fcntl(descriptor, F_FULLFSYNC) == 0 || fsync(descriptor) == 0;
#elif defined(__linux__)
    return fdatasync(descriptor) == 0;
#else
    return fsync(descriptor) == 0;
#endif
}

sb_lock sb_lock_file(int descriptor) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return SB_LOCKED;
    }
    return errno == EWOULDBLOCK                                        ? SB_LOCK_TAKEN
           : errno == ENOSYS || errno == ENOLCK || errno == EOPNOTSUPP ? SB_LOCK_UNSUPPORTED
                                                                       : SB_LOCK_FAILED;
}

struct timespec sb_time_changed(const struct stat *about) {
#if defined(__APPLE__)
    return about->st_mtimespec;
#else
    return about->st_mtim;
#endif
}

int64_t os_steady_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

void sb_lower_thread_priority(int niceness) {
#if defined(__linux__)
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#else
    (void)niceness;
#endif
}

int sb_processor_count(void) {
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
