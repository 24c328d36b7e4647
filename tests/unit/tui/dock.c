#include "tui/game/dock.h"

#include "support/games.h"
#include "support/unit.h"

static void check(const tui_dock *dock) {
    sb_refusal refusal;
    assert_true(sb_fleet_check_part(dock->rules, &dock->now.layout, &refusal));
    assert_int_equal(sb_fleet_check(dock->rules, &dock->now.layout, &refusal),
                     dock->now.held == TUI_NOTHING);
}

/* Returns whether it is a step that can be undone. */
static bool act(tui_dock *dock, sb_random *random) {
    sb_cell cell = sb_cell_at(sb_random_below(random, dock->rules->width),
                              sb_random_below(random, dock->rules->height));
    sb_refusal refusal;
    switch (sb_random_below(random, 8)) {
    case 0:
        return tui_dock_pick_up(dock, &cell);
    case 1:
        tui_dock_hold_next(dock);
        return false;
    case 2:
        dock->now.down = !dock->now.down;
        return false;
    default: {
        const sb_piece piece = tui_dock_preview(dock, tui_dock_next_room(dock, cell));
        assert_true(sb_piece_on_grid(dock->rules, piece));
        return tui_dock_place(dock, piece, &refusal);
    }
    }
}

TEST(a_fleet_stays_legal_and_every_step_can_be_undone) {
    sb_random random = sb_random_from_seed(1);
    int completed = 0;
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        const sb_ruleset rules = random_rules(combination, &random);
        tui_dock dock;
        tui_dock_start(&dock, &rules);
        int steps = 0;
        for (int round = 0; round < 200; round++) {
            steps += act(&dock, &random);
            check(&dock);
            completed += dock.now.held == TUI_NOTHING;
        }
        for (; steps > 0; steps--) {
            assert_true(tui_dock_undo(&dock));
            check(&dock);
        }
        assert_false(tui_dock_undo(&dock));
        assert_int_equal(sb_fleet_piece_count(&dock.now.layout), 0);
        tui_dock_free(&dock);
    }
    assert_true(completed > 0);
}

TEST(a_ship_beyond_the_largest_fleet_is_refused) {
    sb_ruleset rules = rules_of(26, 26, "1");
    rules.ship_count = SB_MAX_SHIPS;
    memset(rules.fleet, 1, sizeof rules.fleet);
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    tui_dock dock;
    tui_dock_start(&dock, &rules);
    sb_refusal refusal;
    for (int i = 0; i < SB_MAX_SHIPS; i++) {
        assert_true(tui_dock_place(&dock, sb_one_cell(tui_dock_next_room(&dock, 0)), &refusal));
    }
    assert_false(tui_dock_place(&dock, sb_straight_piece(cell_of("A26"), 2, false), &refusal));
    check(&dock);
    tui_dock_free(&dock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleet_stays_legal_and_every_step_can_be_undone),
        cmocka_unit_test(a_ship_beyond_the_largest_fleet_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
