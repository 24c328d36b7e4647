#include "cli/contest/results.h"

#include "arena/ratings.h"
#include "cli/contest/columns.h"
#include "cli/contest/json.h"
#include "cli/report.h"
#include "rules/notation.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct results {
    const sb_totals *totals;
    sb_rating ratings[SB_MAX_PLAYERS];
    bool has_draws;
    bool with_cost;
    int ranking[SB_MAX_PLAYERS]; /* the players, best first */
} results;

static sb_figure ratio(uint64_t part, uint64_t whole) {
    return whole > 0 ? sb_known((double)part / (double)whole) : (sb_figure){0};
}

/* Those with only a lower bound are above the field, and those with only an upper one below it. */
static bool ranks_above(const results *all, int first, int second) {
    const int players[] = {first, second};
    int tiers[2];
    double merits[2];
    for (int i = 0; i < 2; i++) {
        const sb_rating *rating = &all->ratings[players[i]];
        const sb_player_totals *score = &all->totals->scores[players[i]];
        tiers[i] = rating->elo.known ? 2 : rating->low.known ? 3 : rating->high.known ? 1 : 0;
        merits[i] = rating->elo.known ? round(rating->elo.value * 100) : sb_score_share(score);
    }
    return tiers[0] != tiers[1] ? tiers[0] > tiers[1] : merits[0] > merits[1];
}

static void rank(results *all) {
    for (int player = 0; player < all->totals->player_count; player++) {
        int place = player;
        for (; place > 0 && ranks_above(all, player, all->ranking[place - 1]); place--) {
            all->ranking[place] = all->ranking[place - 1];
        }
        all->ranking[place] = player;
    }
}

static void add_figure(cli_columns *table, sb_figure figure, double scale, const char *unit) {
    if (figure.known) {
        cli_columns_cell(table, "%.1f%s", figure.value * scale, unit);
    } else {
        cli_columns_cell(table, "-");
    }
}

static void add_rating(cli_columns *table, const sb_rating *rating) {
    /* Rounded outwards, so that the interval shown holds the one computed. */
    const long low = lround(floor(rating->low.value));
    const long high = lround(ceil(rating->high.value));
    if (rating->elo.known && rating->low.value == rating->high.value) {
        cli_columns_cell(table, "0");
        cli_columns_cell(table, "(reference)");
        return;
    }
    if (rating->elo.known) {
        cli_columns_cell(table, "%+ld", lround(rating->elo.value));
        cli_columns_cell(table, "%+ld to %+ld", low, high);
        return;
    }
    cli_columns_cell(table, "-");
    if (rating->low.known) {
        cli_columns_cell(table, "at least %+ld", low);
    } else if (rating->high.known) {
        cli_columns_cell(table, "at most %+ld", high);
    } else {
        cli_columns_cell(table, "-");
    }
}

static void add_forfeits(cli_columns *table, const sb_player_totals *score) {
    char text[160] = "0";
    int size = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        if (score->forfeits[kind] > 0) {
            size += snprintf(text + size, sizeof text - (size_t)size, "%s%" PRIu64 " %s",
                             size ? ", " : "", score->forfeits[kind], sb_forfeit_words[kind]);
        }
    }
    cli_columns_cell(table, "%s", text);
}

