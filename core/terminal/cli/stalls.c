#include "cli/stalls.h"

#include "host/host.h"

#include <pthread.h>
#include <signal.h>
#include <sys/time.h>

enum { PERIOD_MICROSECONDS = 250000 };

static _Thread_local sb_engine *volatile watched;

static void on_timer(int number) {
    (void)number;
    if (watched) {
        sb_host_interrupt(watched);
    }
}

/* It counts processor time, so it never wakes a program that waits, and its signal goes to a thread
 * that is at work. */
static void start_timer(void) {
    const struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART | SA_NODEFER};
    const struct timeval period = {.tv_usec = PERIOD_MICROSECONDS};
    if (sigaction(SIGVTALRM, &action, NULL) == 0) {
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
    }
}

void cli_watch_for_stalls(sb_engine *engine) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    watched = engine;
    pthread_once(&once, start_timer);
}

void cli_stop_watching(const sb_engine *engine) {
    if (watched == engine) {
        watched = NULL;
    }
}
