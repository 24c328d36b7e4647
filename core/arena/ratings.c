#include "arena/ratings.h"

#include <float.h>
#include <string.h>

enum { BEST = SB_SHARES - 1, MOST_STEPS = 60, HALVINGS = 40 };

/* Beyond any bound that a countable number of games can give. */
static const double FAR_ELO = 6000;

/* A share's likeliest chance is its frequency over a line that is 1 at the score, and nowhere below
 * 0. Those lines are the mixtures of a falling and a rising one. */
typedef struct seen_share {
    int share;
    double frequency;
    double falling;
    double rising;
} seen_share;

static double mixture(const seen_share *seen, double mix) {
    return (1 - mix) * seen->falling + mix * seen->rising;
}

/* The slope of the sum of the lines' logarithms, which is concave, and how fast that falls. */
static double slope_at(const seen_share *seen, int count, double mix, double *bend) {
    double slope = 0;
    *bend = DBL_MIN;
    for (int i = 0; i < count; i++) {
        const double pull = (seen[i].rising - seen[i].falling) / mixture(&seen[i], mix);
        slope += seen[i].frequency * pull;
        *bend += seen[i].frequency * pull * pull;
    }
    return slope;
}

/* Where that sum is greatest: at an end, or else by Newton's method, with halving wherever it would
 * leave the bracket. */
static double best_mix(const seen_share *seen, int count, double mix) {
    double bend = 0;
    double low = 0;
    double high = 1;
    if (count == 0 || (seen[count - 1].share < BEST && slope_at(seen, count, low, &bend) <= 0)) {
        return low;
    }
    if (seen[0].share > 0 && slope_at(seen, count, high, &bend) >= 0) {
        return high;
    }
    for (int step = 0; step < MOST_STEPS; step++) {
        const double slope = slope_at(seen, count, mix, &bend);
        *(slope > 0 ? &low : &high) = mix;
        const double next = mix + slope / bend;
        if (fabs(next - mix) <= 1e-12 * (mix < 0.5 ? mix : 1 - mix) || high - low <= DBL_EPSILON) {
            break;
        }
        mix = next > low && next < high ? next : (low + high) / 2;
    }
    return mix;
}

void sb_head_to_head_fit(const sb_head_to_head *pairing, double score, double chances[SB_SHARES]) {
    score = fmin(fmax(score, DBL_EPSILON), 1 - DBL_EPSILON);
    seen_share seen[SB_SHARES];
    int count = 0;
    for (int share = 0; share <= BEST; share++) {
        if (pairing->shares[share] > 0) {
            seen[count++] = (seen_share){
                share, (double)pairing->shares[share] / SB_WHOLE_SAMPLE / (double)pairing->samples,
                (BEST - share) / (BEST * (1 - score)), share / (BEST * score)};
        }
    }
    const double mix = best_mix(seen, count, score);
    double best = score;
    double worst = 1 - score;
    memset(chances, 0, SB_SHARES * sizeof *chances);
    for (int i = 0; i < count; i++) {
        const int share = seen[i].share;
        if (share > 0 && share < BEST) {
            chances[share] = seen[i].frequency / mixture(&seen[i], mix);
            best -= chances[share] * share / BEST;
            worst -= chances[share] * (BEST - share) / BEST;
        }
    }
    /* The score settles the two ends, which may need a chance though they were never seen. */
    chances[0] = fmax(0, worst);
    chances[BEST] = fmax(0, best);
}

/* The variance of the first player's points under that fit. */
static double variance_of_points(const sb_head_to_head *pairing, double score) {
    double chances[SB_SHARES];
    sb_head_to_head_fit(pairing, score, chances);
    double of_a_share = 0;
    for (int share = 0; share <= BEST; share++) {
        const double excess = (double)share / BEST - score;
        of_a_share += chances[share] * excess * excess;
    }
    return (double)pairing->squared_games * of_a_share +
           (double)sb_game_count(pairing->singles) * score * (1 - score);
}

/* By how much the points of `player` against the group pass those of one rated `elo`, less
 * `deviations` standard deviations. It falls as `elo` rises.  */
static double surplus(const sb_totals *totals, const sb_rated_group *group, int player, double elo,
                      double deviations) {
    double excess = 0;
    double variance = 0;
    for (int i = 0; i < group->count; i++) {
        const sb_head_to_head *pairing = sb_totals_head_to_head(totals, player, group->players[i]);
        const double score = sb_score_of_elo(elo - group->elo[i]);
        excess += sb_points(pairing->games) - score * (double)sb_game_count(pairing->games);
        variance += variance_of_points(pairing, score);
    }
    return excess - deviations * sqrt(variance);
}

/* The rating at which the player's points are `deviations` and `points` more than expected.
 * Inverting a score test like this stays right for few games, where mean +- error does not. */
