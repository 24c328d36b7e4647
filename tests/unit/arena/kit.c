/* The benchmark and the check. */
#include "arena/bench.h"
#include "arena/check.h"
#include "arena/trials.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/puppets.h"
#include "support/unit.h"

#include <math.h>
#include <stdio.h>

static const sb_pool POOL = {.jobs = 3, .make_services = puppet_services_new};

static sb_bench bench_of(const char *word, sb_ruleset rules, uint64_t games, uint64_t seed) {
    sb_bench bench = {.variant.rules = rules, .script = puppet(word), .seed = seed, .games = games};
    assert_ok(sb_bench_run(&bench, &POOL, &error));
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
    sb_bench bench = {.cleared = 1, .histogram = {[10] = 1}};
    assert_false(sb_bench_shots(&bench).margin.known);
    bench.cleared = 2;
    bench.histogram[12] = 1;
    assert_true(fabs(sb_bench_shots(&bench).margin.value - 12.706) < 1e-3);
    bench.cleared = 10;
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
        assert_int_equal(bench.cleared + (may_backfire ? bench.backfired : 0), 20);
        backfired += bench.backfired;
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

TEST(forfeits_are_counted_apart) {
    const sb_bench bench = bench_of("clumsy", rules_of(2, 1, "2"), 200, 1);
    assert_in_range(bench.forfeits[SB_FORFEIT_ERROR], 25, 75);
    assert_int_equal(bench.cleared + bench.forfeits[SB_FORFEIT_ERROR], 200);
    assert_true(sb_bench_shots(&bench).mean.value == 2);
}

typedef struct seen {
    int seats[2];
    char fault[sizeof(sb_report) + 32];
} seen;

static sb_status look(void *context, const sb_scripted_game *played, sb_error *error) {
    (void)error;
    seen *so_far = context;
    so_far->seats[sb_check_seat(played)] += strstr(played->replay.bytes, "\ndigest: ") != NULL;
    if (sb_check_fault(played)) {
        snprintf(so_far->fault, sizeof so_far->fault, "%s: %s", sb_check_fault(played),
                 played->report.text);
    }
    return SB_OK;
}

static sb_check check_of(const char *word, seen *so_far) {
    static sb_named_rules variants[64];
    const sb_pool pool = {3, puppet_services_new, NULL, look, so_far};
    sb_check check = {variants, sb_trial_count(), 2, 1, puppet(word), puppet("random"), 0, 0};
    require(check.variant_count <= (int)SB_COUNT_OF(variants), "too many trials");
    assert_ok(sb_trials_load(SB_API, variants, &check.variant_count, &error));
    *so_far = (seen){0};
    assert_ok(sb_check_run(&check, &pool, &error));
    return check;
}

TEST(a_sound_script_passes_in_both_seats) {
    seen so_far;
    assert_int_equal(check_of("sweeper", &so_far).faults, 0);
    assert_int_equal(so_far.seats[SB_SEAT_A], sb_trial_count());
    assert_int_equal(so_far.seats[SB_SEAT_B], sb_trial_count());
}

TEST(forfeits_and_games_that_do_not_repeat_are_faults) {
    seen so_far;
    assert_true(check_of("clumsy", &so_far).faults > 0);
    assert_string_equal(so_far.fault, "error: clumsy:1: tripped");
    assert_int_equal(check_of("fickle", &so_far).played, SB_CHECK_MOST_FAULTS);
    assert_contains(so_far.fault, "nondeterministic: fickle: from the same seed, event ");
    assert_contains(so_far.fault, "'b fires ");
}

static sb_status use_the_kit(void *context, sb_error *error) {
    const sb_entrant *script = context;
    sb_bench bench = {.script = *script, .games = 3};
    static sb_named_rules variants[64];
    int count;
    SB_TRY(sb_trials_load(SB_OLDEST_API, variants, &count, error));
    bench.variant = variants[count - 1];
    SB_TRY(sb_bench_run(&bench, &POOL, error));
    sb_check check = {&bench.variant, 1, 2, 1, *script, *script, 0, 0};
    SB_TRY(sb_check_run(&check, &POOL, error));
    assert_true(bench.played == 3 && check.played == 2 && check.faults == 0);
    return SB_OK;
}

TEST(the_kit_survives_failed_allocations) {
    sb_entrant script = puppet("random");
    assert_true(fail_each_allocation(use_the_kit, &script) > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mean_is_the_one_that_theory_gives_and_its_interval_covers_it),
        cmocka_unit_test(a_few_games_get_students_interval),
        cmocka_unit_test(the_target_never_fires_under_any_rules),
        cmocka_unit_test(cells_that_stay_unfired_are_no_shots),
        cmocka_unit_test(forfeits_are_counted_apart),
        cmocka_unit_test(a_sound_script_passes_in_both_seats),
        cmocka_unit_test(forfeits_and_games_that_do_not_repeat_are_faults),
        cmocka_unit_test(the_kit_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
