/* What the playing page asks for: its files and texts, fleets, views, and rules as they are edited.
 */
#include "formats/variant/variant.h"
#include "rules/notation.h"
#include "service/page.h"
#include "support/allocations.h"
#include "support/direct.h"
#include "support/games.h"
#include "support/unit.h"
#include "text/text.h"

static direct_server server;

TEST(only_the_playing_pages_files_are_served) {
    sb_page_file file;
    assert_true(sb_page_asset("index.html", &file));
    assert_string_equal(file.type, "text/html; charset=utf-8");
    assert_true(sb_page_asset("assets/play/main.js", &file));
    assert_string_equal(file.type, "text/javascript; charset=utf-8");
    const char *const refused[] = {"",
                                   "assets",
                                   "assets/index.html",
                                   "assets/replay/page.html",
                                   "assets/play/../icon.svg",
                                   "assets/types.d.ts"};
    for (size_t i = 0; i < SB_COUNT_OF(refused); i++) {
        assert_false(sb_page_asset(refused[i], &file));
    }
}

TEST(every_text_of_the_scripts_is_found_and_translated) {
    text_use_language("ru");
    json_t *found = sb_page_texts_of("a_(1); _(\n  \"hit\", {}); _(other)");
    json_t *wanted = json_pack("{ss}", "hit", "ранил");
    assert_true(json_equal(found, wanted));
    json_t *texts = sb_page_texts();
    text_use_language(NULL);
    assert_true(json_object_size(texts) > 100);
    const char *english = NULL;
    json_t *russian = NULL;
    json_object_foreach(texts, english, russian) {
        require(english[0] == '{' || strcmp(english, json_string_value(russian)) != 0, "%s",
                english);
    }
    json_decref(found);
    json_decref(wanted);
    json_decref(texts);
}

static json_t *preview(json_t *body, const char *language) {
    return direct_json(&server, (direct_question){.ending = "/api/rules", .language = language},
                       body);
}

static json_t *preview_as_file(const sb_named_rules *variant) {
    sb_buffer text = {0};
    sb_write_variant(&text, variant, "");
    return preview(json_pack("{so}", "text", sb_json_take_text(&text)), NULL);
}

static direct_game new_game(const sb_ruleset *rules) {
    json_t *read = preview_as_file(&(sb_named_rules){.name = "test", .rules = *rules});
    json_t *body = json_pack("{sO ss ss}", "variant", json_object_get(read, "variant"), "opponent",
                             "here", "other_name", "S");
    json_decref(read);
    return direct_new_game(&server, body, false);
}

static direct_question of_seat(const direct_game *game, sb_seat seat, const char *ending) {
    return (direct_question){
        .id = game->id, .ending = ending, .key = game->keys[seat], .language = "en"};
}

TEST(a_fleet_has_faults_exactly_when_the_rules_refuse_it) {
    sb_random random = sb_random_from_seed(12);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        const sb_ruleset rules = random_house_rules(7, &random);
        const direct_game game = new_game(&rules);
        const direct_question arranging = of_seat(&game, SB_SEAT_A, "/fleet");
        json_t *shuffles[2];
        sb_fleet fleets[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            shuffles[i] = direct_json(&server, arranging, json_object());
            const char *places = json_string_value(json_object_get(shuffles[i], "places"));
            require(places, "a shuffled fleet has faults");
            assert_int_equal(sb_scan_layout(places, strlen(places), &fleets[i]), strlen(places));
            assert_true(sb_fleet_check(&rules, &fleets[i], &(sb_refusal){0}));
        }
        /* The first ship of one shuffle, among the other's pieces. */
        fleets[0].ships[0] = fleets[1].ships[0];
        json_array_set(json_object_get(shuffles[0], "pieces"), 0,
                       json_array_get(json_object_get(shuffles[1], "pieces"), 0));
        json_t *verdict =
            direct_json(&server, arranging,
                        json_pack("{sO}", "pieces", json_object_get(shuffles[0], "pieces")));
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
    const char *const lists[] = {"5",
                                 "[]",
                                 "[[0,1]]",
                                 "[[0,1],[]]",
                                 "[[0,2],[9]]",
                                 "[[3,4],[9]]",
                                 "[[0,0],[9]]",
                                 "[[9],[0,1]]",
                                 "[[0,1],[16]]",
                                 "[[0,1],[-1]]",
                                 "[[0,1],[9.0]]",
                                 "[[0,1],9]",
                                 "[[0,1],[9],[3]]"};
    const direct_game game = new_game(&rules);
    for (size_t i = 0; i < SB_COUNT_OF(lists); i++) {
        char body[64];
        snprintf(body, sizeof body, "{\"pieces\": %s}", lists[i]);
        direct_question question = of_seat(&game, SB_SEAT_A, "/fleet");
        question.body = body;
        sb_buffer answer = {0};
        assert_int_equal(direct_ask(&server, question, &answer), 422);
        assert_contains(answer.bytes, "'pieces' must");
        sb_buffer_free(&answer);
    }
}

