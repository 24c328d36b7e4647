#include "arena/standings.h"
#include "cli/contest/output.h"
#include "cli/contest/run.h"
#include "cli/report.h"
#include "formats/replay/reader.h"
#include "os/files.h"

#include <inttypes.h>

enum { FAULTS_SHOWN = 20 };

typedef struct reading {
    sb_standings standings;
    const char *path;
    uint64_t bad_games;
} reading;

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    (void)go_on;
    reading *all = context;
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status != SB_REPLAY_TORN && verdict->status != SB_REPLAY_INVALID) {
        return sb_standings_add(&all->standings, record, error);
    }
    if (all->bad_games++ < FAULTS_SHOWN) {
        cli_report(all->path, &verdict->fault);
    }
    return SB_OK;
}

static sb_status read_file(reading *all, sb_error *error) {
    sb_stored *file;
    SB_TRY(os_platform()->open(os_platform(), all->path, SB_OPEN_READ, &file, error));
    const sb_status status = sb_read_games(sb_input_of_stored(file), take_game, all, error);
    /* A shard that has no games yet is an empty file, and nothing is wrong with it. */
    const bool is_empty = status == SB_INVALID && file->offset == 0;
    sb_stored_close(file);
    return is_empty ? SB_OK : status;
}

static void say_left_out(uint64_t count, const char *noun, const char *reason) {
    if (count > 0) {
        cli_say("left out %" PRIu64 " %s%s%s", count, noun, cli_plural(count), reason);
    }
}

static int print_standings(const cli_call *call, const sb_standings *standings,
                           const sb_ranking *all, uint64_t bad_games) {
    const sb_totals *totals = &standings->totals;
    say_left_out(bad_games, "torn or invalid game", "");
    say_left_out(standings->unfinished, "unfinished game", ", or called off");
    say_left_out(standings->duplicates, "duplicate", "");
    say_left_out(standings->mirrored, "game", " with the same player in both seats");
    char conflict[80];
    snprintf(conflict, sizeof conflict, " whose copies differ, first game %" PRIu64 " of a match",
             standings->first_conflict);
    say_left_out(standings->conflicts, "game", conflict);
    if (standings->missing_pairs > 0) {
        cli_say("the games' numbers skip %" PRIu64 " pair%s; is a shard missing or unfinished?",
                standings->missing_pairs, cli_plural(standings->missing_pairs));
    }
    const uint64_t *seed = standings->match.has_seed ? &standings->match.seed : NULL;
    const char *title = standings->mixed_rules ? "Mixed rules"
                        : totals->games > 0    ? standings->variant.name
                                               : "Nothing to rate";
    if (!cli_has(call, "json")) {
        cli_print_heading(call, NULL, title, totals->games, seed);
    }
    const bool printed = cli_has(call, "json") ? cli_print_json(sb_ranking_json(all, seed, false))
                                               : cli_print_results(all, false);
    if (standings->mixed_rules) {
        cli_say("the games were not all played under the same rules");
    }
    return !printed                                    ? CLI_UNUSABLE
           : bad_games > 0 || standings->conflicts > 0 ? CLI_CHECK_FAILED
                                                       : CLI_DONE;
}

static int run_standings(const cli_call *call) {
    static reading all;
    sb_error error;
    for (int i = 0; i < call->operand_count; i++) {
        all.path = call->operands[i];
        if (read_file(&all, &error) != SB_OK) {
            return cli_report(all.path, &error);
        }
    }
    sb_ranking results;
    return sb_standings_finish(&all.standings, &error) == SB_OK &&
                   sb_rate(&all.standings.totals, &results, &error) == SB_OK
               ? print_standings(call, &all.standings, &results, all.bad_games)
               : cli_report(NULL, &error);
}

const cli_command cli_standings_command = {
    .name = "standings",
    .operands = "FILE...",
    .summary = "Verify saved games, and rate their players",
    .details = "Prints the table that `match` does. The order of the games does not matter, and\n"
               "a game that is there twice counts once. The file - is standard input.",
    .example = "seabattle standings shard-*.yaml",
    .options = (const cli_option[]){CLI_OPTION_JSON, {0}},
    .run = run_standings,
};
