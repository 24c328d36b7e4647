/* The general sampler on grids of the usual size and larger. */
#include "odds/sequential.h"
#include "odds/odds.h"
#include "rules/answer.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"
#include "support/variants.h"

#include <math.h>

#define SAMPLING(work) ((sb_effort){0, work})

static sb_odds *odds;
static sb_referee game;
static sb_evidence evidence;

/* Seat a fires `volleys` random volleys. `evidence` becomes that of b's grid. */
static void play(const char *name, const char *setting, int volleys) {
    static sb_named_rules variant;
    assert_ok(sb_variant_load_with(name, &setting, setting != NULL, &variant, &error));
    sb_referee_start(&game, &variant.rules, (sb_terms){.one_sided = true});
    sb_random random = sb_random_from_seed(5);
    for (int left = volleys + 2; left > 0;) {
        const sb_view view = sb_referee_view(&game, game.position.turn);
        sb_move move;
        random_action(&view, &random, &move);
        if (move.kind == SB_MOVE_PLACE || move.kind == SB_MOVE_FIRE) {
            assert_ok(sb_referee_apply(&game, &move, NULL, &error));
            left--;
        }
    }
    sb_evidence_of(&game.position, SB_SEAT_B, &evidence);
}

static sb_chances chances_with(sb_effort effort, uint64_t seed) {
    sb_chances chances;
    assert_ok(sb_evidence_chances(odds, &evidence, effort, seed, &chances, &error));
    assert_true((chances.total > 0) != chances.none && chances.total >> 40 == 0);
    return chances;
}

static double widest_gap(const sb_chances *first, const sb_chances *second) {
    double widest = 0;
    for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
        widest = fmax(widest, fabs((double)first->cells[cell] / (double)first->total -
                                   (double)second->cells[cell] / (double)second->total));
    }
    return widest;
}

TEST(logarithms_are_close_and_powers_of_two_exact) {
    for (uint64_t number = 1 << 20; number >> 61 == 0; number += number / 7) {
        assert_true(fabs((double)sb_log2(number) / SB_BITS(1) - log2((double)number)) < 2e-5);
        assert_true(fabs((double)sb_exp2(sb_log2(number)) / (double)number - 1) < 1.5e-4);
    }
    assert_int_equal(sb_exp2(0), 1);
    assert_int_equal(sb_exp2(SB_BITS(40)), UINT64_C(1) << 40);
    assert_int_equal(sb_exp2(-1), 0);
}

/* Untold sinkings leave many ways to share the hits among the ships, far apart for a walk. */
TEST(it_is_within_two_points_of_the_counter) {
    for (int shots = 5; shots < 70; shots += 20) {
        play("russian-blind", NULL, shots);
        const sb_chances counted = chances_with((sb_effort){SB_WORK_MOST, 0}, 0);
        const sb_chances sampled = chances_with(SAMPLING(SB_WORK_SAMPLING), 0);
        assert_true(counted.exact && (shots > 25 || !sampled.exact));
        assert_true(widest_gap(&counted, &sampled) < 0.02);
        assert_true(sampled.work < SB_WORK_SAMPLING * 11 / 10);
    }
}

TEST(the_counter_is_used_while_labels_tell_nothing_more) {
    static const char *const names[] = {"hasbro-official", "hasbro-sinkings", "salvo-totals"};
    for (size_t i = 0; i < SB_COUNT_OF(names); i++) {
        play(names[i], NULL, 0);
        assert_int_equal(chances_with(SB_EFFORT_PLAY, 0).total, 15046987768);
    }
    play("hasbro-sinkings", NULL, 20);
    assert_true(game.position.boards[SB_SEAT_B].hit_count > 0);
    assert_true(chances_with((sb_effort){SB_WORK_PLAY, 0}, 0).exact);
}

TEST(draws_fit_and_follow_the_chances) {
    enum { DRAWS = 4000 };
    static const char *const names[] = {"archipelago", "hasbro-sinkings", "salvo-totals"};
    for (size_t i = 0; i < SB_COUNT_OF(names); i++) {
        play(names[i], NULL, 3);
        sb_random random = sb_random_from_seed(i);
        sb_chances drawn = {.total = DRAWS};
        for (int draw = 0; draw < DRAWS; draw++) {
            sb_sample sample;
            sb_refusal refusal;
            assert_ok(sb_evidence_sample(odds, &evidence, &random, &sample, &error));
            assert_true(sb_fleet_check(evidence.rules, &sample.layout, &refusal));
            assert_true(sb_fleet_bears_out(&game.position, SB_SEAT_B, &sample.layout, &refusal));
            const sb_cells ships = sb_fleet_ship_cells(&sample.layout);
            for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
                drawn.cells[cell] += sb_cells_has(&ships, (sb_cell)cell);
            }
        }
        const sb_chances chances = chances_with(SAMPLING(SB_WORK_SAMPLING / 2), 0);
        assert_true(widest_gap(&drawn, &chances) < 0.04);
    }
}

