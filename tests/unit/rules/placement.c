#include "rules/placement/placement.h"
#include "support/allocations.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/unit.h"

#include <math.h>

static const char *const russian = "4332221111";

static void assert_legal(const sb_ruleset *rules, const sb_fleet *layout) {
    sb_refusal refusal;
    require(sb_fleet_check(rules, layout, &refusal), "%s", sb_refusal_pattern(refusal.kind));
}

enum { MOST_LAYOUTS = 60000 };

typedef struct census {
    uint64_t keys[MOST_LAYOUTS];
    long seen[MOST_LAYOUTS];
    size_t count;
    size_t enough;
} census;

/* The same for any order of the pieces. */
static uint64_t key_of(const sb_fleet *layout) {
    uint64_t key = 0;
    for (int i = 0; i < sb_fleet_piece_count(layout); i++) {
        const sb_piece piece = sb_fleet_piece(layout, i);
        key += sb_scramble(sb_scramble(piece.mask) + ((uint64_t)piece.corner << 16) +
                           ((uint64_t)piece.width << 8) + piece.kind);
    }
    return key;
}

static int compare_keys(const void *first, const void *second) {
    const uint64_t left = *(const uint64_t *)first;
    const uint64_t right = *(const uint64_t *)second;
    return (left > right) - (left < right);
}

static bool note_layout(const sb_fleet *layout, void *context) {
    census *all = context;
    all->keys[all->count++] = key_of(layout);
    return all->count < all->enough;
}

static census *take_census(const sb_placement *placement, size_t enough) {
    census *all = calloc(1, sizeof *all);
    require(all, "out of memory");
    all->enough = enough;
    each_completion(placement, note_layout, all);
    qsort(all->keys, all->count, sizeof all->keys[0], compare_keys);
    return all;
}

/* A chi-squared test against full enumeration, at four standard deviations. */
static void assert_uniform(const sb_placement *placement) {
    enum { DRAWS_EACH = 25 };
    census *all = take_census(placement, MOST_LAYOUTS);
    assert_in_range(all->count, 100, MOST_LAYOUTS - 1);
    sb_random random = sb_random_from_seed(5);
    for (size_t i = 0; i < DRAWS_EACH * all->count; i++) {
        sb_fleet layout;
        long steps = SB_SCATTER_STEPS;
        assert_true(sb_scatter(placement, &random, &steps, &layout));
        const uint64_t key = key_of(&layout);
        const uint64_t *found = bsearch(&key, all->keys, all->count, sizeof key, compare_keys);
        require(found, "drew a layout that does not exist");
        all->seen[found - all->keys]++;
    }
    double chi_squared = 0;
    for (size_t i = 0; i < all->count; i++) {
        chi_squared += pow((double)all->seen[i] - DRAWS_EACH, 2) / DRAWS_EACH;
    }
    const double freedom = (double)all->count - 1;
    free(all);
    require(fabs(chi_squared - freedom) < 4 * sqrt(2 * freedom), "chi-squared %.0f, freedom %.0f",
            chi_squared, freedom);
}

TEST(scatter_is_uniform_under_each_touching_rule) {
    for (int touching = 0; touching < 3; touching++) {
        sb_ruleset rules = touching ? rules_of(4, 5 - touching, "221") : rules_of(5, 5, "3211");
        rules.touching = (sb_touching)touching;
        rules.mine_count = touching ? 1 : 0;
        assert_uniform(&(sb_placement){.rules = &rules});
    }
}

TEST(scatter_is_uniform_around_kept_ships_and_avoided_cells) {
    sb_ruleset rules = rules_of(6, 5, "3211");
    rules.mine_count = 2;
    sb_placement placement = {.rules = &rules, .kept = layout_of("A1 mines F5")};
    sb_cells_add(&placement.avoid, cell_of("C3"));
    assert_uniform(&placement);
}

static void add_ship(sb_ruleset *rules, const char *name, int size, const char *shape) {
    sb_kind ship = {.size = (uint8_t)size};
    stpcpy(ship.name, name);
    if (shape) {
        ship.shape = layout_of(shape).ships[0];
    }
    assert_ok(sb_ruleset_add_ship(rules, &ship, &error));
}

