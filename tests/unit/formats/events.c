/* Events, actions and answers as plain strings. */
#include "formats/replay/reader.h"
#include "formats/replay/writer.h"
#include "formats/variant/variant.h"
#include "support/games.h"
#include "support/replays.h"
#include "support/unit.h"

static void accept_line(sb_referee *game, const char *line) {
    sb_played_move event;
    sb_refusal refusal;
    sb_error error = {0};
    require(sb_parse_event(line, &game->position.rules, &event, &error) == SB_OK, "%s: %s", line,
            error.message);
    if (sb_referee_accept(game, &event.action, event.shots, &refusal) != SB_OK) {
        sb_refusal_fail(&refusal, &error);
        fail_msg("%s: %s", line, error.message);
    }
}

/* Plays `typed`, which ends with NULL, on a 4x4 grid, and compares the last line's spelling. */
static void assert_spelt(const char *const *settings, const char *const *typed,
                         const char *wanted) {
    sb_named_rules variant;
    sb_variant_start(&variant, "");
    variant.rules = rules_of(4, 4, "21");
    for (; *settings; settings++) {
        assert_ok(sb_apply_setting(*settings, &variant, &error));
    }
    sb_referee *game = NULL;
    assert_ok(sb_referee_new(&variant.rules, &game, &error));
    sb_referee_start(game, &variant.rules, (sb_terms){.format = 2});
    for (; *typed; typed++) {
        accept_line(game, *typed);
    }
    sb_buffer line = {0};
    sb_describe_event(&line, game, sb_referee_event_count(game) - 1);
    assert_string_equal(line.bytes, wanted);
    sb_buffer_free(&line);
    sb_referee_free(game);
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define KNOWN "a places A1-B1 D4", "b places A3-A4 C1"
#define HIDDEN "a places A1-B1 D4", "b places hidden"

TEST(a_line_holds_what_was_told_and_does_not_follow) {
    const char *named = "fleet={Tug: 2, Sea dog: 1}";
    assert_spelt(LIST(named), LIST(KNOWN, "a fires C1 sunk (c1 sea  DOG)"), "a fires C1 sunk");
    assert_spelt(LIST(named), LIST(HIDDEN, "a fires C1 sunk (C1)"), "a fires C1 sunk");
    assert_spelt(LIST(named, "tells=hits"), LIST(KNOWN, "a fires A3 hit"), "a fires A3 hit (Tug)");
    assert_spelt(LIST("tells=sinkings"), LIST(KNOWN, "a fires C1 sunk"), "a fires C1 sunk (1)");
    assert_spelt(LIST("tells=nothing"), LIST(KNOWN, "a fires C1 hit"), "a fires C1 hit");
    assert_spelt(LIST("touching=any"), LIST(KNOWN, "a fires C1 sunk (C1)"), "a fires C1 sunk");
    assert_spelt(LIST("touching=any"), LIST(HIDDEN, "a fires C1 sunk(c1)"), "a fires C1 sunk (C1)");
    const char *twins = "fleet={Tug: 2, Gig: 1, Yawl: 1}";
    assert_spelt(LIST(twins),
                 LIST("a places A1-B1 D4 D2", "b places hidden", "a fires C1 sunk (yawl)"),
                 "a fires C1 sunk (Yawl)");
    assert_spelt(LIST(twins, "touching=any"),
                 LIST("a places A1-B1 D4 D2", "b places hidden", "a fires C1 sunk (C1, Gig)"),
                 "a fires C1 sunk (C1 Gig)");
    assert_spelt(LIST(twins), LIST("a places D4 A1-B1 A3"), "a places A1-B1 D4 A3");
    assert_spelt(LIST("bent=true", "fleet=3"), LIST("a places a2 + b1-a1"), "a places A1+B1+A2");
}

TEST(totals_are_sorted_and_mines_stay_with_their_cells) {
    assert_spelt(LIST("totals=true", "salvo=4", "tells=hits", "mines={count: 1, effect: backfire}"),
                 LIST("a places A1-B1 D4 mines D2", "b places A3-A4 C1 mines A1",
                      "a fires C1 A3; A1 mine/hit D4 = sunk, miss hit"),
                 "a fires C1, A3, A1 mine/hit (2), D4 = miss, hit (2), sunk (1)");
    assert_spelt(LIST("totals=true", "mines=1"),
                 LIST("a places A1-B1 D4 mines D2", "b places hidden", "a fires A1 mine"),
                 "a fires A1 mine");
}

/* So a client can follow a game with a referee of its own. */
TEST(a_reader_who_knows_no_fleet_reaches_the_same_marks) {
    sb_random random = sb_random_from_seed(1);
    sb_buffer line = {0};
    for (int round = 0; round < 500; round++) {
        sb_header header;
        sb_referee *game = random_secret_game(&header, &random);
        sb_referee *follower = NULL;
        assert_ok(sb_referee_new(&header.variant.rules, &follower, &error));
        sb_referee_start(follower, &header.variant.rules, game->position.terms);
        for (int i = 0; i < sb_referee_event_count(game); i++) {
            sb_buffer_clear(&line);
            sb_describe_event_withholding(&line, game, i, (const bool[]){true, true});
            assert_true(i >= 2 || strstr(line.bytes, "hidden") || strstr(line.bytes, "sealed"));
            accept_line(follower, line.bytes);
        }
        for (int seat = SB_SEAT_A; seat <= SB_SEAT_B; seat++) {
            assert_memory_equal(follower->position.boards[seat].marks,
                                game->position.boards[seat].marks, SB_CELL_SLOTS);
        }
        sb_referee_free(follower);
        sb_referee_free(game);
    }
    sb_buffer_free(&line);
}

TEST(an_event_is_its_action_and_its_answers) {
    sb_random random = sb_random_from_seed(2);
    sb_buffer text = {0};
    for (int round = 0; round < 300; round++) {
        sb_header header;
        sb_referee *game = random_secret_game(&header, &random);
        const sb_ruleset *rules = &header.variant.rules;
        sb_referee *copy = NULL;
        assert_ok(sb_referee_new(rules, &copy, &error));
        sb_referee_start(copy, rules, game->position.terms);
        for (int i = 0; i < sb_referee_event_count(game); i++) {
            sb_played_move event;
            sb_played_move read;
            sb_referee_event(game, i, &event);
            sb_buffer_clear(&text);
            sb_describe_action(&text, &event.action);
            assert_ok(sb_parse_action(text.bytes, rules, event.action.seat, &read.action, &error));
            if (event.action.kind == SB_MOVE_FIRE) {
                sb_buffer_clear(&text);
                sb_describe_answers(&text, rules, event.shots, event.action.volley.count);
                assert_ok(
                    sb_parse_answers(text.bytes, rules, &read.action.volley, read.shots, &error));
            }
            require(sb_referee_accept(copy, &read.action, read.shots, &(sb_refusal){0}) == SB_OK,
                    "%s", text.bytes);
        }
        assert_string_equal(sb_result_words(&copy->position), sb_result_words(&game->position));
        sb_referee_free(copy);
        sb_referee_free(game);
    }
    sb_buffer_free(&text);
}

TEST(answers_may_come_alone_or_in_part) {
    const sb_ruleset rules = rules_of(4, 4, "21");
    sb_move call;
    sb_reply claims[3];
    assert_ok(sb_parse_action("fires b-2, C3 d4", &rules, SB_SEAT_B, &call, &error));
    static const char *const texts[] = {"Hit, mine", "B2 hit, C3 mine", "B2 ранил C3 мина D4"};
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        sb_buffer spelt = {0};
        assert_ok(sb_parse_answers(texts[i], &rules, &call.volley, claims, &error));
        sb_describe_answers(&spelt, &rules, claims, 2);
        assert_string_equal(spelt.bytes, "B2 hit, C3 mine");
        assert_int_equal(claims[2].answer, SB_UNANSWERED);
        sb_buffer_free(&spelt);
    }
    assert_fails(sb_parse_answers("hit hit hit hit", &rules, &call.volley, claims, &error),
                 SB_INVALID, "more answers");
    assert_fails(sb_parse_answers("C3 hit", &rules, &call.volley, claims, &error), SB_INVALID,
                 "the call has B2");
    assert_fails(sb_parse_answers(" ", &rules, &call.volley, claims, &error), SB_INVALID, "answer");
    assert_fails(sb_parse_action("fires B2 miss", &rules, SB_SEAT_A, &call, &error), SB_INVALID,
                 "expected a cell");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_holds_what_was_told_and_does_not_follow),
        cmocka_unit_test(totals_are_sorted_and_mines_stay_with_their_cells),
        cmocka_unit_test(a_reader_who_knows_no_fleet_reaches_the_same_marks),
        cmocka_unit_test(an_event_is_its_action_and_its_answers),
        cmocka_unit_test(answers_may_come_alone_or_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
