/* Games with a fleet on a sheet: answers, slips and showings. */
#include "support/controllers.h"

#include "support/allocations.h"
#include "support/games.h"
#include "support/unit.h"

#define A SB_SEAT_A
#define B SB_SEAT_B

static const sb_seating against_script = {.roles = {SB_ROLE_PAPER, SB_ROLE_SCRIPT}};

static sb_undone_kind undo(sb_controller *game) {
    sb_undone undone;
    assert_ok(sb_controller_undo(game, sb_controller_next(game).seat, &undone, &error));
    return undone.kind;
}

static int events_saved(void) {
    sb_record *record = saved_game();
    const int events = sb_referee_event_count(&record->game);
    sb_record_free(record);
    return events;
}

/* What an honest owner says to the question, given the volley's true answers. Labels and cells are
 * given only when they are asked for. */
static int honest_answers(const sb_call *call, const sb_reply *truths, sb_reply *answers) {
    const sb_question *question = &call->question;
    const sb_reply *truth = &truths[question->index];
    int count = 0;
    if (question->kind == SB_ASK_BACKFIRE || question->kind == SB_ASK_SHOT) {
        *answers = question->kind == SB_ASK_SHOT ? *truth : sb_backfire_of(truth);
        *answers = call->choice_count > 0 ? *answers : (sb_reply){.answer = answers->answer};
        return 1;
    }
    for (int i = 0; i < call->volley.count; i++) {
        answers[count] = truths[i];
        count += (truths[i].answer == SB_MINE) == (question->kind == SB_ASK_MINES);
    }
    return count;
}

static void type_event(sb_controller *game, const sb_played_move *event) {
    assert_ok(sb_controller_play(game, &event->action, &error));
    for (const sb_call *call; (call = sb_controller_call(game));) {
        sb_reply answers[SB_MAX_CELLS];
        const int count = honest_answers(call, event->shots, answers);
        assert_ok(sb_controller_answer(game, call->question.seat, answers, count, &error));
    }
}

static void assert_last_event(const sb_controller *game, const sb_referee *real, int index) {
    const sb_log *log = &sb_controller_position(game)->log;
    const sb_entry *entry = &real->position.log.entries[index];
    assert_int_equal(log->entry_count, index + 1);
    for (int i = entry->first_shot; i < entry->first_shot + entry->shot_count; i++) {
        const sb_reply *truth = &real->position.log.shots[i];
        assert_true(log->shots[i].answer == truth->answer && log->shots[i].label == truth->label &&
                    log->shots[i].backfire == truth->backfire &&
                    sb_pieces_equal(log->shots[i].ship, truth->ship));
    }
}

/* Types in `real` from the sheets, now and then taking a move back. */
static void keep_score(const sb_referee *real, sb_seating seating, sb_random *random) {
    sb_controller *game = controller_of(&real->position.rules, seating);
    sb_played_move event;
    for (int i = 0; i < sb_referee_event_count(real); i++) {
        sb_referee_event(real, i, &event);
        if (i < 2 && seating.roles[i] == SB_ROLE_PAPER) {
            continue;
        }
        type_event(game, &event);
        if (event.action.kind == SB_MOVE_FIRE && sb_random_below(random, 8) == 0) {
            assert_int_equal(undo(game), SB_UNDID_MOVE);
            assert_int_equal(events_saved(), i);
            type_event(game, &event);
        }
        if (i >= 2) {
            assert_last_event(game, real, i);
        }
    }
    for (sb_task task; (task = sb_controller_next(game)).kind == SB_TASK_SHOW;) {
        sb_draft_fill(sb_controller_draft(game, task.seat), &real->fleets[task.seat]);
        assert_ok(sb_controller_place(game, task.seat, &error));
    }
    sb_record *record = saved_game();
    assert_true(record->verdict.status == SB_REPLAY_FINISHED && record->has_digest);
    assert_non_null(sb_referee_fleet(&record->game, B));
    sb_record_free(record);
    sb_controller_free(game);
}

