/* Notation, printable text, suggestions and the random generator's fixed output. */
#include "base/utf8.h"
#include "base/words.h"
#include "rules/grid.h"
#include "rules/notation.h"
#include "support/games.h"
#include "support/unit.h"

TEST(cells_are_read_as_people_type_them) {
    static const char *const spellings[] = {"B7", "b7", "B 7", "7b", "7 B", " b07\t"};
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        assert_int_equal(cell_of(spellings[i]), sb_cell_at(1, 6));
    }
    static const char *const wrong[] = {"",    "foo", "B",    "7",  "B0",           "B27",
                                        "BB7", "B7x", "B7 C", "В7", "B99999999999", "B-7"};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        sb_cell cell = 0;
        require(!sb_parse_cell(wrong[i], strlen(wrong[i]), &cell), "%s was taken", wrong[i]);
    }
}

TEST(every_cell_reads_back_from_its_name) {
    const sb_ruleset rules = rules_of(26, 26, "1");
    for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
        assert_int_equal(cell_of(sb_cell_name(cell).text), cell);
    }
    assert_string_equal(sb_cell_name(sb_cell_at(25, 25)).text, "Z26");
}

TEST(layouts_are_read_as_people_type_them) {
    sb_fleet layout = layout_of("a4 - a1, J10–h10; m5 MINES: d2,F5");
    assert_int_equal(layout.ship_count, 3);
    assert_string_equal(sb_piece_name(layout.ships[0]).text, "A1-A4");
    assert_string_equal(sb_piece_name(layout.ships[1]).text, "H10-J10");
    assert_string_equal(sb_piece_name(layout.ships[2]).text, "M5");
    assert_int_equal(layout.mine_count, 2);
    assert_int_equal(layout.mines[1], cell_of("F5"));
    assert_int_equal(sb_scan_layout("A1 B2-C3", 8, &layout), 3);
    assert_int_equal(sb_scan_layout("mines A1-A2", 11, &layout), 6);
}

TEST(no_control_character_is_printable) {
    char out[32];
    assert_string_equal(sb_printable("a\033[2J\nб\xc2\x9b\xff", out, sizeof out), "a?[2J б??");
    assert_string_equal(sb_printable("\xc0\x80\xed\xa0\x80", out, sizeof out), "?????");
    assert_string_equal(sb_printable("ббб", out, 6), "бб");
}

TEST(the_nearest_word_is_suggested) {
    static const char *const words[] = {"grid", "fleet", "salvo"};
    assert_string_equal(sb_nearest("FLETE", words, 3), "fleet");
    assert_int_equal(sb_edit_distance("gird", "grid"), 1);
    assert_int_equal(sb_edit_distance("kitten", "sitting"), 3);
}

/* The known first outputs of xoshiro256** from this state. */
TEST(the_generator_is_xoshiro) {
    sb_random random = {{1, 2, 3, 4}};
    assert_int_equal(sb_random_next(&random), 11520);
    assert_int_equal(sb_random_next(&random), 0);
    assert_int_equal(sb_random_next(&random), 1509978240);
    assert_int_equal(sb_random_next(&random), 1215971899390074240U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_read_as_people_type_them),
        cmocka_unit_test(every_cell_reads_back_from_its_name),
        cmocka_unit_test(layouts_are_read_as_people_type_them),
        cmocka_unit_test(no_control_character_is_printable),
        cmocka_unit_test(the_nearest_word_is_suggested),
        cmocka_unit_test(the_generator_is_xoshiro),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