TEST(scatter_is_uniform_with_shapes_islands_and_shared_sizes) {
    for (int touching = 0; touching < 3; touching++) {
        sb_ruleset rules = rules_of(touching ? 4 : 5, touching == SB_TOUCHING_ANY ? 3 : 4, "31");
        rules.touching = (sb_touching)touching;
        rules.bent = touching != SB_TOUCHING_CORNERS;
        add_ship(&rules, "", 3, "A1+B1+A2");
        add_ship(&rules, "Boat", 1, NULL);
        sb_cells_add(&rules.islands, cell_of("B1"));
        assert_uniform(&(sb_placement){.rules = &rules});
    }
    sb_ruleset rules = rules_of(6, 4, "211");
    add_ship(&rules, "Tug", 2, NULL);
    add_ship(&rules, "Square", 4, "A1-B1+A2-B2");
    assert_uniform(&(sb_placement){.rules = &rules, .kept = layout_of("A1-B1+A2-B2")});
}

/* The one place for two ships of three, on 3x3, is along opposite sides. */
TEST(packing_and_counting_favour_no_kind) {
    sb_ruleset rules = rules_of(3, 3, "3");
    add_ship(&rules, "Sub", 3, NULL);
    sb_random random = sb_random_from_seed(6);
    const sb_placement placement = {.rules = &rules};
    int subs_on_a1[2] = {0, 0};
    for (int i = 0; i < 400; i++) {
        sb_fleet layout = layout_of("A1-C1 A3-C3");
        long steps = 0;
        if (i % 2) {
            assert_ok(sb_pack(&placement, &random, &steps, &layout, &error));
        } else {
            sb_deal_kinds(&placement, &random, &layout);
        }
        assert_legal(&rules, &layout);
        subs_on_a1[i % 2] += layout.ships[sb_fleet_piece_at(&layout, 0)].kind == 2;
    }
    assert_in_range(subs_on_a1[0], 72, 128);
    assert_in_range(subs_on_a1[1], 72, 128);
}

TEST(tight_fleets_are_placed_and_vary) {
    static const int grids[][2] = {{7, 7}, {9, 6}, {6, 9}, {8, 8}, {26, 3}};
    sb_random random = sb_random_from_seed(1);
    for (size_t i = 0; i < sizeof grids / sizeof grids[0]; i++) {
        const sb_ruleset rules = rules_of(grids[i][0], grids[i][1], russian);
        assert_ok(sb_ruleset_fit(&rules, &error));
        sb_fleet layouts[2];
        for (int draw = 0; draw < 2; draw++) {
            long steps = 0;
            assert_ok(
                sb_pack(&(sb_placement){.rules = &rules}, &random, &steps, &layouts[draw], &error));
            assert_legal(&rules, &layouts[draw]);
        }
        assert_int_not_equal(key_of(&layouts[0]), key_of(&layouts[1]));
    }
}

TEST(the_largest_fleets_are_placed) {
    sb_random random = sb_random_from_seed(2);
    for (int touching = 0; touching < 3; touching++) {
        sb_ruleset rules = {.width = 26, .height = 26, .ship_count = SB_MAX_SHIPS};
        rules.touching = (sb_touching)touching;
        rules.mine_count = touching == SB_TOUCHING_ANY ? 476 : 20;
        memset(rules.fleet, 2, SB_MAX_SHIPS);
        sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
        sb_fleet layout;
        assert_ok(sb_plain_placer().complete(NULL, &(sb_placement){.rules = &rules}, &random,
                                             &layout, &error));
        assert_legal(&rules, &layout);
    }
}

TEST(fleets_that_cannot_fit_are_refused) {
    const sb_ruleset too_tight[] = {rules_of(6, 6, russian), rules_of(8, 6, russian),
                                    rules_of(6, 8, russian), rules_of(4, 4, "5"),
                                    rules_of(1, 1, "11")};
    for (size_t i = 0; i < sizeof too_tight / sizeof too_tight[0]; i++) {
        assert_fails(sb_ruleset_fit(&too_tight[i], &error), SB_INVALID, "the fleet cannot fit");
    }
    sb_ruleset mined = rules_of(7, 7, russian);
    mined.mine_count = 2;
    assert_fails(sb_ruleset_fit(&mined, &error), SB_INVALID,
                 "with its mines cannot fit on the 7x7");
}

