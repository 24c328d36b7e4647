#include "base/utf8.h"
#include "cli/contest/output.h"
#include "cli/contest/publish.h"
#include "cli/contest/run.h"
#include "cli/report.h"
#include "console/notices.h"
#include "formats/replay/reader.h"
#include "os/files.h"
#include "text/text.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { FAULTS_SHOWN = 20 };

typedef struct reading {
    sb_standings standings;
    cli_publication *publication; /* or NULL */
    const char *path;
    uint64_t bad_games;
} reading;

static sb_status take_game(const sb_record *record, void *context, bool *go_on, sb_error *error) {
    (void)go_on;
    reading *all = context;
    const sb_verdict *verdict = &record->verdict;
    if (verdict->status != SB_REPLAY_TORN && verdict->status != SB_REPLAY_INVALID) {
        const sb_outcome *taken;
        SB_TRY(sb_standings_add(&all->standings, record, &taken, error));
        return taken && all->publication
                   ? cli_publication_add(all->publication, record, taken, error)
                   : SB_OK;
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

/* A spreadsheet runs what starts as a formula does, even in quotes. */
static void print_csv_name(const char *name) {
    char safe[SB_MAX_NAME + 1];
    sb_printable(name, safe, sizeof safe);
    fputs(strspn(safe + strspn(safe, " "), "=+-@") > 0 ? ",\"'" : ",\"", stdout);
    for (const char *at = safe; *at; at++) {
        printf(*at == '"' ? "\"%c" : "%c", *at);
    }
    putchar('"');
}

/* It has the figures of the JSON, under the same names. */
static bool print_csv(const sb_ranking *all) {
    static const char *const columns[] = {"wins",      "draws",      "losses",  "score",
                                          "score_low", "score_high", "elo",     "elo_low",
                                          "elo_high",  "mean_shots", "forfeits"};
    json_t *table = sb_ranking_json(all, NULL, false);
    const json_t *players = json_object_get(table, "players");
    bool is_ascii = true;
    for (int player = 0; player < all->totals->player_count; player++) {
        for (const char *at = all->totals->scores[player].name; *at; at++) {
            is_ascii &= (uint8_t)*at < 0x80;
        }
    }
    if (!table) {
        return cli_print_json(NULL);
    }
    /* Excel takes a file for UTF-8 only with this mark. */
    fputs(is_ascii ? "rank,name" : "\xEF\xBB\xBFrank,name", stdout);
    for (size_t i = 0; i < SB_COUNT_OF(columns); i++) {
        printf(",%s", columns[i]);
    }
    for (int place = 0; place < all->totals->player_count; place++) {
        printf("\n%d", place + 1);
        print_csv_name(all->totals->scores[all->order[place]].name);
        for (size_t i = 0; i < SB_COUNT_OF(columns); i++) {
            const json_t *figure =
                json_object_get(json_array_get(players, (size_t)all->order[place]), columns[i]);
            printf(json_is_null(figure) ? "," : ",%.15g", json_number_value(figure));
        }
    }
    putchar('\n');
    json_decref(table);
    return true;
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
                        : totals->games > 0    ? ""
                                               : "Nothing to rate";
    if (!cli_has(call, "json") && !cli_has(call, "csv")) {
        cli_print_heading(call, title, *title ? NULL : &standings->variant, totals->games, seed);
    }
    const bool printed = cli_has(call, "json")  ? cli_print_json(sb_ranking_json(all, seed, false))
                         : cli_has(call, "csv") ? print_csv(all)
                                                : cli_print_results(all, false);
    if (standings->mixed_rules) {
        cli_say("the games were not all played under the same rules");
    }
    return !printed                                    ? CLI_UNUSABLE
           : bad_games > 0 || standings->conflicts > 0 ? CLI_CHECK_FAILED
                                                       : CLI_DONE;
}

static bool publish(const cli_call *call, cli_publication *publication) {
    const sb_standings *standings = publication->standings;
    const char *folder = cli_value(call, "html");
    static sb_buffer variant;
    sb_error error;
    if (standings->conflicts > 0 || standings->totals.games == 0) {
        cli_say("%s was not written, since %s", folder,
                standings->conflicts > 0 ? "copies of a game differ" : "no game counts");
        return false;
    }
    console_tell_variant(&variant, &standings->variant);
    publication->title = cli_has(call, "title")   ? cli_value(call, "title")
                         : standings->mixed_rules ? _("Mixed rules")
                                                  : sb_buffer_string(&variant);
    fflush(stdout);
    if (cli_publish(publication, folder, &error) != SB_OK) {
        return !cli_report(NULL, &error);
    }
    cli_say("wrote %s/index.html", folder);
    return true;
}

static int run_standings(const cli_call *call) {
    static reading all;
    static sb_ranking ranking;
    static cli_publication publication;
    const char *folder = cli_value(call, "html");
    sb_error error;
    if (!cli_insist(call, !cli_has(call, "csv") || !cli_has(call, "json"),
                    "--csv does not go with --json") ||
        !cli_insist(call, folder || !cli_has(call, "title"), "--title needs --html")) {
        return CLI_UNUSABLE;
    }
    if (folder && cli_check_folder(folder, cli_has(call, "force"), &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    char published[PATH_MAX];
    snprintf(published, sizeof published, "%s/games.yaml", folder ? folder : "");
    publication.standings = &all.standings;
    publication.ranking = &ranking;
    all.publication = folder ? &publication : NULL;
    for (int i = 0; i < call->operand_count; i++) {
        all.path = call->operands[i];
        if (folder && os_is_same_file(published, all.path)) {
            return cli_misuse(call->command, "%s is also read, and --html would replace it",
                              all.path);
        }
        if (read_file(&all, &error) != SB_OK) {
            return cli_report(all.path, &error);
        }
    }
    if (sb_standings_finish(&all.standings, &error) != SB_OK ||
        sb_rate(&all.standings.totals, &ranking, &error) != SB_OK) {
        return cli_report(NULL, &error);
    }
    const int status = print_standings(call, &all.standings, &ranking, all.bad_games);
    return !folder || publish(call, &publication) || status == CLI_CHECK_FAILED ? status
                                                                                : CLI_UNUSABLE;
}

const cli_command cli_standings_command = {
    .name = "standings",
    .operands = "FILE...",
    .summary = "Verify saved games, and rate their players",
    .details = "Prints the table that `match` does. The order of the games does not matter, and\n"
               "a game that is there twice counts once. The file - is standard input.",
    .example = "seabattle standings shard-*.yaml\n"
               "seabattle standings final.yaml --html results --title 'Class 9B'",
    .options =
        (const cli_option[]){
            {"html", "DIR",
             "Also write web pages there: the table, each player's review, and games"},
            {"title", "TEXT", "The heading of those pages (default: the variant's name)"},
            {"csv", NULL, "Write the table for a spreadsheet"},
            CLI_OPTION_JSON,
            CLI_OPTION_FORCE,
            {0}},
    .run = run_standings,
};
