#include "formats/drawing.h"

#include "base/error.h"
#include "odds/marked_board.h"
#include "support/games.h"
#include "support/positions.h"
#include "support/unit.h"

static sb_board_file read_board(const sb_ruleset *rules, const char *text) {
    sb_board_file file;
    assert_ok(sb_board_file_read(text, strlen(text), rules, &file, &error));
    return file;
}

TEST(spellings_give_the_same_board) {
    static const char *const texts[] = {
        "#.ox\n#*r.\n",
        "#.ox\r\n#*r.",
        "\xEF\xBB\xBF#.OX\n\n\n#*R.\n\n",
        "  # . o x  \n\t#\t*\tr\t.\n",
        "#,.,o,x\n\"#\";\"*\";\"r\";\".\"\n,,,\n",
        "#?0×\n#*!_\n",
        "#?.x\n#*r?\n",
        "#_·x\n#*r_\n",
        "#,,.,x\n#,*,r,\n",
        "#.ox#*r.",
        "#.ox/#*r.\n",
        "```\n#.ox\n#*r.\n```\n",
        "board = [['#', ' ', 'o', 'x'], ['#', '*', 'r', '']]",
        "  A B C D\n1 #   o x\n2 # * r\n",
        "#·~х\n#*r·\n",
        "#.Ох\n#*r.\n",
        "# After the third shot...\n#\n#.ox # so far\n// x marks it\n#*r. // end\n",
        "   A B C D\n 1 # . o x\n 2 # * r .\n   a b c d\n",
        ",А,Б,В,Г\n1:#.ox 1\n2:#*r. 2\n",
        "  +----+\n1 |#.ox|\n  +====+\n2 |#*r.|\n",
        "Friday's game\n\n  1 2 3 4\nA # . o x\nB # * r .\nKey: . not shot, o miss\n",
        "  Р Е С П\nР # · ○ x\nО # * ! ·\n",
        "Abe's\nAbroad\n#.ox\n#*r.\n",
        "2 #.ox\n1 #*r.\n  abcd\n",
        "  0 1 2 3\n0 # . 0 x\n1 # * r .\n",
        "sep=;\n;A;B;C;D\n1;#;;o;x\n;;;;\n2;#;*;r;\n",
        "#\t\to\tx\n#\t*\tr\t\n",
        "| | A | B | C | D |\n|-|:-:|---|---|---|\n| 1 | # | | o | x |\n| 2 | # | * | r | |\n",
        "  +-+-+-+-+\n1 |#| |o|x|\n  +-+-+-+-+\n2 |#|*|r| |\n",
        ("Your grid   Enemy grid\n  A B C D     A B C D\n1 @ @ . +   1 # . o x\n2 . . . .   2 # * "
         "r "
         ".\n"),
        "┌────┐\n│#.ox│\n│#*r.│\n└────┘\n",
    };
    const sb_ruleset rules = rules_of(4, 2, "2");
    const uint8_t top[] = {SB_MARK_SUNK, SB_MARK_UNKNOWN, SB_MARK_MISS, SB_MARK_HIT, 0};
    const uint8_t bottom[] = {SB_MARK_SUNK, SB_MARK_MINE, SB_MARK_REVEALED, SB_MARK_UNKNOWN, 0};
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        const sb_board_file file = read_board(&rules, texts[i]);
        require(memcmp(file.marks, top, sizeof top) == 0 &&
                    memcmp(file.marks + cell_of("A2"), bottom, sizeof bottom) == 0,
                "misread: %s", texts[i]);
    }
}

TEST(sunk_cells_are_not_taken_for_comments) {
    const sb_ruleset rules = rules_of(3, 4, "3");
    const sb_board_file file =
        read_board(&rules, "###\n# # # # all gone\n# o o // two\n#xx # ab\n");
    assert_int_equal(file.marks[cell_of("C2")], SB_MARK_SUNK);
    assert_int_equal(file.marks[cell_of("C3")], SB_MARK_MISS);
    assert_int_equal(file.marks[cell_of("C4")], SB_MARK_HIT);
}

