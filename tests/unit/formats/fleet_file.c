#include "formats/board/fleet_file.h"

#include "base/error.h"
#include "rules/hidden/seal.h"
#include "support/games.h"
#include "support/unit.h"

static void assert_reads(const sb_ruleset *rules, const char *text, const char *wanted) {
    sb_fleet fleet;
    sb_error error = {0};
    char spelt[SB_LONGEST_FLEET];
    require(sb_fleet_file_read(text, strlen(text), rules, &fleet, &error) == SB_OK, "%s: %s", text,
            error.message);
    sb_fleet_fill_kinds(rules, &fleet);
    sb_fleet_sort(&fleet);
    *sb_spell_layout(spelt, &fleet) = '\0';
    require(strcmp(spelt, wanted) == 0, "%s reads as %s", text, spelt);
}

static void assert_refuses(const sb_ruleset *rules, const char *text, long line, const char *why) {
    sb_fleet fleet;
    sb_error error = {0};
    assert_int_equal(sb_fleet_file_read(text, strlen(text), rules, &fleet, &error), SB_INVALID);
    assert_contains(error.message, why);
    assert_int_equal(error.line, line);
}

TEST(any_drawing_or_list_gives_the_fleet) {
    static const char *const texts[] = {
        "1 1 0 0\n0 0 0 0\n0 0 0 1\n",
        "1100\n0000\n0001",
        "1,1,,\n,,,\n,,,1\n",
        "  1 2 3 4\n1 2 2 0 0\n2 0 0 0 0\n3 0 0 0 1\n",
        "My fleet\n  А Б В Г\n1 ■ ■ · ·\n2 · · ○ ·\n3 · · · ■\n",
        ",A,B,C,D\n1,S,S,,\n2,,,,\n3,,,,S\n",
        "XX--\n----\n---X\n",
        "##..\n....\n...#\n",
        ("Your grid   Enemy grid\n  A B C D     A B C D\n1 @ x . .   1 . . x .\n"
         "2 . . o .   2 . . . .\n3 . . . @   3 . . . .\nKey: . not shot, @ ship.\n"),
        "# As listed\nb1-a1\r\nD-3 # the boat\n",
        "а1-б1, г3"};
    const sb_ruleset rules = rules_of(4, 3, "21");
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        assert_reads(&rules, texts[i], "A1-B1 D3");
    }
}

TEST(mines_bends_and_part_of_a_fleet) {
    sb_ruleset rules = rules_of(4, 3, "31");
    rules.bent = true;
    rules.mine_count = 1;
    assert_reads(&rules, "@@.+\n@...\n...@\n", "A1+B1+A2 D3 mines D1");
    assert_reads(&rules, "....\n....\n...@\n", "D3");
}

TEST(ships_that_touch_are_told_apart) {
    sb_ruleset rules = rules_of(4, 2, "32");
    rules.touching = SB_TOUCHING_ANY;
    assert_reads(&rules, "###.\n.##.\n", "A1-C1 B2-C2");
    assert_reads(&rules, "1222\n1000\n", "B1-D1 A1-A2");
    rules = rules_of(5, 1, "32");
    rules.touching = SB_TOUCHING_ANY;
    assert_reads(&rules, "22333\n", "C1-E1 A1-B1");
    assert_refuses(&rules, "#####\n", 0, "different digits");
}

TEST(faults_have_their_line) {
    const sb_ruleset rules = rules_of(4, 3, "21");
    assert_refuses(&rules, "##..\n..#.\n....\n", 2, "C2 touches A1-B1");
    assert_refuses(&rules, "....\n.###\n....\n", 2, "no such ship");
    assert_refuses(&rules, "....\n.#z.\n....\n", 2, "\"z\" is not a cell");
    assert_refuses(&rules, "....\n....\n....\n", 0, "no ship");
    assert_refuses(&rules, "A1-B1 D3 and so on", 0, "not 'and so on'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_drawing_or_list_gives_the_fleet),
        cmocka_unit_test(mines_bends_and_part_of_a_fleet),
        cmocka_unit_test(ships_that_touch_are_told_apart),
        cmocka_unit_test(faults_have_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
