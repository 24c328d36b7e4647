/* The benchmark and the check. */
#include "arena/bench.h"
#include "arena/check.h"
#include "game/entrants.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/puppets.h"
#include "support/unit.h"

#include <math.h>
#include <stdio.h>

static const sb_runner RUNNER = {.jobs = 3, .make_services = puppet_services_new};

static sb_bench bench_of(const char *word, sb_ruleset rules, uint64_t games, uint64_t seed) {
    sb_bench bench = {.variant.rules = rules,
                      .players = {puppet(word), sb_person("target")},
                      .seed = seed,
                      .games = games};
    assert_ok(sb_bench_run(&bench, &RUNNER, &error));
    assert_int_equal(bench.played, games);
    return bench;
}

/* The last of k marked cells among n, taken in any order, is on average at k(n + 1)/(k + 1). */
TEST(the_mean_is_the_one_that_theory_gives_and_its_interval_covers_it) {
    sb_ruleset rules = rules_of(3, 3, "11");
    rules.touching = SB_TOUCHING_ANY;
    const int runs = 600;
    int covered = 0;
    for (int run = 0; run < runs; run++) {
        const sb_bench bench = bench_of(run % 2 ? "random" : "sweeper", rules, 40, (uint64_t)run);
        const sb_mean shots = sb_bench_shots(&bench);
        covered += fabs(shots.mean.value - 2 * 10 / 3.0) <= shots.margin.value;
    }
    assert_in_range(covered, runs * 92 / 100, runs * 98 / 100);
}

TEST(a_few_games_get_students_interval) {
    sb_bench bench = {.played = 1, .histogram = {[10] = 1}};
    assert_false(sb_bench_shots(&bench).margin.known);
    bench.played = 2;
    bench.histogram[12] = 1;
    assert_true(fabs(sb_bench_shots(&bench).margin.value - 12.706) < 1e-3);
    bench.played = 10;
    bench.histogram[10] = 5;
    bench.histogram[12] = 5;
    assert_true(fabs(sb_bench_shots(&bench).margin.value - 2.262 / 3) < 2e-3);
}

TEST(the_target_never_fires_under_any_rules) {
    sb_random random = sb_random_from_seed(1);
    uint64_t backfired = 0;
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        const sb_ruleset rules = random_rules(combination, &random);
        const sb_bench bench = bench_of("random", rules, 20, 1);
        const bool may_backfire = rules.mine_count > 0 && rules.mine_effect == SB_MINE_BACKFIRE;
        assert_int_equal(bench.ends[SB_END_SUNK] + (may_backfire ? bench.ends[SB_END_BACKFIRE] : 0),
                         20);
        backfired += bench.ends[SB_END_BACKFIRE];
    }
    assert_true(backfired > 0);
}

TEST(cells_that_stay_unfired_are_no_shots) {
    sb_ruleset rules = rules_of(5, 1, "1");
    const sb_bench single = bench_of("sweeper", rules, 200, 1);
    set_rule(&rules, "salvo", 5);
    const sb_bench salvo = bench_of("sweeper", rules, 200, 1);
    assert_memory_equal(single.histogram, salvo.histogram, sizeof salvo.histogram);
    assert_int_equal(salvo.volleys, 200);
}

TEST(a_forfeit_counts_against_whoever_made_it) {
    const sb_bench bench = bench_of("clumsy", rules_of(5, 1, "4"), 200, 1);
    assert_in_range(bench.ends[SB_END_ERROR], 25, 75);
    assert_int_equal(bench.ends[SB_END_SUNK] + bench.ends[SB_END_ERROR], 200);
    assert_int_equal(bench.histogram[4] + bench.histogram[5], 200);
    const sb_ruleset *rules = &bench.variant.rules;
    assert_int_equal(
        sb_counted_shots(rules, &(sb_outcome){.result = SB_B_WINS, .end = SB_END_TIME}), 5);
    assert_int_equal(
        sb_counted_shots(rules, &(sb_outcome){.result = SB_A_WINS, .end = SB_END_TIME}), 4);
}

static sb_check check;
static int seats[2];

static void count_seat(void *context, const sb_played *played) {
    (void)context;
    seats[played->outcome.players[SB_SEAT_A]] += strstr(played->replay.bytes, "\ndigest: ") != NULL;
}

static void run_check(const char *word) {
    const sb_runner runner = {3, puppet_services_new, NULL, count_seat, NULL};
    sb_check_free(&check);
    check = (sb_check){.games = 2, .seed = 1, .players = {puppet(word), puppet("random")}};
    check.players[0].api = SB_API;
    assert_ok(sb_check_add_usual_variants(&check, &error));
    assert_ok(sb_check_run(&check, &runner, &error));
}

static const char *of_fault(size_t index, const char *key) {
    return json_string_value(json_object_get(json_array_get(check.faults, index), key));
}

TEST(a_sound_script_passes_in_both_seats) {
    run_check("sweeper");
    assert_int_equal(json_array_size(check.faults), 0);
    assert_true(check.played > 60 && check.played == sb_check_length(&check));
    assert_int_equal(seats[SB_SEAT_A], check.played / 2);
    assert_int_equal(seats[SB_SEAT_B], check.played / 2);
}

TEST(forfeits_and_games_that_do_not_repeat_are_faults) {
    run_check("clumsy");
    assert_true(json_array_size(check.faults) > 0);
    assert_string_equal(of_fault(0, "kind"), "error");
    assert_string_equal(of_fault(0, "report"), "clumsy:1: tripped");
    run_check("fickle");
    assert_int_equal(check.played, SB_CHECK_MOST_FAULTS);
    assert_string_equal(of_fault(1, "kind"), "nondeterministic");
    assert_contains(of_fault(1, "report"), "fickle: from the same seed, event ");
    assert_contains(of_fault(1, "report"), "'b fires ");
}

static sb_status use_the_kit(void *context, sb_error *error) {
    const sb_entrant *script = context;
    sb_bench bench = {.variant.rules = rules_of(3, 1, "1"),
                      .players = {*script, sb_person("target")},
                      .games = 3};
    SB_TRY(sb_bench_run(&bench, &RUNNER, error));
    sb_check_free(&check);
    check = (sb_check){.games = 2, .players = {*script, *script}};
    SB_TRY(sb_check_add_usual_variants(&check, error));
    check.variants.size = check.variants.failed ? 0 : sizeof(sb_checked_variant);
    SB_TRY(sb_check_run(&check, &RUNNER, error));
    assert_true(bench.played == 3 && check.played == 2 && json_array_size(check.faults) == 0);
    return SB_OK;
}

TEST(the_kit_survives_failed_allocations) {
    sb_entrant script = puppet("random");
    assert_true(fail_each_allocation(use_the_kit, &script) > 30);
    sb_check_free(&check);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mean_is_the_one_that_theory_gives_and_its_interval_covers_it),
        cmocka_unit_test(a_few_games_get_students_interval),
        cmocka_unit_test(the_target_never_fires_under_any_rules),
        cmocka_unit_test(cells_that_stay_unfired_are_no_shots),
        cmocka_unit_test(a_forfeit_counts_against_whoever_made_it),
        cmocka_unit_test(a_sound_script_passes_in_both_seats),
        cmocka_unit_test(forfeits_and_games_that_do_not_repeat_are_faults),
        cmocka_unit_test(the_kit_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
