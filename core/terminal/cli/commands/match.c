#include "arena/check.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/output.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 1000, DEFAULT_SPRT_GAMES = 100000, MOST_SHARDS = 1000000 };

static void check_options(const cli_call *call) {
    // clang-format off
    static const struct { const char *option; bool needs; const char *other; } ties[] = {
        {"game", false, "shard"}, {"game", false, "sprt"}, {"game", false, "resume"},
        {"sprt", false, "shard"}, {"resume", false, "force"}, {"resume", true, "save"},
        {"notes", true, "save"}, {"game", true, "seed"}, {"shard", true, "seed"},
        {"elo0", true, "sprt"}, {"elo1", true, "sprt"}, {"alpha", true, "sprt"},
        {"beta", true, "sprt"}};
    // clang-format on
    for (size_t i = 0; i < SB_COUNT_OF(ties); i++) {
        cli_insist(call,
                   !cli_has(call, ties[i].option) || cli_has(call, ties[i].other) == ties[i].needs,
                   "--%s %s --%s", ties[i].option, ties[i].needs ? "needs" : "does not go with",
                   ties[i].other);
    }
}

static void read_schedule(const cli_call *call, sb_schedule *schedule) {
    const char *text = cli_has(call, "shard") ? cli_value(call, "shard") : "1/1";
    char *rest = NULL;
    schedule->shard = strtoull(text, &rest, 10) - 1;
    schedule->shard_count = *rest == '/' ? strtoull(rest + 1, &rest, 10) : 0;
    const bool valid = !*rest && !text[strspn(text, "0123456789/")] &&
                       schedule->shard < schedule->shard_count &&
                       schedule->shard_count <= MOST_SHARDS;
    cli_insist(call, valid, "--shard takes I/N with 1 <= I <= N <= %d, such as 2/8, not '%s'",
               MOST_SHARDS, text);
    schedule->gauntlet = cli_has(call, "gauntlet");
    schedule->games = cli_number(call, "games", 1, SB_MAX_GAMES,
                                 cli_has(call, "sprt") ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
    schedule->only = cli_number(call, "game", 1, SB_MAX_GAME_NUMBER, 0);
    schedule->series = cli_number(call, "series", 1, SB_MAX_SERIES, 0);
}

/* NULL without --sprt. */
static const sb_sprt *read_sprt(const cli_call *call) {
    static sb_sprt test;
    test.elo0 = cli_real(call, "elo0", -1000, 1000, SB_DEFAULT_SPRT.elo0);
    test.elo1 = cli_real(call, "elo1", -1000, 1000, SB_DEFAULT_SPRT.elo1);
    test.alpha = cli_real(call, "alpha", 0.0001, 0.4, SB_DEFAULT_SPRT.alpha);
    test.beta = cli_real(call, "beta", 0.0001, 0.4, SB_DEFAULT_SPRT.beta);
    cli_insist(call, test.elo0 < test.elo1, "--elo1 (%g) must be above --elo0 (%g)", test.elo1,
               test.elo0);
    return cli_has(call, "sprt") ? &test : NULL;
}

static void define_match(cli_run *run, sb_match *match, bool resumes) {
    const cli_call *call = run->call;
    check_options(call);
    read_schedule(call, &match->schedule);
    match->sprt = read_sprt(call);
    cli_variant(call, 0, &match->variant);
    cli_add_entries(run, &match->variant.rules, resumes);
    for (int player = 0; player < run->count; player++) {
        match->players[player] = run->opponents[player].entrant;
    }
    match->schedule.player_count = run->count;
    match->seed = run->seed;
    match->no_source = cli_has(call, "no-source");
    match->keeps_notes = cli_has(call, "notes");
    match->is_contest = run->is_contest;
    run->tested = match->sprt ? match : NULL;
}

/* Tells where a player is not simply the script that was given, and cuts a runaway's budget: an
 * endless loop costs seconds in each game, and among many scripts each plays thousands. The trial
 * follows from the seed alone, so every shard comes to the same budget. */
static void admit(const cli_run *run, sb_match *match, int player) {
    sb_entrant *entrant = &match->players[player];
    const sb_opponent *given = run->opponents;
    while (given < run->opponents + run->count &&
           (given->entrant.source.text != entrant->source.text ||
            given->entrant.launcher != entrant->launcher)) {
        given++;
    }
    cli_warn_of_old_script(entrant, &match->variant.rules);
    if (given == run->opponents + run->count) {
        cli_say("%s goes on with the script in the file, as it was when that was saved",
                entrant->name);
    }
    if (match->from_file[player]) {
        return;
    }
    if (player >= match->founders || strcmp(given->entrant.name, entrant->name) != 0) {
        cli_say("%s %s as '%s'", entrant->scripted ? entrant->source.label : given->entrant.name,
                player < match->founders ? "plays" : "joins the contest late,", entrant->name);
    }
    if (entrant->is_program) {
        return;
    }
    if (!given->script.is_shipped && (match->is_contest || run->count > 2)) {
        const sb_entrant players[] = {*entrant, run->partner.entrant};
        CLI_MUST(NULL, sb_find_fit_budget, &match->variant, players, match->seed, &run->runner,
                 &entrant->budget);
    }
    if (memcmp(&entrant->budget, &run->budget, sizeof run->budget) != 0) {
        cli_say("%s keeps overrunning its budget in trial games, so to save time it plays with "
                "--instructions %" PRIu64 " --memory %" PRIu64,
                entrant->name, entrant->budget.instructions, entrant->budget.memory);
    }
}

static void print_results(const cli_call *call, const sb_match *match) {
    static const char *const verdicts[] = {NULL, "H0", "H1"};
    const sb_sprt *test = match->sprt;
    char ratio[64];
    sb_ranking all;
    CLI_MUST(NULL, sb_rate, &match->totals, &all);
    const sb_sprt_state state =
        test ? cli_describe_sprt(match, ratio, sizeof ratio) : (sb_sprt_state){0};
    if (cli_has(call, "json")) {
        json_t *results = sb_ranking_json(&all, &match->seed, match->is_contest);
        // clang-format off
        cli_print_json(!test ? results : sb_json_set(results, "sprt", json_pack(
            "{ss? sf sf sf sf so so so}",
            "accepted", verdicts[state.verdict],
            "elo0", test->elo0, "elo1", test->elo1, "alpha", test->alpha, "beta", test->beta,
            "llr", sb_figure_json(sb_known(state.ratio), 4),
            "llr_low", sb_figure_json(sb_known(state.lower), 4),
            "llr_high", sb_figure_json(sb_known(state.upper), 4))));
        // clang-format on
        return;
    }
    cli_print_heading("", &match->variant, match->totals.games, &match->seed);
    cli_print_results(&all, match->is_contest);
    if (!test) {
        return;
    }
    const char *first = match->players[0].name;
    putchar('\n');
    cli_print_line("Sequential test of %s against %s", first, match->players[1].name);
    printf("H0: Elo at most %+g, H1: Elo at least %+g; alpha %g, beta %g\n%s\n", test->elo0,
           test->elo1, test->alpha, test->beta, ratio);
    if (state.verdict == SB_SPRT_H1) {
        cli_print_line("H1 accepted: %s is ahead by more than %g Elo.", first, test->elo0);
    } else if (state.verdict == SB_SPRT_H0) {
        cli_print_line("H0 accepted: %s is not ahead by as much as %g Elo.", first, test->elo1);
    } else {
        puts("Not settled: it needs more games.");
    }
}

static int run_match(const cli_call *call) {
    static sb_match the_match;
    sb_match *match = &the_match;
    cli_run *run = cli_run_new(call);
    const char *path = cli_value(call, "save");
    const bool resumes = path && cli_has(call, "resume") && access(path, F_OK) == 0;
    sb_error error;
    define_match(run, match, resumes);
    const sb_status opened = path ? cli_open_output(call, path, &match->file, &error) : SB_OK;
    cli_insist(call, opened != SB_EXISTS,
               "%s exists; go on with --resume, or replace it with --force", path);
    if (opened != SB_OK) {
        cli_refuse(path, &error);
    }
    if (resumes && match->file->stream) {
        cli_fail("%s: cannot resume: it is not an ordinary file", path);
    }
    CLI_MUST(path, sb_match_start, match, cli_has(call, "seed"));
    if (resumes) {
        cli_say("%s holds %" PRIu64 " of %s%" PRIu64 " games", path, match->totals.games,
                match->sprt ? "at most " : "", match->length);
    }
    cli_run_begin(run, match->totals.games, match->length);
    for (int player = 0; player < match->schedule.player_count; player++) {
        admit(run, match, player);
    }
    const sb_status status = sb_match_run(match, &run->runner, &error);
    if (status == SB_OK) {
        print_results(call, match);
    } else {
        cli_report(status == SB_NO_MEMORY ? NULL : path, &error);
    }
    if (path && match->file->unlocked) {
        cli_warn_of_no_lock(path);
    }
    if (run->first_forfeit && !match->schedule.only && !resumes) {
        cli_say("each script's first forfeit of each kind is shown; to get one game alone, use "
                "--seed %" PRIu64 " --game %" PRIu64 " --save FILE",
                match->seed, run->first_forfeit);
    }
    if (!sb_match_is_over(match) && !match->has_stump) {
        cli_say("stopped after %" PRIu64 " of %" PRIu64 " games%s", match->totals.games,
                match->length,
                path && match->totals.games > 0 ? "; --resume goes on from there" : "");
    }
    return cli_run_end(status == SB_OK ? CLI_DONE : CLI_UNUSABLE);
}

const cli_command cli_match_command = {
    .name = "match",
    .operands = "VARIANT BOT...",
    .summary = "Play scripts against each other, and rate them",
    .details = "Every two scripts meet. Games come in pairs, with the same seed and the seats\n"
               "swapped. The result and the saved file are the same for any number of jobs.\n"
               "A folder is a contest: each file or folder in it is an entry.",
    .example = "seabattle match russian density hunter random --games 200\n"
               "seabattle match russian new.lua old.lua --sprt --save test.yaml --resume",
    .options =
        (const cli_option[]){
            {"games", "N", "Games for every two scripts (default: 1000; with --sprt, 100000)"},
            {"series", "N", "Play in series of N games, through which scripts keep their memory"},
            {"gauntlet", NULL, "Set the first script against each of the others, and no more"},
            {"skip-broken", NULL, "Go on without the scripts that cannot be loaded"},
            {"modules", "DIR", "Modules that every entry of a contest may require"},
            {"save", "FILE", "Save the games there as they are played"},
            {"resume", NULL, "Go on where the saved file ends, if it exists"},
            CLI_OPTION_NO_SOURCE,
            CLI_OPTION_NOTES,
            {"shard", "I/N", "Play only the I-th of N parts of the match"},
            {"game", "N", "Play only the game with this number"},
            {"sprt", NULL, "Stop as soon as it is settled whether the first script is stronger"},
            {"elo0", "ELO", "The hypothesis H0: it is ahead by this at most (default: 0)"},
            {"elo1", "ELO", "The hypothesis H1: it is ahead by this at least (default: 20)"},
            {"alpha", "P", "The chance of accepting H1 wrongly (default: 0.05)"},
            {"beta", "P", "The chance of accepting H0 wrongly (default: 0.05)"},
            CLI_OPTIONS_RUN,
            {0}},
    .run = run_match,
};
