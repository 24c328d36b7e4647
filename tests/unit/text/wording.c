#include "formats/lookup.h"
#include "support/games.h"
#include "support/replays.h"
#include "support/unit.h"
#include "support/variants.h"
#include "text/story.h"
#include "text/text.h"
#include "text/words.h"

#include <pthread.h>
#include <stdio.h>

static sb_buffer said;

/* `call` appends to `said`. */
#define assert_says(call, expected)                                                                \
    do {                                                                                           \
        sb_buffer_clear(&said);                                                                    \
        call;                                                                                      \
        assert_string_equal(sb_buffer_string(&said), expected);                                    \
    } while (0)

static void assert_answers(const char *language, const char *expected) {
    assert_true(text_start(language));
    assert_says(sb_buffer_printf(&said, "%s %s %s", text_answer_word(SB_MISS),
                                 text_answer_word(SB_HIT), text_answer_word(SB_SUNK)),
                expected);
}

TEST(languages_can_be_named_in_several_ways) {
    assert_answers("ru", "мимо ранил убил");
    assert_answers("nb", "bom treff senket");
    assert_answers("EN", "miss hit sunk");
    assert_answers("ru_RU.UTF-8", "мимо ранил убил");
    assert_answers("nn-NO", "bom treff senket");
    assert_false(text_start("de"));
    assert_false(text_start("rus"));
    assert_false(text_start(""));
    assert_string_equal(text_language(), "nb");
}

static void *speak_for_a_while(void *language) {
    const char *wanted = strcmp(language, "ru") == 0 ? "мимо" : "bom";
    bool steady = text_use_language(language);
    for (int i = 0; i < 20000; i++) {
        steady &= strcmp(text_answer_word(SB_MISS), wanted) == 0;
    }
    return steady ? language : NULL;
}

TEST(each_thread_may_have_its_own_language) {
    static char languages[2][3] = {"ru", "nb"};
    pthread_t threads[2];
    assert_true(text_start("en"));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, speak_for_a_while, languages[i]), 0);
    }
    for (int i = 0; i < 2; i++) {
        void *outcome = NULL;
        assert_string_equal(text_answer_word(SB_MISS), "miss");
        assert_int_equal(pthread_join(threads[i], &outcome), 0);
        assert_non_null(outcome);
    }
    assert_false(text_use_language("de"));
}

TEST(every_house_rule_has_its_sentence) {
    enum { CHANGES = 11 };
    sb_buffer told[CHANGES] = {{0}};
    sb_ruleset rules[CHANGES];
    for (int i = 0; i < CHANGES; i++) {
        rules[i] = rules_of(4, 4, "32");
    }
    rules[1].bent = rules[2].totals = rules[3].equal_turns = true;
    rules[4].tells = SB_TELLS_SINKINGS;
    rules[5].tells = SB_TELLS_HITS;
    rules[6].tells = SB_TELLS_NOTHING;
    set_rule(&rules[7], "salvo", SB_SALVO_LONGEST);
    sb_cells_add(&rules[8].islands, cell_of("B2"));
    memcpy(rules[9].columns, U"ABDC", sizeof U"ABDC");
    rules[10].kinds[1].shape = layout_of("A1+B1+A2").ships[0];
    for (int i = 0; i < CHANGES; i++) {
        text_rules(&told[i], &rules[i]);
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(told[i].bytes, told[j].bytes);
        }
    }
    for (int i = 0; i < CHANGES; i++) {
        sb_buffer_free(&told[i]);
    }
}

TEST(a_backfire_is_said_in_words) {
    const sb_ruleset rules = rules_of(4, 4, "32");
    const sb_reply reply = {.answer = SB_MINE, .backfire = SB_HIT, .label = 1};
    assert_true(text_start("en"));
    assert_says(text_reply(&said, &rules, &reply), "mine (backfire: hit, length 3)");
    assert_true(text_start("ru"));
    assert_says(text_reply(&said, &rules, &reply), "мина (в ответ: ранил, 3-палубный)");
}

