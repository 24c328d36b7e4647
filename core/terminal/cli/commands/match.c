#include "arena/check.h"
#include "cli/contest/output.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 1000, DEFAULT_SPRT_GAMES = 100000, MOST_SHARDS = 1000000 };

static bool check_options(const cli_call *call) {
    // clang-format off
    static const struct { const char *option; bool needs; const char *other; } ties[] = {
        {"game", false, "shard"}, {"game", false, "sprt"}, {"game", false, "resume"},
        {"sprt", false, "shard"}, {"resume", false, "force"}, {"resume", true, "save"},
        {"notes", true, "save"}, {"game", true, "seed"}, {"shard", true, "seed"},
        {"elo0", true, "sprt"}, {"elo1", true, "sprt"}, {"alpha", true, "sprt"},
        {"beta", true, "sprt"}};
    // clang-format on
    for (size_t i = 0; i < SB_COUNT_OF(ties); i++) {
        if (cli_has(call, ties[i].option) && cli_has(call, ties[i].other) != ties[i].needs) {
            return !cli_misuse(call->command, "--%s %s --%s", ties[i].option,
                               ties[i].needs ? "needs" : "does not go with", ties[i].other);
        }
    }
    return true;
}

static bool read_shard(const cli_call *call, sb_schedule *schedule) {
    const char *text = cli_has(call, "shard") ? cli_value(call, "shard") : "1/1";
    char *rest = NULL;
    schedule->shard = strtoull(text, &rest, 10) - 1;
    schedule->shard_count = *rest == '/' ? strtoull(rest + 1, &rest, 10) : 0;
    const bool valid = !*rest && !text[strspn(text, "0123456789/")] &&
                       schedule->shard < schedule->shard_count &&
                       schedule->shard_count <= MOST_SHARDS;
    return cli_insist(call, valid,
                      "--shard takes I/N with 1 <= I <= N <= %d, such as 2/8, not '%s'",
                      MOST_SHARDS, text);
}

static bool read_real(const cli_call *call, const char *name, double lowest, double highest,
                      double *number) {
    const char *text = cli_value(call, name);
    char *rest = NULL;
    *number = text ? strtod(text, &rest) : *number;
    return !text ||
           cli_insist(call, rest > text && !*rest && *number >= lowest && *number <= highest,
                      "--%s takes a number from %g to %g, not '%s'", name, lowest, highest, text);
}

static bool read_sprt(const cli_call *call, sb_sprt *test) {
    *test = SB_DEFAULT_SPRT;
    return read_real(call, "elo0", -1000, 1000, &test->elo0) &&
           read_real(call, "elo1", -1000, 1000, &test->elo1) &&
           read_real(call, "alpha", 0.0001, 0.4, &test->alpha) &&
           read_real(call, "beta", 0.0001, 0.4, &test->beta) &&
           cli_insist(call, test->elo0 < test->elo1, "--elo1 (%g) must be above --elo0 (%g)",
                      test->elo1, test->elo0);
}

static bool define_match(cli_run *run, sb_match *match, bool resumes) {
    static sb_sprt test;
    const cli_call *call = run->call;
    sb_schedule *schedule = &match->schedule;
    schedule->gauntlet = cli_has(call, "gauntlet");
    schedule->games = cli_has(call, "sprt") ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    const bool valid = check_options(call) && read_shard(call, schedule) &&
                       read_sprt(call, &test) &&
                       cli_number(call, "games", 1, SB_MAX_GAMES, &schedule->games) &&
                       cli_number(call, "game", 1, SB_MAX_GAME_NUMBER, &schedule->only) &&
                       cli_number(call, "series", 1, SB_MAX_SERIES, &schedule->series) &&
                       cli_variant_among_scripts(call, call->operands[0], &match->variant) &&
                       cli_add_entries(run, &match->variant.rules, resumes);
    for (; valid && schedule->player_count < run->count; schedule->player_count++) {
        match->players[schedule->player_count] = run->opponents[schedule->player_count].entrant;
    }
    match->seed = run->seed;
    match->no_source = cli_has(call, "no-source");
    match->keeps_notes = cli_has(call, "notes");
    match->is_contest = run->is_contest;
    match->sprt = cli_has(call, "sprt") ? &test : NULL;
    run->tested = match->sprt ? match : NULL;
    return valid;
}

