/* `bot bench` and `bot exploit`. */
#include "arena/bench.h"
#include "base/utf8.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "rules/notation.h"

#include <inttypes.h>

enum { BENCH_GAMES = 1000, EXPLOIT_GAMES = 20000, MOST_BARS = 16 };

static void add_player(cli_run *run, const char *typed, sb_bench *bench, sb_seat seat) {
    cli_player(run->call, typed, &bench->variant.rules, &run->opponents[seat]);
    bench->players[seat] = run->opponents[seat].entrant;
}

/* The command's script takes `seat`. */
static void define_bench(cli_run *run, sb_bench *bench, uint64_t usual_games, sb_seat seat) {
    bench->games = cli_number(run->call, "games", 1, SB_MAX_GAMES, usual_games);
    bench->seed = run->seed;
    bench->players[SB_SEAT_B] = sb_person("target");
    cli_variant(run->call, 1, &bench->variant);
    add_player(run, run->call->operands[0], bench, seat);
}

static void print_failures(const sb_bench *bench) {
    for (size_t end = SB_END_BACKFIRE; end < SB_COUNT_OF(bench->ends); end++) {
        const bool is_forfeit = end >= SB_END_ILLEGAL;
        if (bench->ends[end] > 0) {
            printf("Counted %s: %" PRIu64 " game%s %s (%s)\n",
                   is_forfeit && !sb_is_person(&bench->players[SB_SEAT_B])
                       ? "against whoever failed"
                       : "as every cell",
                   bench->ends[end], cli_plural(bench->ends[end]),
                   is_forfeit ? "forfeited" : "lost to mines", sb_end_words[end]);
        }
    }
}

/* ---- bot bench ---- */

static void print_histogram(const sb_bench *bench, int fewest, int most) {
    static const char bar[] = "##################################################";
    static const int spans[] = {1, 2, 5, 10, 20, 50};
    const int *span = spans;
    while (most / *span - fewest / *span >= MOST_BARS) {
        span++;
    }
    uint64_t bars[SB_MAX_CELLS + 1] = {0};
    uint64_t tallest = 1;
    for (int shots = fewest; shots <= most; shots++) {
        bars[shots / *span] += bench->histogram[shots];
        tallest = bars[shots / *span] > tallest ? bars[shots / *span] : tallest;
    }
    sb_buffer table = {0};
    sb_buffer_text(&table, "\nShots\tGames\t\n");
    for (int i = fewest / *span; i <= most / *span; i++) {
        const int last = (i + 1) * *span - 1 < most ? (i + 1) * *span - 1 : most;
        sb_buffer_printf(&table, last == i * *span ? "%d\t" : "%d-%d\t", i * *span, last);
        sb_buffer_printf(&table, "%" PRIu64 "\t%.*s\t\n", bars[i],
                         (int)((bars[i] * (sizeof bar - 1) + tallest - 1) / tallest), bar);
    }
    cli_print_table(&table, "rrl");
}

