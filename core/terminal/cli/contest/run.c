#include "cli/contest/run.h"

#include "cli/contest/output.h"
#include "cli/report.h"
#include "cli/services.h"
#include "console/notices.h"
#include "os/files.h"
#include "os/system.h"
#include "rules/notation.h"
#include "text/text.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { LINES_UNASKED = 40 };
static const double REDRAW_SECONDS = 0.2;

static atomic_bool interrupted;
static atomic_int interrupting_signal;

/* ---- Prints ---- */

/* Resuming a file that is not there starts it, so a batch job can always run the same command. */
sb_status cli_open_output(const cli_call *call, const char *path, sb_stored **file,
                          sb_error *error) {
    const sb_platform *files = os_platform();
    struct stat about;
    const bool adds = cli_has(call, "resume") && stat(path, &about) == 0 && S_ISREG(about.st_mode);
    const sb_open_mode anew = cli_has(call, "force") ? SB_OPEN_REPLACE : SB_OPEN_NEW;
    return files->open(files, path, adds ? SB_OPEN_APPEND : anew, file, error);
}

bool cli_print_log_open(cli_print_log *log, const cli_call *call) {
    const char *path = cli_value(call, "log");
    *log = (cli_print_log){.lines_left = path ? LONG_MAX : LINES_UNASKED};
    sb_error error;
    return !path || strcmp(path, "-") == 0 ||
           cli_open_output(call, path, &log->file, &error) == SB_OK || !cli_report(path, &error);
}

void cli_print_log_add(cli_print_log *log, const char *lines) {
    sb_error error;
    if (log->file) {
        log->file->unsynced = true;
        log->failed =
            log->failed || (log->file->append(log->file, lines, strlen(lines), &error) != SB_OK &&
                            cli_report(log->file->name, &error));
        return;
    }
    const char *end = lines;
    for (; *end && log->lines_left > 0; log->lines_left--) {
        end += strcspn(end, "\n");
        end += *end != '\0';
    }
    fwrite(lines, 1, (size_t)(end - lines), stderr);
    if (*end && log->lines_left-- == 0) {
        cli_say("more was printed; --log FILE keeps it all, and --log - shows it");
    }
}

bool cli_print_log_close(cli_print_log *log, bool keep) {
    if (keep) {
        cli_print_log_add(log, "");
    }
    sb_stored_close(log->file);
    return !log->failed;
}

/* ---- Progress ---- */

static struct {
    bool on_terminal, shown;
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
    if (!progress.on_terminal || now - progress.drawn_at < REDRAW_SECONDS) {
        return;
    }
    const double rate = (double)(progress.done - progress.first) / (now - progress.started_at);
    const double seconds = ceil((double)(progress.total - progress.done) / rate);
    const bool in_hours = seconds >= 3600;
    const double left = in_hours ? floor(seconds / 60) : seconds;
    char text[128];
    snprintf(text, sizeof text, " of %" PRIu64 " games, %.*f a second, %.0f%s %02.0f%s left",
             progress.total, rate < 10 ? 2 : 0, rate, floor(left / 60), in_hours ? "h" : "m",
             fmod(left, 60), in_hours ? "m" : "s");
    if (run->tested) {
        cli_describe_sprt(run->tested, text, sizeof text);
    }
    /* With wrapping off, since a line that wraps cannot be drawn over. */
    fprintf(stderr, "\r\033[K\033[?7l%" PRIu64 "%s%s\033[?7h", progress.done,
            run->tested ? " games, " : "", text);
    progress.drawn_at = now;
    progress.shown = true;
}

static void hide_progress(void) {
    fputs(progress.shown ? "\r\033[K" : "", stderr);
    progress.shown = false;
}

/* ---- The run ---- */

