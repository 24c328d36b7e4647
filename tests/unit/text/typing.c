#include "text/typing.h"

#include "base/utf8.h"
#include "rules/fleet.h"
#include "support/games.h"
#include "support/unit.h"
#include "support/variants.h"
#include "text/text.h"
#include "text/words.h"

#include <stdio.h>

static sb_ruleset usual;

static void speak(const char *language) {
    usual = sb_ruleset_default();
    assert_true(text_start(language));
    assert_string_equal(text_language(), language);
}

static void assert_cell(const char *typed, const char *latin) {
    text_piece piece;
    require(text_parse_cell(&usual, typed, &piece), "\"%s\" is refused", typed);
    assert_string_equal(sb_cell_name(sb_piece_first(piece.ship)).text, latin);
}

static void assert_misread(const char *typed, text_reading reading) {
    const char *rest = typed;
    text_piece piece;
    assert_true(text_next_ship(&usual, &rest, &piece));
    require(piece.reading == reading, "\"%s\" is read as %d", typed, (int)piece.reading);
    assert_string_equal(piece.typed, typed);
    assert_string_equal(rest, "");
}

TEST(every_cell_and_ship_reads_back_in_every_language) {
    static const char *const languages[] = {"en", "nb", "ru"};
    const sb_ruleset rules = rules_of(SB_MAX_SIDE, SB_MAX_SIDE, "1");
    for (size_t i = 0; i < SB_COUNT_OF(languages); i++) {
        speak(languages[i]);
        for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
            assert_cell(text_cell_name(&usual, cell).text, sb_cell_name(cell).text);
            const sb_piece ship =
                sb_straight_piece(cell, SB_MAX_SIDE - sb_cell_column(cell), false);
            const sb_name name = text_ship_name(&usual, ship);
            const char *rest = name.text;
            text_piece piece;
            assert_true(text_next_ship(&usual, &rest, &piece) && piece.reading == TEXT_READ_WELL);
            assert_true(sb_pieces_equal(piece.ship, ship));
        }
    }
}

TEST(russian_columns_are_those_used_on_paper) {
    speak("ru");
    sb_buffer letters = {0};
    for (int column = 0; column < SB_MAX_SIDE; column++) {
        sb_buffer_text(&letters, text_column_name(&usual, column).text);
    }
    assert_string_equal(letters.bytes, "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ");
    sb_buffer_free(&letters);
    assert_cell("в7", "C7");
    assert_cell("Е 1", "F1");
    assert_cell("10к", "J10");
    assert_cell("б-7", "B7");
    assert_cell("э26", "Z26");
    assert_misread("Й1", TEXT_READ_NONSENSE);
    assert_misread("ё1", TEXT_READ_NONSENSE);
    assert_misread("37", TEXT_READ_NONSENSE);
}

TEST(the_other_alphabet_is_never_guessed_at) {
    speak("ru");
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        assert_misread((char[]){(char)letter, '7', 0}, TEXT_READ_OTHER_ALPHABET);
        assert_misread((char[]){'7', sb_ascii_lower((char)letter), 0}, TEXT_READ_OTHER_ALPHABET);
    }
    assert_misread("В1-B4", TEXT_READ_OTHER_ALPHABET);
    assert_misread("B 7", TEXT_READ_OTHER_ALPHABET);
    speak("en");
    assert_misread("В7", TEXT_READ_OTHER_ALPHABET);
    assert_misread("е 1", TEXT_READ_OTHER_ALPHABET);
    assert_misread("A1-А4", TEXT_READ_OTHER_ALPHABET);
}

TEST(cells_are_read_as_people_type_them) {
    speak("en");
    static const char *const spellings[] = {"B7",    "b7",  "B 7",      "7b",        " 7 B ",
                                            "b\t7,", "B07", "B\u00A07", "B7.",       "B-7",
                                            "b - 7", "B7!", "«B7»",     "fire at B7"};
    for (size_t i = 0; i < SB_COUNT_OF(spellings); i++) {
        assert_cell(spellings[i], "B7");
    }
    text_piece piece;
    assert_false(text_parse_cell(&usual, "", &piece));
    assert_false(text_parse_cell(&usual, "B7 C8", &piece));
    assert_false(text_parse_cell(&usual, "B7-B8", &piece));
    assert_int_equal(piece.reading, TEXT_READ_NOT_ONE_CELL);
}

