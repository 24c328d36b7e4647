/* All that differs between operating systems. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>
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

/* ---- process.c: another program, talked to through pipes ---- */

/* Indexed by the program's own descriptors, and then one whose closing ends it. */
enum { OS_INPUT, OS_OUTPUT, OS_ERRORS, OS_LIFELINE, OS_PIPES };

typedef struct os_process {
    pid_t supervisor;
    int pipes[OS_PIPES]; /* this side's ends, which never block; -1 for one that was closed */
} os_process;

/* Runs `command` with the shell, out of reach of the terminal's signals. Neither it nor anything
 * that it starts outlives os_process_stop or this program, however that ends. From then on this
 * program ignores SIGPIPE. */
sb_status os_process_start(const char *command, os_process *process, sb_error *error);

/* Kills whatever is left of it. Returns its exit status as a shell would give it. The pipes that it
 * read and wrote stay open, and are the caller's to close. */
int os_process_stop(os_process *process);
