#include "arena/head_to_head.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { BEST = SB_SHARES - 1, MOST_STEPS = 60 };

/* `sign` is 1, or all ones to take the group out again. */
static void count_group(sb_head_to_head *pairing, sb_group group, uint64_t sign) {
    if (group.games == 1) {
        pairing->singles[group.half_points] += sign;
    } else if (group.games > 1) {
        const uint64_t games = (uint64_t)group.games;
        const uint64_t place = (uint64_t)group.half_points * BEST * SB_WHOLE_SAMPLE / (2 * games);
        const uint64_t above = place % SB_WHOLE_SAMPLE;
        pairing->samples += sign;
        pairing->squared_games += sign * games * games;
        pairing->shares[place / SB_WHOLE_SAMPLE] += sign * (SB_WHOLE_SAMPLE - above);
        pairing->shares[place / SB_WHOLE_SAMPLE + (above > 0)] += sign * above;
    }
}

void sb_head_to_head_add(sb_head_to_head *pairing, sb_group *group, int result) {
    pairing->games[result]++;
    count_group(pairing, *group, UINT64_MAX);
    *group = (sb_group){group->games + 1, group->half_points + result};
    count_group(pairing, *group, 1);
}

void sb_head_to_head_merge(sb_head_to_head *sum, const sb_head_to_head *pairing) {
    for (int result = SB_LOST; result <= SB_WON; result++) {
        sum->games[result] += pairing->games[result];
        sum->singles[result] += pairing->singles[result];
    }
    for (int share = 0; share <= BEST; share++) {
        sum->shares[share] += pairing->shares[share];
    }
    sum->samples += pairing->samples;
    sum->squared_games += pairing->squared_games;
}

double sb_head_to_head_points(const sb_head_to_head *pairing) {
    return (double)pairing->games[SB_WON] + (double)pairing->games[SB_DRAWN] / 2;
}

uint64_t sb_head_to_head_games(const sb_head_to_head *pairing) {
    return pairing->games[SB_LOST] + pairing->games[SB_DRAWN] + pairing->games[SB_WON];
}

uint64_t sb_head_to_head_singles(const sb_head_to_head *pairing) {
    return pairing->singles[SB_LOST] + pairing->singles[SB_DRAWN] + pairing->singles[SB_WON];
}

uint64_t sb_head_to_head_samples(const sb_head_to_head *pairing, int lowest, int highest) {
    uint64_t sum = SB_WHOLE_SAMPLE / 2;
    for (int share = lowest; share <= highest; share++) {
        sum += pairing->shares[share];
    }
    return sum / SB_WHOLE_SAMPLE;
}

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

double sb_head_to_head_variance(const sb_head_to_head *pairing, double score) {
    double chances[SB_SHARES];
    sb_head_to_head_fit(pairing, score, chances);
    double of_a_share = 0;
    for (int share = 0; share <= BEST; share++) {
        const double excess = (double)share / BEST - score;
        of_a_share += chances[share] * excess * excess;
    }
    return (double)pairing->squared_games * of_a_share +
           (double)sb_head_to_head_singles(pairing) * score * (1 - score);
}

double sb_score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}