static void assert_member(const json_t *view, const char *key, const char *wanted) {
    char *text = json_dumps(json_object_get(view, key), JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(text, wanted);
    free(text);
}

/* An answer is whole, or else says that memory ran out. */
static sb_status ask_with_little_memory(void *question, sb_error *error) {
    sb_buffer answer = {0};
    sb_served_forget_views(&server.games[server.latest]);
    const bool answered =
        direct_ask(&server, *(direct_question *)question, &answer) == 200 && !answer.failed;
    /* jansson takes a string that it has no room for as a wrong one. */
    require(answered || answer.failed || strstr(answer.bytes, "too little memory") ||
                strstr(answer.bytes, "not JSON"),
            "%s", answer.bytes);
    assert_true(!answered || strstr(answer.bytes, "\"sentences\":[\""));
    sb_buffer_free(&answer);
    return answered ? SB_OK : sb_fail_memory(error);
}

TEST(a_view_has_the_readers_fleet_and_choices_and_what_was_told) {
    const sb_ruleset rules = rules_of(5, 1, "21");
    const direct_game game = new_game(&rules);
    const char *const actions[] = {"places A1-B1 E1", "places A1 D1-E1", "fires A1", "fires A1"};
    for (int i = 0; i < 4; i++) {
        json_decref(direct_json(&server, of_seat(&game, (sb_seat)(i % 2), "/actions"),
                                json_pack("{ss si}", "do", actions[i], "after", i)));
    }
    direct_question question = of_seat(&game, SB_SEAT_A, "");
    json_t *view = direct_json(&server, question, NULL);
    const json_t *page = json_object_get(view, "page");
    assert_member(json_object_get(page, "sides"), "b",
                  "{\"marks\":\"#~...\",\"whole\":false,\"ships\":[{\"cells\":[0],\"name\":\"\","
                  "\"sunk\":true}],\"mines\":[],\"afloat\":[true,false]}");
    const json_t *last = json_array_get(json_object_get(page, "log"), 3);
    assert_member(last, "text", "\"S fires at A1: hit.\"");
    assert_member(last, "shots",
                  "[{\"cell\":0,\"answer\":\"hit\",\"label\":\"\",\"backfire\":null}]");
    assert_member(page, "choices", "[1,2,3,4]");
    json_decref(view);
    view = direct_json(&server, of_seat(&game, SB_SEAT_A, "/position"), NULL);
    assert_member(view, "after", "4");
    assert_member(json_object_get(view, "rules"), "fleet", "[2,1]");
    assert_member(json_object_get(view, "view"), "enemy",
                  "{\"A1\":\"sunk\",\"B1\":\"water\",\"C1\":\"unknown\",\"D1\":\"unknown\",\"E1\":"
                  "\"unknown\"}");
    json_decref(view);
    assert_true(fail_each_allocation(ask_with_little_memory, &question) > 100);
}

TEST(any_rules_come_back_the_same_from_json_and_from_their_file) {
    sb_random random = sb_random_from_seed(3);
    for (size_t round = 0; round < 300; round++) {
        sb_named_rules variant =
            round < server.service.variant_count
                ? server.service.variants[round].variant
                : (sb_named_rules){.name = "No: \"1\"", .rules = random_house_rules(7, &random)};
        if (round % 3 == 2) {
            add_random_handicap(&variant.rules, &random);
        }
        json_t *first = preview_as_file(&variant);
        json_t *second =
            preview(json_pack("{sO}", "variant", json_object_get(first, "variant")), NULL);
        assert_member(second, "fault", "null");
        assert_true(json_equal(first, second));
        const char *text = direct_text(second, "text");
        sb_named_rules read;
        assert_ok(sb_load_variant_from(sb_input_of_text(text, strlen(text)),
                                       &(sb_variant_request){.name = ""}, &read, &error));
        assert_true(sb_ruleset_equal(&read.rules, &variant.rules));
        assert_string_equal(read.name, variant.name);
        assert_int_equal(json_array_size(json_object_get(second, "pieces")),
                         variant.rules.ship_count + variant.rules.mine_count);
        json_decref(first);
        json_decref(second);
    }
}

TEST(a_fault_in_rules_has_its_key_its_line_and_the_readers_language) {
    static const struct {
        const char *body, *key, *line, *says;
        bool is_drawn;
    } cases[] = {
        {"{\"variant\": {\"grid\": 3}}", "\"fleet\"", "null", "Флот не помещается", true},
        {"{\"set\": {\"grid\": 8, \"islands\": [\"J1\"]}}", "\"islands\"", "null", "J1", true},
        {"{\"set\": {\"columns\": \"ab\"}}", "\"columns\"", "null", "10", true},
        {"{\"set\": {\"mines.count\": -1}}", "\"mines.count\"", "null", "-1", false},
        {"{\"variant\": {\"gird\": 3}}", "null", "null", "«grid»", false},
        {"{\"text\": \"grid: 3\\nfleet: [5]\"}", "\"fleet\"", "2", "Флот не помещается", false},
        {"{\"text\": \"\\n\\nbase: data/other.yaml\"}", "\"base\"", "3", "other.yaml", false},
        {"{\"base64\": \"\"}", "null", "null", "нет правил", false},
        /* "\ngrid: 99" in UTF-16 */
        {"{\"base64\": \"//4KAGcAcgBpAGQAOgAgADkAOQA=\"}", "\"grid\"", "2", "99", false}};
    memory_store_put(server.store, "data/other.yaml", "grid: 12\n");
    for (size_t i = 0; i < SB_COUNT_OF(cases); i++) {
        json_t *answer = preview(json_loads(cases[i].body, 0, NULL), "ru");
        const json_t *fault = json_object_get(answer, "fault");
        assert_member(fault, "key", cases[i].key);
        assert_member(fault, "line", cases[i].line);
        assert_contains(direct_text(fault, "error"), cases[i].says);
        assert_null(strstr(direct_text(fault, "error"), "--set"));
        const json_t *rules = json_object_get(answer, "rules");
        assert_int_equal(json_is_object(rules), cases[i].is_drawn);
        assert_int_equal(json_array_size(json_object_get(rules, "islands")), 0);
        json_decref(answer);
    }
    direct_question question = {
        .ending = "/api/rules",
        .body = "{\"variant\": {\"grid\": 5, \"fleet\": [{\"shape\": [\"XX\", \"X.\"]}]}}"};
    assert_true(fail_each_allocation(ask_with_little_memory, &question) > 50);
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
        cmocka_unit_test(any_rules_come_back_the_same_from_json_and_from_their_file),
        cmocka_unit_test(a_fault_in_rules_has_its_key_its_line_and_the_readers_language),
    };
    direct_start(&server);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    direct_stop(&server);
    return failures;
}