TEST(a_tables_empty_rows_count) {
    const sb_ruleset rules = rules_of(3, 3, "2");
    static const char *const texts[] = {",,\n,,x\n,,\n", "o,,,\n0,,x,\n,,,\n",
                                        ",,,\n,A,B,C\n1,,,\n2,,,x\n3,,,\n,,,\n",
                                        "| | | |\n| | |x|\n| | | |\n", ",,\nA,B,C\n,,\n,,x\n,,\n"};
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        require(read_board(&rules, texts[i]).marks[cell_of("C2")] == SB_MARK_HIT, "%s", texts[i]);
    }
}

TEST(islands_and_totals) {
    sb_ruleset rules = rules_of(4, 1, "1");
    rules.totals = true;
    rules.islands.rows[0] = 3;
    const uint8_t marks[] = {SB_MARK_ISLAND, SB_MARK_ISLAND, SB_MARK_SHOT, SB_MARK_UNKNOWN};
    assert_memory_equal(read_board(&rules, "▲.%.").marks, marks, sizeof marks);
    assert_int_equal(read_board(&rules, "^x..").marks[1], SB_MARK_HIT);
}

TEST(faults_are_named_with_line_and_column) {
    static const struct {
        const char *text;
        long line, column;
        const char *cause;
    } cases[] = {
        {"", 1, 1, "the board has 0 rows, but the grid is 2 high"},
        {"....\n\n", 3, 1, "has 1 row,"},
        {"....\n....\n\n....\n", 4, 1, "too many rows"},
        {"....\n. . .\n", 2, 6, "row 2 has 3 cells, but the grid is 4 wide"},
        {".....\n", 1, 5, "row 1 has too many cells"},
        {"....#\n", 1, 5, "too many cells"},
        {"····\n··é·\n", 2, 3, "\"é\" is not a cell"},
        {"#.z.\n", 1, 3, "\"z\" is not a cell"},
        {".... z\n", 1, 6, "\"z\" is not a cell"},
        {"1 ....\n3 ....\n", 2, 1, "this is row 2, but it has another number"},
        {"12 ....\n", 1, 1, "this is row 1"},
        {".\033[2J\n", 1, 2, "the byte 0x1B"},
        {",A,B,C,D,E\n1,,,,,\n2,,,,,\n", 1, 1,
         "the header names 5 columns, but the grid is 4 wide"},
        {",D,C,B,A\n1,,,,x\n2,,,,\n", 1, 1, "the columns in another order"},
        {"Б А В Г\n....\n....\n", 1, 1, "the columns in another order"},
        {"row,column,result\n1,2,miss\n2,2,hit\n", 1, 1, "does not name the grid's 4 columns"},
        {",A,B,C,D\n1,,miss,,\n2,,,,\n", 2, 4, "\"miss\" is not a cell"},
        {"....\nhalf time\n....\n", 2, 1, "\"h\" is not a cell"},
        {"....\n.^..\n", 2, 2, "B2 is drawn as an island"},
        {"..%.\n....\n", 1, 3, "has no 'totals'"},
        {"?.o?\n????\n", 1, 2, "may be water or unknown"},
        {"....\n.•..\n", 1, 1, "may be water or unknown"},
        {"  A B C D\n1 . . x\n2 . . . .\n", 2, 8, "row 1 has 3 cells"},
        {"..\xFF.\n", 1, 3, "the byte 0xFF"},
    };
    const sb_ruleset rules = rules_of(4, 2, "2");
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        sb_board_file file;
        sb_error error;
        assert_int_equal(
            sb_board_file_read(cases[i].text, strlen(cases[i].text), &rules, &file, &error),
            SB_INVALID);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, cases[i].column);
    }
}

