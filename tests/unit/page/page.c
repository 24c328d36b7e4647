#include "page/page.h"

#include "odds/review/heat.h"
#include "page/sides.h"
#include "page/template.h"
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

static sb_status page_of(const sb_record *record, sb_buffer *page, sb_error *error) {
    sb_analysis *analysis = NULL;
    SB_TRY(sb_analysis_new(&record->game.position, &analysis, error));
    sb_status status = sb_analysis_finish(analysis, error);
    if (status == SB_OK) {
        status = page_page(record, analysis, page, error);
    }
    sb_analysis_free(analysis);
    return status;
}

static json_t *data_of(const sb_record *record) {
    static const char opening[] = "type=\"application/json\">";
    sb_buffer page = {0};
    assert_ok(page_of(record, &page, &error));
    const char *start = strstr(sb_buffer_string(&page), opening);
    require(start, "the page has no data");
    json_t *data = json_loads(start + strlen(opening), JSON_DISABLE_EOF_CHECK, NULL);
    require(data, "the page's data is not JSON");
    sb_buffer_free(&page);
    return data;
}

static void check_position(const sb_referee *game, sb_seat seat, json_t *position, sb_odds *odds) {
    const sb_ruleset *rules = &game->position.rules;
    const sb_board *board = &game->position.boards[seat];
    const char *marks = "";
    const char *percents = "";
    const char *sunk = "";
    assert_int_equal(
        json_unpack(position, "{ss ss ss}", "marks", &marks, "heat", &percents, "sunk", &sunk), 0);
    sb_heat heat;
    assert_ok(sb_heat_find(odds, &game->position, seat, SB_EFFORT_PLAY, 0, &heat, &error));
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const int at = page_cell(rules, cell);
        const char digits[] = {percents[2 * at], percents[2 * at + 1], '\0'};
        const double error = (double)strtol(digits, NULL, 16) - heat.chances[cell] * 100;
        assert_true(error > -1 && error < 1);
        assert_int_equal(marks[at] - '0', sb_board_mark(board, cell));
    }
    assert_int_equal(strlen(sunk), game->fleets[seat].ship_count);
    int sunk_count = 0;
    for (; *sunk; sunk++) {
        sunk_count += *sunk == '1';
    }
    assert_int_equal(sunk_count, board->sunk_count);
}

static void check_frames(const sb_referee *game, const json_t *data, sb_odds *odds) {
    static sb_referee past;
    const json_t *frames = json_object_get(data, "frames");
    assert_int_equal(json_array_size(frames), sb_referee_event_count(game) + 1);
    for (size_t move = 0; move < json_array_size(frames); move++) {
        sb_referee_rewind(game, (int)move, &past);
        const json_t *indexes = json_object_get(json_array_get(frames, move), "positions");
        for (sb_seat seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            const json_t *side = json_array_get(json_object_get(data, "sides"), seat);
            const size_t index = (size_t)json_integer_value(json_array_get(indexes, seat));
            check_position(&past, seat, json_array_get(json_object_get(side, "positions"), index),
                           odds);
        }
    }
}

TEST(each_frame_shows_its_moment_under_every_combination_of_options) {
    sb_random random = sb_random_from_seed(6);
    sb_odds *odds = NULL;
    assert_ok(sb_odds_new(&odds, &error));
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        sb_ruleset rules;
        do {
            rules = random_rules(combination, &random);
        } while (rules.width * rules.height > 30);
        sb_record *record = record_of(random_game(&rules, &random));
        json_t *data = data_of(record);
        check_frames(&record->game, data, odds);
        json_decref(data);
        sb_record_free(record);
    }
    sb_odds_free(odds);
}

typedef struct attempt {
    sb_record *record;
    sb_buffer whole;
} attempt;

static sb_status write_page(void *context, sb_error *error) {
    const attempt *it = context;
    sb_buffer page = {0};
    const sb_status status = page_of(it->record, &page, error);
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
    assert_ok(page_of(it.record, &it.whole, &error));
    /* This file's malloc is the one that can be made to fail. */
    json_set_alloc_funcs(malloc, free);
    assert_true(fail_each_allocation(write_page, &it) > 300);
    sb_buffer_free(&it.whole);
    sb_record_free(it.record);
}

int main(void) {
    text_start("en");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_are_escaped_and_filled_once),
        cmocka_unit_test(each_frame_shows_its_moment_under_every_combination_of_options),
        cmocka_unit_test(a_failed_allocation_never_gives_part_of_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
