/* Elo ratings with 95% intervals, and the sequential test. */
#pragma once

#include "arena/totals.h"
#include "base/error.h"

#include <math.h>

/* The normal distribution's 97.5th percentile. */
#define SB_Z95 1.959963984540054

/* The share of points won by a player who is `elo` points stronger. */
static inline double sb_score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

/* A number where the games give one; never infinite. */
typedef struct sb_figure {
    bool known;
    double value;
} sb_figure;

static inline sb_figure sb_known(double value) {
    return (sb_figure){true, value};
}

static inline sb_figure sb_ratio(double part, uint64_t whole) {
    return (sb_figure){whole > 0, whole > 0 ? part / (double)whole : 0};
}

typedef struct sb_rating {
    sb_figure elo;
    sb_figure low;
    sb_figure high;
} sb_rating;

/* What a table shows. Arrays but `order` are by player. */
typedef struct sb_ranking {
    const sb_totals *totals;
    /* Of two players, each is rated against the other; of a gauntlet, each against the one who is
     * in every game; and of a round robin, against the mean of its sb_rated_group. One who won or
     * lost all those games has no finite rating, and gets one bound. */
    sb_rating ratings[SB_MAX_PLAYERS];
    struct {
        sb_figure share; /* of the points */
        double low;
        double high;
    } scores[SB_MAX_PLAYERS];
    int order[SB_MAX_PLAYERS]; /* the players, best first */
    bool has_draws;
} sb_ranking;

sb_status sb_rate(const sb_totals *totals, sb_ranking *all, sb_error *error);

/* The likeliest chances of a sample's shares, given that the first player gets a share `score` of
 * all points, 0 < score < 1. */
void sb_head_to_head_fit(const sb_head_to_head *pairing, double score, double chances[SB_SHARES]);

/* The largest group in which a chain of wins leads from each to every other, which is just when the
 * fit is finite. */
typedef struct sb_rated_group {
    int count;
    int players[SB_MAX_PLAYERS];      /* places in the totals, ascending */
    double elo[SB_MAX_PLAYERS];       /* with a mean of 0 */
    double deviation[SB_MAX_PLAYERS]; /* the standard error of each */
} sb_rated_group;

/* The totals has a game. */
sb_status sb_fit_bradley_terry(const sb_totals *totals, sb_rated_group *rated, sb_error *error);

/* Wald's sequential test, on pairs of games: is the first player stronger? */
typedef struct sb_sprt {
    double elo0;  /* H0: the first player is ahead by this much at most */
    double elo1;  /* H1: by this much at least; above elo0 */
    double alpha; /* the chance of accepting H1 when H0 holds */
    double beta;  /* and of accepting H0 when H1 holds */
} sb_sprt;

#define SB_DEFAULT_SPRT ((sb_sprt){.elo0 = 0, .elo1 = 20, .alpha = 0.05, .beta = 0.05})

typedef enum sb_sprt_verdict { SB_SPRT_OPEN, SB_SPRT_H0, SB_SPRT_H1 } sb_sprt_verdict;

typedef struct sb_sprt_state {
    sb_sprt_verdict verdict;
    double ratio; /* the log of the likelihood under H1 over that under H0 */
    double lower; /* at or below it H0 is accepted */
    double upper; /* at or above it, H1 */
} sb_sprt_state;

/* Single games do not count. */
sb_sprt_state sb_sprt_judge(const sb_sprt *test, const sb_head_to_head *pairing);
