/* Another program, talked to through pipes. Neither it nor anything that it starts outlives
 * os_process_stop or this program, however that ends. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Indexed by the program's own descriptors, and then one whose closing ends it. */
enum { OS_INPUT, OS_OUTPUT, OS_ERRORS, OS_LIFELINE, OS_PIPES };

typedef struct os_process {
    pid_t supervisor;
    int pipes[OS_PIPES]; /* this side's ends, which never block; -1 for one that was closed */
} os_process;

/* Runs `command` with the shell, out of reach of the terminal's signals. From then on this program
 * ignores SIGPIPE. */
sb_status os_process_start(const char *command, os_process *process, sb_error *error);

/* Kills whatever is left of it. Returns its exit status as a shell would give it. The pipes that it
 * read and wrote stay open, and are the caller's to close. */
int os_process_stop(os_process *process);