TEST(russian_has_three_plurals) {
    static const struct {
        int salvo;
        const char *words;
    } cases[] = {{2, "2 выстрела."},
                 {5, "5 выстрелов."},
                 {11, "11 выстрелов."},
                 {21, "21 выстрел."},
                 {112, "112 выстрелов."}};
    assert_true(text_start("ru"));
    sb_ruleset rules = sb_ruleset_default();
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        set_rule(&rules, "salvo", cases[i].salvo);
        sb_buffer_clear(&said);
        text_rules(&said, &rules);
        assert_contains(said.bytes, cases[i].words);
    }
}

TEST(rules_that_differ_are_told_differently) {
    static sb_buffer told[OPTION_COMBINATIONS];
    sb_ruleset rules[OPTION_COMBINATIONS];
    assert_true(text_start("en"));
    sb_random random = sb_random_from_seed(1);
    for (int i = 0; i < OPTION_COMBINATIONS; i++) {
        const sb_ruleset options = random_rules(i, &random);
        rules[i] = sb_ruleset_default();
        rules[i].touching = options.touching;
        set_rule(&rules[i], "salvo",
                 sb_salvo(&options, SB_SEAT_A) == 1 ? SB_SALVO_OFF : sb_salvo(&options, SB_SEAT_A));
        set_rule(&rules[i], "shoot_again", sb_shoots_again(&options, SB_SEAT_A));
        rules[i].mine_count = options.mine_count;
        rules[i].mine_effect = options.mine_count > 0 ? options.mine_effect : SB_MINE_REVEAL;
        text_rules(&told[i], &rules[i]);
        for (int j = 0; j < i; j++) {
            assert_int_equal(strcmp(told[i].bytes, told[j].bytes) == 0,
                             sb_ruleset_equal(&rules[i], &rules[j]));
        }
    }
    for (int i = 0; i < OPTION_COMBINATIONS; i++) {
        sb_buffer_free(&told[i]);
    }
}

TEST(every_state_has_its_own_glyph_and_word) {
    static const char *const languages[] = {"en", "nb", "ru"};
    for (size_t i = 0; i < SB_COUNT_OF(languages); i++) {
        assert_true(text_start(languages[i]));
        for (text_state first = 0; first < TEXT_STATE_COUNT; first++) {
            assert_in_range(text_glyph(first), '!', '~');
            for (text_state second = 0; second < first; second++) {
                assert_int_not_equal(text_glyph(first), text_glyph(second));
                assert_string_not_equal(text_state_word(first), text_state_word(second));
            }
        }
    }
}

TEST(shipped_variants_are_translated_and_others_left_alone) {
    static sb_named_rules variant;
    assert_true(text_start("ru"));
    for (const sb_embedded *file = sb_shipped_variants; file->name; file++) {
        assert_ok(sb_variant_load_with(file->name, NULL, 0, &variant, &error));
        assert_string_not_equal(text_variant_description(&variant).text, variant.description);
    }
    assert_ok(sb_variant_load_with("morskoj-boj", NULL, 0, &variant, &error));
    assert_string_equal(text_variant_name(&variant).text, "Морской бой");
    variant = (sb_named_rules){.name = "miss", .description = "\x1B[2J"};
    assert_string_equal(text_variant_name(&variant).text, "miss");
    assert_string_equal(text_variant_description(&variant).text, "?[2J");
}

TEST(refusals_become_sentences_with_the_screens_cells) {
    const sb_refusal shot = {SB_REFUSE_ALREADY_SHOT, .place = sb_one_cell(cell_of("C7"))};
    const sb_ruleset rules = sb_ruleset_default();
    const sb_refusal over = {.kind = SB_REFUSE_GAME_OVER};
    assert_true(text_start("en"));
    assert_says(text_refusal(&said, &rules, &shot), "C7 has already been shot.");
    assert_says(text_refusal(&said, &rules, &over), "The game is already over.");
    assert_true(text_start("ru"));
    assert_says(text_refusal(&said, &rules, &shot), "По клетке В7 уже стреляли.");
}

