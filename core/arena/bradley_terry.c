/* Ratings for a round robin: the Bradley-Terry model, fitted by maximum likelihood. */
#include "arena/ratings.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_STEPS = 200,
    /* A few pairs show their spread badly, so this many of independent games are mixed in. */
    PRIOR_PAIRS = 4
};

static const double ELO_PER_LOGIT = 400 / M_LN10;

typedef bool chains[SB_MAX_PLAYERS][SB_MAX_PLAYERS];

/* Warshall's closure of "has taken points from". */
static void find_chains(const sb_totals *totals, chains leads) {
    const int count = totals->player_count;
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            leads[from][to] =
                from == to || sb_points(sb_totals_head_to_head(totals, from, to)->games) > 0;
        }
    }
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count && leads[from][via]; to++) {
                leads[from][to] |= leads[via][to];
            }
        }
    }
}

/* Of groups of one size, it takes the one nearest to winning half its games. */
static void choose_group(const sb_totals *totals, sb_rated_group *rated) {
    chains leads;
    find_chains(totals, leads);
    double best_merit = 0;
    for (int player = 0; player < totals->player_count; player++) {
        sb_rated_group group = {0};
        double points = 0;
        double games = 0;
        for (int other = 0; other < totals->player_count; other++) {
            if (leads[player][other] && leads[other][player]) {
                group.players[group.count++] = other;
                points += sb_points(totals->scores[other].games);
                games += (double)sb_game_count(totals->scores[other].games);
            }
        }
        const double merit = games > 0 ? group.count + fmin(points, games - points) / games : 0;
        if (player == 0 || merit > best_merit) {
            best_merit = merit;
            *rated = group;
        }
    }
}

/* Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, int size) {
    for (int pivot = 0; pivot < size; pivot++) {
        double *pivot_row = &matrix[pivot * size];
        const double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int column = 0; column < size; column++) {
            pivot_row[column] *= scale;
        }
        for (int row = 0; row < size; row++) {
            if (row == pivot) {
                continue;
            }
            const double factor = matrix[row * size + pivot];
            matrix[row * size + pivot] = 0;
            for (int column = 0; column < size; column++) {
                matrix[row * size + column] -= factor * pivot_row[column];
            }
        }
    }
}

/* One step of Newton's method, which leaves the inverse of the information matrix in `inverse`.
 * Adding a constant to that matrix pins the mean rating at 0. Returns the largest change. */
static double improve(const sb_totals *totals, sb_rated_group *rated, double *inverse) {
    const int count = rated->count;
    double excess[SB_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        double weights = 0;
        for (int j = 0; j < count; j++) {
            const sb_head_to_head *pairing =
                sb_totals_head_to_head(totals, rated->players[i], rated->players[j]);
            const double games = (double)sb_game_count(pairing->games);
            const double score = sb_score_of_elo(rated->elo[i] - rated->elo[j]);
            const double weight = games * score * (1 - score);
            excess[i] += sb_points(pairing->games) - games * score;
            inverse[i * count + j] = 1 - weight;
            weights += weight;
        }
        inverse[i * count + i] += weights;
    }
    invert(inverse, count);
    double steps[SB_MAX_PLAYERS] = {0};
    double largest = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            steps[i] += inverse[i * count + j] * excess[j];
        }
        largest = fmax(largest, fabs(steps[i]));
    }
    /* Far from the optimum a whole step may overshoot it. */
    for (int i = 0; i < count; i++) {
        rated->elo[i] += ELO_PER_LOGIT * steps[i] / fmax(1, largest);
    }
    return largest;
}

/* The variance of the points, as the samples themselves show it. */
static double observed_variance(const sb_head_to_head *pairing, double score) {
    const double of_a_game = score * (1 - score);
    const double samples = (double)pairing->samples;
    double squares = PRIOR_PAIRS * of_a_game / 2;
    for (int share = 0; share < SB_SHARES; share++) {
        const double excess = (double)share / (SB_SHARES - 1) - score;
        squares += (double)pairing->shares[share] / SB_WHOLE_SAMPLE * excess * excess;
    }
    return squares * (double)pairing->squared_games / (samples + PRIOR_PAIRS - 1) +
           (double)sb_game_count(pairing->singles) * of_a_game;
}

/* The sandwich estimate: each pairing's variance, times the square of its pull on each rating. */
static void find_deviations(const sb_totals *totals, sb_rated_group *rated, const double *inverse) {
    const int count = rated->count;
    double variances[SB_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            const double variance = observed_variance(
                sb_totals_head_to_head(totals, rated->players[i], rated->players[j]),
                sb_score_of_elo(rated->elo[i] - rated->elo[j]));
            for (int k = 0; k < count; k++) {
                const double pull = inverse[i * count + k] - inverse[j * count + k];
                variances[k] += variance * pull * pull;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        rated->deviation[i] = ELO_PER_LOGIT * sqrt(variances[i]);
    }
}

sb_status sb_fit_bradley_terry(const sb_totals *totals, sb_rated_group *rated, sb_error *error) {
    choose_group(totals, rated);
    double *inverse = calloc((size_t)rated->count * (size_t)rated->count, sizeof *inverse);
    if (!inverse) {
        return sb_fail_memory(error);
    }
    for (int step = 0; step < MOST_STEPS; step++) {
        if (improve(totals, rated, inverse) < 1e-9) {
            break;
        }
    }
    find_deviations(totals, rated, inverse);
    free(inverse);
    return SB_OK;
}
