#include "tui/board/board.h"

#include "support/games.h"
#include "support/unit.h"
#include "tui/widgets.h"

static bool is_inside(tui_box box, tui_box room) {
    return box.height >= 0 && box.y >= room.y && box.x >= room.x &&
           box.y + box.height <= room.y + room.height && box.x + box.width <= room.x + room.width;
}

static bool overlap(tui_box first, tui_box second) {
    return tui_max(first.y, second.y) < tui_min(first.y + first.height, second.y + second.height) &&
           tui_max(first.x, second.x) < tui_min(first.x + first.width, second.x + second.width);
}

static void check(tui_box body, const tui_needs *needs) {
    const tui_arrangement made = tui_arrange(body, needs);
    const tui_box boxes[] = {made.below,    made.panel,     made.grids[0],
                             made.grids[1], made.fleets[0], made.fleets[1]};
    const int count = needs->grid_count == 2 ? 6 : 3;
    for (int i = 0; i < count; i++) {
        require(boxes[i].width == 0 || is_inside(boxes[i], body), "box %d of %dx%d in %dx%d", i,
                needs->rules->width, needs->rules->height, body.width, body.height);
        for (int j = 0; j < i; j++) {
            assert_false(overlap(boxes[i], boxes[j]));
        }
    }
    assert_true(made.below.height >= needs->rows_below);
    for (int i = 0; i < needs->grid_count; i++) {
        assert_true(made.grids[i].width >= tui_grid_width(1, made.cell_width));
        assert_true(made.grids[i].height > TUI_GRID_HEAD);
    }
}

TEST(nothing_overlaps_or_leaves_the_window) {
    sb_random random = sb_random_from_seed(1);
    for (int round = 0; round < 50000; round++) {
        const sb_ruleset rules =
            rules_of(1 + sb_random_below(&random, SB_MAX_SIDE),
                     1 + sb_random_below(&random, SB_MAX_SIDE), round % 2 ? "1" : "5443332222");
        const int grids = 1 + sb_random_below(&random, 2);
        const tui_needs needs = {&rules, grids, sb_random_below(&random, grids),
                                 sb_random_below(&random, 8), sb_random_below(&random, 2) == 0};
        check((tui_box){1, 1, TUI_LEAST_LINES - 4 + sb_random_below(&random, 50),
                        TUI_LEAST_COLUMNS - 2 + sb_random_below(&random, 170)},
              &needs);
    }
}

static const tui_box usual_window = {1, 1, 22, 78};

TEST(ten_by_ten_is_whole_in_the_usual_window) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    for (int panel = 0; panel < 2; panel++) {
        const tui_arrangement made =
            tui_arrange(usual_window, &(tui_needs){&rules, 2, 1, 4, panel});
        assert_int_equal(made.cell_width, panel ? TUI_NARROW_CELL : TUI_WIDE_CELL);
        assert_int_equal(made.panel.width > 0, panel);
        for (int i = 0; i < 2; i++) {
            assert_int_equal(made.grids[i].width, tui_grid_width(10, made.cell_width));
            assert_int_equal(made.grids[i].height, TUI_GRID_HEAD + 10);
        }
    }
}

TEST(the_grid_in_use_keeps_all_26_columns) {
    const sb_ruleset rules = rules_of(26, 26, "54332");
    for (int favoured = 0; favoured < 2; favoured++) {
        const tui_needs needs = {&rules, 2, favoured, 4, false};
        assert_int_equal(tui_arrange(usual_window, &needs).grids[favoured].width,
                         tui_grid_width(26, TUI_NARROW_CELL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_or_leaves_the_window),
        cmocka_unit_test(ten_by_ten_is_whole_in_the_usual_window),
        cmocka_unit_test(the_grid_in_use_keeps_all_26_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
