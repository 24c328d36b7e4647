/* The public API, as a program outside the project uses it. */
#include "formats/lookup.h"
#include "formats/replay/writer.h"
#include "seabattle/verify.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/unit.h"
#include "support/variants.h"

static bool keep_verdict(const sb_verdict *verdict, void *kept) {
    *(sb_verdict *)kept = *verdict;
    return true;
}

static sb_verdict verdict_on(sb_game *game) {
    const char *replay = NULL;
    sb_verdict verdict = {0};
    assert_ok(sb_game_replay(game, &replay, &error));
    FILE *file = tmpfile();
    require(file && fputs(replay, file) >= 0 && fseek(file, 0, SEEK_SET) == 0, "no scratch file");
    assert_ok(sb_verify(file, keep_verdict, &verdict, &error));
    fclose(file);
    return verdict;
}

static const char *play(sb_game *game, const char *event) {
    const char *told = NULL;
    assert_ok(sb_game_apply(game, event, &told, &error));
    return told;
}

TEST(it_plays_every_shipped_variant) {
    sb_random random = sb_random_from_seed(3);
    for (const sb_embedded *shipped = sb_shipped_variants; shipped->name; shipped++) {
        sb_named_rules variant;
        sb_game *game = NULL;
        assert_ok(sb_variant_load_with(shipped->name, NULL, 0, &variant, &error));
        assert_ok(sb_game_new(shipped->text, "North", "South", &game, &error));
        sb_referee *model = random_game(&variant.rules, &random);
        for (int i = 0; i < sb_referee_event_count(model); i++) {
            sb_played_move event;
            sb_buffer unanswered = {0};
            sb_buffer answered = {0};
            sb_referee_event(model, i, &event);
            sb_buffer_printf(&unanswered, "%s ", sb_seat_words[event.action.seat]);
            sb_describe_action(&unanswered, &event.action);
            sb_describe_event(&answered, model, i);
            assert_null(sb_game_result(game));
            assert_string_equal(play(game, unanswered.bytes), answered.bytes);
            sb_buffer_free(&unanswered);
            sb_buffer_free(&answered);
        }
        assert_string_equal(sb_game_result(game), sb_result_words(&model->position));
        assert_int_equal(verdict_on(game).events, sb_referee_event_count(model));
        sb_referee_free(model);
        sb_game_free(game);
    }
}

TEST(a_view_holds_only_what_its_seat_may_know) {
    sb_game *game = NULL;
    const char *view = NULL;
    assert_ok(sb_game_new("{grid: 3x1, fleet: [1], salvo: {b: 2}}", "N", "S", &game, &error));
    play(game, "a places A1");
    play(game, "b places C1");
    assert_string_equal(play(game, "a fires b1"), "a fires B1 miss");
    assert_true(sb_game_phase(game) == SB_FIRING && sb_game_turn(game) == SB_SEAT_B);
    assert_int_equal(sb_game_allowance(game), 2);
    assert_ok(sb_game_view(game, SB_SEAT_B, &view, &error));
    assert_string_equal(
        view, "{\"seat\":\"b\",\"phase\":\"firing\",\"turn\":\"b\",\"required\":2,\"allowance\":2,"
              "\"reveals\":0,\"result\":null,\"ending\":null,"
              "\"own\":[[\"unknown\",\"miss\",\"unknown\"]],"
              "\"enemy\":[[\"unknown\",\"unknown\",\"unknown\"]],"
              "\"events\":[\"a places hidden\",\"b places C1\",\"a fires B1 miss\"]}\n");
    sb_game_free(game);
}

TEST(a_refusal_changes_nothing) {
    sb_game *game = NULL;
    assert_fails(sb_game_new("grid: 2", "N", "S", &game, &error), SB_INVALID, "cannot fit");
    assert_fails(sb_game_new("base: " SOURCE_DIR "/variants/german.yaml", "N", "S", &game, &error),
                 SB_INVALID, "not a shipped variant");
    assert_ok(sb_game_new("{grid: 3x1, fleet: [1]}", "N", "S", &game, &error));
    play(game, "a places A1");
    play(game, "b places hidden");
    assert_fails(sb_game_apply(game, "a fries A1", NULL, &error), SB_INVALID, "fires");
    assert_fails(sb_game_apply(game, "a fires A1", NULL, &error), SB_ILLEGAL, "no answer yet");
    assert_fails(sb_game_apply(game, "a fires A1 hit", NULL, &error), SB_ILLEGAL, "one cell");
    play(game, "a fires A1 miss");
    assert_fails(sb_game_apply(game, "b fires A1 miss", NULL, &error), SB_ILLEGAL, "is 'sunk'");
    assert_int_equal(verdict_on(game).events, 3);
    sb_game_free(game);
}

TEST(only_a_hidden_fleets_answers_need_giving) {
    sb_game *game = NULL;
    assert_ok(sb_game_new("{grid: 5x1, fleet: [2], mines: {count: 1, effect: backfire}}", "N", "S",
                          &game, &error));
    play(game, "a places A1-B1 mines E1");
    play(game, "b places hidden");
    assert_fails(sb_game_apply(game, "a fires A1 mine/miss", NULL, &error), SB_ILLEGAL, "mine/hit");
    assert_string_equal(play(game, "a fires A1 mine"), "a fires A1 mine/hit");
    assert_fails(sb_game_apply(game, "b fires E1 mine", NULL, &error), SB_ILLEGAL, "backfires");
    assert_string_equal(play(game, "b fires E1 mine/hit"), "b fires E1 mine/hit");
    sb_game_free(game);
}

TEST(draws_and_games_that_are_called_off_are_no_wins) {
    sb_game *game = NULL;
    assert_ok(sb_game_new("{grid: 3x1, fleet: [1], shots: 1}", "N", "S", &game, &error));
    play(game, "a places A1");
    play(game, "b places A1");
    play(game, "a fires B1");
    play(game, "b fires B1");
    assert_int_equal(verdict_on(game).status, SB_REPLAY_DRAWN);
    sb_game_free(game);
    assert_ok(sb_game_new("", "N", "S", &game, &error));
    play(game, "b forfeits absent");
    assert_string_equal(sb_game_result(game), "called off");
    assert_int_equal(verdict_on(game).status, SB_REPLAY_CALLED_OFF);
    sb_game_free(game);
}

static sb_status play_a_little(void *context, sb_error *error) {
    (void)context;
    sb_game *game = NULL;
    const char *text = NULL;
    SB_TRY(sb_game_new("{base: russian, fleet: [1]}", "N", "S", &game, error));
    sb_status status = sb_game_apply(game, "a places A1", &text, error);
    assert_int_equal(sb_game_turn(game), status == SB_OK ? SB_SEAT_B : SB_SEAT_A);
    status = status == SB_OK ? sb_game_view(game, SB_SEAT_A, &text, error) : status;
    status = status == SB_OK ? sb_game_replay(game, &text, error) : status;
    sb_game_free(game);
    return status;
}

TEST(each_allocation_may_fail) {
    assert_true(fail_each_allocation(play_a_little, NULL) > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_every_shipped_variant),
        cmocka_unit_test(a_view_holds_only_what_its_seat_may_know),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(only_a_hidden_fleets_answers_need_giving),
        cmocka_unit_test(draws_and_games_that_are_called_off_are_no_wins),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
