#include "text/typing.h"

#include "base/error.h"
#include "formats/variant/variant.h"
#include "rules/fleet.h"
#include "support/games.h"
#include "support/unit.h"

static void assert_reads(const sb_ruleset *rules, const char *text, const char *wanted) {
    sb_fleet fleet;
    sb_error error = {0};
    char spelt[SB_LONGEST_FLEET];
    require(text_fleet_file_read(text, strlen(text), rules, &fleet, &error) == SB_OK, "%s: %s",
            text, error.message);
    sb_fleet_fill_kinds(rules, &fleet);
    sb_fleet_sort(&fleet);
    *sb_spell_layout(spelt, &fleet) = '\0';
    require(strcmp(spelt, wanted) == 0, "%s reads as %s", text, spelt);
}

static void assert_refuses(const sb_ruleset *rules, const char *text, long line, const char *why) {
    sb_fleet fleet;
    sb_error error = {0};
    require(text_fleet_file_read(text, strlen(text), rules, &fleet, &error) == SB_INVALID,
            "%s is taken", text);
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
        "[[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]",
        "array([[1, 1, 0, 0],\n       [0, 0, 0, 0],\n       [0, 0, 0, 1]])\n",
        "[[1 1 0 0]\n [0 0 0 0]\n [0 0 0 1]]\n",
        "{\"grid\": [\n[\n1,\n1,\n0,\n0\n],\n[0,0,0,0],[0,0,0,1]]}",
        "[[\"S\",\"S\",\"\",\"\"],[\"\",\"\",\"\",\"\"],[\"\",\"\",\"\",\"S\"]]",
        "110000000001",
        "##../..../...#",
        "DD~~\n~~~~\n~~~B\n",
        "  A B C D\n1 D D . .\n2 . . . .\n3 . . . B\n",
        " ABCD\n122\n2\n3   1\n",
        "   A B C D\n 1 # #    \n 2        \n 3       #\n",
        "A1 across 2\nD3\n",
        "2 B1 left\n1 D3 down\n",
        "2,h,A1\n1,v,D3\n",
        "from A1 to B1 and D3.",
        "- A1-B1\n- D3\n",
        "[\"A1-B1\", \"D3\"]",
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
    assert_reads(&rules, "A1-A3, mines:\nD1\n", "A1-A3 mines D1");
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

TEST(names_do_not_make_a_drawing_unclear) {
    static sb_named_rules variant;
    static const char text[] =
        "{grid: 10x5, touching: any, fleet: {Big: 4, Ann: 2, Bea: 2, Cat: 2, "
        "Dot: 2, Eve: 2, Fay: 2, Gil: 2, Hal: 2, Ida: 2}}";
    assert_ok(sb_load_variant_from(sb_input_of_text(text, sizeof text - 1),
                                   &(sb_variant_request){.name = "crowd", .may_not_fit = true},
                                   &variant, &error));
    assert_reads(&variant.rules, "####.##.##\n.#........\n.#.##.##..\n.........#\n##.##.##.#\n",
                 "A1-D1 F1-G1 I1-J1 B2-B3 D3-E3 G3-H3 J4-J5 A5-B5 D5-E5 G5-H5");
}

TEST(names_and_initials_give_ships_their_kinds) {
    static sb_named_rules variant;
    static const char text[] = "{grid: 4x3, touching: any, fleet: {Ferry: 2, Tug: 2}}";
    assert_ok(sb_load_variant_from(sb_input_of_text(text, sizeof text - 1),
                                   &(sb_variant_request){.name = "harbour", .may_not_fit = true},
                                   &variant, &error));
    static const char *const texts[] = {"TT~~\nFF~~\n~~~~\n", "Tug A1 across\nFerry A2 right\n",
                                        "A1-B1 Tug\nA2-B2 Ferry\n", "Tug: A1, B1\nFerry: B2 left\n",
                                        "Tug,2,A1,horizontal\nFerry,2,A2,horizontal\n"};
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        assert_reads(&variant.rules, texts[i], "A2-B2 A1-B1");
    }
}

TEST(faults_have_their_line) {
    const sb_ruleset rules = rules_of(4, 3, "21");
    assert_refuses(&rules, "##..\n..#.\n....\n", 2, "C2 touches A1-B1");
    assert_refuses(&rules, "....\n.###\n....\n", 2, "no such ship");
    assert_refuses(&rules, "....\n.#z.\n....\n", 2, "\"z\" is not a cell");
    assert_refuses(&rules, "....\n....\n....\n", 0, "no ship");
    assert_refuses(&rules, "A1-B1 D3 and so on", 1, "\"so\" is not a cell");
    assert_refuses(&rules, "A1-B1\nD3 sideways\n", 2, "\"sideways\" is not a cell");
    assert_refuses(&rules, "A1 across\n", 1, "needs the ship's length or name");
    assert_refuses(&rules, "2 A1 left\n", 1, "off the grid");
    assert_refuses(&rules, "3 A1-B1\n", 1, "\"3\" is not a cell");
    assert_refuses(&rules, "##\n\n   #\n", 1, "write . for water");
    assert_refuses(&rules, "2 h 0 0\n1 v 3 2\n", 1, "count from 0 or 1");
    assert_refuses(&rules, "(0, 0) (1, 0)\n(3, 2)\n", 1, "count from 0 or 1");
    assert_refuses(&rules, "[[1, 1, 0], [0, 0, 0], [0, 0, 0], [0, 0, 1]]", 1, "3 rows of 4");
    assert_refuses(&rules, "1 1 0 0\n0 0 0\n0 0 0 1\n", 2, "row 2 has 3 cells");
}

TEST(a_mebibyte_of_padding_is_passed_over) {
    static const char *const paddings[] = {"and-", "at-", "\n", ", "};
    const sb_ruleset rules = rules_of(4, 3, "21");
    for (size_t i = 0; i < SB_COUNT_OF(paddings); i++) {
        sb_buffer text = {0};
        while (text.size < 1000000) {
            sb_buffer_text(&text, paddings[i]);
        }
        sb_buffer_text(&text, "A1-B1 D3");
        assert_reads(&rules, text.bytes, "A1-B1 D3");
        sb_buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_drawing_or_list_gives_the_fleet),
        cmocka_unit_test(mines_bends_and_part_of_a_fleet),
        cmocka_unit_test(ships_that_touch_are_told_apart),
        cmocka_unit_test(names_do_not_make_a_drawing_unclear),
        cmocka_unit_test(names_and_initials_give_ships_their_kinds),
        cmocka_unit_test(faults_have_their_line),
        cmocka_unit_test(a_mebibyte_of_padding_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
