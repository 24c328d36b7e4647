#include "cli/services.h"

#include "cli/output.h"
#include "host/host.h"
#include "odds/odds.h"
#include "os/files.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

enum { PERIOD_MICROSECONDS = 250000 };

/* The watchdog looks at the engine that this thread made last. */
static _Thread_local sb_engine *volatile watched;

static void on_timer(int number) {
    (void)number;
    struct timespec used;
    if (watched && clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used) == 0) {
        sb_host_watch(watched, (int64_t)used.tv_sec * 1000000000 + used.tv_nsec);
    }
}

/* It counts processor time, so it never wakes a program that waits, and its signal goes to a thread
 * that is at work. */
static void start_timer(void) {
    const struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    const struct timeval period = {.tv_usec = PERIOD_MICROSECONDS};
    if (sigaction(SIGVTALRM, &action, NULL) == 0) {
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
    }
}

static void free_services(sb_services *services) {
    if (services->engine) {
        watched = watched == services->engine ? NULL : watched;
        services->engine->free(services->engine);
    }
    sb_odds_free(services->placer.context);
    free(services);
}

sb_status cli_services_new(sb_services **services, sb_error *error) {
    sb_services *made = malloc(sizeof *made);
    if (!made) {
        return sb_fail_memory(error);
    }
    *made = (sb_services){.platform = os_platform(), .free = free_services};
    sb_odds *odds = NULL;
    sb_status status = sb_odds_new(&odds, error);
    if (status == SB_OK) {
        made->placer = sb_counting_placer(odds);
        status = sb_host_new(&made->engine, error);
    }
    if (status != SB_OK) {
        free_services(made);
        return status;
    }
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    watched = made->engine;
    pthread_once(&once, start_timer);
    *services = made;
    return SB_OK;
}

sb_services *cli_services(void) {
    static sb_services *services;
    if (!services) {
        CLI_MUST(NULL, cli_services_new, &services);
    }
    return services;
}