TEST(each_slip_has_its_own_reading) {
    speak("en");
    assert_misread("foo", TEXT_READ_NONSENSE);
    assert_misread("B7x", TEXT_READ_NONSENSE);
    assert_misread("B7?", TEXT_READ_NONSENSE);
    assert_misread("A1-", TEXT_READ_NONSENSE);
    assert_misread("A1+A3", TEXT_READ_NOT_JOINED);
    assert_misread("A1-A3-A2", TEXT_READ_NOT_JOINED);
    assert_misread("A1-0", TEXT_READ_NONSENSE);
    assert_misread("A0", TEXT_READ_NO_SUCH_ROW);
    assert_misread("A 27", TEXT_READ_NO_SUCH_ROW);
    assert_misread("99999999999999999999b", TEXT_READ_NO_SUCH_ROW);
    assert_misread("A1-B2", TEXT_READ_CROOKED);
    assert_misread("A1 – B2", TEXT_READ_CROOKED);
}

TEST(a_bad_piece_does_not_spoil_its_neighbours) {
    speak("en");
    const char *line = "a1,foo;C 3 \xFF\x1B 4d A99 e5";
    sb_buffer read = {0};
    for (text_piece piece; text_next_cell(&usual, &line, &piece);) {
        const bool well = piece.reading == TEXT_READ_WELL;
        sb_buffer_printf(&read, well ? "%s " : "(%s) ",
                         well ? sb_cell_name(sb_piece_first(piece.ship)).text : piece.typed);
    }
    assert_string_equal(read.bytes, "A1 (foo) C3 (?\?) D4 (A99) E5 ");
    sb_buffer_free(&read);
}

TEST(any_sign_separates_the_cells_of_a_volley) {
    speak("en");
    static const char *const lines[] = {"A2 – E5 – E7",   "A2-E5-E7",
                                        "a2+e5+e7",       "A2 & E5 | E7!",
                                        "A2, E5 and E7.", "[\"A2\", \"E5\", \"E7\"]",
                                        "A2→E5→E7",       "- A2 • E5 … E7",
                                        "A2.E5:E7",       "A-2 - E-5 - E-7"};
    for (size_t i = 0; i < SB_COUNT_OF(lines); i++) {
        const char *line = lines[i];
        sb_buffer read = {0};
        for (text_piece piece; text_next_cell(&usual, &line, &piece);) {
            require(piece.reading == TEXT_READ_WELL, "%s: %s", lines[i], piece.typed);
            sb_buffer_text(&read, sb_cell_name(sb_piece_first(piece.ship)).text);
        }
        assert_string_equal(read.bytes, "A2E5E7");
        sb_buffer_free(&read);
    }
}

TEST(a_long_word_is_cut_between_characters) {
    speak("ru");
    text_piece piece;
    assert_false(
        text_parse_cell(&usual, "жжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжжж", &piece));
    assert_string_equal(piece.typed, "жжжжжжжжжжжжжжжжжжжжжжж");
}

static void assert_layout(const char *typed, const char *latin) {
    const sb_fleet wanted = layout_of(latin);
    sb_fleet layout = {0};
    text_piece fault;
    assert_true(text_parse_layout(&usual, typed, &(bool){false}, &layout, &fault));
    assert_true(sb_fleet_contains(&layout, &wanted) && sb_fleet_contains(&wanted, &layout));
}

TEST(layouts_take_the_word_for_mines_in_english_too) {
    speak("nb");
    assert_layout("a4—a1, c1 MINER: e2 g5", "A1-A4 C1 mines E2 G5");
    speak("ru");
    assert_layout("А1-А4 в1 Мины д2", "A1-A4 C1 mines E2");
    assert_layout("А1 - А4 mines д2", "A1-A4 mines E2");
    assert_layout("", "");
    assert_layout("А1-4 в10 - 8", "A1-A4 C8-C10");
    assert_layout("А1-Б1-В1 - А3-А5-Б5", "A1-C1 A3+A4+A5+B5");
}

TEST(a_layout_cannot_outgrow_its_arrays) {
    speak("en");
    sb_buffer line = {0};
    for (int i = 0; i <= SB_MAX_SHIPS; i++) {
        sb_buffer_text(&line, "A1 ");
    }
    sb_fleet layout = {0};
    text_piece fault;
    assert_false(text_parse_layout(&usual, line.bytes, &(bool){false}, &layout, &fault));
    assert_int_equal(fault.reading, TEXT_READ_TOO_MANY);
    assert_int_equal(layout.ship_count, SB_MAX_SHIPS);
    sb_buffer_free(&line);
}

