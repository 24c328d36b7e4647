/* What is written is read back the same. */
#include "formats/replay/writer.h"
#include "rules/ruleset.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/replays.h"
#include "support/unit.h"

static const char *const awkward_pieces[] = {"a",
                                             "No",
                                             "null",
                                             "~",
                                             "007",
                                             "1e3",
                                             "e3",
                                             "0x1F",
                                             "---",
                                             "...",
                                             "- ",
                                             "? ",
                                             ": ",
                                             ":",
                                             " #",
                                             "#",
                                             " ",
                                             "  ",
                                             "\t",
                                             "\n",
                                             "\n\n",
                                             "\"",
                                             "'",
                                             "\\",
                                             "{",
                                             "}",
                                             "[",
                                             ",",
                                             "&a",
                                             "*a",
                                             "!",
                                             "|",
                                             ">",
                                             "%TAG",
                                             "@",
                                             "\x1B[2J",
                                             "\x7F",
                                             "ø",
                                             "Ёж",
                                             "\xC2\x85",
                                             "\xC2\xA0",
                                             "\xE2\x80\xA8",
                                             "\xEF\xBB\xBF",
                                             "\xEF\xBF\xBF",
                                             "🚢",
                                             "seabattle: 1",
                                             "events:",
                                             "\n---\n"};

static void add_awkward_text(sb_buffer *out, sb_random *random, int most_pieces) {
    sb_buffer_text(out, "");
    for (int left = sb_random_below(random, most_pieces + 1); left > 0; left--) {
        sb_buffer_text(out, awkward_pieces[sb_random_below(random, SB_COUNT_OF(awkward_pieces))]);
    }
}

static void fill_awkwardly(char *text, size_t capacity, sb_random *random) {
    sb_buffer made = {0};
    add_awkward_text(&made, random, 4);
    snprintf(text, capacity, "%s", made.bytes);
    sb_buffer_free(&made);
}

/* The record that reading gives, once it has been seen to write the same bytes again. */
static sb_record *round_trip(const sb_header *header, const sb_referee *game) {
    sb_buffer first = {0};
    sb_buffer second = {0};
    sb_write_game(&first, header, game);
    sb_record *record = only_record(first.bytes, first.size);
    const bool over = sb_position_is_finished(&game->position);
    require(record->verdict.status == (over ? SB_REPLAY_FINISHED : SB_REPLAY_UNFINISHED),
            "line %ld: %s\n%s", record->verdict.fault.line, record->verdict.fault.message,
            first.bytes);
    assert_int_equal(record->has_digest, over);
    assert_int_equal(record->verdict.events, sb_referee_event_count(game));
    assert_int_equal(record->end, first.size);
    sb_write_game(&second, &record->header, &record->game);
    assert_string_equal(first.bytes, second.bytes);
    sb_buffer_free(&first);
    sb_buffer_free(&second);
    return record;
}

static sb_referee *tiny_game(void) {
    const sb_ruleset rules = rules_of(2, 2, "1");
    sb_random random = sb_random_from_seed(1);
    return random_game(&rules, &random);
}

TEST(games_of_every_combination_of_options) {
    sb_random random = sb_random_from_seed(2);
    sb_referee *past = tiny_game();
    for (int i = 0; i < 10 * OPTION_COMBINATIONS; i++) {
        const sb_ruleset rules = random_rules(i % OPTION_COMBINATIONS, &random);
        const sb_header header = header_for(&rules, sb_random_next(&random));
        sb_referee *game = random_game(&rules, &random);
        sb_record *record = round_trip(&header, game);
        assert_true(sb_ruleset_equal(&record->header.variant.rules, &rules));
        assert_true(record->header.seed == header.seed);
        assert_int_equal(record->verdict.winner, game->position.result == SB_B_WINS);
        for (int shot = 0; shot < game->position.log.shot_count; shot++) {
            assert_same_reply(&record->game.position.log.shots[shot],
                              &game->position.log.shots[shot]);
        }
        sb_record_free(record);
        sb_referee_rewind(game, sb_random_below(&random, sb_referee_event_count(game)), past);
        sb_record_free(round_trip(&header, past));
        sb_referee_free(game);
    }
    sb_referee_free(past);
}

