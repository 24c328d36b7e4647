#include "tui/board/aim.h"

#include "rules/notation.h"
#include "support/games.h"
#include "support/unit.h"

#include <stdio.h>

static const tui_viewport viewport = {.cells = {0, 0, 10, 30}, .cell_width = TUI_WIDE_CELL};

/* Returns the last command that the keys gave. */
static int type(tui_aim *aim, const char *keys) {
    int command = TUI_NO_KEY;
    for (; *keys; keys++) {
        const int key = tui_aim_input(aim, &viewport, (tui_input){.key = *keys});
        command = key != TUI_NO_KEY && key != ' ' ? key : command;
    }
    return command;
}

/* What Enter would fire at; "-" for nothing. */
static sb_name target_of(tui_aim *aim) {

    sb_piece target;
    const bool taken = tui_aim_take(aim, false, &target);
    assert_int_equal(tui_note.text.size == 0, taken);
    sb_buffer_free(&tui_note.text);
    require(!taken || sb_piece_first(target) == aim->cursor,
            "the target is not the cell that is shown");
    return taken ? sb_cell_name(sb_piece_first(target)) : (sb_name){"-"};
}

TEST(every_cell_of_every_width_can_be_typed_in_every_way) {
    for (int width = 1; width <= SB_MAX_SIDE; width++) {
        const sb_ruleset rules = rules_of(width, SB_MAX_SIDE, "1");
        for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
            const int letter = 'a' + sb_cell_column(cell);
            const int row = sb_cell_row(cell) + 1;
            char spellings[4][16];
            snprintf(spellings[0], sizeof spellings[0], "%c%d", letter, row);
            snprintf(spellings[1], sizeof spellings[0], "%c%d", letter - 'a' + 'A', row);
            snprintf(spellings[2], sizeof spellings[0], "%c %d", letter, row);
            snprintf(spellings[3], sizeof spellings[0], "%d%c", row, letter);
            for (size_t i = 0; i < SB_COUNT_OF(spellings); i++) {
                tui_aim aim = tui_aim_at_centre(&rules);
                assert_int_equal(type(&aim, spellings[i]), TUI_NO_KEY);
                assert_string_equal(target_of(&aim).text, sb_cell_name(cell).text);
            }
        }
    }
}

TEST(keys_move_type_and_command) {
    static const struct {
        const char *keys;
        const char *target;
        int command;
    } cases[] = {{"", "E5", 0},          {"hhk", "C4", 0},          {"jjl", "F7", 0},
                 {"hhh7", "H7", 0},      {"b7l", "C7", 0},          {"b7c3", "C3", 0},
                 {"b7\177", "-", 0},     {"b7\1772", "B2", 0},      {"b7\033", "E5", 0},
                 {"l7", "-", 0},         {"a11", "-", 0},           {"a0", "-", 0},
                 {"b7x", "-", 0},        {"foo", "-", 0},           {"a1-a2", "-", 0},
                 {"o", "E5", TUI_ODDS},  {"b7o", "B7", TUI_ODDS},   {"r5", "-", TUI_ROTATE},
                 {"Q", "E5", TUI_LEAVE}, {"\033", "E5", TUI_LEAVE}, {"\177", "E5", TUI_UNDO}};
    const sb_ruleset rules = rules_of(10, 10, "1");
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        tui_aim aim = tui_aim_at_centre(&rules);
        assert_int_equal(type(&aim, cases[i].keys), cases[i].command);
        assert_string_equal(target_of(&aim).text, cases[i].target);
    }
}

TEST(a_nudged_mouse_does_not_change_a_typed_cell) {
    const sb_ruleset rules = rules_of(10, 10, "1");
    const char *const halves[][2] = {{"b", "7"}, {"b7", ""}, {"h", "7"}};
    for (size_t i = 0; i < SB_COUNT_OF(halves); i++) {
        tui_aim aim = tui_aim_at_centre(&rules);
        type(&aim, halves[i][0]);
        tui_aim_input(&aim, &viewport, (tui_input){TUI_HOVER, 0, 0});
        type(&aim, halves[i][1]);
        assert_string_equal(target_of(&aim).text, i < 2 ? "B7" : "H7");
    }
}

TEST(whatever_is_typed_the_target_is_the_cell_shown) {
    static const char keys[] = "abhjkloqz0129 -,;.\177\033";
    const sb_ruleset rules = rules_of(12, 12, "1");
    sb_random random = sb_random_from_seed(1);
    tui_aim aim = tui_aim_at_centre(&rules);
    for (int round = 0; round < 100000; round++) {
        type(&aim, (const char[]){keys[sb_random_below(&random, sizeof keys - 1)], '\0'});
        assert_true(sb_on_grid(&rules, aim.cursor));
        if (sb_random_below(&random, 4) == 0) {
            target_of(&aim);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_of_every_width_can_be_typed_in_every_way),
        cmocka_unit_test(keys_move_type_and_command),
        cmocka_unit_test(a_nudged_mouse_does_not_change_a_typed_cell),
        cmocka_unit_test(whatever_is_typed_the_target_is_the_cell_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