static void print_bench(const sb_bench *bench, sb_seat measured) {
    const sb_mean shots = sb_bench_shots(bench);
    const sb_ruleset *rules = &bench->variant.rules;
    cli_print_heading(bench->players[measured].name, &bench->variant, bench->played, &bench->seed);
    if (measured == SB_SEAT_B) {
        printf("The shots are %s's, against this script's fleets: more is better.\n",
               bench->players[SB_SEAT_A].name);
    }
    print_failures(bench);
    if (bench->played == 0) {
        return;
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
    if (sb_fires_volleys(rules, SB_SEAT_A)) {
        printf("Mean volleys: %.2f\n", sb_ratio((double)bench->volleys, bench->played).value);
    }
    print_histogram(bench, fewest, most);
}

static int run_bench(const cli_call *call) {
    static sb_bench bench;
    cli_run *run = cli_run_new(call);
    const sb_seat measured = cli_has(call, "hiding") ? SB_SEAT_B : SB_SEAT_A;
    const char *shooter = cli_value(call, "shooter");
    cli_insist(call, !shooter || measured == SB_SEAT_B, "--shooter needs --hiding");
    define_bench(run, &bench, BENCH_GAMES, measured);
    if (measured == SB_SEAT_B) {
        add_player(run, shooter ? shooter : SB_DEFAULT_OPPONENT, &bench, SB_SEAT_A);
    }
    cli_run_begin(run, 0, bench.games);
    CLI_MUST(NULL, sb_bench_run, &bench, &run->runner);
    if (cli_has(call, "json")) {
        cli_print_json(sb_bench_json(&bench, measured));
    } else {
        print_bench(&bench, measured);
    }
    /* Times vary, so they stay out of standard output. */
    if (bench.times.count > 0 && measured == SB_SEAT_A) {
        cli_write_line(stderr, "Time for a move: mean %.3f ms, slowest %.3f ms",
                       1000 * bench.times.total / (double)bench.times.count,
                       1000 * bench.times.slowest);
    }
    return cli_run_end(run->first_forfeit ? CLI_CHECK_FAILED : CLI_DONE);
}

const cli_command cli_bot_bench_command = {
    .name = "bot bench",
    .operands = "BOT [VARIANT]",
    .summary = "Count the shots that a script needs to sink a fleet",
    .details = "The fleets are placed uniformly at random, and never fire back. One seed gives\n"
               "every script the same fleets. The default variant is " CLI_DEFAULT_VARIANT ".\n"
               "A forfeit counts as shooting every cell, and makes it exit 1.",
    .example = "seabattle bot bench hunter classic --games 5000 --seed 1",
    .options =
        (const cli_option[]){
            {"games", "N", "How many fleets (default: 1000)"},
            {"hiding", NULL,
             "Count the shots that a shooter needs against the script's own fleets"},
            {"shooter", "BOT", "Who shoots, with --hiding (default: " SB_DEFAULT_OPPONENT ")"},
            CLI_OPTIONS_RUN,
            {0}},
    .run = run_bench,
};

/* ---- bot exploit ---- */

/* As --fleet takes it: by the variant's own columns, whose letters may take four bytes. */
static void spell_fleet(const sb_exploit *exploit, char end[4 * SB_LONGEST_FLEET + 1]) {
    const uint32_t *columns = exploit->uniform.variant.rules.columns;
    char latin[SB_LONGEST_FLEET + 1];
    *sb_spell_layout(latin, &exploit->fleet) = '\0';
    for (const char *at = latin; *at; at++) {
        const bool is_column = columns[0] && *at >= 'A' && *at <= 'Z';
        end = sb_utf8_encode(end, is_column ? columns[*at - 'A'] : (uint8_t)*at);
    }
    *end = '\0';
}

static sb_mean win_rate(const sb_exploit *exploit) {
    const double games = (double)exploit->duels;
    const double share = sb_ratio((double)exploit->half_points, 2 * exploit->duels).value;
    /* Half the width of Wilson's interval. */
    const double margin = SB_Z95 * sqrt(games * share * (1 - share) + SB_Z95 * SB_Z95 / 4) /
                          (games + SB_Z95 * SB_Z95);
    return (sb_mean){{games > 0, share}, {games > 0, margin}};
}

static void print_shots(const char *whose, const sb_bench *bench) {
    const sb_mean shots = sb_bench_shots(bench);
    if (shots.margin.known) {
        printf("%s: %.2f +/- %.2f (95%%)\n", whose, shots.mean.value, shots.margin.value);
        print_failures(bench);
    }
}

static void print_exploit(const sb_exploit *exploit, const char *fleet, uint64_t searched) {
    const sb_bench *uniform = &exploit->uniform;
    const sb_ruleset *rules = &uniform->variant.rules;
    cli_print_heading(uniform->players[0].name, &uniform->variant, searched, &uniform->seed);
    printf("Fleet: %s\n\n", fleet);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int piece = sb_fleet_piece_at(&exploit->fleet, cell);
        const char *sign = sb_cells_has(&rules->islands, cell) ? "^"
                           : piece < 0                         ? "."
                           : piece < rules->ship_count         ? "@"
                                                               : "+";
        printf(" %s%s", sign, sb_cell_column(cell) + 1 == rules->width ? "\n" : "");
    }
    putchar('\n');
    print_shots("Mean shots against this fleet", &exploit->fixed);
    print_shots("Mean shots against uniform fleets", &exploit->uniform);
    print_shots("The rival's mean shots against the script's fleets", &exploit->studied);
    if (exploit->duels > 0) {
        cli_print_line("The rival wins %.1f%% +/- %.1f of games.",
                       100 * win_rate(exploit).mean.value, 100 * win_rate(exploit).margin.value);
    }
    cli_print_line("Each figure is from %" PRIu64 " fresh games.", exploit->duels);
}

