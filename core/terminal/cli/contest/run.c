#include "cli/contest/run.h"

#include "cli/output.h"
#include "cli/services.h"
#include "os/files.h"
#include "os/system.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const double REDRAW_SECONDS = 0.2;

static atomic_bool interrupted;
static atomic_int interrupting_signal;

/* ---- Progress ---- */

static struct {
    uint64_t first, done, total;
    double started_at, drawn_at;
} progress;

sb_sprt_state cli_describe_sprt(const sb_match *match, char *text, size_t capacity) {
    const sb_sprt_state state =
        sb_sprt_judge(match->sprt, sb_totals_head_to_head(&match->totals, 0, 1));
    snprintf(text, capacity, "LLR %.2f (H0 at %.2f, H1 at %.2f)", state.ratio, state.lower,
             state.upper);
    return state;
}

static void step_progress(const cli_run *run) {
    const double now = sb_seconds();
    progress.done++;
    if (now - progress.drawn_at < REDRAW_SECONDS) {
        return;
    }
    const double rate = (double)(progress.done - progress.first) / (now - progress.started_at);
    const double seconds = ceil((double)(progress.total - progress.done) / rate);
    const bool in_hours = seconds >= 3600;
    const double left = in_hours ? floor(seconds / 60) : seconds;
    if (run->tested) {
        char ratio[64];
        cli_describe_sprt(run->tested, ratio, sizeof ratio);
        cli_show_progress("%" PRIu64 " games, %s", progress.done, ratio);
    } else {
        cli_show_progress("%" PRIu64 " of %" PRIu64 " games, %.*f a second, %.0f%s %02.0f%s left",
                          progress.done, progress.total, rate < 10 ? 2 : 0, rate, floor(left / 60),
                          in_hours ? "h" : "m", fmod(left, 60), in_hours ? "m" : "s");
    }
    progress.drawn_at = now;
}

/* ---- The run ---- */

static void watch(void *context, const sb_played *played) {
    static bool explained[SB_MAX_PLAYERS][SB_FORFEIT_KINDS];
    cli_run *run = context;
    const sb_outcome *outcome = &played->outcome;
    if (played->prints.size > 0) {
        cli_log_add(played->prints.bytes);
    }
    const sb_seat loser = outcome->result == SB_A_WINS ? SB_SEAT_B : SB_SEAT_A;
    const int kind = sb_outcome_forfeit(outcome, loser);
    if (kind >= 0) {
        run->forfeits[kind]++;
        run->first_forfeit = run->first_forfeit ? run->first_forfeit : outcome->number;
    }
    if (kind >= 0 && !run->hides_forfeits && !explained[outcome->players[loser]][kind]) {
        explained[outcome->players[loser]][kind] = true;
        cli_say("game %" PRIu64 ": %s forfeits (%s)", outcome->number, played->names[loser],
                sb_forfeit_words[kind]);
        cli_write_lines(stderr, played->report.text);
    }
    step_progress(run);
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

cli_run *cli_run_new(const cli_call *call) {
    static cli_run run;
    const int cores = sb_processor_count() < SB_MAX_JOBS ? sb_processor_count() : SB_MAX_JOBS;
    const uint64_t jobs = cli_number(call, "jobs", 1, SB_MAX_JOBS, (uint64_t)cores);
    run.call = call;
    run.seed = cli_seed(call);
    run.budget = cli_budget(call);
    run.runner = (sb_runner){(int)jobs, cli_services_new, &interrupted, watch, &run};
    spare_addresses();
    CLI_MUST(NULL, sb_load_opponent, "random", os_platform(), cli_services()->engine,
             SB_DEFAULT_BUDGET, &run.partner);
    return &run;
}

static void interrupt(int number) {
    interrupting_signal = number;
    interrupted = true;
}

void cli_run_begin(const cli_run *run, uint64_t done, uint64_t total) {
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
    progress.first = progress.done = done;
    progress.total = total;
    progress.started_at = sb_seconds();
    cli_log_open(run->call);
}

int cli_run_end(int status) {
    status = cli_log_close(status);
    if (interrupted) {
        fflush(stdout);
        cli_end_programs();
        raise(interrupting_signal);
    }
    return status;
}