TEST(any_true_game_can_be_typed_in_under_any_rules) {
    sb_random random = sb_random_from_seed(1);
    for (int round = 0; round < 600; round++) {
        const sb_ruleset rules = random_house_rules(5, &random);
        sb_referee *real = random_game(&rules, &random);
        const sb_entry *entries = real->position.log.entries;
        if (sb_referee_event_count(real) > 2 && entries[0].kind == SB_MOVE_PLACE &&
            entries[0].seat == A && entries[1].kind == SB_MOVE_PLACE) {
            const sb_role first = round % 2 ? SB_ROLE_PAPER : SB_ROLE_PERSON;
            keep_score(real, (sb_seating){.roles = {first, SB_ROLE_PAPER}}, &random);
        }
        sb_referee_free(real);
    }
}

TEST(a_sinking_asks_for_its_ship_only_when_several_can_be_meant) {
    sb_ruleset rules = rules_of(4, 4, "32");
    rules.touching = SB_TOUCHING_ANY;
    set_rule(&rules, "shoot_again", true);
    sb_controller *game =
        controller_of(&rules, (sb_seating){.roles = {SB_ROLE_PAPER, SB_ROLE_PAPER}});
    static const char *const cells[] = {"A1", "B1", "C1"};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(fire_at(game, A, cells[i]), SB_OK);
        assert_int_equal(answer_with(game, B, i < 2 ? SB_HIT : SB_SUNK), SB_OK);
    }
    assert_int_equal(sb_controller_call(game)->choice_count, 2);
    assert_int_equal(undo(game), SB_UNDID_ANSWER);
    assert_int_equal(sb_controller_call(game)->choice_count, 0);
    assert_int_equal(answer_with(game, B, SB_SUNK), SB_OK);
    const sb_reply which = {.answer = SB_SUNK, .ship = layout_of("A1-C1").ships[0]};
    assert_ok(sb_controller_answer(game, B, &which, 1, &error));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(fire_at(game, A, i ? "A3" : "A2"), SB_OK);
        assert_int_equal(answer_with(game, B, i ? SB_SUNK : SB_HIT), SB_OK);
    }
    assert_string_equal(events_from(game, 4, A),
                        "a fires C1 sunk (A1-C1)|a fires A2 hit|a fires A3 sunk (A2-A3)");
    sb_controller_free(game);
}

/* The person has fired once, and the script's first call waits. */
static sb_controller *first_call(const sb_ruleset *rules, const char *cells) {
    sb_controller *game = controller_of(rules, against_script);
    run_steps(game);
    assert_int_equal(undo(game), SB_UNDID_NOTHING);
    assert_int_equal(fire_at(game, A, cells), SB_OK);
    run_steps(game);
    return game;
}

TEST(against_a_script_undo_reopens_one_answer_and_frees_no_shot) {
    const sb_ruleset rules = rules_of(8, 8, "33");
    sb_controller *game = first_call(&rules, "A1");
    const sb_cell called = sb_controller_call(game)->volley.cells[0];
    assert_int_equal(undo(game), SB_UNDID_NOTHING);
    assert_int_equal(answer_with(game, A, SB_SUNK), SB_ILLEGAL);
    assert_int_equal(answer_with(game, A, SB_HIT), SB_OK);
    assert_int_equal(undo(game), SB_UNDID_ANSWER);
    assert_int_equal(events_saved(), 3);
    assert_int_equal(answer_with(game, A, SB_HIT), SB_OK);
    assert_ok(sb_controller_hint(game, A, &(const sb_hint_and_heat *){0}, &error));
    assert_int_equal(fire_at(game, A, "H8"), SB_OK);
    run_steps(game);
    assert_int_equal(undo(game), SB_UNDID_ANSWER);
    assert_int_equal(sb_controller_call(game)->volley.cells[0], called);
    assert_int_equal(events_saved(), 6);
    assert_int_equal(undo(game), SB_UNDID_NOTHING);
    assert_int_equal(answer_with(game, A, SB_MISS), SB_OK);
    run_steps(game);
    assert_contains(events_from(game, 3, A), " miss|a hints|a fires H8 ");
    assert_int_equal(events_saved(), 6);
    sb_controller_free(game);
}

