/* The intervals and the sequential test, against simulated players of known strength. */
#include "arena/ratings.h"
#include "base/error.h"
#include "base/random.h"
#include "support/allocations.h"
#include "support/unit.h"

#include <math.h>

static sb_ranking ranking;
static const sb_rating *const ratings = ranking.ratings;

/* How a pair's games hang together, from the most split that the score allows to never split. */
typedef enum bond { OPPOSED, INDEPENDENT, ALIKE, BONDS } bond;

enum { PAIR_RESULTS = 5 };

/* As if so many pairs had been added, each with these half points. */
static void count_pairs(sb_head_to_head *pairing, int result, uint64_t count) {
    pairing->games[result / 2] += count;
    pairing->games[(result + 1) / 2] += count;
    pairing->shares[5 * result] += count * SB_WHOLE_SAMPLE;
    pairing->samples += count;
    pairing->squared_games += 4 * count;
}

static double uniform(sb_random *random) {
    return (double)(sb_random_next(random) >> 11) / 0x1p53;
}

static void add_game(sb_totals *totals, int first, int second, bool first_wins, uint64_t number) {
    const sb_outcome outcome = {.number = number,
                                .players = {(uint16_t)first, (uint16_t)second},
                                .result = first_wins ? SB_SEAT_A : SB_SEAT_B};
    sb_totals_add(totals, &outcome);
}

static void add_pairs(sb_totals *totals, int player, int other, int wins, int count) {
    for (int i = 0; i < count; i++) {
        add_game(totals, player, other, wins > 0, 1);
        add_game(totals, other, player, wins < 2, 2);
    }
}

static int draw_pair(double score, bond kind, sb_random *random) {
    const double luck = uniform(random);
    /* Even opposed games are now and then independent, or equals would split every pair. */
    const bool tied = kind == ALIKE || (kind == OPPOSED && uniform(random) < 0.8);
    const double again = !tied ? uniform(random) : kind == ALIKE ? luck : 1 - luck;
    return (luck < score) + (again < score);
}

static void simulate(sb_totals *totals, const double elo[], int count, int pairs, bond kind,
                     sb_random *random) {
    assert_ok(sb_totals_start(totals, count, &error));
    for (int player = 0; player < count; player++) {
        for (int other = 0; other < player; other++) {
            const double score = sb_score_of_elo(elo[player] - elo[other]);
            for (int i = 0; i < pairs; i++) {
                add_pairs(totals, player, other, draw_pair(score, kind, random), 1);
            }
        }
    }
}

static bool covers(const sb_rating *rating, double elo) {
    return (!rating->low.known || rating->low.value <= elo + 1e-6) &&
           (!rating->high.known || rating->high.value >= elo - 1e-6);
}

static void assert_near(sb_figure figure, double value, double tolerance) {
    require(figure.known && fabs(figure.value - value) <= tolerance, "%g is not %g", figure.value,
            value);
}

static double elo_of(double score) {
    return 400 * log10(score / (1 - score));
}

/* With no pairs the interval is Wilson's, which has a closed form. */
TEST(single_games_give_wilsons_interval) {
    sb_totals totals;
    assert_ok(sb_totals_start(&totals, 2, &error));
    for (int i = 0; i < 100; i++) {
        add_game(&totals, 0, 1, i < 75, 0);
    }
    assert_ok(sb_rate(&totals, &ranking, &error));
    const double z2 = SB_Z95 * SB_Z95;
    const double middle = (75 + z2 / 2) / (100 + z2);
    const double margin = SB_Z95 * sqrt(75 * 25 / 100.0 + z2 / 4) / (100 + z2);
    assert_near(ratings[0].elo, 190.8485, 1e-3);
    assert_near(ratings[0].low, elo_of(middle - margin), 1e-6);
    assert_near(ratings[0].high, elo_of(middle + margin), 1e-6);
    assert_near(ratings[1].low, -ratings[0].high.value, 0);
    sb_totals_free(&totals);
}