TEST(games_with_house_rules_and_hidden_fleets) {
    sb_random random = sb_random_from_seed(3);
    sb_referee *past = tiny_game();
    int draws = 0;
    for (int i = 0; i < 1500; i++) {
        sb_header header;
        sb_referee *game = random_secret_game(&header, &random);
        sb_record *record = round_trip(&header, game);
        assert_true(sb_ruleset_equal(&record->header.variant.rules, &header.variant.rules));
        assert_true(record->header.seed == header.seed);
        for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            assert_memory_equal(record->game.position.boards[seat].marks,
                                game->position.boards[seat].marks, SB_CELL_SLOTS);
        }
        sb_buffer text = {0};
        sb_write_game(&text, &header, game);
        assert_int_equal(verdicts_of(text.bytes, text.size).of[0].status,
                         (game->position.result == SB_DRAW) ? SB_REPLAY_DRAWN : SB_REPLAY_FINISHED);
        draws += (game->position.result == SB_DRAW);
        sb_buffer_free(&text);
        sb_record_free(record);
        sb_referee_rewind(game, sb_random_below(&random, sb_referee_event_count(game)), past);
        sb_record_free(round_trip(&header, past));
        sb_referee_free(game);
    }
    assert_true(draws > 10);
    sb_referee_free(past);
}

TEST(the_longest_events) {
    sb_ruleset rules = rules_of(26, 26, "1");
    rules.touching = SB_TOUCHING_ANY;
    set_rule(&rules, "salvo", SB_MAX_CELLS);
    rules.mine_count = SB_MAX_CELLS - 1;
    rules.mine_effect = SB_MINE_BACKFIRE;
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&rules, &game, &error));
    const sb_cell last = sb_cell_at(25, 25);
    sb_move place = {.kind = SB_MOVE_PLACE, .layout = {1, 0, {sb_one_cell(last)}, {0}}};
    sb_move fire = {.kind = SB_MOVE_FIRE};
    for (sb_cell cell = 0; sb_on_grid(&rules, cell); cell = sb_next_cell(&rules, cell)) {
        fire.volley.cells[fire.volley.count++] = cell;
        if (cell != last) {
            place.layout.mines[place.layout.mine_count++] = cell;
        }
    }
    assert_ok(sb_referee_apply(game, &place, NULL, &error));
    place.seat = SB_SEAT_B;
    assert_ok(sb_referee_apply(game, &place, NULL, &error));
    assert_ok(sb_referee_apply(game, &fire, NULL, &error));
    sb_header header = header_for(&rules, 0);
    memset(header.variant.description, ' ', SB_MAX_DESCRIPTION);
    memset(header.players[0].name, '"', SB_MAX_NAME);
    sb_record_free(round_trip(&header, game));
    sb_referee_free(game);
}

TEST(large_numbers_stay_whole) {
    static const uint64_t numbers[] = {1, (1ULL << 32) + 1, (1ULL << 53) + 1, UINT64_MAX};
    sb_referee *game = tiny_game();
    for (size_t i = 0; i < SB_COUNT_OF(numbers); i++) {
        sb_header header = header_for(&game->position.rules, numbers[i]);
        header.in_match = true;
        header.match_game = numbers[i];
        sb_record *record = round_trip(&header, game);
        assert_true(record->header.seed == numbers[i] && record->header.match_game == numbers[i]);
        sb_record_free(record);
    }
    sb_referee_free(game);
}

TEST(any_name_stays_text) {
    sb_random random = sb_random_from_seed(3);
    sb_referee *game = tiny_game();
    for (int i = 0; i < 3000; i++) {
        sb_header header = header_for(&game->position.rules, 0);
        header.in_match = true;
        header.match_game = 1;
        seat_script(&header, SB_SEAT_B, "x\n", 2);
        fill_awkwardly(header.variant.name, sizeof header.variant.name, &random);
        fill_awkwardly(header.variant.description, sizeof header.variant.description, &random);
        fill_awkwardly(header.match_id, sizeof header.match_id, &random);
        fill_awkwardly(header.players[0].name, sizeof header.players[0].name, &random);
        fill_awkwardly(header.players[1].name, sizeof header.players[1].name, &random);
        sb_record *record = round_trip(&header, game);
        assert_string_equal(record->header.variant.name, header.variant.name);
        assert_string_equal(record->header.variant.description, header.variant.description);
        assert_string_equal(record->header.match_id, header.match_id);
        assert_string_equal(record->header.players[0].name, header.players[0].name);
        assert_string_equal(record->header.players[1].name, header.players[1].name);
        sb_record_free(record);
    }
    sb_referee_free(game);
}

TEST(a_name_that_is_not_utf8_still_gives_a_valid_file) {
    sb_referee *game = tiny_game();
    sb_header header = header_for(&game->position.rules, 0);
    strcpy(header.players[0].name, "Bj\xF8rn \xE2\x80");
    sb_record *record = round_trip(&header, game);
    assert_string_equal(record->header.players[0].name, "Bj?rn ??");
    sb_record_free(record);
    sb_referee_free(game);
}

