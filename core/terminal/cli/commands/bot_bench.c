#include "arena/bench.h"
#include "arena/schedule.h"
#include "cli/arguments.h"
#include "cli/contest/columns.h"
#include "cli/contest/console.h"
#include "cli/contest/json.h"
#include "cli/contest/scripts.h"
#include "cli/inputs.h"
#include "cli/report.h"
#include "rules/notation.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 1000, MOST_BARS = 16 };

typedef struct practice {
    sb_bench bench;
    cli_console console;
} practice;

static void notice(void *context, const sb_scripted_game *played) {
    practice *run = context;
    if (played->outcome.finish == SB_FINISH_FORFEIT &&
        run->bench.forfeits[played->outcome.forfeit] == 1) {
        const bool by_hider = sb_outcome_loser(&played->outcome) == 1;
        cli_console_explain(&run->console, (by_hider ? run->bench.hider : run->bench.script).name,
                            played);
    }
}

/* The script that is measured. */
static const char *name_of(const sb_bench *bench) {
    return bench->hider.scripted ? bench->hider.name : bench->script.name;
}

static sb_figure mean_volleys(const sb_bench *bench) {
    return bench->cleared > 0 ? sb_known((double)bench->volleys / (double)bench->cleared)
                              : (sb_figure){0};
}

static uint64_t cleared_within(const sb_bench *bench, int fewest, int span) {
    uint64_t games = 0;
    for (int shots = fewest; shots < fewest + span && shots <= SB_MAX_CELLS; shots++) {
        games += bench->histogram[shots];
    }
    return games;
}

static bool print_histogram(const sb_bench *bench, int fewest, int most) {
    static const char bar[] = "##################################################";
    static const int spans[] = {1, 2, 5, 10, 20, 50};
    const int *span = spans;
    while (most / *span - fewest / *span >= MOST_BARS) {
        span++;
    }
    const int start = fewest - fewest % *span;
    uint64_t tallest = 1;
    for (int shots = start; shots <= most; shots += *span) {
        const uint64_t games = cleared_within(bench, shots, *span);
        tallest = games > tallest ? games : tallest;
    }
    cli_columns table = {0};
    cli_columns_cell(&table, "Shots");
    cli_columns_cell(&table, "Games");
    cli_columns_end_row(&table);
    for (int shots = start; shots <= most; shots += *span) {
        const uint64_t games = cleared_within(bench, shots, *span);
        if (*span == 1) {
            cli_columns_cell(&table, "%d", shots);
        } else {
            cli_columns_cell(&table, "%d-%d", shots, shots + *span - 1);
        }
        cli_columns_cell(&table, "%" PRIu64, games);
        cli_columns_cell(&table, "%.*s", (int)((games * (sizeof bar - 1) + tallest - 1) / tallest),
                         bar);
        cli_columns_end_row(&table);
    }
    putchar('\n');
    return cli_columns_print(&table, "rrl");
}

static void print_losses(const sb_bench *bench) {
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        if (bench->forfeits[kind] > 0) {
            cli_print_line("Left out: %" PRIu64 " game%s forfeited (%s)", bench->forfeits[kind],
                           cli_plural(bench->forfeits[kind]), sb_forfeit_words[kind]);
        }
    }
    if (bench->backfired > 0) {
        cli_print_line("Left out: %" PRIu64 " game%s in which mines sank its own fleet",
                       bench->backfired, cli_plural(bench->backfired));
    }
}

static bool print_text(const sb_bench *bench) {
    const sb_mean shots = sb_bench_shots(bench);
    const sb_ruleset *rules = &bench->variant.rules;
    cli_print_line("%s, %s: %" PRIu64 " game%s, seed %" PRIu64, name_of(bench), bench->variant.name,
                   bench->played, cli_plural(bench->played), bench->seed);
    if (bench->hider.scripted) {
        cli_print_line("The shots are %s's, against this script's fleets: more is better.",
                       bench->script.name);
    }
    print_losses(bench);
    if (!shots.mean.known) {
        cli_print_line("No fleet was cleared.");
        return true;
    }
    int fewest = 0;
    int most = SB_MAX_CELLS;
    while (bench->histogram[fewest] == 0) {
        fewest++;
    }
    while (bench->histogram[most] == 0) {
        most--;
    }
    printf("Mean shots: %.2f", shots.mean.value);
    if (shots.margin.known) {
        printf(" +/- %.2f (95%%), fewest %d, most %d", shots.margin.value, fewest, most);
    }
    putchar('\n');
    if (sb_has_volleys(rules)) {
        cli_print_line("Mean volleys: %.2f", mean_volleys(bench).value);
    }
    return print_histogram(bench, fewest, most);
}