static void place(sb_referee *game, const char *layout) {
    const sb_move action = {
        .kind = SB_MOVE_PLACE, .seat = game->position.turn, .layout = layout_of(layout)};
    assert_ok(sb_referee_apply(game, &action, NULL, &error));
}

TEST(a_fatal_backfire_is_told_to_either_seat) {
    sb_ruleset rules = rules_of(4, 4, "1");
    set_rule(&rules, "salvo", 3);
    rules.mine_count = 1;
    rules.mine_effect = SB_MINE_BACKFIRE;
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&rules, &game, &error));
    place(game, "A1 mines D4");
    place(game, "D4 mines A1");
    assert_true(text_start("en"));
    text_players players = text_players_of("Twin", "Twin", SB_SEAT_A);
    assert_says(text_turn(&said, &players, &game->position),
                "It is your turn to fire. The volley has 3 shots.");
    const sb_move volley = {.kind = SB_MOVE_FIRE,
                            .volley = {3, {cell_of("B2"), cell_of("A1"), cell_of("D4")}}};
    assert_ok(sb_referee_apply(game, &volley, NULL, &error));
    assert_says(text_event(&said, &players, &game->position, 2),
                "You fire a volley: B2 miss, A1 mine, D4 not fired. The mine backfires on your "
                "own A1: sunk. The ship of length 1 at A1 goes down.");
    assert_says(text_turn(&said, &players, &game->position), "Twin (2) wins.");
    assert_says(text_why_ended(&said, &players, &game->position),
                "You lose your last ship to a mine's backfire.");
    players.you = SB_SEAT_B;
    assert_says(text_event(&said, &players, &game->position, 0), "Twin (1) places a fleet.");
    assert_says(text_turn(&said, &players, &game->position), "You win.");
    sb_referee_free(game);
}

TEST(every_ending_has_its_cause_and_its_result) {
    static const char *const cases[][2] = {
        {"a fires A1 sunk", "South loses the last ship. You win."},
        {"b resigns", "South resigns. You win."},
        {"a forfeits absent",
         "You let the time for a move run out. The game is called off, and has no result."},
        {"a fires B2 miss\n  - b forfeits absent",
         "South lets the time for a move run out. You win."},
        {"a fires B2 miss", "South is to fire."}};
    assert_true(text_start("en"));
    const text_players players = text_players_of("North", "South", SB_SEAT_A);
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "seabattle: 3\nvariant: {grid: 2x2, fleet: [1]}\nplayers: {a: North, b: South}\n"
                 "events:\n  - a places A1\n  - b places A1\n  - %s\n",
                 cases[i][0]);
        sb_record *record = only_record(text, strlen(text));
        sb_buffer_clear(&said);
        text_why_ended(&said, &players, &record->game.position);
        sb_buffer_text(&said, said.size > 0 ? " " : "");
        text_turn(&said, &players, &record->game.position);
        assert_string_equal(sb_buffer_string(&said), cases[i][1]);
        sb_record_free(record);
    }
}

int main(void) {
    setenv("LC_ALL", "C.UTF-8", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(languages_can_be_named_in_several_ways),
        cmocka_unit_test(each_thread_may_have_its_own_language),
        cmocka_unit_test(every_house_rule_has_its_sentence),
        cmocka_unit_test(a_backfire_is_said_in_words),
        cmocka_unit_test(russian_has_three_plurals),
        cmocka_unit_test(rules_that_differ_are_told_differently),
        cmocka_unit_test(every_state_has_its_own_glyph_and_word),
        cmocka_unit_test(shipped_variants_are_translated_and_others_left_alone),
        cmocka_unit_test(refusals_become_sentences_with_the_screens_cells),
        cmocka_unit_test(a_fatal_backfire_is_told_to_either_seat),
        cmocka_unit_test(every_ending_has_its_cause_and_its_result),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sb_buffer_free(&said);
    return failures;
}
