#include "arena/ratings.h"

#include "arena/field.h"

#include <math.h>
#include <string.h>

enum { HALVINGS = 60 };

/* Beyond any bound that a countable number of games can give. */
static const double FAR_ELO = 6000;

/* By how much the points of `player` against the field pass those of one rated `elo`, less
 * `deviations` standard deviations. It falls as `elo` rises. Of the field, it reads the ratings. */
static double surplus(const sb_totals *totals, const sb_field *field, int player, double elo,
                      double deviations) {
    double excess = 0;
    double variance = 0;
    for (int i = 0; i < field->count; i++) {
        const sb_head_to_head *pairing = sb_totals_head_to_head(totals, player, field->players[i]);
        const double score = sb_score_of_elo(elo - field->elo[i]);
        excess += sb_head_to_head_points(pairing) - score * (double)sb_head_to_head_games(pairing);
        variance += sb_head_to_head_variance(pairing, score);
    }
    return excess - deviations * sqrt(variance);
}

/* The rating at which the player's points are `deviations` and `points` more than expected.
 * Inverting a score test like this stays right for few games, where mean +- error does not. */
static double rating_at(const sb_totals *totals, const sb_field *field, int player,
                        double deviations, double points) {
    double low = -FAR_ELO;
    double high = FAR_ELO;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        const double over = surplus(totals, field, player, middle, deviations) - points;
        /* When every pair is split there is no variance at the estimate; a bound lies past it. */
        *(over > 0 || (over == 0 && deviations < 0) ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

/* `side` is 1 for the low bound, which rests on the `points` won, and -1 for the high one, which
 * rests on those lost. They fell in `samples` samples and single games. So few samples are far from
 * normal, and for them the bound is also no tighter than Poisson's. */
static sb_figure bound(const sb_totals *totals, const sb_field *field, int player, int side,
                       double points, uint64_t samples) {
    /* The means at which 1, 2 or 3 events or more have a chance of 5%. */
    static const double poisson[] = {0.0513, 0.3554, 0.8177};
    if (samples == 0) {
        return (sb_figure){0};
    }
    const double normal = rating_at(totals, field, player, side * SB_Z95, 0);
    if (samples > SB_COUNT_OF(poisson)) {
        return sb_known(normal);
    }
    const double least = poisson[samples - 1] * fmin(1, points / (double)samples);
    const double rare = rating_at(totals, field, player, 0, side * (points - least));
    return sb_known(side > 0 ? fmin(normal, rare) : fmax(normal, rare));
}

static sb_rating rate_against(const sb_totals *totals, const sb_field *field, int player) {
    sb_head_to_head all = {0};
    for (int i = 0; i < field->count; i++) {
        sb_head_to_head_merge(&all, sb_totals_head_to_head(totals, player, field->players[i]));
    }
    const double won = sb_head_to_head_points(&all);
    const double lost = (double)sb_head_to_head_games(&all) - won;
    const uint64_t gaining = all.singles[SB_WON] + all.singles[SB_DRAWN] +
                             sb_head_to_head_samples(&all, 1, SB_SHARES - 1);
    const uint64_t losing = all.singles[SB_LOST] + all.singles[SB_DRAWN] +
                            sb_head_to_head_samples(&all, 0, SB_SHARES - 2);
    sb_rating rating = {.low = bound(totals, field, player, 1, won, gaining),
                        .high = bound(totals, field, player, -1, lost, losing)};
    if (won > 0 && lost > 0) {
        rating.elo = sb_known(rating_at(totals, field, player, 0, 0));
    }
    return rating;
}

static sb_figure negated(sb_figure figure) {
    return (sb_figure){figure.known, -figure.value};
}

static void rate_duel(const sb_totals *totals, sb_rating ratings[2]) {
    const sb_field second = {.count = 1, .players = {1}};
    const sb_rating first = rate_against(totals, &second, 0);
    ratings[0] = first;
    ratings[1] = (sb_rating){negated(first.elo), negated(first.high), negated(first.low)};
}

void sb_rate_share(const sb_totals *totals, int player, double *low, double *high) {
    /* Its games against all the others, as if they were one. */
    sb_head_to_head pooled[4] = {0};
    for (int other = 0; other < totals->player_count; other++) {
        sb_head_to_head_merge(&pooled[1], sb_totals_head_to_head(totals, player, other));
    }
    const sb_totals duel = {.player_count = 2, .head_to_heads = pooled};
    const sb_rating rating = rate_against(&duel, &(sb_field){.count = 1, .players = {1}}, 0);
    *low = rating.low.known ? sb_score_of_elo(rating.low.value) : 0;
    *high = rating.high.known ? sb_score_of_elo(rating.high.value) : 1;
}

sb_status sb_rate(const sb_totals *totals, sb_rating ratings[], sb_error *error) {
    memset(ratings, 0, (size_t)totals->player_count * sizeof *ratings);
    if (totals->games == 0) {
        return SB_OK;
    }
    if (totals->player_count == 2) {
        rate_duel(totals, ratings);
        return SB_OK;
    }
    sb_field field;
    sb_field_choose(totals, &field);
    SB_TRY(sb_field_rate(totals, &field, error));
    for (int player = 0, member = 0; player < totals->player_count; player++) {
        if (member < field.count && field.players[member] == player) {
            const double elo = field.elo[member];
            const double margin = SB_Z95 * field.deviation[member++];
            ratings[player] =
                (sb_rating){sb_known(elo), sb_known(elo - margin), sb_known(elo + margin)};
        } else {
            ratings[player] = rate_against(totals, &field, player);
        }
    }
    return SB_OK;
}
