#include "arena/json.h"

#include "rules/names.h"

#include <inttypes.h>

json_t *sb_figure_json(sb_figure figure, int decimals) {
    const double scale = pow(10, decimals);
    /* Adding 0 turns -0 into 0. */
    return figure.known ? json_real(round(figure.value * scale) / scale + 0.0) : json_null();
}

json_t *sb_seed_json(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *sb_forfeits_json(json_t *object, const uint64_t forfeits[SB_FORFEIT_KINDS]) {
    json_t *counts = json_object();
    json_int_t sum = 0;
    for (int kind = 0; kind < SB_FORFEIT_KINDS; kind++) {
        counts =
            sb_json_set(counts, sb_forfeit_words[kind], json_integer((json_int_t)forfeits[kind]));
        sum += (json_int_t)forfeits[kind];
    }
    return sb_json_set(sb_json_set(object, "forfeits", json_integer(sum)), "forfeits_by_reason",
                       counts);
}

static json_t *player_json(const sb_ranking *all, int player, bool with_cost) {
    const sb_totals *totals = all->totals;
    const sb_rating *rating = &all->ratings[player];
    const sb_player_totals *score = &totals->scores[player];
    json_t *wins_against = json_array();
    for (int other = 0; other < totals->player_count; other++) {
        const uint64_t wins = sb_totals_head_to_head(totals, player, other)->games[SB_WON];
        wins_against = sb_json_append(wins_against, json_integer((json_int_t)wins));
    }
    // clang-format off
    return sb_forfeits_json(json_pack("{ss sI sI sI so so so so so so so so so*}",
        "name", score->name,
        "wins", (json_int_t)score->games[SB_WON],
        "draws", (json_int_t)score->games[SB_DRAWN],
        "losses", (json_int_t)score->games[SB_LOST],
        "elo", sb_figure_json(rating->elo, 2),
        "elo_low", sb_figure_json(rating->low, 2),
        "elo_high", sb_figure_json(rating->high, 2),
        "score", sb_figure_json(all->scores[player].share, 4),
        "score_low", sb_figure_json(sb_known(all->scores[player].low), 4),
        "score_high", sb_figure_json(sb_known(all->scores[player].high), 4),
        "mean_shots", sb_figure_json(sb_ratio((double)score->shots, score->sinkings), 3),
        "wins_against", wins_against,
        "cost", !with_cost ? NULL : json_pack("{sI sI}",
            "instructions", (json_int_t)score->peak.instructions,
            "memory", (json_int_t)score->peak.memory)), score->forfeits);
    // clang-format on
}

json_t *sb_ranking_json(const sb_ranking *all, const uint64_t *seed, bool with_cost) {
    const sb_totals *totals = all->totals;
    json_t *players = json_array();
    for (int player = 0; player < totals->player_count; player++) {
        players = sb_json_append(players, player_json(all, player, with_cost));
    }
    json_t *table = json_pack("{sI so}", "games", (json_int_t)totals->games, "players", players);
    return seed ? sb_json_set(table, "seed", sb_seed_json(*seed)) : table;
}

json_t *sb_bench_json(const sb_bench *bench, sb_seat measured) {
    const sb_mean shots = sb_bench_shots(bench);
    json_t *histogram = json_array();
    for (int count = 0; count <= SB_MAX_CELLS; count++) {
        if (bench->histogram[count] > 0) {
            histogram = sb_json_append(
                histogram, json_pack("[iI]", count, (json_int_t)bench->histogram[count]));
        }
    }
    // clang-format off
    return sb_forfeits_json(json_pack("{sI so so ss so sI sI so so ss*}",
        "games", (json_int_t)bench->played,
        "mean_shots", sb_figure_json(shots.mean, 4),
        "ci95", sb_figure_json(shots.margin, 4),
        "name", bench->players[measured].name,
        "seed", sb_seed_json(bench->seed),
        "cleared", (json_int_t)bench->ends[SB_END_SUNK],
        "backfired", (json_int_t)bench->ends[SB_END_BACKFIRE],
        "mean_volleys", sb_figure_json(sb_ratio((double)bench->volleys, bench->played), 4),
        "histogram", histogram,
        "shooter", measured == SB_SEAT_B ? bench->players[SB_SEAT_A].name : NULL),
        &bench->ends[SB_END_ILLEGAL]);
    // clang-format on
}