static double log_likelihood(const sb_head_to_head *pairing, const double chances[]) {
    double sum = 0;
    for (int result = 0; result < PAIR_RESULTS; result++) {
        const uint64_t seen = pairing->shares[5 * result] / SB_WHOLE_SAMPLE;
        sum += seen ? (double)seen * log(chances[result]) : 0;
    }
    return sum;
}

TEST(the_fit_is_the_likeliest_with_its_score) {
    sb_random random = sb_random_from_seed(1);
    for (int run = 0; run < 1000; run++) {
        sb_head_to_head pairing = {0};
        for (int result = 0; result < PAIR_RESULTS; result += run % 4 < 2 ? 2 : 1) {
            count_pairs(&pairing, result, sb_random_up_to(&random, run % 2 ? 2 : 40));
        }
        const double score = 0.01 + 0.98 * uniform(&random);
        double shares[SB_SHARES];
        sb_head_to_head_fit(&pairing, score, shares);
        const double fit[] = {shares[0], shares[5], shares[10], shares[15], shares[20]};
        assert_near(sb_known(fit[0] + fit[1] + fit[2] + fit[3] + fit[4]), 1, 1e-9);
        assert_near(sb_known((fit[1] + 2 * fit[2] + 3 * fit[3] + 4 * fit[4]) / 4), score, 1e-9);
        /* The likelihood is concave, so it is enough that no small step with that score gains. */
        for (int step = 0; step < 200; step++) {
            double other[PAIR_RESULTS] = {1 - score, 0, 0, 0, score};
            for (int result = 1; result < 4; result++) {
                other[result] = fmax(0, fit[result] + (uniform(&random) - 0.5) / (1 + step * step));
                other[0] -= other[result] * (4 - result) / 4;
                other[4] -= other[result] * result / 4;
            }
            assert_true(other[0] < 0 || other[4] < 0 ||
                        log_likelihood(&pairing, other) <= log_likelihood(&pairing, fit) + 1e-9);
        }
    }
}

/* A pair of games, each drawn three times in ten; `score` is 0.15 to 0.85. */
static void add_drawish_pair(sb_totals *totals, double score, sb_random *random) {
    for (int game = 0; game < 2; game++) {
        const double luck = uniform(random);
        const bool won = luck - 0.3 < score - 0.15;
        sb_totals_add(totals, &(sb_outcome){.number = (uint64_t)game + 1,
                                            .players = {(uint16_t)game, (uint16_t)!game},
                                            .result = luck < 0.3 ? SB_DRAW : won == game});
    }
}

TEST(draws_are_half_points_to_ratings_and_the_sequential_test) {
    enum { RUNS = 600 };
    sb_random random = sb_random_from_seed(4);
    const sb_sprt test = {.elo0 = 60, .elo1 = 120, .alpha = 0.05, .beta = 0.05};
    int covered = 0;
    int accepted = 0;
    for (int run = 0; run < RUNS; run++) {
        sb_totals totals;
        sb_sprt_verdict verdict = SB_SPRT_OPEN;
        assert_ok(sb_totals_start(&totals, 2, &error));
        for (int pair = 1; pair <= 100 || verdict == SB_SPRT_OPEN; pair++) {
            add_drawish_pair(&totals, sb_score_of_elo(60), &random);
            if (verdict == SB_SPRT_OPEN) {
                verdict = sb_sprt_judge(&test, sb_totals_head_to_head(&totals, 0, 1)).verdict;
            }
            if (pair == 100) {
                assert_ok(sb_rate(&totals, &ranking, &error));
                assert_near(ratings[0].elo,
                            elo_of(sb_points(totals.scores[0].games) / (double)totals.games), 1e-6);
                covered += covers(&ratings[0], 60);
            }
        }
        accepted += verdict == SB_SPRT_H1;
        assert_int_equal(totals.scores[0].games[SB_DRAWN], totals.scores[1].games[SB_DRAWN]);
        sb_totals_free(&totals);
    }
    assert_in_range(covered, RUNS * 92 / 100, RUNS * 98 / 100);
    assert_in_range(accepted, RUNS / 100, RUNS * 8 / 100);
}

