#include "arena/match_resume.h"
#include "cli/arguments.h"
#include "cli/contest/console.h"
#include "cli/contest/entries.h"
#include "cli/contest/json.h"
#include "cli/contest/results.h"
#include "cli/contest/scripts.h"
#include "cli/contest/sequential.h"
#include "cli/inputs.h"
#include "cli/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_GAMES = 1000, DEFAULT_SPRT_GAMES = 100000, MOST_SHARDS = 1000000 };

typedef struct contest {
    const cli_call *call;
    const char *path; /* of --save, or NULL */
    cli_entries entries;
    sb_sprt sprt;
    sb_match match;
    cli_console console;
    bool explained[SB_MAX_PLAYERS][SB_FORFEIT_KINDS];
    uint64_t first_forfeit; /* the game's number, or 0 */
} contest;

static bool check_options(const cli_call *call) {
    static const char *const clashes[][2] = {{"game", "shard"},
                                             {"game", "sprt"},
                                             {"game", "resume"},
                                             {"sprt", "shard"},
                                             {"resume", "force"}};
    static const char *const needs[][2] = {
        {"resume", "save"}, {"notes", "save"}, {"game", "seed"}, {"shard", "seed"}};
    for (size_t i = 0; i < SB_COUNT_OF(clashes); i++) {
        if (cli_has(call, clashes[i][0]) && cli_has(call, clashes[i][1])) {
            cli_misuse(call->command, "--%s does not go with --%s", clashes[i][0], clashes[i][1]);
            return false;
        }
    }
    for (size_t i = 0; i < SB_COUNT_OF(needs); i++) {
        if (cli_has(call, needs[i][0]) && !cli_has(call, needs[i][1])) {
            cli_misuse(call->command, "--%s needs --%s", needs[i][0], needs[i][1]);
            return false;
        }
    }
    return true;
}

static bool read_shard(const cli_call *call, sb_schedule *schedule) {
    const char *text = cli_has(call, "shard") ? cli_value(call, "shard") : "1/1";
    char *rest = NULL;
    const uint64_t shard = strtoull(text, &rest, 10);
    const uint64_t count = *rest == '/' ? strtoull(rest + 1, &rest, 10) : 0;
    if (*rest || text[strspn(text, "0123456789/")] || shard < 1 || shard > count ||
        count > MOST_SHARDS) {
        cli_misuse(call->command, "--shard takes I/N with 1 <= I <= N <= %d, such as 2/8, not '%s'",
                   MOST_SHARDS, text);
        return false;
    }
    schedule->shard = shard - 1;
    schedule->shard_count = count;
    return true;
}