static bool print_scores(const results *all) {
    static const char *const headings[] = {
        "",    "Player",       "Wins",  "Draws", "Losses",  "Score", "95% interval",
        "Elo", "95% interval", "Shots", "Cost",  "Forfeits"};
    static const char *const alignments[] = {"rlrrrrrrrl", "rlrrrrrrrrl", "rlrrrrrrrrrl"};
    cli_columns table = {0};
    for (size_t i = 0; i < SB_COUNT_OF(headings); i++) {
        if ((all->has_draws || strcmp(headings[i], "Draws") != 0) &&
            (all->with_cost || strcmp(headings[i], "Cost") != 0)) {
            cli_columns_cell(&table, "%s", headings[i]);
        }
    }
    cli_columns_end_row(&table);
    for (int place = 0; place < all->totals->player_count; place++) {
        const sb_player_totals *score = &all->totals->scores[all->ranking[place]];
        cli_columns_cell(&table, "%d", place + 1);
        cli_columns_cell(&table, "%s", score->name);
        cli_columns_cell(&table, "%" PRIu64, score->wins);
        if (all->has_draws) {
            cli_columns_cell(&table, "%" PRIu64, score->draws);
        }
        cli_columns_cell(&table, "%" PRIu64, score->losses);
        const bool played = score->wins + score->draws + score->losses > 0;
        add_figure(&table, (sb_figure){played, sb_score_share(score)}, 100, "%");
        double low;
        double high;
        sb_rate_share(all->totals, all->ranking[place], &low, &high);
        cli_columns_cell(&table, "%.0f-%.0f%%", floor(100 * low), ceil(100 * high));
        add_rating(&table, &all->ratings[all->ranking[place]]);
        add_figure(&table, ratio(score->shots, score->sinkings), 1, "");
        if (all->with_cost) {
            cli_columns_cell(&table, "%.2fM, %.1f MiB", (double)score->peak.instructions / 1e6,
                             (double)score->peak.memory / (1 << 20));
        }
        add_forfeits(&table, score);
        cli_columns_end_row(&table);
    }
    return cli_columns_print(&table, alignments[all->has_draws + all->with_cost]);
}

static bool print_cross_table(const results *all) {
    const int count = all->totals->player_count;
    cli_columns table = {0};
    cli_columns_cell(&table, "%s", "");
    cli_columns_cell(&table, "Against");
    for (int place = 0; place < count; place++) {
        cli_columns_cell(&table, "%d", place + 1);
    }
    cli_columns_end_row(&table);
    for (int row = 0; row < count; row++) {
        cli_columns_cell(&table, "%d", row + 1);
        cli_columns_cell(&table, "%s", all->totals->scores[all->ranking[row]].name);
        for (int column = 0; column < count; column++) {
            const sb_head_to_head *pairing =
                sb_totals_head_to_head(all->totals, all->ranking[row], all->ranking[column]);
            const uint64_t *games = pairing->games;
            if (sb_head_to_head_games(pairing) == 0) {
                cli_columns_cell(&table, ".");
            } else if (all->has_draws) {
                cli_columns_cell(&table, "%" PRIu64 "-%" PRIu64 "-%" PRIu64, games[SB_WON],
                                 games[SB_DRAWN], games[SB_LOST]);
            } else {
                cli_columns_cell(&table, "%" PRIu64 "-%" PRIu64, games[SB_WON], games[SB_LOST]);
            }
        }
        cli_columns_end_row(&table);
    }
    return cli_columns_print(&table, "rlr");
}

static void print_notes(const results *all) {
    const sb_totals *totals = all->totals;
    int rated = 0;
    int last_rated = 0;
    for (int player = 0; player < totals->player_count; player++) {
        if (all->ratings[player].elo.known) {
            rated++;
            last_rated = player;
        }
    }
    const char *const shots = "Shots is the mean of the games won.";
    if (totals->player_count == 2) {
        cli_print_line("Elo is against the other player. %s", shots);
    } else if (rated == 1) {
        cli_print_line("Elo is against %s. %s", totals->scores[last_rated].name, shots);
    } else {
        cli_print_line("Elo is against the rated players' mean. %s", shots);
    }
    if (all->with_cost) {
        cli_print_line("Cost is the most instructions for one action, and the most memory.");
    }
    if (rated < totals->player_count) {
        cli_print_line("A clean sweep has no finite Elo, so its interval is one-sided.");
    }
    if (totals->player_count == 2) {
        const sb_head_to_head *pairing =
            sb_totals_head_to_head(totals, all->ranking[0], all->ranking[1]);
        const int even = SB_SHARES / 2;
        if (pairing->samples > 0) {
            cli_print_line("%s for %s: %" PRIu64 " won, %" PRIu64 " split, %" PRIu64 " lost.",
                           totals->has_series ? "Series" : "Pairs of games",
                           totals->scores[all->ranking[0]].name,
                           sb_head_to_head_samples(pairing, even + 1, SB_SHARES - 1),
                           sb_head_to_head_samples(pairing, even, even),
                           sb_head_to_head_samples(pairing, 0, even - 1));
        }
    }
}

