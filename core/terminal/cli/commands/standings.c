#include "arena/standings.h"
#include "cli/arguments.h"
#include "cli/contest/columns.h"
#include "cli/contest/json.h"
#include "cli/contest/results.h"
#include "cli/report.h"

#include <inttypes.h>
#include <string.h>

enum { FAULTS_SHOWN = 20 };

typedef struct reading {
    sb_archive *archive;
    const char *path;
    uint64_t bad_games;
} reading;

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    (void)go_on;
    reading *all = context;
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status == SB_REPLAY_FINISHED || verdict->status == SB_REPLAY_UNFINISHED) {
        return sb_archive_add(all->archive, record, error);
    }
    if (all->bad_games++ < FAULTS_SHOWN) {
        cli_report(all->path, &verdict->fault);
    }
    return SB_OK;
}

static sb_status read_file(reading *all, sb_error *error) {
    FILE *file = strcmp(all->path, "-") == 0 ? stdin : fopen(all->path, "rb");
    if (!file) {
        return sb_fail_system(error, "cannot read");
    }
    /* A shard that has no games yet is an empty file, and nothing is wrong with it. */
    const bool is_empty = ungetc(getc(file), file) == EOF && !ferror(file);
    const sb_status status =
        is_empty ? SB_OK : sb_read_games(sb_input_of_file(file), take_game, all, error);
    if (file != stdin) {
        fclose(file);
    }
    return status;
}

static void say_left_out(uint64_t count, const char *noun, const char *reason) {
    if (count > 0) {
        cli_say("left out %" PRIu64 " %s%s%s", count, noun, cli_plural(count), reason);
    }
}

static int print_standings(const cli_call *call, const sb_standings *standings,
                           uint64_t bad_games) {
    const sb_totals *totals = &standings->totals;
    say_left_out(bad_games, "torn or invalid game", "");
    say_left_out(standings->unfinished, "unfinished game", "");
    say_left_out(standings->duplicates, "duplicate", "");
    say_left_out(standings->mirrored, "game", " with the same player in both seats");
    if (standings->conflicts > 0) {
        cli_say("left out %" PRIu64 " game%s whose copies differ, first game %" PRIu64
                " of a match",
                standings->conflicts, cli_plural(standings->conflicts), standings->first_conflict);
    }
    if (standings->missing_pairs > 0) {
        cli_say("the games' numbers skip %" PRIu64 " pair%s; is a shard missing or unfinished?",
                standings->missing_pairs, cli_plural(standings->missing_pairs));
    }
    const uint64_t *seed = standings->has_seed ? &standings->seed : NULL;
    const char *title = standings->mixed_rules ? "Mixed rules"
                        : totals->games > 0    ? standings->variant.name
                                               : "Nothing to rate";
    const bool printed = cli_has(call, "json")
                             ? cli_json_print(cli_results_json(totals, seed, false))
                             : cli_print_results(title, totals, seed, false);
    if (standings->mixed_rules) {
        cli_say("the games were not all played under the same rules");
    }
    return !printed                                    ? CLI_UNUSABLE
           : bad_games > 0 || standings->conflicts > 0 ? CLI_CHECK_FAILED
                                                       : CLI_DONE;
}

static int read_and_print(const cli_call *call, reading *all) {
    sb_error error;
    if (sb_archive_new(&all->archive, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    for (int i = 0; i < call->operand_count; i++) {
        all->path = call->operands[i];
        if (read_file(all, &error) != SB_OK) {
            return cli_report(all->path, &error);
        }
    }
    sb_standings standings;
    const int status = sb_archive_standings(all->archive, &standings, &error) == SB_OK
                           ? print_standings(call, &standings, all->bad_games)
                           : cli_report(NULL, &error);
    sb_totals_free(&standings.totals);
    return status;
}

static int run_standings(const cli_call *call) {
    reading all = {0};
    const int status = read_and_print(call, &all);
    sb_archive_free(all.archive);
    return status;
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
