#include "arena/head_to_head.h"

#include <float.h>
#include <math.h>

enum { BEST = SB_PAIR_RESULTS - 1, MOST_STEPS = 60 };

double sb_head_to_head_points(const sb_head_to_head *pairing) {
    return (double)pairing->games[SB_WON] + (double)pairing->games[SB_DRAWN] / 2;
}

uint64_t sb_head_to_head_games(const sb_head_to_head *pairing) {
    return pairing->games[SB_LOST] + pairing->games[SB_DRAWN] + pairing->games[SB_WON];
}

uint64_t sb_head_to_head_pairs(const sb_head_to_head *pairing) {
    uint64_t pairs = 0;
    for (int result = 0; result <= BEST; result++) {
        pairs += pairing->pairs[result];
    }
    return pairs;
}

uint64_t sb_head_to_head_singles(const sb_head_to_head *pairing) {
    return sb_head_to_head_games(pairing) - 2 * sb_head_to_head_pairs(pairing);
}

/* A result's likeliest chance is its frequency over a line that is 1 at the score, and nowhere
 * below 0. Those lines are the mixtures of two. */
typedef struct lines {
    double falling[SB_PAIR_RESULTS];
    double rising[SB_PAIR_RESULTS];
} lines;

static double mixture(const lines *both, int result, double share) {
    return (1 - share) * both->falling[result] + share * both->rising[result];
}

/* The slope of the sum of logarithms, which is concave, and how fast that falls. */
static double slope_at(const sb_head_to_head *pairing, const lines *both, double share,
                       double *bend) {
    double slope = 0;
    *bend = DBL_MIN;
    for (int result = 0; result <= BEST; result++) {
        if (pairing->pairs[result] > 0) {
            const double pull =
                (both->rising[result] - both->falling[result]) / mixture(both, result, share);
            slope += (double)pairing->pairs[result] * pull;
            *bend += (double)pairing->pairs[result] * pull * pull;
        }
    }
    return slope;
}

/* The share of the rising line at which that sum is greatest: at an end, or else by Newton's
 * method, with halving wherever it would leave the bracket. */
static double best_share(const sb_head_to_head *pairing, const lines *both, double share) {
    double bend = 0;
    double low = 0;
    double high = 1;
    if (pairing->pairs[BEST] == 0 && slope_at(pairing, both, low, &bend) <= 0) {
        return low;
    }
    if (pairing->pairs[0] == 0 && slope_at(pairing, both, high, &bend) >= 0) {
        return high;
    }
    for (int step = 0; step < MOST_STEPS; step++) {
        const double slope = slope_at(pairing, both, share, &bend);
        *(slope > 0 ? &low : &high) = share;
        const double next = share + slope / bend;
        if (fabs(next - share) <= 1e-12 * fmin(share, 1 - share) || high - low <= DBL_EPSILON) {
            break;
        }
        share = next > low && next < high ? next : (low + high) / 2;
    }
    return share;
}

void sb_head_to_head_fit(const sb_head_to_head *pairing, double score,
                         double chances[SB_PAIR_RESULTS]) {
    score = fmin(fmax(score, DBL_EPSILON), 1 - DBL_EPSILON);
    lines both;
    for (int result = 0; result <= BEST; result++) {
        both.falling[result] = (BEST - result) / (BEST * (1 - score));
        both.rising[result] = result / (BEST * score);
    }
    const double share = best_share(pairing, &both, score);
    const double pairs = (double)sb_head_to_head_pairs(pairing);
    double best = score;
    double worst = 1 - score;
    for (int result = 1; result < BEST; result++) {
        const double seen = (double)pairing->pairs[result];
        chances[result] = seen > 0 ? seen / pairs / mixture(&both, result, share) : 0;
        best -= chances[result] * result / BEST;
        worst -= chances[result] * (BEST - result) / BEST;
    }
    /* The score settles the two ends, which may need a chance though they were never seen. */
    chances[0] = fmax(0, worst);
    chances[BEST] = fmax(0, best);
}

double sb_head_to_head_variance(const sb_head_to_head *pairing, double score) {
    double chances[SB_PAIR_RESULTS];
    sb_head_to_head_fit(pairing, score, chances);
    double of_a_pair = 0;
    for (int result = 0; result <= BEST; result++) {
        const double excess = result / 2.0 - 2 * score;
        of_a_pair += chances[result] * excess * excess;
    }
    return (double)sb_head_to_head_pairs(pairing) * of_a_pair +
           (double)sb_head_to_head_singles(pairing) * score * (1 - score);
}

double sb_score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}