static bool define_match(contest *run) {
    const cli_call *call = run->call;
    sb_match *match = &run->match;
    sb_schedule *schedule = &match->schedule;
    match->sprt = cli_has(call, "sprt") ? &run->sprt : NULL;
    match->no_source = cli_has(call, "no-source");
    match->keeps_notes = cli_has(call, "notes");
    schedule->gauntlet = cli_has(call, "gauntlet");
    schedule->games = match->sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    if (!check_options(call) || !read_shard(call, schedule) || !cli_read_sprt(call, &run->sprt) ||
        !cli_number(call, "games", 1, SB_MAX_GAMES, &schedule->games) ||
        !cli_number(call, "game", 1, SB_MAX_GAME_NUMBER, &schedule->only) ||
        !cli_number(call, "series", 1, SB_MAX_SERIES, &schedule->series) ||
        !cli_seed(call, &match->seed) ||
        !cli_variant_among_scripts(call, call->operands[0], &match->variant) ||
        !cli_load_entries(call, match->sprt ? 2 : SB_MAX_PLAYERS, &run->entries)) {
        return false;
    }
    schedule->player_count = run->entries.count;
    match->is_contest = run->entries.is_contest;
    for (int player = 0; player < schedule->player_count; player++) {
        match->players[player] = run->entries.opponents[player].entrant;
        cli_warn_of_old_script(&match->players[player], &match->variant.rules);
    }
    sb_error error;
    if (sb_match_start(match, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    for (int player = 0; player < schedule->player_count; player++) {
        if (strcmp(match->players[player].name, run->entries.opponents[player].entrant.name) != 0) {
            cli_say("script %d, %s, plays as '%s'", player + 1,
                    run->entries.opponents[player].entrant.source.label,
                    match->players[player].name);
        }
    }
    return true;
}

/* Resuming a file that is not there starts it, so a batch job can always run the same command. */
static sb_status open_file(contest *run, sb_error *error) {
    const cli_call *call = run->call;
    sb_match *match = &run->match;
    struct stat about;
    const bool exists = stat(run->path, &about) == 0;
    if (!exists || !cli_has(call, "resume")) {
        if (exists && S_ISREG(about.st_mode) && !cli_has(call, "force")) {
            return sb_fail(error, SB_INVALID,
                           "the file exists; go on with --resume, or replace it with --force");
        }
        return sb_save_file_open(run->path, exists ? SB_SAVE_REPLACE : SB_SAVE_CREATE, &match->file,
                                 error);
    }
    if (!S_ISREG(about.st_mode)) {
        return sb_fail(error, SB_INVALID, "cannot resume: it is not an ordinary file");
    }
    SB_TRY(sb_save_file_open(run->path, SB_SAVE_REOPEN, &match->file, error));
    SB_TRY(sb_match_resume(match, cli_has(call, "seed"), error));
    cli_say("%s holds %" PRIu64 " of %s%" PRIu64 " games", run->path, match->totals.games,
            match->sprt ? "at most " : "", sb_schedule_length(&match->schedule));
    return SB_OK;
}

static void notice(void *context, const sb_scripted_game *played) {
    contest *run = context;
    cli_progress *progress = &run->console.progress;
    const sb_outcome *outcome = &played->outcome;
    const int loser = sb_outcome_loser(outcome);
    if (outcome->finish == SB_FINISH_FORFEIT && !run->explained[loser][outcome->forfeit]) {
        run->explained[loser][outcome->forfeit] = true;
        run->first_forfeit = run->first_forfeit ? run->first_forfeit : outcome->number;
        cli_console_explain(&run->console, run->match.players[loser].name, played);
    }
    if (run->match.sprt && progress->enabled) {
        cli_describe_sprt(&run->match, progress->remark, sizeof progress->remark);
    }
}

static bool print_results(const contest *run) {
    const sb_match *match = &run->match;
    if (cli_has(run->call, "json")) {
        json_t *results = cli_results_json(&match->totals, &match->seed, match->is_contest);
        return cli_json_print(
            match->sprt ? cli_json_merge(results, json_pack("{so}", "sprt", cli_sprt_json(match)))
                        : results);
    }
    const bool printed =
        cli_print_results(match->variant.name, &match->totals, &match->seed, match->is_contest);
    if (match->sprt) {
        cli_print_sprt(match);
    }
    return printed;
}

static int play(contest *run) {
    sb_match *match = &run->match;
    const uint64_t length = sb_schedule_length(&match->schedule);
    sb_error error;
    cli_console_begin(&run->console, match->totals.games, length, notice, run);
    sb_status status = sb_match_run(match, &run->console.pool, &error);
    /* A shard may have no game, and still replaces the file. */
    if (status == SB_OK && match->file) {
        status = sb_save_file_append(match->file, "", 0, false, &error);
    }
    cli_progress_hide(&run->console.progress);
    if (status != SB_OK) {
        cli_report(status == SB_IO ? run->path : NULL, &error);
    }
    const bool printed = status == SB_OK && print_results(run);
    if (run->first_forfeit && !match->schedule.only) {
        cli_say("each script's first forfeit of each kind is shown; to get one game alone, use "
                "--seed %" PRIu64 " --game %" PRIu64 " --save FILE",
                match->seed, run->first_forfeit);
    }
    if (!sb_match_is_over(match)) {
        cli_say("stopped after %" PRIu64 " of %" PRIu64 " games%s", match->totals.games, length,
                match->file && match->totals.games > 0
                    ? "; they are saved, and --resume goes on from there"
                    : "");
    }
    return printed ? CLI_DONE : CLI_UNUSABLE;
}

static int prepare_and_play(contest *run) {
    sb_error error;
    if (!define_match(run) || !cli_console_open(&run->console, run->call)) {
        return CLI_UNUSABLE;
    }
    if (run->path && open_file(run, &error) != SB_OK) {
        return cli_report(run->path, &error);
    }
    if (run->path && sb_save_file_is_unlocked(run->match.file)) {
        cli_warn_of_no_lock(run->path);
    }
    return play(run);
}

static int run_match(const cli_call *call) {
    contest *run = calloc(1, sizeof *run);
    if (!run) {
        cli_say("out of memory");
        return CLI_UNUSABLE;
    }
    run->call = call;
    run->path = cli_value(call, "save");
    const int status = cli_console_close(&run->console, prepare_and_play(run));
    sb_save_file_close(run->match.file);
    sb_match_finish(&run->match);
    cli_entries_free(&run->entries);
    free(run);
    return status;
}

const cli_command cli_match_command = {
    .name = "match",
    .operands = "VARIANT BOT...",
    .summary = "Play scripts against each other, and rate them",
    .details = "Every two scripts meet. Games come in pairs, with the same seed and the seats\n"
               "swapped. The result and the saved file are the same for any number of jobs.\n"
               "A folder stands for the scripts in it.",
    .example = "seabattle match russian density hunter random --games 200\n"
               "seabattle match russian new.lua old.lua --sprt --save test.yaml --resume",
    .options =
        (const cli_option[]){
            {"games", "N", "Games for every two scripts (default: 1000; with --sprt, 100000)"},
            {"series", "N", "Play in series of N games, through which scripts keep their memory"},
            {"gauntlet", NULL, "Set the first script against each of the others, and no more"},
            {"skip-broken", NULL, "Go on without the scripts that cannot be loaded"},
            CLI_OPTION_SEED,
            CLI_OPTION_SET,
            CLI_OPTION_JOBS,
            {"save", "FILE", "Save the games there as they are played"},
            {"resume", NULL, "Go on where the saved file ends, if it exists"},
            CLI_OPTION_FORCE,
            CLI_OPTION_NO_SOURCE,
            CLI_OPTION_NOTES,
            {"shard", "I/N", "Play only the I-th of N parts of the match"},
            {"game", "N", "Play only the game with this number"},
            CLI_OPTIONS_SPRT,
            CLI_OPTIONS_BUDGET,
            CLI_OPTION_LOG,
            CLI_OPTION_JSON,
            {0}},
    .run = run_match,
};