/* Each series has a strength of its own, so its games are far from independent. */
TEST(intervals_take_a_series_as_one_sample) {
    enum { RUNS = 400, SERIES = 40 };
    sb_random random = sb_random_from_seed(5);
    for (uint16_t length = 7; length <= 10; length += 3) {
        int covered = 0;
        for (int run = 0; run < RUNS; run++) {
            sb_totals totals;
            assert_ok(sb_totals_start(&totals, 2, &error));
            double score = 0;
            for (int game = 0; game < SERIES * length; game++) {
                score = game % length == 0 ? 0.2 + 0.8 * uniform(&random) : score;
                sb_totals_add(&totals,
                              &(sb_outcome){.number = (uint64_t)game + 1,
                                            .series = length,
                                            .players = {game % 2 == 1, game % 2 == 0},
                                            .result = (uniform(&random) < score) == game % 2});
            }
            assert_ok(sb_rate(&totals, &ranking, &error));
            covered += ranking.scores[0].low <= 0.6 && ranking.scores[0].high >= 0.6;
            assert_int_equal(sb_totals_head_to_head(&totals, 0, 1)->samples, SERIES);
            sb_totals_free(&totals);
        }
        assert_in_range(covered, RUNS * 92 / 100, RUNS * 985 / 1000);
    }
}

TEST(a_sweep_has_one_bound_that_grows_with_the_games) {
    double bound = -1000;
    for (int pairs = 4; pairs <= 40000; pairs *= 10) {
        sb_totals totals;
        assert_ok(sb_totals_start(&totals, 2, &error));
        add_pairs(&totals, 1, 0, 2, pairs);
        assert_ok(sb_rate(&totals, &ranking, &error));
        assert_false(ratings[0].elo.known || ratings[0].low.known);
        assert_false(ratings[1].elo.known || ratings[1].high.known);
        assert_near(ratings[1].low, elo_of(pairs / (pairs + SB_Z95 * SB_Z95)), 1e-4);
        assert_near(ratings[0].high, -ratings[1].low.value, 0);
        assert_true(ratings[1].low.value > bound);
        bound = ratings[1].low.value;
        sb_totals_free(&totals);
    }
}

TEST(pairs_that_are_all_split_leave_some_doubt) {
    sb_totals totals;
    assert_ok(sb_totals_start(&totals, 2, &error));
    add_pairs(&totals, 0, 1, 1, 50);
    assert_ok(sb_rate(&totals, &ranking, &error));
    assert_near(ratings[0].elo, 0, 1e-6);
    assert_near(ratings[0].high, 25, 1);
    sb_totals_free(&totals);
}

/* The share of intervals that hold the true rating. */
static double coverage(const double elo[], int count, int pairs, bond kind, int runs) {
    sb_random random = sb_random_from_seed((uint64_t)(pairs * BONDS) + kind);
    int covered = 0;
    for (int run = 0; run < runs; run++) {
        sb_totals totals;
        simulate(&totals, elo, count, pairs, kind, &random);
        assert_ok(sb_rate(&totals, &ranking, &error));
        double sum = 0;
        int rated = 0;
        for (int player = 0; player < count; player++) {
            sum += ratings[player].elo.known ? elo[player] : 0;
            rated += ratings[player].elo.known;
        }
        for (int player = 0; player < count; player++) {
            covered += covers(&ratings[player],
                              elo[player] - (count == 2 ? elo[1 - player] : sum / rated));
        }
        sb_totals_free(&totals);
    }
    return (double)covered / runs / count;
}

/* Few games have few results, so only a long match can be held to 95% from both sides. */
static void check_coverage(const double elo[], int count, int runs) {
    static const int lengths[] = {5, 25, 250};
    for (size_t i = 0; i < SB_COUNT_OF(lengths); i++) {
        for (bond kind = 0; kind < BONDS; kind++) {
            const double share = coverage(elo, count, lengths[i], kind, runs);
            const bool is_long = lengths[i] == 250;
            print_message("%d players up to %+.0f, %d pairs, bond %d: coverage %.3f\n", count,
                          elo[count - 1], lengths[i], (int)kind, share);
            assert_true(share >= (is_long ? 0.935 : 0.90));
            assert_true(!is_long || elo[count - 1] > 400 || share <= 0.965);
        }
    }
}