static sb_division identify(sb_ruleset rules, sb_touching touching, const char *text) {
    rules.touching = touching;
    const sb_board_file file = read_board(&rules, text);
    return sb_divide_sunk_cells(&rules, file.marks, sb_whole_fleet(&rules));
}

TEST(sunk_cells_follow_the_touching_rule) {
    const sb_ruleset rules = rules_of(4, 2, "3221");
    const char *corner = "##..\n..#.\n";
    assert_int_equal(identify(rules, SB_TOUCHING_NONE, corner).verdict, SB_DIVISION_IMPOSSIBLE);
    assert_int_equal(identify(rules, SB_TOUCHING_CORNERS, corner).verdict, SB_DIVISION_SETTLED);
    const char *bend = "##..\n.#..\n";
    assert_int_equal(identify(rules, SB_TOUCHING_CORNERS, bend).verdict, SB_DIVISION_IMPOSSIBLE);
    const sb_division bent = identify(rules, SB_TOUCHING_ANY, bend);
    assert_int_equal(bent.verdict, SB_DIVISION_SETTLED);
    assert_memory_equal(bent.left[0].of_kind, ((uint8_t[]){0, 1, 1, 0}), 4);
    assert_int_equal(identify(rules, SB_TOUCHING_ANY, "####\n....\n").verdict,
                     SB_DIVISION_AMBIGUOUS);
    const sb_division boats = identify(rules, SB_TOUCHING_NONE, "#...\n...#\n");
    assert_int_equal(boats.verdict, SB_DIVISION_IMPOSSIBLE);
    assert_int_equal(boats.culprit, cell_of("D2"));
}

TEST(boards_from_games_give_back_their_ships_afloat) {
    sb_random random = sb_random_from_seed(1);
    for (int round = 0; round < 2000; round++) {
        const sb_ruleset rules = random_rules(round % OPTION_COMBINATIONS, &random);
        const sb_board board = random_board(&rules, 2 * rules.width * rules.height, &random);
        const sb_division division =
            sb_divide_sunk_cells(&rules, board.marks, sb_whole_fleet(&rules));
        assert_int_equal(sb_stray_mine(&rules, board.marks), SB_NO_CELL);
        if (division.verdict != SB_DIVISION_AMBIGUOUS || rules.touching != SB_TOUCHING_ANY) {
            assert_int_equal(division.verdict, SB_DIVISION_SETTLED);
            const sb_board again = sb_board_of_marks(&rules, board.marks, division.left[0]);
            assert_memory_equal(again.marks, board.marks, sizeof board.marks);
            assert_int_equal(again.open_count, board.open_count);
            assert_int_equal(again.mines_found, board.mines_found);
            assert_int_equal(again.afloat_count, board.afloat_count);
            assert_memory_equal(again.afloat, board.afloat, sizeof board.afloat);
        }
    }
}

TEST(a_tangle_of_sunk_cells_is_given_up) {
    sb_ruleset rules = rules_of(14, 14, "2");
    rules.touching = SB_TOUCHING_ANY;
    uint8_t marks[SB_CELL_SLOTS];
    memset(marks, SB_MARK_SUNK, sizeof marks);
    marks[cell_of("A1")] = marks[cell_of("N14")] = SB_MARK_MISS; /* no dominoes cover the rest */
    const sb_kind_counts dominoes = {.of_kind[1] = SB_MAX_SHIPS};
    assert_int_equal(sb_divide_sunk_cells(&rules, marks, dominoes).verdict, SB_DIVISION_UNDECIDED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_give_the_same_board),
        cmocka_unit_test(sunk_cells_are_not_taken_for_comments),
        cmocka_unit_test(a_tables_empty_rows_count),
        cmocka_unit_test(islands_and_totals),
        cmocka_unit_test(faults_are_named_with_line_and_column),
        cmocka_unit_test(sunk_cells_follow_the_touching_rule),
        cmocka_unit_test(boards_from_games_give_back_their_ships_afloat),
        cmocka_unit_test(a_tangle_of_sunk_cells_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