static void watch(void *context, const sb_played *played) {
    static bool explained[SB_MAX_PLAYERS][SB_FORFEIT_KINDS];
    cli_run *run = context;
    const sb_outcome *outcome = &played->outcome;
    if (played->prints.size > 0 && run->log.lines_left >= 0) {
        hide_progress();
        cli_print_log_add(&run->log, played->prints.bytes);
    }
    const sb_seat loser = outcome->result == SB_A_WINS ? SB_SEAT_B : SB_SEAT_A;
    const int kind = sb_outcome_forfeit(outcome, loser);
    if (kind >= 0) {
        run->forfeits[kind]++;
        run->first_forfeit = run->first_forfeit ? run->first_forfeit : outcome->number;
    }
    if (kind >= 0 && !run->hides_forfeits && !explained[outcome->players[loser]][kind]) {
        explained[outcome->players[loser]][kind] = true;
        hide_progress();
        cli_say("game %" PRIu64 ": %s forfeits (%s)", outcome->number, played->names[loser],
                sb_forfeit_words[kind]);
        cli_print_lines(stderr, played->report.text);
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

int cli_with_run(const cli_call *call, int (*work)(cli_run *run)) {
    static cli_run run;
    uint64_t jobs =
        sb_processor_count() < SB_MAX_JOBS ? (uint64_t)sb_processor_count() : SB_MAX_JOBS;
    sb_error error;
    if (!cli_seed(call, &run.seed) || !cli_budget(call, &run.budget) ||
        !cli_number(call, "jobs", 1, SB_MAX_JOBS, &jobs)) {
        return CLI_UNUSABLE;
    }
    spare_addresses();
    if (cli_services_new(&run.services, &error) != SB_OK ||
        sb_load_opponent("random", os_platform(), run.services->engine, SB_DEFAULT_BUDGET,
                         &run.partner, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    run.call = call;
    run.runner = (sb_runner){(int)jobs, cli_services_new, &interrupted, watch, &run};
    const int status = work(&run);
    const bool logged = cli_print_log_close(&run.log, status != CLI_UNUSABLE);
    if (interrupted) {
        fflush(stdout);
        cli_end_programs();
        raise(interrupting_signal);
    }
    return logged ? status : CLI_UNUSABLE;
}

static void interrupt(int number) {
    interrupting_signal = number;
    interrupted = true;
}

bool cli_run_begin(cli_run *run, uint64_t done, uint64_t total) {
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
    run->services->free(run->services);
    progress.on_terminal = isatty(STDERR_FILENO);
    progress.first = progress.done = done;
    progress.total = total;
    progress.started_at = sb_seconds();
    return cli_print_log_open(&run->log, run->call);
}

bool cli_run_end(cli_run *run, sb_status status, const char *file, const sb_error *error) {
    (void)run;
    hide_progress();
    return status == SB_OK || !cli_report(status == SB_NO_MEMORY ? NULL : file, error);
}

/* "Russian fleet (grid=9x9)", in English like all of a command's results. */
static void add_variant_title(sb_buffer *out, const cli_call *call, const sb_named_rules *variant) {
    const size_t bare = out->size + strlen(variant->name);
    text_use_language("en");
    console_tell_variant(out, variant);
    text_use_language(NULL);
    if (out->size != bare) {
        return;
    }
    /* Only the options tell what was changed in a file of the user's own. */
    for (int i = 0; i < call->option_count; i++) {
        if (strcmp(call->options[i].name, "set") == 0) {
            sb_buffer_printf(out, "%s%s", out->size > bare ? ", " : " (", call->options[i].value);
        }
    }
    sb_buffer_text(out, out->size > bare ? ")" : "");
}

void cli_print_heading(const cli_call *call, const char *start, const sb_named_rules *variant,
                       uint64_t games, const uint64_t *seed) {
    sb_buffer line = {0};
    sb_buffer_printf(&line, "%s%s", start, *start && variant ? ", " : "");
    if (variant) {
        add_variant_title(&line, call, variant);
    }
    sb_buffer_printf(&line, ": %" PRIu64 " game%s", games, cli_plural(games));
    if (seed) {
        sb_buffer_printf(&line, ", seed %" PRIu64, *seed);
    }
    cli_print_line("%s", sb_buffer_string(&line));
    sb_buffer_free(&line);
}