TEST(intervals_of_two_players_cover_the_truth) {
    static const double leads[] = {0, 40, 200, 700};
    for (size_t i = 0; i < SB_COUNT_OF(leads); i++) {
        check_coverage((const double[]){0, leads[i]}, 2, 2500);
    }
}

TEST(intervals_of_a_round_robin_cover_the_truth) {
    check_coverage((const double[]){0, 0, 0}, 3, 1000);
    check_coverage((const double[]){0, 30, 100, 160, 300}, 5, 600);
    check_coverage((const double[]){0, 700, 750, 1000}, 4, 600);
}

TEST(a_round_robin_finds_the_ratings_that_its_results_were_made_from) {
    sb_totals totals;
    assert_ok(sb_totals_start(&totals, 4, &error));
    /* Odds of 3 to 1, 3 to 1 and 9 to 1; the fourth player loses every game. */
    add_pairs(&totals, 0, 1, 2, 5);
    add_pairs(&totals, 0, 1, 1, 5);
    add_pairs(&totals, 1, 2, 2, 5);
    add_pairs(&totals, 1, 2, 1, 5);
    add_pairs(&totals, 0, 2, 2, 8);
    add_pairs(&totals, 0, 2, 1, 2);
    for (int player = 0; player < 3; player++) {
        add_pairs(&totals, player, 3, 2, 10);
    }
    assert_ok(sb_rate(&totals, &ranking, &error));
    assert_near(ratings[0].elo, elo_of(0.75), 1e-6);
    assert_near(ratings[1].elo, 0, 1e-6);
    assert_near(ratings[2].elo, elo_of(0.25), 1e-6);
    assert_false(ratings[3].elo.known || ratings[3].low.known);
    assert_true(ratings[3].high.known && ratings[3].high.value < ratings[2].elo.value);
    sb_totals_free(&totals);
}

TEST(a_ladder_of_sweeps_is_rated_against_its_middle) {
    sb_totals totals;
    assert_ok(sb_totals_start(&totals, 3, &error));
    add_pairs(&totals, 0, 1, 2, 20);
    add_pairs(&totals, 0, 2, 2, 20);
    add_pairs(&totals, 2, 1, 2, 20);
    assert_ok(sb_rate(&totals, &ranking, &error));
    assert_near(ratings[2].elo, 0, 0);
    assert_true(ratings[0].low.value > 200 && !ratings[0].high.known);
    assert_true(ratings[1].high.value < -200 && !ratings[1].low.known);
    sb_totals_free(&totals);
}

static void fill_sparsely(sb_totals *totals, sb_random *random) {
    const int count = totals->player_count;
    for (int head_to_heads = sb_random_below(random, 3 * count); head_to_heads > 0;
         head_to_heads--) {
        const int player = sb_random_below(random, count);
        const int other = (player + 1 + sb_random_below(random, count - 1)) % count;
        add_game(totals, player, other, true, 0);
        const uint64_t more = sb_random_up_to(random, 1) << sb_random_below(random, 30);
        count_pairs(sb_totals_head_to_head(totals, player, other), 4, more);
        count_pairs(sb_totals_head_to_head(totals, other, player), 0, more);
    }
}

TEST(no_results_give_a_figure_that_is_not_finite) {
    sb_random random = sb_random_from_seed(2);
    for (int run = 0; run < 3000; run++) {
        sb_totals totals;
        assert_ok(sb_totals_start(&totals, 2 + run % 8, &error));
        fill_sparsely(&totals, &random);
        assert_ok(sb_rate(&totals, &ranking, &error));
        for (const sb_rating *each = ratings; each < ratings + totals.player_count; each++) {
            assert_true(isfinite(each->elo.value + each->low.value + each->high.value));
            assert_true(!each->elo.known || covers(each, each->elo.value));
        }
        sb_totals_free(&totals);
    }
}

