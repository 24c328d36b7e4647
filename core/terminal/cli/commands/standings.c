#include "base/utf8.h"
#include "cli/contest/publish.h"
#include "cli/contest/run.h"
#include "cli/inputs.h"
#include "cli/output.h"
#include "console/locale.h"
#include "console/notices.h"
#include "os/files.h"
#include "text/text.h"

#include <inttypes.h>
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
    const sb_outcome *taken = NULL;
    if (!cli_is_faulty(record)) {
        SB_TRY(sb_standings_add(&all->standings, record, &taken, error));
    } else if (all->bad_games++ < FAULTS_SHOWN) {
        cli_report(all->path, &record->verdict.fault);
    }
    if (taken && all->publication) {
        cli_publication_add(all->publication, record, taken);
    }
    return SB_OK;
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
static void print_csv(const sb_ranking *all) {
    static const char *const columns[] = {"wins",      "draws",      "losses",  "score",
                                          "score_low", "score_high", "elo",     "elo_low",
                                          "elo_high",  "mean_shots", "forfeits"};
    json_auto_t *table = sb_ranking_json(all, NULL, false);
    const json_t *players = json_object_get(table, "players");
    bool is_ascii = true;
    for (int player = 0; player < all->totals->player_count; player++) {
        for (const char *at = all->totals->scores[player].name; *at; at++) {
            is_ascii &= (uint8_t)*at < 0x80;
        }
    }
    cli_need_memory(table);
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
}

static void print_standings(const cli_call *call, const sb_standings *standings,
                            const sb_ranking *all, uint64_t bad_games) {
    const sb_totals *totals = &standings->totals;
    say_left_out(bad_games, "torn or invalid game", "");
    say_left_out(standings->unfinished, "unfinished game", ", or called off");
    say_left_out(standings->duplicates, "duplicate", "");
    say_left_out(standings->mirrored, "game", " with the same player in both seats");
    say_left_out(standings->conflicts, "game",
                 console_format(" whose copies differ, first game %" PRIu64 " of a match",
                                standings->first_conflict));
    if (standings->missing_pairs > 0) {
        cli_say("the games' numbers skip %" PRIu64 " pair%s; is a shard missing or unfinished?",
                standings->missing_pairs, cli_plural(standings->missing_pairs));
    }
    const uint64_t *seed = standings->match.has_seed ? &standings->match.seed : NULL;
    const char *title = standings->mixed_rules ? "Mixed rules"
                        : totals->games > 0    ? ""
                                               : "Nothing to rate";
    if (cli_has(call, "json")) {
        cli_print_json(sb_ranking_json(all, seed, false));
    } else if (cli_has(call, "csv")) {
        print_csv(all);
    } else {
        cli_print_heading(title, *title ? NULL : &standings->variant, totals->games, seed);
        cli_print_results(all, false);
    }
    if (standings->mixed_rules) {
        cli_say("the games were not all played under the same rules");
    }
}

static int run_standings(const cli_call *call) {
    static reading all;
    static sb_ranking ranking;
    static cli_publication publication;
    const sb_standings *standings = &all.standings;
    const char *folder = cli_value(call, "html");
    cli_insist(call, !cli_has(call, "csv") || !cli_has(call, "json"),
               "--csv does not go with --json");
    cli_insist(call, folder || !cli_has(call, "title"), "--title needs --html");
    if (folder) {
        cli_check_folder(folder, cli_has(call, "force"));
        publication.standings = standings;
        publication.ranking = &ranking;
        all.publication = &publication;
    }
    for (int i = 0; i < call->operand_count; i++) {
        all.path = call->operands[i];
        cli_insist(call,
                   !folder || !os_is_same_file(console_format("%s/games.yaml", folder), all.path),
                   "%s is also read, and --html would replace it", all.path);
        /* A shard that has no games yet is an empty file, and nothing is wrong with it. */
        CLI_MUST(all.path, cli_read_games, all.path, true, take_game, &all);
    }
    CLI_MUST(NULL, sb_standings_finish, &all.standings);
    CLI_MUST(NULL, sb_rate, &standings->totals, &ranking);
    print_standings(call, standings, &ranking, all.bad_games);
    const bool is_faulty = all.bad_games > 0 || standings->conflicts > 0;
    if (folder && (standings->conflicts > 0 || standings->totals.games == 0)) {
        cli_say("%s was not written, since %s", folder,
                standings->conflicts > 0 ? "copies of a game differ" : "no game counts");
        return is_faulty ? CLI_CHECK_FAILED : CLI_UNUSABLE;
    }
    if (folder) {
        static sb_buffer variant;
        console_tell_variant(&variant, &standings->variant);
        publication.title = cli_has(call, "title")   ? cli_value(call, "title")
                            : standings->mixed_rules ? _("Mixed rules")
                                                     : sb_buffer_string(&variant);
        fflush(stdout);
        cli_publish(&publication, folder);
        cli_say("wrote %s/index.html", folder);
    }
    return is_faulty ? CLI_CHECK_FAILED : CLI_DONE;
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