static void assert_source_survives(const sb_referee *game, const char *text, size_t size) {
    sb_header header = header_for(&game->position.rules, 0);
    seat_script(&header, SB_SEAT_A, text, size);
    seat_script(&header, SB_SEAT_B, text, size);
    sb_record *record = round_trip(&header, game);
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(record->header.players[seat].source.size, size);
        assert_memory_equal(record->header.players[seat].source.text, text, size);
    }
    sb_record_free(record);
}

TEST(any_script_is_embedded_exactly) {
    static const char *const layout_pieces[] = {" ", "\t", "\n", "x", "#", "---"};
    sb_random random = sb_random_from_seed(4);
    sb_referee *game = tiny_game();
    for (int i = 0; i < 6000; i++) {
        sb_buffer text = {0};
        add_awkward_text(&text, &random, i % 2 ? 0 : 12);
        for (int left = sb_random_below(&random, 8); left > 0; left--) {
            sb_buffer_text(&text, layout_pieces[sb_random_below(&random, 6)]);
        }
        sb_buffer_add(&text, "\0", i % 50 == 0);
        if (strncmp(text.bytes, "\xEF\xBB\xBF", 3) != 0) {
            assert_source_survives(game, text.bytes, text.size);
        }
        sb_buffer_free(&text);
    }
    sb_referee_free(game);
}

TEST(the_largest_scripts_fit_in_a_game) {
    enum { SIZE = 1 << 20 };
    sb_referee *game = tiny_game();
    char *text = malloc(SIZE);
    require(text, "out of memory");
    for (const char *filler = "\n\x01 x"; *filler; filler++) {
        memset(text, *filler, SIZE);
        assert_source_survives(game, text, SIZE);
    }
    for (size_t i = 0; i < 6000; i++) {
        text[i] = i % 2 ? '\n' : ' ';
    }
    for (size_t size = 1; size < 6000; size += 83) {
        assert_source_survives(game, text + 6000 - size, size + 1);
    }
    free(text);
    sb_referee_free(game);
}

TEST(an_ordinary_script_is_readable_in_the_file) {
    static const char source[] = "--- Sjøslag\nreturn {\n\tfire = f,\n\n}\n";
    const sb_ruleset rules = sb_ruleset_default();
    sb_header header = header_for(&rules, 0);
    seat_script(&header, SB_SEAT_B, source, strlen(source));
    sb_buffer text = {0};
    sb_write_header(&text, &header);
    assert_contains(text.bytes, "    source: |\n      --- Sjøslag\n      return {\n"
                                "      \tfire = f,\n\n      }\nevents:\n");
    sb_buffer_free(&text);
}

static bool require_finished(const sb_verdict *verdict, void *context) {
    ++*(int *)context;
    assert_int_equal(verdict->status, SB_REPLAY_FINISHED);
    return true;
}

static sb_status write_and_verify(void *context, sb_error *error) {
    const sb_referee *game = context;
    sb_header header = header_for(&game->position.rules, 0);
    seat_script(&header, SB_SEAT_A, "return {}\n", 10);
    sb_buffer text = {0};
    sb_write_game(&text, &header, game);
    sb_buffer_text(&text, "---\nseabattle: 1\nx-list: [&a {b: c}, *a]\nvariant: russian\n"
                          "players: {a: A, b: B}\nevents:\n- a resigns");
    sb_status status = sb_buffer_status(&text, error);
    if (status == SB_OK) {
        FILE *stream = stream_of(text.bytes, text.size);
        int games = 0;
        status = sb_verify(stream, require_finished, &games, error);
        assert_true(status != SB_OK || games == 2);
        fclose(stream);
    }
    sb_buffer_free(&text);
    return status;
}

TEST(each_allocation_may_fail) {
    sb_referee *game = tiny_game();
    assert_true(fail_each_allocation(write_and_verify, game) > 10);
    sb_referee_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_every_combination_of_options),
        cmocka_unit_test(games_with_house_rules_and_hidden_fleets),
        cmocka_unit_test(the_longest_events),
        cmocka_unit_test(large_numbers_stay_whole),
        cmocka_unit_test(any_name_stays_text),
        cmocka_unit_test(a_name_that_is_not_utf8_still_gives_a_valid_file),
        cmocka_unit_test(any_script_is_embedded_exactly),
        cmocka_unit_test(the_largest_scripts_fit_in_a_game),
        cmocka_unit_test(an_ordinary_script_is_readable_in_the_file),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
