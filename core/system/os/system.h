/* All that differs between operating systems. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>

/* Waits until a file's contents would survive a power cut. False with errno set. */
bool sb_flush_to_disk(int descriptor);

typedef enum sb_lock {
    SB_LOCKED,
    SB_LOCK_TAKEN,       /* another program has it */
    SB_LOCK_UNSUPPORTED, /* as on some network and cluster disks */
    SB_LOCK_FAILED       /* see errno */
} sb_lock;

/* Does not wait. The lock ends when the file is closed, however the process ends. */
sb_lock sb_lock_file(int descriptor);

struct timespec sb_time_changed(const struct stat *about);

/* From some moment in the past; setting the clock does not move it. */
int64_t os_steady_milliseconds(void);

/* Makes the calling thread nicer by so much, where a thread has a niceness of its own. */
void sb_lower_thread_priority(int niceness);

/* How many processors this program may use; at least 1. */
int sb_processor_count(void);
