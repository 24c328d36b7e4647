/* Scripts of API 1 see these results, and are charged for this work, so their replays rerun only
 * while none changes. A change that fails here needs a new API number, with the old way kept. */
#include "base/error.h"
#include "odds/odds.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"

#include <inttypes.h>

typedef struct pin {
    int side;
    const char *fleet;
    sb_touching touching;
    int mines;
    int shots;
    bool exact;
    uint64_t chances, samples, placings; /* hashes */
} pin;

// clang-format off
static const pin pins[] = {
    {10, "4332221111", SB_TOUCHING_NONE, 0, 0, true,
     0x320CD11A0EFEE74D, 0x7360CE42C066231F, 0x2837232ABEAE4925},
    {10, "4332221111", SB_TOUCHING_NONE, 3, 14, true,
     0x6C9F4A12BD876C28, 0xE9EFA0EE437DF11B, 0x5DB07BCDF6BADCC4},
    {10, "4332221111", SB_TOUCHING_CORNERS, 0, 0, true,
     0x1B9CBFC0ABC24275, 0x6EE334EC70C7D325, 0xD2D5D8E867F8A7A7},
    {10, "54332", SB_TOUCHING_NONE, 0, 9, true,
     0x52B53C89356FD254, 0x90AF0B1082454BA5, 0x77A950E6175413C2},
    {10, "54332", SB_TOUCHING_ANY, 0, 20, true,
     0xEEB8C7EFE9BEE644, 0x00A38D7C09EFCD2A, 0x1E35446E9D237DF0},
    {10, "5443332222", SB_TOUCHING_NONE, 0, 12, true,
     0x953E006358EADCC0, 0xAFB5912E7E57A58C, 0x10A0885069450416},
    {7, "4332221111", SB_TOUCHING_NONE, 0, 3, true,
     0xB7A125E8CC06235A, 0x931737AFC9A43ABA, 0xFB481259BD69A67D},
    {16, "665554444333332222221111111", SB_TOUCHING_NONE, 0, 30, false,
     0x1F648ABBFF01E889, 0x1A374C25140AD630, 0xE8F8A14742E3006C},
    {26, "54332", SB_TOUCHING_ANY, 4, 90, false,
     0x06F86DBA0657590C, 0xBD068D302E448D50, 0x09F88920F142E610},
};
// clang-format on

static void mix(uint64_t *hash, uint64_t value) {
    *hash = sb_scramble(*hash + value);
}

static pin measure(sb_odds *odds, pin found) {
    sb_ruleset rules = rules_of(found.side, found.side, found.fleet);
    rules.touching = found.touching;
    rules.mine_count = found.mines;
    sb_random random = sb_random_from_seed(1);
    const sb_board board = random_board(&rules, found.shots, &random);
    found.chances = found.samples = found.placings = 0;
    for (int lowered = 1; lowered >= 0; lowered--) {
        sb_chances chances;
        assert_ok(sb_find_chances(odds, &rules, &board, lowered ? 500000 : SB_WORK_PLAY, 7,
                                  &chances, &error));
        for (int cell = 0; cell < SB_CELL_SLOTS; cell++) {
            mix(&found.chances, chances.cells[cell]);
        }
        mix(&found.chances, chances.total);
        mix(&found.chances, chances.work);
        found.exact = chances.exact;
    }
    sb_placement placement = {.rules = &rules};
    for (int draw = 0; draw < 3; draw++) {
        sb_sample sample;
        assert_ok(sb_sample_layout(odds, &rules, &board, &random, &sample, &error));
        mix(&found.samples, hash_layout(&sample.layout) + sample.work + 3 * sample.setup_work);
        assert_ok(sb_place_fleet(odds, &placement, &random, &sample.layout, &sample.work, &error));
        mix(&found.placings, hash_layout(&sample.layout) + sample.work);
        placement.kept.ships[0] = sample.layout.ships[0];
        placement.kept.ship_count = draw;
    }
    return found;
}

TEST(results_and_work_are_as_released) {
    sb_odds *odds = NULL;
    assert_ok(sb_odds_new(&odds, &error));
    int changed = 0;
    for (size_t i = 0; i < SB_COUNT_OF(pins); i++) {
        const pin found = measure(odds, pins[i]);
        if (found.exact != pins[i].exact || found.chances != pins[i].chances ||
            found.samples != pins[i].samples || found.placings != pins[i].placings) {
            print_error("pin %zu: %s, 0x%016" PRIX64 ", 0x%016" PRIX64 ", 0x%016" PRIX64 "\n", i,
                        found.exact ? "true" : "false", found.chances, found.samples,
                        found.placings);
            changed++;
        }
    }
    sb_odds_free(odds);
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_and_work_are_as_released)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