static double rating_at(const sb_totals *totals, const sb_rated_group *group, int player,
                        double deviations, double points) {
    double low = -FAR_ELO;
    double high = FAR_ELO;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        const double over = surplus(totals, group, player, middle, deviations) - points;
        /* When every pair is split there is no variance at the estimate; a bound lies past it. */
        *(over > 0 || (over == 0 && deviations < 0) ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

/* `side` is 1 for the low bound, which rests on the `points` won, and -1 for the high one, which
 * rests on those lost. They fell in `samples` samples and single games. So few samples are far from
 * normal, and for them the bound is also no tighter than Poisson's. */
static sb_figure bound(const sb_totals *totals, const sb_rated_group *group, int player, int side,
                       double points, uint64_t samples) {
    /* The means at which 1, 2 or 3 events or more have a chance of 5%. */
    static const double poisson[] = {0.0513, 0.3554, 0.8177};
    if (samples == 0) {
        return (sb_figure){0};
    }
    const double normal = rating_at(totals, group, player, side * SB_Z95, 0);
    if (samples > SB_COUNT_OF(poisson)) {
        return sb_known(normal);
    }
    const double least = poisson[samples - 1] * fmin(1, points / (double)samples);
    const double rare = rating_at(totals, group, player, 0, side * (points - least));
    return sb_known(side > 0 ? fmin(normal, rare) : fmax(normal, rare));
}

static sb_rating rate_against(const sb_totals *totals, const sb_rated_group *group, int player) {
    sb_head_to_head all = {0};
    for (int i = 0; i < group->count; i++) {
        sb_head_to_head_merge(&all, sb_totals_head_to_head(totals, player, group->players[i]));
    }
    const double won = sb_points(all.games);
    const double lost = (double)sb_game_count(all.games) - won;
    const uint64_t gaining = all.singles[SB_WON] + all.singles[SB_DRAWN] +
                             sb_head_to_head_samples(&all, 1, SB_SHARES - 1);
    const uint64_t losing = all.singles[SB_LOST] + all.singles[SB_DRAWN] +
                            sb_head_to_head_samples(&all, 0, SB_SHARES - 2);
    sb_rating rating = {.low = bound(totals, group, player, 1, won, gaining),
                        .high = bound(totals, group, player, -1, lost, losing)};
    if (won > 0 && lost > 0) {
        rating.elo = sb_known(rating_at(totals, group, player, 0, 0));
    }
    return rating;
}

/* Against all its opponents, as if they were one. */
static sb_rating rate_pooled(const sb_totals *totals, int player) {
    sb_head_to_head pooled[4] = {0};
    for (int other = 0; other < totals->player_count; other++) {
        sb_head_to_head_merge(&pooled[1], sb_totals_head_to_head(totals, player, other));
    }
    const sb_totals duel = {.player_count = 2, .head_to_heads = pooled};
    return rate_against(&duel, &(sb_rated_group){.count = 1, .players = {1}}, 0);
}

static sb_rating mirror(sb_rating other) {
    return (sb_rating){{other.elo.known, -other.elo.value},
                       {other.high.known, -other.high.value},
                       {other.low.known, -other.low.value}};
}

static sb_rating rating_in(const sb_rated_group *group, int member) {
    const double elo = group->elo[member];
    const double margin = SB_Z95 * group->deviation[member];
    return (sb_rating){sb_known(elo), sb_known(elo - margin), sb_known(elo + margin)};
}

/* Those with only a lower bound are above the rated, and those with only an upper one below it. */
static double merit(const sb_ranking *all, int player) {
    const sb_rating *rating = &all->ratings[player];
    const double tier = rating->low.known ? 1e9 : rating->high.known ? -1e9 : -2e9;
    return rating->elo.known ? round(rating->elo.value * 100)
                             : tier + all->scores[player].share.value;
}

sb_status sb_rate(const sb_totals *totals, sb_ranking *all, sb_error *error) {
    const int count = totals->player_count;
    int hub = -1; /* the first player who is in every game, as in a duel or a gauntlet */
    *all = (sb_ranking){.totals = totals};
    for (int player = count - 1; player >= 0; player--) {
        const uint64_t *games = totals->scores[player].games;
        const sb_rating pooled =
            count == 2 && player == 0 ? mirror(all->ratings[1]) : rate_pooled(totals, player);
        all->ratings[player] = pooled;
        all->scores[player].share = sb_ratio(sb_points(games), sb_game_count(games));
        all->scores[player].low = pooled.low.known ? sb_score_of_elo(pooled.low.value) : 0;
        all->scores[player].high = pooled.high.known ? sb_score_of_elo(pooled.high.value) : 1;
        all->has_draws |= games[SB_DRAWN] > 0;
        hub = sb_game_count(games) == totals->games ? player : hub;
    }
    if (count > 2 && totals->games > 0 && hub >= 0) {
        all->ratings[hub] = (sb_rating){sb_known(0), sb_known(0), sb_known(0)};
    } else if (count > 2 && hub < 0) {
        sb_rated_group group;
        SB_TRY(sb_fit_bradley_terry(totals, &group, error));
        for (int player = 0, member = 0; player < count; player++) {
            all->ratings[player] = member < group.count && group.players[member] == player
                                       ? rating_in(&group, member++)
                                       : rate_against(totals, &group, player);
        }
    }
    for (int player = 0; player < count; player++) {
        int place = player;
        for (; place > 0 && merit(all, player) > merit(all, all->order[place - 1]); place--) {
            all->order[place] = all->order[place - 1];
        }
        all->order[place] = player;
    }
    return SB_OK;
}

/* How samples end is unknown, so each hypothesis gets the chances that suit it best. */
static double log_likelihood(const sb_head_to_head *pairing, double elo) {
    double chances[SB_SHARES];
    double sum = 0;
    sb_head_to_head_fit(pairing, sb_score_of_elo(elo), chances);
    for (int share = 0; share < SB_SHARES; share++) {
        if (pairing->shares[share] > 0) {
            sum += (double)pairing->shares[share] / SB_WHOLE_SAMPLE * log(chances[share]);
        }
    }
    return sum;
}

sb_sprt_state sb_sprt_judge(const sb_sprt *test, const sb_head_to_head *pairing) {
    sb_sprt_state state = {
        .ratio = log_likelihood(pairing, test->elo1) - log_likelihood(pairing, test->elo0),
        .lower = log(test->beta / (1 - test->alpha)),
        .upper = log((1 - test->beta) / test->alpha),
    };
    state.verdict = state.ratio >= state.upper   ? SB_SPRT_H1
                    : state.ratio <= state.lower ? SB_SPRT_H0
                                                 : SB_SPRT_OPEN;
    return state;
}