static bool packs_if_it_fits(const sb_placement *placement, sb_random *random) {
    census *all = take_census(placement, 1);
    const bool fits = all->count > 0;
    free(all);
    sb_fleet layout;
    long steps = 0;
    assert_int_equal(sb_pack(placement, random, &steps, &layout, NULL), fits ? SB_OK : SB_INVALID);
    if (fits) {
        assert_legal(placement->rules, &layout);
        assert_true(sb_fleet_contains(&layout, &placement->kept));
    }
    return fits;
}

TEST(the_search_agrees_with_enumeration_under_house_rules) {
    sb_random random = sb_random_from_seed(7);
    int outcomes[2] = {0, 0};
    for (int i = 0; i < 600; i++) {
        sb_ruleset rules = random_house_rules(5, &random);
        sb_placement placement = {.rules = &rules};
        if (i % 2) {
            sb_fleet whole;
            assert_ok(sb_plain_placer().complete(NULL, &placement, &random, &whole, &error));
            whole.ships[0].kind = SB_NO_KIND;
            placement.kept.ships[placement.kept.ship_count++] = whole.ships[0];
        }
        add_ship(&rules, "", 4, i % 3 ? "A1-C1+A2" : NULL);
        outcomes[packs_if_it_fits(&placement, &random)]++;
    }
    assert_true(outcomes[0] > 100 && outcomes[1] > 100);
}

TEST(the_search_agrees_with_enumeration) {
    sb_random random = sb_random_from_seed(3);
    int outcomes[2] = {0, 0};
    for (int i = 0; i < 400; i++) {
        static const char *const fleets[] = {"321", "2211", "43", "1111", "222", "331"};
        sb_ruleset rules = rules_of(1 + i % 4, 1 + sb_random_below(&random, 4), fleets[i / 4 % 6]);
        rules.touching = (sb_touching)sb_random_below(&random, 3);
        rules.mine_count = sb_random_below(&random, 2);
        sb_placement placement = {.rules = &rules};
        placement.avoid.rows[0] = (uint32_t)sb_random_below(&random, 4);
        if (i % 3 == 0 && rules.fleet[rules.ship_count - 1] == 1) {
            placement.kept.ships[placement.kept.ship_count++] =
                sb_one_cell(sb_cell_at(0, rules.height - 1));
        }
        outcomes[packs_if_it_fits(&placement, &random)]++;
    }
    assert_true(outcomes[0] > 50 && outcomes[1] > 50);
}

TEST(an_undecided_search_says_just_that) {
    sb_ruleset rules = {.width = 20, .height = 20, .ship_count = 66};
    rules.touching = SB_TOUCHING_CORNERS;
    memset(rules.fleet, 3, 66);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    rules.mine_count = 2;
    assert_fails(sb_ruleset_fit(&rules, &error), SB_LIMIT, "neither place");
}

static sb_status pack_tight_fleet(void *context, sb_error *error) {
    const sb_ruleset rules = rules_of(7, 7, russian);
    sb_fleet layout;
    long steps = 0;
    return sb_pack(&(sb_placement){.rules = &rules}, context, &steps, &layout, error);
}

TEST(packing_survives_failed_allocations) {
    sb_random random = sb_random_from_seed(4);
    assert_true(fail_each_allocation(pack_tight_fleet, &random) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scatter_is_uniform_under_each_touching_rule),
        cmocka_unit_test(scatter_is_uniform_around_kept_ships_and_avoided_cells),
        cmocka_unit_test(scatter_is_uniform_with_shapes_islands_and_shared_sizes),
        cmocka_unit_test(packing_and_counting_favour_no_kind),
        cmocka_unit_test(the_search_agrees_with_enumeration_under_house_rules),
        cmocka_unit_test(tight_fleets_are_placed_and_vary),
        cmocka_unit_test(the_largest_fleets_are_placed),
        cmocka_unit_test(fleets_that_cannot_fit_are_refused),
        cmocka_unit_test(the_search_agrees_with_enumeration),
        cmocka_unit_test(an_undecided_search_says_just_that),
        cmocka_unit_test(packing_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