TEST(the_largest_fleets_get_an_answer_in_bounded_work) {
    static const char *const fleets[] = {
        "{grid: 26x26, bent: true, fleet: [6, 6, 5, 4]}",
        ("{grid: 26x26, bent: true, fleet: [{name: Ann, size: 6}, {name: Bea, size: 6}, "
         "{name: Cat, size: 6}, {name: Dot, size: 6}, {name: Eve, size: 6}]}"),
        "{grid: 26x26, tells: nothing, touching: any, mines: 500, fleet: [4, 3]}",
        "{grid: 7x7, bent: true, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]}"};
    for (size_t i = 0; i < SB_COUNT_OF(fleets); i++) {
        static sb_named_rules variant;
        assert_ok(sb_load_variant_from(sb_input_of_text(fleets[i], strlen(fleets[i])),
                                       &(sb_variant_request){.name = "large", .may_not_fit = true},
                                       &variant, &error));
        sb_referee_start(&game, &variant.rules, (sb_terms){0});
        sb_evidence_of(&game.position, SB_SEAT_B, &evidence);
        sb_chances chances = chances_with(SAMPLING(1000000), 0);
        assert_int_equal(chances.none, i == 1);
        if (chances.none) {
            assert_int_equal(chances.total, 0);
            sb_guess_for_old_apis(odds, NULL, &evidence, &chances);
        }
        assert_true(chances.work < 2 * SB_WORK_SAMPLING);
        double ship_cells = 0;
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            ship_cells += (double)chances.cells[cell] / (double)chances.total;
        }
        assert_true(fabs(ship_cells / variant.rules.ship_cells - 1) < 0.25);
    }
}

/* Games of Lua api 2 rerun on these, so they may never change. */
TEST(results_and_work_are_as_released) {
    static const struct {
        const char *name;
        const char *setting;
        int volleys;
        uint64_t hash;
    } cases[] = {{"hasbro-official", NULL, 20, 0x931782E1D87FE2E9U},
                 {"hasbro-sinkings", NULL, 45, 0x54E54849227909F3U},
                 {"salvo-totals", NULL, 4, 0x98B717C57F02E23FU},
                 {"russian-bent", NULL, 12, 0xE77EA57FFBD0954BU},
                 {"russian-blind", NULL, 30, 0x6EF74B75C3CC83D5U},
                 {"archipelago", "mines=2", 9, 0x13B5105D02378FA1U},
                 {"russian-salvo", "totals=true", 3, 0x4EBAF3B075D84A14U}};
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        play(cases[i].name, cases[i].setting, cases[i].volleys);
        const sb_chances chances = chances_with((sb_effort){1000000, 3000000}, i);
        sb_random random = sb_random_from_seed(i);
        sb_sample sample;
        assert_ok(sb_evidence_sample(odds, &evidence, &random, &sample, &error));
        uint64_t hash = hash_layout(&sample.layout) + sample.work + 3 * sample.setup_work;
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            hash = sb_scramble(hash + chances.cells[cell] + 3 * chances.total + 5 * chances.work);
        }
        require(hash == cases[i].hash, "%s gives %llx", cases[i].name, (unsigned long long)hash);
    }
}

static sb_status weigh_and_draw(void *context, sb_error *error) {
    sb_odds *fresh = NULL;
    sb_chances chances;
    sb_sample sample;
    sb_status status = sb_odds_new(&fresh, error);
    if (status == SB_OK) {
        status = sb_evidence_chances(fresh, &evidence, SAMPLING(1000000), 0, &chances, error);
    }
    if (status == SB_OK) {
        status = sb_evidence_sample(fresh, &evidence, context, &sample, error);
    }
    sb_odds_free(fresh);
    return status;
}

TEST(every_allocation_may_fail) {
    play("salvo-totals", NULL, 8);
    sb_random random = sb_random_from_seed(0);
    assert_true(fail_each_allocation(weigh_and_draw, &random) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logarithms_are_close_and_powers_of_two_exact),
        cmocka_unit_test(it_is_within_two_points_of_the_counter),
        cmocka_unit_test(the_counter_is_used_while_labels_tell_nothing_more),
        cmocka_unit_test(draws_fit_and_follow_the_chances),
        cmocka_unit_test(the_largest_fleets_get_an_answer_in_bounded_work),
        cmocka_unit_test(results_and_work_are_as_released),
        cmocka_unit_test(every_allocation_may_fail),
    };
    const int failed =
        sb_odds_new(&odds, NULL) != SB_OK || cmocka_run_group_tests(tests, NULL, NULL);
    sb_odds_free(odds);
    return failed;
}