/* `wanted` has each answer as "WORD[/BACKFIRE][ CELLS][ LABEL],", or is the start of the reason. */
static void assert_answers(sb_question_kind question, const char *typed, const char *wanted) {
    static sb_call call;
    static text_answers answers;
    call = (sb_call){.volley = {2, {cell_of("A1"), cell_of("C3")}},
                     .question = {.kind = question, .count = 5}};
    sb_buffer read = {0};
    const bool understood = text_parse_answers(&usual, &call, typed, &answers, &read);
    for (const sb_reply *reply = answers.replies;
         understood && reply < answers.replies + answers.count; reply++) {
        sb_buffer_printf(&read, "%s%s%s", sb_answer_words[reply->answer],
                         reply->backfire ? "/" : "",
                         reply->backfire ? sb_answer_words[reply->backfire] : "");
        sb_buffer_printf(&read, "%s%s", reply->ship.size ? " " : "",
                         reply->ship.size ? sb_piece_name(reply->ship).text : "");
        sb_buffer_printf(&read, "%s%s,", reply->label ? " " : "",
                         reply->label ? sb_label_name(&usual, reply->label).text : "");
    }
    const size_t size = understood ? read.size + 1 : strlen(wanted);
    require(strncmp(sb_buffer_string(&read), wanted, size) == 0, "\"%s\" gives \"%s\"", typed,
            sb_buffer_string(&read));
    sb_buffer_free(&read);
}

TEST(answers_are_read_as_a_replay_spells_them_and_as_people_say_them) {
    static sb_named_rules variant;
    speak("en");
    assert_ok(sb_variant_load_with("hasbro-official", NULL, 0, &variant, &error));
    usual = variant.rules;
    assert_answers(SB_ASK_SHOT, "Miss hit", "miss,hit,");
    assert_answers(SB_ASK_SHOT, "A1 hit (Cruiser), C3 sunk (2)", "hit Cruiser,sunk Destroyer,");
    assert_answers(SB_ASK_SHOT, "a1 sunk c3 miss", "sunk,miss,");
    assert_answers(SB_ASK_SHOT, "sunk (A1-A3 submarine) mine/hit 5",
                   "sunk A1-A3 Submarine,mine/hit Carrier,");
    assert_answers(SB_ASK_TOTALS, "= 2 x miss, hit 4, 2 hits", "miss,miss,hit Battleship,hit,hit,");
    assert_answers(SB_ASK_SHOT, "A1 - Miss! C3: it’s a hit!!", "miss,hit,");
    assert_answers(SB_ASK_SHOT, "A1 hit and sunk", "sunk,");
    assert_answers(SB_ASK_SHOT, "miss, hit and you sank my cruiser", "miss,sunk Cruiser,");
    assert_answers(SB_ASK_SHOT, "hit, sunk", "hit,sunk,");
    assert_answers(SB_ASK_TOTALS, "hit and sunk", "A hit and a sinking may be");
    assert_answers(SB_ASK_MINES, "-", "");
    assert_answers(SB_ASK_MINES, "none", "");
    assert_answers(SB_ASK_MINES, "C3 mine", "mine,");
    assert_answers(SB_ASK_SHOT, "C3 miss", "The answer at A1 comes first.");
    assert_answers(SB_ASK_SHOT, "hit 3", "\"3\" is not an answer.");
    assert_answers(SB_ASK_SHOT, "A1", "\"A1\" is not an answer.");
    assert_true(text_start("ru"));
    assert_answers(SB_ASK_SHOT, "ранил крейсер, убил двухпалубный", "hit Cruiser,sunk Destroyer,");
    assert_answers(SB_ASK_SHOT, "попал 4-палубный; sunk Carrier", "hit Battleship,sunk Carrier,");
}

int main(void) {
    setenv("LC_ALL", "C.UTF-8", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_and_ship_reads_back_in_every_language),
        cmocka_unit_test(russian_columns_are_those_used_on_paper),
        cmocka_unit_test(the_other_alphabet_is_never_guessed_at),
        cmocka_unit_test(cells_are_read_as_people_type_them),
        cmocka_unit_test(each_slip_has_its_own_reading),
        cmocka_unit_test(a_bad_piece_does_not_spoil_its_neighbours),
        cmocka_unit_test(any_sign_separates_the_cells_of_a_volley),
        cmocka_unit_test(a_long_word_is_cut_between_characters),
        cmocka_unit_test(layouts_take_the_word_for_mines_in_english_too),
        cmocka_unit_test(answers_are_read_as_a_replay_spells_them_and_as_people_say_them),
        cmocka_unit_test(a_layout_cannot_outgrow_its_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