TEST(a_shot_that_is_owed_gives_way_to_a_backfire) {
    sb_ruleset rules = rules_of(8, 8, "33");
    rules.mine_count = 1;
    rules.mine_effect = SB_MINE_BACKFIRE;
    sb_controller *game = first_call(&rules, "A1");
    const sb_name called = sb_cell_name(sb_controller_call(game)->volley.cells[0]);
    assert_int_equal(answer_with(game, A, SB_MISS), SB_OK);
    assert_int_equal(fire_at(game, A, called.text), SB_OK);
    assert_int_equal(undo(game), SB_UNDID_ANSWER);
    assert_int_equal(answer_with(game, A, SB_MINE), SB_OK);
    run_steps(game);
    assert_int_equal(sb_controller_next(game).kind, SB_TASK_FIRE);
    assert_int_equal(events_saved(), 4);
    sb_controller_free(game);
}

TEST(an_answer_that_brought_out_the_scripts_secret_stands) {
    sb_ruleset rules = rules_of(8, 8, "33");
    rules.mine_count = 1;
    for (int i = 0; i < 2; i++) {
        rules.mine_effect = i ? SB_MINE_BACKFIRE : SB_MINE_REVEAL;
        sb_controller *game = first_call(&rules, "A1");
        assert_int_equal(answer_with(game, A, SB_MINE), SB_OK);
        run_steps(game);
        assert_int_equal(undo(game), SB_UNDID_NOTHING);
        sb_controller_free(game);
    }
}

TEST(the_scripts_fleet_stays_secret_while_the_end_can_be_undone) {
    const sb_ruleset rules = rules_of(8, 8, "1");
    sb_controller *game = first_call(&rules, "A1");
    assert_int_equal(answer_with(game, A, SB_SUNK), SB_OK);
    assert_null(sb_controller_fleet(game, B, A));
    assert_int_equal(undo(game), SB_UNDID_ANSWER);
    assert_int_equal(answer_with(game, A, SB_SUNK), SB_OK);
    assert_int_equal(sb_controller_shuffle(game, A, NULL), SB_ILLEGAL);
    sb_controller_skip_showing(game, A);
    assert_non_null(sb_controller_fleet(game, B, A));
    assert_int_equal(undo(game), SB_UNDID_NOTHING);
    sb_controller_free(game);
}

static sb_status slip_and_mend(sb_controller *game, sb_error *error) {
    sb_undone undone;
    SB_TRY(sb_controller_step(game, 0, error));
    SB_TRY(sb_controller_hint(game, A, &(const sb_hint_and_heat *){0}, error));
    SB_TRY(sb_controller_mark_at_random(game, A, error));
    SB_TRY(sb_controller_fire(game, A, error));
    SB_TRY(sb_controller_step(game, 0, error));
    SB_TRY(sb_controller_answer(game, A, &(sb_reply){.answer = SB_HIT}, 1, error));
    return sb_controller_undo(game, A, &undone, error);
}

static sb_status play_a_little(void *rules, sb_error *error) {
    sb_controller *game = NULL;
    sb_status status = start_controller(rules, against_script, true, &game, error);
    status = status == SB_OK ? slip_and_mend(game, error) : status;
    sb_controller_free(game);
    return status;
}

TEST(any_allocation_may_fail) {
    sb_ruleset rules = rules_of(4, 4, "2");
    assert_true(fail_each_allocation(play_a_little, &rules) > 0);
    assert_int_equal(events_saved(), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_true_game_can_be_typed_in_under_any_rules),
        cmocka_unit_test(a_sinking_asks_for_its_ship_only_when_several_can_be_meant),
        cmocka_unit_test(against_a_script_undo_reopens_one_answer_and_frees_no_shot),
        cmocka_unit_test(a_shot_that_is_owed_gives_way_to_a_backfire),
        cmocka_unit_test(an_answer_that_brought_out_the_scripts_secret_stands),
        cmocka_unit_test(the_scripts_fleet_stays_secret_while_the_end_can_be_undone),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, set_up_controllers, tear_down_controllers);
}