bool cli_print_results(const char *title, const sb_totals *totals, const uint64_t *seed,
                       bool with_cost) {
    char seeded[32] = "";
    if (seed) {
        snprintf(seeded, sizeof seeded, ", seed %" PRIu64, *seed);
    }
    cli_print_line("%s: %" PRIu64 " game%s%s", title, totals->games, cli_plural(totals->games),
                   seeded);
    results all = {.totals = totals, .with_cost = with_cost};
    sb_error error;
    if (sb_rate(totals, all.ratings, &error) != SB_OK) {
        cli_report(NULL, &error);
        return false;
    }
    if (totals->games == 0) {
        return true;
    }
    for (int player = 0; player < totals->player_count; player++) {
        all.has_draws |= totals->scores[player].draws > 0;
    }
    rank(&all);
    putchar('\n');
    if (!print_scores(&all)) {
        return false;
    }
    putchar('\n');
    if (totals->player_count > 2) {
        if (!print_cross_table(&all)) {
            return false;
        }
        putchar('\n');
    }
    print_notes(&all);
    return true;
}

static json_t *player_json(const sb_totals *totals, int player, const sb_rating *rating,
                           bool with_cost) {
    const sb_player_totals *score = &totals->scores[player];
    json_t *wins_against = json_array();
    for (int other = 0; other < totals->player_count; other++) {
        const uint64_t wins = sb_totals_head_to_head(totals, player, other)->games[SB_WON];
        wins_against = cli_json_append(wins_against, json_integer((json_int_t)wins));
    }
    double low;
    double high;
    sb_rate_share(totals, player, &low, &high);
    const bool played = score->wins + score->draws + score->losses > 0;
    // clang-format off
    return json_pack("{ss sI sI sI so so so so so so sI so so so so*}",
                     "name", score->name,
                     "wins", (json_int_t)score->wins,
                     "losses", (json_int_t)score->losses,
                     "forfeits", (json_int_t)sb_score_forfeits(score),
                     "elo", cli_json_figure(rating->elo, 2),
                     "elo_low", cli_json_figure(rating->low, 2),
                     "elo_high", cli_json_figure(rating->high, 2),
                     "mean_shots", cli_json_figure(ratio(score->shots, score->sinkings), 3),
                     "forfeits_by_reason", cli_json_forfeits(score->forfeits),
                     "wins_against", wins_against,
                     "draws", (json_int_t)score->draws,
                     "score", cli_json_figure((sb_figure){played, sb_score_share(score)}, 4),
                     "score_low", cli_json_figure(sb_known(low), 4),
                     "score_high", cli_json_figure(sb_known(high), 4),
                     "cost", !with_cost ? NULL : json_pack("{sI sI}",
                         "instructions", (json_int_t)score->peak.instructions,
                         "memory", (json_int_t)score->peak.memory));
    // clang-format on
}

json_t *cli_results_json(const sb_totals *totals, const uint64_t *seed, bool with_cost) {
    sb_rating ratings[SB_MAX_PLAYERS];
    if (sb_rate(totals, ratings, NULL) != SB_OK) {
        return NULL;
    }
    json_t *players = json_array();
    for (int player = 0; player < totals->player_count; player++) {
        players =
            cli_json_append(players, player_json(totals, player, &ratings[player], with_cost));
    }
    json_t *table = json_pack("{sI so}", "games", (json_int_t)totals->games, "players", players);
    return seed ? cli_json_merge(table, json_pack("{so}", "seed", cli_json_seed(*seed))) : table;
}