static sb_status rate_three(void *context, sb_error *error) {
    (void)context;
    sb_totals totals;
    sb_status status = sb_totals_start(&totals, 3, error);
    if (status == SB_OK) {
        add_pairs(&totals, 0, 1, 1, 1);
        add_pairs(&totals, 1, 2, 1, 1);
        status = sb_rate(&totals, &ranking, error);
    }
    sb_totals_free(&totals);
    return status;
}

TEST(rating_survives_failed_allocations) {
    assert_true(fail_each_allocation(rate_three, NULL) > 0);
}

static double share_accepting_h1(const sb_sprt *test, double elo, bond kind, int runs) {
    sb_random random = sb_random_from_seed(kind);
    const double score = sb_score_of_elo(elo);
    int accepted = 0;
    for (int run = 0; run < runs; run++) {
        sb_head_to_head pairing = {0};
        sb_sprt_verdict verdict = SB_SPRT_OPEN;
        while (verdict == SB_SPRT_OPEN) {
            count_pairs(&pairing, 2 * draw_pair(score, kind, &random), 1);
            verdict = sb_sprt_judge(test, &pairing).verdict;
        }
        accepted += verdict == SB_SPRT_H1;
    }
    return (double)accepted / runs;
}

/* Wald's bounds are a little cautious, so the rate may be lower, but not far. */
static void check_rate(double rate, double stated, int runs) {
    print_message("error rate %.3f, stated %.3f\n", rate, stated);
    assert_true(rate <= stated + 3 * sqrt(stated * (1 - stated) / runs));
    assert_true(rate >= stated / 2);
}

TEST(the_sequential_test_errs_as_often_as_it_says) {
    const sb_sprt tests[] = {SB_DEFAULT_SPRT, {-30, 10, 0.1, 0.02}, {150, 220, 0.03, 0.2}};
    const int runs = 1500;
    for (const sb_sprt *test = tests; test < tests + SB_COUNT_OF(tests); test++) {
        for (bond kind = 0; kind < BONDS; kind++) {
            check_rate(share_accepting_h1(test, test->elo0, kind, runs), test->alpha, runs);
            check_rate(1 - share_accepting_h1(test, test->elo1, kind, runs), test->beta, runs);
        }
    }
}

TEST(the_sequential_test_ends_when_every_pair_is_the_same) {
    const sb_sprt test = SB_DEFAULT_SPRT;
    for (int wins = 0; wins < 3; wins++) {
        sb_head_to_head pairing = {0};
        count_pairs(&pairing, 2 * wins, 10);
        assert_int_equal(sb_sprt_judge(&test, &pairing).verdict, SB_SPRT_OPEN);
        count_pairs(&pairing, 2 * wins, 50);
        assert_int_equal(sb_sprt_judge(&test, &pairing).verdict,
                         wins == 2 ? SB_SPRT_H1 : SB_SPRT_H0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_games_give_wilsons_interval),
        cmocka_unit_test(the_fit_is_the_likeliest_with_its_score),
        cmocka_unit_test(a_sweep_has_one_bound_that_grows_with_the_games),
        cmocka_unit_test(draws_are_half_points_to_ratings_and_the_sequential_test),
        cmocka_unit_test(intervals_take_a_series_as_one_sample),
        cmocka_unit_test(pairs_that_are_all_split_leave_some_doubt),
        cmocka_unit_test(intervals_of_two_players_cover_the_truth),
        cmocka_unit_test(intervals_of_a_round_robin_cover_the_truth),
        cmocka_unit_test(a_round_robin_finds_the_ratings_that_its_results_were_made_from),
        cmocka_unit_test(a_ladder_of_sweeps_is_rated_against_its_middle),
        cmocka_unit_test(no_results_give_a_figure_that_is_not_finite),
        cmocka_unit_test(rating_survives_failed_allocations),
        cmocka_unit_test(the_sequential_test_errs_as_often_as_it_says),
        cmocka_unit_test(the_sequential_test_ends_when_every_pair_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
