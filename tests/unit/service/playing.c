#include "rules/notation.h"
#include "service/assets.h"
#include "service/fleet.h"
#include "service/texts.h"
#include "service/values.h"
#include "service/view.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"
#include "text/text.h"

TEST(only_the_playing_pages_files_are_served) {
    page_file file;
    assert_true(page_asset("index.html", &file));
    assert_string_equal(file.type, "text/html; charset=utf-8");
    assert_true(page_asset("assets/play/main.js", &file));
    assert_string_equal(file.type, "text/javascript; charset=utf-8");
    const char *const refused[] = {"",
                                   "assets",
                                   "assets/index.html",
                                   "assets/replay/page.html",
                                   "assets/play/../icon.svg",
                                   "assets/types.d.ts"};
    for (size_t i = 0; i < SB_COUNT_OF(refused); i++) {
        assert_false(page_asset(refused[i], &file));
    }
}

TEST(every_text_of_the_scripts_is_found_and_translated) {
    text_use_language("ru");
    json_t *found = page_texts_of("a_(1); _(\n  \"hit\", {}); _(other)");
    json_t *wanted = json_pack("{ss}", "hit", "ранил");
    assert_true(json_equal(found, wanted));
    json_t *texts = page_texts();
    text_use_language(NULL);
    assert_true(json_object_size(texts) > 100);
    const char *english = NULL;
    json_t *russian = NULL;
    json_object_foreach(texts, english, russian) {
        assert_true(english[0] == '{' || strcmp(english, json_string_value(russian)) != 0);
    }
    json_decref(found);
    json_decref(wanted);
    json_decref(texts);
}

static sb_status ask(const sb_ruleset *rules, const json_t *question, sb_random *random,
                     json_t **answer, sb_error *error) {
    return page_fleet(rules, question, sb_plain_placer(), random, answer, error);
}

TEST(a_fleet_has_faults_exactly_when_the_rules_refuse_it) {
    sb_random random = sb_random_from_seed(12);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        const sb_ruleset rules = random_house_rules(7, &random);
        json_t *shuffles[2];
        sb_fleet fleets[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            assert_ok(ask(&rules, NULL, &random, &shuffles[i], &error));
            const char *places = json_string_value(json_object_get(shuffles[i], "places"));
            require(places, "a shuffled fleet has faults");
            assert_int_equal(sb_scan_layout(places, strlen(places), &fleets[i]), strlen(places));
            assert_true(sb_fleet_check(&rules, &fleets[i], &(sb_refusal){0}));
        }
        /* The first ship of one shuffle, among the other's pieces. */
        fleets[0].ships[0] = fleets[1].ships[0];
        json_array_set(json_object_get(shuffles[0], "pieces"), 0,
                       json_array_get(json_object_get(shuffles[1], "pieces"), 0));
        json_t *verdict = NULL;
        assert_ok(ask(&rules, shuffles[0], &random, &verdict, &error));
        const bool legal = sb_fleet_check(&rules, &fleets[0], &(sb_refusal){0});
        assert_int_equal(json_is_string(json_object_get(verdict, "places")), legal);
        assert_true(legal || json_array_size(json_object_get(verdict, "faults")) >= 2);
        refused += !legal;
        json_decref(verdict);
        json_decref(shuffles[0]);
        json_decref(shuffles[1]);
    }
    assert_in_range(refused, 30, 270);
}

TEST(pieces_that_are_not_the_fleets_are_refused) {
    const sb_ruleset rules = rules_of(4, 4, "21");
    const char *const lists[] = {"null",           "[]",           "[[0,1]]",       "[[0,1],[]]",
                                 "[[0,2],[9]]",    "[[3,4],[9]]",  "[[0,0],[9]]",   "[[9],[0,1]]",
                                 "[[0,1],[16]]",   "[[0,1],[-1]]", "[[0,1],[9.0]]", "[[0,1],9]",
                                 "[[0,1],[9],[3]]"};
    for (size_t i = 0; i < SB_COUNT_OF(lists); i++) {
        json_t *question = json_pack("{so}", "pieces", json_loads(lists[i], JSON_DECODE_ANY, NULL));
        json_t *answer = NULL;
        assert_fails(ask(&rules, question, NULL, &answer, &error), SB_INVALID, "'pieces' must");
        json_decref(question);
    }
}

static void assert_member(const json_t *view, const char *key, const char *wanted) {
    char *text = json_dumps(json_object_get(view, key), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(text, wanted);
    free(text);
}

static sb_status make_view(void *game, sb_error *error) {
    json_t *view = page_view(game, 0);
    const bool made = view != NULL;
    assert_true(!made || json_object_size(view) == 10);
    json_decref(view);
    return made ? SB_OK : sb_fail_memory(error);
}

TEST(a_view_has_the_readers_fleet_and_choices_and_what_was_told) {
    sb_named_rules variant = {.rules = rules_of(5, 1, "21")};
    sb_referee *referee = placed_game(&variant.rules, "A1-B1 E1", "A1 D1-E1");
    play_moves(referee, "A1; A1");
    page_game game = {&variant, &referee->position, {&referee->fleets[0]}, {"N", "S"}, 0, -1};
    json_t *view = page_view(&game, 3);
    assert_member(json_object_get(view, "sides"), "b",
                  "{\"marks\":\"#~...\",\"whole\":false,\"ships\":[{\"cells\":[0],\"name\":\"\","
                  "\"sunk\":true}],\"mines\":[],\"afloat\":[true,false]}");
    assert_member(view, "log",
                  "[{\"seat\":\"b\",\"text\":\"S fires at A1: hit.\",\"shots\":[{\"cell\":0,"
                  "\"answer\":\"hit\",\"label\":\"\",\"backfire\":null}],\"pooled\":[],"
                  "\"revealed\":null}]");
    assert_member(view, "choices", "[1,2,3,4]");
    json_decref(view);

    game.owing = SB_SEAT_B;
    view = page_view(&game, 99);
    assert_member(view, "choices", "[]");
    assert_member(view, "since", "0");
    assert_member(view, "status", "\"S is to answer.\"");
    json_decref(view);
    assert_true(fail_each_allocation(make_view, &game) > 100);
    sb_referee_free(referee);
}

int main(void) {
    text_start("en");
    /* This file's malloc is the one that can be made to fail. */
    json_set_alloc_funcs(malloc, free);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_playing_pages_files_are_served),
        cmocka_unit_test(every_text_of_the_scripts_is_found_and_translated),
        cmocka_unit_test(a_fleet_has_faults_exactly_when_the_rules_refuse_it),
        cmocka_unit_test(pieces_that_are_not_the_fleets_are_refused),
        cmocka_unit_test(a_view_has_the_readers_fleet_and_choices_and_what_was_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