/* Tells where a player is not simply the script that was given, and cuts a runaway's budget: an
 * endless loop costs seconds in each game, and among many scripts each plays thousands. The trial
 * follows from the seed alone, so every shard comes to the same budget. */
static sb_status admit(const cli_run *run, sb_match *match, int player, sb_error *error) {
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
        return SB_OK;
    }
    if (player >= match->founders || strcmp(given->entrant.name, entrant->name) != 0) {
        cli_say("%s %s as '%s'", entrant->scripted ? entrant->source.label : given->entrant.name,
                player < match->founders ? "plays" : "joins the contest late,", entrant->name);
    }
    if (entrant->is_program) {
        return SB_OK;
    }
    if (!given->script.is_shipped && (match->is_contest || run->count > 2)) {
        const sb_entrant players[] = {*entrant, run->partner.entrant};
        SB_TRY(sb_find_fit_budget(&match->variant, players, match->seed, &run->runner,
                                  &entrant->budget, error));
    }
    if (memcmp(&entrant->budget, &run->budget, sizeof run->budget) != 0) {
        cli_say("%s keeps overrunning its budget in trial games, so to save time it plays with "
                "--instructions %" PRIu64 " --memory %" PRIu64,
                entrant->name, entrant->budget.instructions, entrant->budget.memory);
    }
    return SB_OK;
}

static bool print_results(const cli_call *call, const sb_match *match) {
    static const char *const verdicts[] = {NULL, "H0", "H1"};
    const sb_sprt *test = match->sprt;
    char ratio[64];
    sb_ranking all;
    sb_error error;
    if (sb_rate(&match->totals, &all, &error) != SB_OK) {
        return !cli_report(NULL, &error);
    }
    const sb_sprt_state state =
        test ? cli_describe_sprt(match, ratio, sizeof ratio) : (sb_sprt_state){0};
    if (cli_has(call, "json")) {
        json_t *results = sb_ranking_json(&all, &match->seed, match->is_contest);
        // clang-format off
        return cli_print_json(!test ? results : sb_json_set(results, "sprt", json_pack(
            "{ss? sf sf sf sf so so so}",
            "accepted", verdicts[state.verdict],
            "elo0", test->elo0, "elo1", test->elo1, "alpha", test->alpha, "beta", test->beta,
            "llr", sb_figure_json(sb_known(state.ratio), 4),
            "llr_low", sb_figure_json(sb_known(state.lower), 4),
            "llr_high", sb_figure_json(sb_known(state.upper), 4))));
        // clang-format on
    }
    cli_print_heading(call, "", &match->variant, match->totals.games, &match->seed);
    const bool printed = cli_print_results(&all, match->is_contest);
    if (!test) {
        return printed;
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
    return printed;
}

static int play(cli_run *run) {
    static sb_match the_match;
    sb_match *match = &the_match;
    const cli_call *call = run->call;
    const char *path = cli_value(call, "save");
    const bool resumes = path && cli_has(call, "resume") && access(path, F_OK) == 0;
    sb_error error;
    if (!define_match(run, match, resumes)) {
        return CLI_UNUSABLE;
    }
    sb_status status = path ? cli_open_output(call, path, &match->file, &error) : SB_OK;
    if (status == SB_OK && resumes && match->file->stream) {
        status = sb_fail(&error, SB_INVALID, "cannot resume: it is not an ordinary file");
    } else if (status == SB_EXISTS) {
        return cli_misuse(call->command,
                          "%s exists; go on with --resume, or replace it with --force", path);
    }
    if (status != SB_OK || sb_match_start(match, cli_has(call, "seed"), &error) != SB_OK) {
        return cli_report(path, &error);
    }
    if (resumes) {
        cli_say("%s holds %" PRIu64 " of %s%" PRIu64 " games", path, match->totals.games,
                match->sprt ? "at most " : "", match->length);
    }
    if (!cli_run_begin(run, match->totals.games, match->length)) {
        return CLI_UNUSABLE;
    }
    for (int player = 0; player < match->schedule.player_count && status == SB_OK; player++) {
        status = admit(run, match, player, &error);
    }
    status = status == SB_OK ? sb_match_run(match, &run->runner, &error) : status;
    const bool printed = cli_run_end(run, status, path, &error) && print_results(call, match);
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
    return printed ? CLI_DONE : CLI_UNUSABLE;
}

static int run_match(const cli_call *call) {
    return cli_with_run(call, play);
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
