#include "cli/contest/console.h"

#include "base/system.h"
#include "cli/arguments.h"
#include "cli/contest/columns.h"
#include "cli/report.h"
#include "cli/services.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static atomic_bool interrupted;
static atomic_int interrupting_signal;

/* A batch system may give a job only some of the machine's cores. */
static uint64_t usable_cores(void) {
    const int cores = sb_processor_count();
    return cores > SB_MAX_JOBS ? SB_MAX_JOBS : (uint64_t)cores;
}

/* glibc sets 64 MB of addresses aside for each thread, for good. Under `ulimit -v` the scripts need
 * them more. */
static void spare_addresses(void) {
#ifdef M_ARENA_MAX
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
}

static sb_status watch(void *context, const sb_scripted_game *played, sb_error *error) {
    (void)error;
    cli_console *console = context;
    if (played->prints.size > 0 && cli_print_log_is_listening(&console->log)) {
        cli_progress_hide(&console->progress);
        cli_print_log_add(&console->log, played->prints.bytes);
    }
    console->notice(console->context, played);
    cli_progress_step(&console->progress);
    return SB_OK;
}

bool cli_console_open(cli_console *console, const cli_call *call) {
    uint64_t jobs = usable_cores();
    *console = (cli_console){0};
    if (!cli_number(call, "jobs", 1, SB_MAX_JOBS, &jobs)) {
        return false;
    }
    spare_addresses();
    console->pool = (sb_pool){.jobs = (int)jobs,
                              .make_services = cli_services_new,
                              .interrupted = &interrupted,
                              .watch = watch,
                              .context = console};
    return cli_print_log_open(&console->log, call);
}

static void interrupt(int number) {
    interrupting_signal = number;
    interrupted = true;
}

void cli_console_begin(cli_console *console, uint64_t done, uint64_t total, cli_notice *notice,
                       void *context) {
    static const int signals[] = {SIGINT, SIGTERM};
    /* A second Ctrl-C does not wait for a script's move. */
    const struct sigaction action = {.sa_handler = interrupt,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    for (size_t i = 0; i < SB_COUNT_OF(signals); i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
    console->begun = true;
    console->notice = notice;
    console->context = context;
    cli_progress_start(&console->progress, done, total);
}

void cli_console_explain(cli_console *console, const char *name, const sb_scripted_game *played) {
    cli_progress_hide(&console->progress);
    cli_say("game %" PRIu64 ": %s forfeits (%s)", played->outcome.number, name,
            sb_forfeit_words[played->outcome.forfeit]);
    cli_print_lines(stderr, "", played->report.text);
}

int cli_console_close(cli_console *console, int status) {
    cli_progress_hide(&console->progress);
    const bool logged = cli_print_log_close(&console->log, console->begun);
    if (interrupted) {
        fflush(stdout);
        raise(interrupting_signal);
    }
    return logged ? status : CLI_UNUSABLE;
}