static bool print_json(const sb_bench *bench) {
    const sb_mean shots = sb_bench_shots(bench);
    json_t *histogram = json_array();
    for (int count = 0; count <= SB_MAX_CELLS; count++) {
        if (bench->histogram[count] > 0) {
            histogram = cli_json_append(
                histogram, json_pack("[iI]", count, (json_int_t)bench->histogram[count]));
        }
    }
    // clang-format off
    return cli_json_print(json_pack("{sI so so ss so sI sI so sI so so ss*}",
        "games", (json_int_t)bench->played,
        "mean_shots", cli_json_figure(shots.mean, 4),
        "ci95", cli_json_figure(shots.margin, 4),
        "name", name_of(bench),
        "seed", cli_json_seed(bench->seed),
        "cleared", (json_int_t)bench->cleared,
        "forfeits", (json_int_t)(bench->played - bench->cleared - bench->backfired),
        "forfeits_by_reason", cli_json_forfeits(bench->forfeits),
        "backfired", (json_int_t)bench->backfired,
        "mean_volleys", cli_json_figure(mean_volleys(bench), 4),
        "histogram", histogram,
        "shooter", bench->hider.scripted ? bench->script.name : NULL));
    // clang-format on
}

static int measure(const cli_call *call, practice *run) {
    sb_bench *bench = &run->bench;
    sb_error error;
    cli_console_begin(&run->console, 0, bench->games, notice, run);
    const sb_status status = sb_bench_run(bench, &run->console.pool, &error);
    cli_progress_hide(&run->console.progress);
    if (status != SB_OK) {
        return cli_report(NULL, &error);
    }
    const bool printed = cli_has(call, "json") ? print_json(bench) : print_text(bench);
    /* Times vary, so they stay out of standard output. */
    if (bench->times.count > 0 && !bench->hider.scripted) {
        fflush(stdout);
        fprintf(stderr, "Time for a move: mean %.3f ms, slowest %.3f ms\n",
                1000 * bench->times.total / (double)bench->times.count,
                1000 * bench->times.slowest);
    }
    return printed ? CLI_DONE : CLI_UNUSABLE;
}

static int run_bench(const cli_call *call) {
    const char *variant = call->operand_count > 1 ? call->operands[1] : CLI_DEFAULT_VARIANT;
    practice run = {.bench.games = DEFAULT_GAMES};
    const bool hiding = cli_has(call, "hiding");
    const char *const names[] = {call->operands[0], cli_has(call, "shooter")
                                                        ? cli_value(call, "shooter")
                                                        : SB_DEFAULT_OPPONENT};
    sb_opponent opponents[2] = {0};
    int status = CLI_UNUSABLE;
    if (cli_has(call, "shooter") && !hiding) {
        return cli_misuse(call->command, "--shooter needs --hiding");
    }
    if (cli_number(call, "games", 1, SB_MAX_GAMES, &run.bench.games) &&
        cli_seed(call, &run.bench.seed) &&
        cli_variant_among_scripts(call, variant, &run.bench.variant) &&
        cli_load_scripts(call, names, 1 + hiding, opponents) &&
        cli_console_open(&run.console, call)) {
        run.bench.script = opponents[hiding].entrant;
        run.bench.hider = opponents[!hiding].entrant;
        cli_warn_of_old_script(&opponents[0].entrant, &run.bench.variant.rules);
        status = measure(call, &run);
    }
    sb_opponent_free(&opponents[0]);
    sb_opponent_free(&opponents[1]);
    return cli_console_close(&run.console, status);
}

const cli_command cli_bot_bench_command = {
    .name = "bot bench",
    .operands = "BOT [VARIANT]",
    .summary = "Count the shots that a script needs to sink a fleet",
    .details = "The fleets are placed uniformly at random, and never fire back. One seed gives\n"
               "every script the same fleets. The default variant is " CLI_DEFAULT_VARIANT ".",
    .example = "seabattle bot bench hunter classic --games 5000 --seed 1",
    .options =
        (const cli_option[]){
            {"games", "N", "How many fleets (default: 1000)"},
            {"hiding", NULL,
             "Count the shots that a shooter needs against the script's own fleets"},
            {"shooter", "BOT", "Who shoots, with --hiding (default: " SB_DEFAULT_OPPONENT ")"},
            CLI_OPTION_SEED,
            CLI_OPTION_SET,
            CLI_OPTION_JOBS,
            CLI_OPTIONS_BUDGET,
            CLI_OPTION_LOG,
            CLI_OPTION_FORCE,
            CLI_OPTION_JSON,
            {0}},
    .run = run_bench,
};