static json_t *exploit_json(const sb_exploit *exploit, const char *fleet, uint64_t searched) {
    const sb_mean fixed = sb_bench_shots(&exploit->fixed);
    const sb_mean uniform = sb_bench_shots(&exploit->uniform);
    const sb_mean studied = sb_bench_shots(&exploit->studied);
    // clang-format off
    return json_pack("{ss so so so so so so so so ss so sI sI}",
        "fleet", fleet,
        "mean_shots", sb_figure_json(fixed.mean, 4),
        "ci95", sb_figure_json(fixed.margin, 4),
        "uniform_mean_shots", sb_figure_json(uniform.mean, 4),
        "uniform_ci95", sb_figure_json(uniform.margin, 4),
        "rival_mean_shots", sb_figure_json(studied.mean, 4),
        "rival_ci95", sb_figure_json(studied.margin, 4),
        "win_rate", sb_figure_json(win_rate(exploit).mean, 4),
        "win_ci95", sb_figure_json(win_rate(exploit).margin, 4),
        "name", exploit->uniform.players[0].name,
        "seed", sb_seed_json(exploit->uniform.seed),
        "games", (json_int_t)searched,
        "measured_games", (json_int_t)exploit->duels);
    // clang-format on
}

static int run_exploit(const cli_call *call) {
    static sb_exploit exploit;
    static sb_stored *rival;
    cli_run *run = cli_run_new(call);
    const char *path = cli_value(call, "rival");
    define_bench(run, &exploit.uniform, EXPLOIT_GAMES, SB_SEAT_A);
    if (path) {
        CLI_MUST(path, cli_open_output, call, path, &rival);
    }
    const uint64_t searched = exploit.uniform.games;
    cli_run_begin(run, 0, sb_exploit_length(&exploit));
    CLI_MUST(NULL, sb_exploit_run, &exploit, &run->runner);
    char fleet[4 * SB_LONGEST_FLEET + 1];
    spell_fleet(&exploit, fleet);
    if (cli_has(call, "json")) {
        cli_print_json(sb_forfeits_json(exploit_json(&exploit, fleet, searched), run->forfeits));
    } else {
        print_exploit(&exploit, fleet, searched);
    }
    if (path) {
        CLI_MUST(path, rival->append, rival, exploit.rival.bytes, exploit.rival.size);
    }
    return cli_run_end(run->first_forfeit ? CLI_CHECK_FAILED : CLI_DONE);
}

const cli_command cli_bot_exploit_command = {
    .name = "bot exploit",
    .operands = "BOT [VARIANT]",
    .summary = "Fit a rival to a script's fleets and shots, and see how often it wins",
    .details = "The rival learns where the script hides, and searches for one fleet that the\n"
               "script does badly against. The figures come from fresh games after the search.\n"
               "It exits 1 if the script forfeits any game.",
    .example = "seabattle bot exploit density russian --rival rival.lua --seed 1",
    .options = (const cli_option[]){{"games", "N", "Games to search within (default: 20000)"},
                                    {"rival", "FILE", "Write the rival there, as a Lua script"},
                                    CLI_OPTIONS_RUN,
                                    {0}},
    .run = run_exploit,
};
