#include "service/replay/page.h"

#include "service/replay/template.h"
#include "service/values.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scripted.h"
#include "support/unit.h"
#include "text/text.h"

TEST(slots_are_escaped_and_filled_once) {
    json_t *slots = json_pack("{ss ss}", "name", "<'{{code}}\"&>", "code", "a<b");
    sb_buffer page = {0};
    assert_ok(page_fill("({{name}}{{!code}})", slots, &page, &error));
    assert_string_equal(page.bytes, "(&#60;&#39;{{code}}&#34;&#38;&#62;a<b)");
    assert_fails(page_fill("{{other}}", slots, &page, &error), SB_INVALID, "'other'");
    assert_fails(page_fill("{{name", slots, &page, &error), SB_INVALID, "'name'");
    sb_buffer_free(&page);
    json_decref(slots);
}

/* Takes over `game`. */
static sb_record *record_of(sb_referee *game) {
    sb_record *record = NULL;
    assert_ok(sb_record_new(&record, &error));
    record->has_game = true;
    record->game = *game;
    record->header.variant.rules = game->position.rules;
    record->verdict.status =
        game->position.phase == SB_OVER ? SB_REPLAY_FINISHED : SB_REPLAY_UNFINISHED;
    sb_referee_free(game);
    return record;
}

static sb_analysis *analysis_of(const sb_record *record) {
    sb_analysis *analysis = NULL;
    assert_ok(sb_analysis_new(&record->game.position, &analysis, &error));
    assert_ok(sb_analysis_finish(analysis, &error));
    return analysis;
}

static json_t *data_of(const sb_record *record, sb_analysis *analysis) {
    static const char opening[] = "type=\"application/json\">";
    sb_buffer page = {0};
    assert_ok(page_replay(record, analysis, &page, &error));
    const char *start = strstr(sb_buffer_string(&page), opening);
    require(start, "the page has no data");
    json_t *data = json_loads(start + strlen(opening), JSON_DISABLE_EOF_CHECK, NULL);
    require(data, "the page's data is not JSON");
    sb_buffer_free(&page);
    return data;
}

static void check_position(const sb_referee *game, sb_seat seat, json_t *position) {
    const sb_ruleset *rules = &game->position.rules;
    const sb_board *board = &game->position.boards[seat];
    const char *marks = "";
    json_t *ships = NULL;
    assert_int_equal(json_unpack(position, "{ss so}", "marks", &marks, "ships", &ships), 0);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        assert_int_equal(marks[page_cell(rules, cell)], ".~ox#*! ?^"[sb_board_mark(board, cell)]);
    }
    assert_int_equal(json_array_size(ships), game->fleets[seat].ship_count);
    int sunk = 0;
    for (size_t i = 0; i < json_array_size(ships); i++) {
        sunk += json_is_true(json_object_get(json_array_get(ships, i), "sunk"));
    }
    assert_true(rules->tells == SB_TELLS_NOTHING ||
                sunk == rules->ship_count - board->afloat_count);
}

/* `faced` is the target's position before the volley. */
static void check_heat(const sb_ruleset *rules, const sb_volley_review *volley, json_t *faced) {
    const char *percents = "";
    assert_int_equal(json_unpack(faced, "{s{ss}}", "heat", "percents", &percents), 0);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int at = 2 * page_cell(rules, cell);
        const char digits[] = {percents[at], percents[at + 1], '\0'};
        const double error = (double)strtol(digits, NULL, 16) - (double)volley->heat[cell] * 100;
        assert_true(error > -1 && error < 1);
    }
}

static void check_side(const sb_referee *game, const sb_analysis *analysis, sb_seat seat,
                       const json_t *data) {
    static sb_referee past;
    const char *word = sb_seat_words[seat];
    const json_t *frames = json_object_get(data, "frames");
    const json_t *changes = json_object_get(json_object_get(data, "positions"), word);
    json_t *position = json_object();
    assert_int_equal(json_array_size(frames), sb_referee_event_count(game) + 1);
    for (int move = 0; move <= sb_referee_event_count(game); move++) {
        const json_t *indexes = json_object_get(json_array_get(frames, (size_t)move), "positions");
        const size_t index = (size_t)json_integer_value(json_object_get(indexes, word));
        json_object_update(position, json_array_get(changes, index));
        sb_referee_rewind(game, move, &past);
        check_position(&past, seat, position);
        const sb_volley_review *next = sb_analysis_volley(analysis, move);
        if (next && next->seat != seat) {
            check_heat(&game->position.rules, next, position);
        }
    }
    json_decref(position);
}

TEST(each_frame_shows_its_moment_under_any_rules) {
    sb_random random = sb_random_from_seed(6);
    for (int round = 0; round < 40; round++) {
        const sb_ruleset rules = random_house_rules(4, &random);
        sb_record *record = record_of(random_game(&rules, &random));
        sb_analysis *analysis = analysis_of(record);
        json_t *data = data_of(record, analysis);
        check_side(&record->game, analysis, SB_SEAT_A, data);
        check_side(&record->game, analysis, SB_SEAT_B, data);
        json_decref(data);
        sb_analysis_free(analysis);
        sb_record_free(record);
    }
}

typedef struct attempt {
    sb_record *record;
    sb_analysis *analysis;
    sb_buffer whole;
} attempt;

static sb_status write_page(void *context, sb_error *error) {
    const attempt *it = context;
    sb_buffer page = {0};
    const sb_status status = page_replay(it->record, it->analysis, &page, error);
    assert_true(status != SB_OK || strcmp(page.bytes, it->whole.bytes) == 0);
    sb_buffer_free(&page);
    return status;
}

TEST(a_failed_allocation_never_gives_part_of_a_page) {
    sb_ruleset rules = rules_of(3, 1, "1");
    rules.mine_count = 1;
    sb_referee *game = placed_game(&rules, "A1 mines C1", "A1 mines C1");
    play_moves(game, "C1; A1; A1");
    attempt it = {.record = record_of(game)};
    it.analysis = analysis_of(it.record);
    assert_ok(page_replay(it.record, it.analysis, &it.whole, &error));
    /* This file's malloc is the one that can be made to fail. */
    json_set_alloc_funcs(malloc, free);
    assert_true(fail_each_allocation(write_page, &it) > 100);
    sb_buffer_free(&it.whole);
    sb_analysis_free(it.analysis);
    sb_record_free(it.record);
}

int main(void) {
    text_start("en");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_are_escaped_and_filled_once),
        cmocka_unit_test(each_frame_shows_its_moment_under_any_rules),
        cmocka_unit_test(a_failed_allocation_never_gives_part_of_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
