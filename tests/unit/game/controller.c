/* People at one screen, at a server, and at two ends of a link. */
#include "support/controllers.h"

#include "game/resume.h"
#include "game/verify.h"
#include "support/games.h"
#include "support/unit.h"

#define A SB_SEAT_A
#define B SB_SEAT_B

static void assert_next(const sb_controller *game, sb_task_kind kind, sb_seat seat) {
    assert_int_equal(sb_controller_next(game).kind, kind);
    assert_int_equal(sb_controller_next(game).seat, seat);
}

#define assert_refused(game, call, reason)                                                         \
    do {                                                                                           \
        assert_int_equal(call, SB_ILLEGAL);                                                        \
        assert_int_equal(sb_controller_refusal(game)->kind, reason);                               \
    } while (0)

static sb_controller *two_people(int salvo) {
    sb_ruleset rules = rules_of(4, 4, "21");
    set_rule(&rules, "salvo", salvo);
    sb_controller *game = controller_of(&rules, (sb_seating){0});
    assert_int_equal(place_fleet(game, B, "A3-A4 C1"), SB_OK);
    assert_int_equal(place_fleet(game, A, "A1-B1 D4"), SB_OK);
    return game;
}

TEST(a_shared_screen_shows_a_fleet_only_after_a_hand_over) {
    sb_controller *game = two_people(SB_SALVO_OFF);
    assert_next(game, SB_TASK_HAND_OVER, A);
    assert_int_equal(sb_controller_viewer(game), SB_NOBODY);
    sb_controller_hand_over(game);
    assert_next(game, SB_TASK_FIRE, A);
    assert_int_equal(sb_controller_viewer(game), A);
    assert_int_equal(fire_at(game, A, "A3"), SB_OK);
    assert_next(game, SB_TASK_HAND_OVER, B);
    assert_int_equal(sb_controller_viewer(game), SB_NOBODY);
    sb_controller_free(game);
}

TEST(a_fleet_is_its_owners_until_the_end_and_either_may_resign) {
    sb_controller *game = two_people(SB_SALVO_OFF);
    assert_string_equal(events_from(game, 0, A), "b places hidden|a places A1-B1 D4");
    assert_string_equal(events_from(game, 0, SB_NOBODY), "b places hidden|a places hidden");
    assert_null(sb_controller_fleet(game, B, A));
    assert_null(sb_controller_ended_game(game));
    assert_refused(game, fire_at(game, B, "A1"), SB_REFUSE_OUT_OF_TURN);
    assert_refused(game, sb_controller_place(game, B, NULL), SB_REFUSE_PLACED);
    assert_ok(sb_controller_resign(game, B, &error));
    assert_string_equal(events_from(game, 0, SB_NOBODY),
                        "b places A3-A4 C1|a places A1-B1 D4|b resigns");
    assert_non_null(sb_controller_ended_game(game));
    sb_controller_free(game);
}

TEST(a_volley_is_marked_and_its_hints_are_one_event) {
    sb_controller *game = two_people(3);
    const sb_hint_and_heat *advice = NULL;
    sb_undone undone;
    assert_ok(sb_controller_hint(game, A, &advice, &error));
    assert_int_equal(advice->hint.count, 3);
    assert_refused(game, fire_at(game, A, "A3 B2 A3"), SB_REFUSE_CALLED_TWICE);
    assert_refused(game, sb_controller_fire(game, A, NULL), SB_REFUSE_VOLLEY_TOO_SHORT);
    assert_ok(sb_controller_hint(game, A, &advice, &error));
    assert_int_equal(advice->hint.count, 1);
    assert_ok(sb_controller_undo(game, B, &undone, &error));
    assert_int_equal(undone.kind, SB_UNDID_NOTHING);
    assert_ok(sb_controller_mark_at_random(game, A, &error));
    assert_true(sb_controller_volley_is_ready(game, A));
    assert_ok(sb_controller_undo(game, A, &undone, &error));
    assert_true(sb_controller_unmark(game, A, cell_of("A3")));
    assert_int_equal(fire_at(game, A, "C1 A4"), SB_OK);
    assert_string_equal(events_from(game, 2, A), "a hints|a fires B2 miss, C1 sunk, A4 hit");
    assert_refused(game, sb_controller_pencil(game, A, cell_of("B2"), SB_PENCIL_SHIP, NULL),
                   SB_REFUSE_NO_PENCIL);
    assert_ok(sb_controller_pencil(game, A, cell_of("A3"), SB_PENCIL_SHIP, &error));
    assert_int_equal(sb_controller_pencils(game, A)[cell_of("A3")], SB_PENCIL_SHIP);
    assert_int_equal(sb_controller_pencils(game, B)[cell_of("A3")], SB_PENCIL_NONE);
    sb_controller_free(game);
}

TEST(nothing_goes_on_until_a_move_is_saved) {
    sb_controller *game = two_people(SB_SALVO_OFF);
    assert_ok(game_store->platform.remove(&game_store->platform, game_path, &error));
    assert_int_equal(fire_at(game, A, "A3"), SB_IO);
    assert_int_equal(sb_controller_next(game).kind, SB_TASK_SAVE);
    assert_int_equal(sb_controller_resign(game, A, NULL), SB_IO);
    assert_int_equal(sb_controller_save(game, NULL, NULL), SB_IO);
    assert_ok(sb_controller_save(game, "other.yaml", &error));
    assert_int_equal(fire_at(game, B, "D4"), SB_OK);
    assert_contains(memory_store_get(game_store, "other.yaml"),
                    "  - a fires A3 hit\n  - b fires D4 sunk\n");
    sb_controller_free(game);
}

TEST(an_unseeded_fleet_does_not_follow_the_seed) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    for (int unseeded = 0; unseeded < 2; unseeded++) {
        sb_fleet fleets[2];
        for (int i = 0; i < 2; i++) {
            sb_controller *game = controller_of(&rules, (sb_seating){.unseeded = unseeded});
            assert_ok(sb_controller_place(game, A, &error));
            fleets[i] = *sb_controller_fleet(game, A, A);
            sb_controller_free(game);
        }
        assert_int_equal(sb_fleet_contains(&fleets[0], &fleets[1]), !unseeded);
    }
}

static sb_status keep(void *secrets, sb_seat seat, const sb_secret *secret, sb_error *error) {
    (void)error;
    ((sb_secret *)secrets)[seat] = *secret;
    return SB_OK;
}

/* The far end of a link: a server that holds seat b's fleet, and asks for seat a's answers. */
typedef struct far_end {
    sb_controller *server;
    sb_secret secrets[2];
} far_end;

static void catch_up(const far_end *far, sb_controller *client) {
    const sb_log *log = &sb_controller_position(client)->log;
    sb_record *record = saved_game();
    sb_played_move event;
    while (log->entry_count < sb_controller_position(far->server)->log.entry_count) {
        sb_referee_event(&record->game, log->entry_count, &event);
        assert_ok(sb_controller_accept(client, &event, &error));
    }
    sb_record_free(record);
}

static sb_status exchange(void *context, sb_controller *client, const sb_move *move,
                          int milliseconds, sb_error *error) {
    (void)milliseconds;
    const far_end *far = context;
    if (move) {
        SB_TRY(sb_controller_play(far->server, move, error));
    }
    run_steps(far->server);
    catch_up(far, client);
    const sb_call *call = sb_controller_call(far->server);
    if (!call) {
        return SB_OK;
    }
    sb_played_move event;
    sb_call_move(call, &event.action);
    sb_claims_start(&call->volley, event.shots);
    SB_TRY(sb_controller_accept(client, &event, error));
    const sb_log *log = &sb_controller_position(client)->log;
    return sb_controller_answer(far->server, A, &log->shots[log->shot_count - 1], 1, error);
}

static sb_status resume_server(far_end *far, const sb_secret *secret, sb_error *error) {
    sb_controller_free(far->server);
    far->server = NULL;
    sb_secret secrets[2] = {0};
    secrets[B] = secret ? *secret : secrets[B];
    const sb_resume_options options = {
        .path = game_path, .allowed = SB_DEFAULT_BUDGET, .secrets = secrets};
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, puppet_services, &resumed, error));
    return sb_controller_new(resumed.session, &(sb_seating){0}, &far->server, error);
}

TEST(sealed_fleets_play_over_a_link_and_outlive_a_restart) {
    const sb_ruleset rules = rules_of(5, 5, "321");
    far_end far;
    far.server = controller_of(&rules, (sb_seating){.roles = {SB_ROLE_REMOTE, SB_ROLE_SCRIPT},
                                                    .keep = keep,
                                                    .context = far.secrets});
    const sb_seating seating = {.roles = {SB_ROLE_PERSON, SB_ROLE_REMOTE},
                                .keep = keep,
                                .context = far.secrets,
                                .link = {.exchange = exchange, .context = &far}};
    sb_controller *client = NULL;
    assert_ok(start_controller(&rules, seating, false, &client, &error));
    assert_ok(sb_controller_place(client, A, &error));
    assert_contains(events_from(client, 0, A), "a places sealed ");
    assert_null(sb_controller_fleet(far.server, A, A));
    assert_refused(client, sb_controller_hint(client, A, &(const sb_hint_and_heat *){0}, NULL),
                   SB_REFUSE_NO_HINTS);
    assert_fails(resume_server(&far, NULL, &error), SB_INVALID, "has not shown");
    assert_fails(resume_server(&far, &far.secrets[A], &error), SB_INVALID, "sealed");
    for (sb_task task; (task = sb_controller_next(client)).kind != SB_TASK_NONE;) {
        if (task.kind == SB_TASK_FIRE) {
            assert_ok(resume_server(&far, &far.secrets[B], &error));
            assert_ok(sb_controller_mark_at_random(client, A, &error));
            assert_ok(sb_controller_fire(client, A, &error));
        } else {
            assert_ok(sb_controller_step(client, 0, &error));
        }
    }
    sb_record *record = saved_game();
    assert_int_equal(record->verdict.status, SB_REPLAY_FINISHED);
    assert_true(record->has_digest && record->game.position.shown[A]);
    assert_true(sb_fleet_contains(sb_controller_fleet(client, B, A), &far.secrets[B].fleet));
    sb_verifier verifier = {.services = puppet_services, .allowed = SB_DEFAULT_BUDGET};
    assert_ok(sb_verify_record(&verifier, record, NULL, &error));
    assert_int_equal(verifier.rerun.outcome, SB_RERUN_SAME);
    sb_sources_free(&verifier.sources);
    sb_record_free(record);
    sb_controller_free(client);
    sb_controller_free(far.server);
}

/* Seat a is another program with this sealed fleet, and seat b is held here. It is a's turn. */
static sb_controller *against_sealed(const char *fleet, sb_secret secrets[2]) {
    const sb_ruleset rules = rules_of(4, 4, "2");
    sb_controller *game = controller_of(
        &rules, (sb_seating){.roles = {SB_ROLE_REMOTE}, .keep = keep, .context = secrets});
    secrets[A] = (sb_secret){layout_of(fleet), sb_hash("salt", 4)};
    const sb_move sealing = {.kind = SB_MOVE_PLACE,
                             .secrecy = SB_SEALED,
                             .proof = sb_seal(&rules, A, &secrets[A].salt, &secrets[A].fleet)};
    assert_ok(sb_controller_play(game, &sealing, &error));
    assert_int_equal(place_fleet(game, B, "A1-B1"), SB_OK);
    return game;
}

static sb_status declare_absent(sb_controller *game, sb_seat seat) {
    const sb_move move = {.kind = SB_MOVE_FORFEIT, .seat = seat, .forfeit = SB_FORFEIT_ABSENT};
    return sb_controller_play(game, &move, NULL);
}

/* Nobody has anything left to do, and the file says the same. */
static void assert_ends(sb_controller *game, sb_end end, sb_result result) {
    run_steps(game);
    assert_int_equal(sb_controller_task(game, A), SB_TASK_NONE);
    assert_int_equal(sb_controller_task(game, B), SB_TASK_NONE);
    sb_record *record = saved_game();
    assert_true(record->has_digest);
    assert_int_equal(record->game.position.end, end);
    assert_int_equal(record->game.position.result, result);
    sb_record_free(record);
    sb_controller_free(game);
}

TEST(only_the_seat_that_is_awaited_can_be_absent) {
    sb_secret secrets[2];
    sb_controller *game = against_sealed("D3-D4", secrets);
    assert_refused(game, declare_absent(game, B), SB_REFUSE_NOT_AWAITED);
    assert_int_equal(declare_absent(game, A), SB_OK);
    assert_ends(game, SB_END_ABSENT, SB_CALLED_OFF);

    game = against_sealed("D3-D4", secrets);
    assert_int_equal(fire_at(game, A, "C3"), SB_OK);
    assert_int_equal(fire_at(game, B, "C3"), SB_OK);
    assert_non_null(sb_controller_call(game));
    assert_refused(game, declare_absent(game, B), SB_REFUSE_NOT_AWAITED);
    assert_int_equal(declare_absent(game, A), SB_OK);
    assert_ends(game, SB_END_ABSENT, SB_B_WINS);
}

TEST(a_resignation_ends_the_game_though_the_winner_has_not_shown) {
    sb_secret secrets[2];
    sb_controller *game = against_sealed("D3-D4", secrets);
    assert_ok(sb_controller_resign(game, B, &error));
    assert_int_equal(declare_absent(game, A), SB_ILLEGAL);
    assert_ends(game, SB_END_RESIGNED, SB_A_WINS);
}

TEST(a_showing_that_proves_a_lie_turns_a_win_into_a_loss) {
    sb_secret secrets[2];
    sb_controller *game = against_sealed("D3-D4", secrets);
    assert_int_equal(fire_at(game, A, "A1"), SB_OK);
    assert_int_equal(fire_at(game, B, "D3"), SB_OK);
    assert_int_equal(answer_with(game, A, SB_MISS), SB_OK);
    assert_int_equal(fire_at(game, A, "B1"), SB_OK);
    assert_int_equal(sb_controller_task(game, A), SB_TASK_SHOW);
    const sb_move showing = {
        .kind = SB_MOVE_SHOW, .proof = secrets[A].salt, .layout = secrets[A].fleet};
    assert_ok(sb_controller_play(game, &showing, &error));
    assert_ends(game, SB_END_LIED, SB_B_WINS);
}

TEST(a_persons_shuffles_do_not_move_the_fleet_of_a_script) {
    const sb_ruleset rules = rules_of(10, 10, "4332221111");
    sb_fleet fleets[2];
    for (int shuffles = 0; shuffles < 2; shuffles++) {
        sb_controller *game = controller_of(&rules, (sb_seating){.roles = {SB_ROLE_SCRIPT}});
        if (shuffles > 0) {
            assert_ok(sb_controller_shuffle(game, B, &error));
        }
        run_steps(game);
        fleets[shuffles] = *sb_controller_fleet(game, A, A);
        sb_controller_free(game);
    }
    assert_true(sb_fleet_contains(&fleets[0], &fleets[1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_screen_shows_a_fleet_only_after_a_hand_over),
        cmocka_unit_test(a_fleet_is_its_owners_until_the_end_and_either_may_resign),
        cmocka_unit_test(a_volley_is_marked_and_its_hints_are_one_event),
        cmocka_unit_test(nothing_goes_on_until_a_move_is_saved),
        cmocka_unit_test(an_unseeded_fleet_does_not_follow_the_seed),
        cmocka_unit_test(sealed_fleets_play_over_a_link_and_outlive_a_restart),
        cmocka_unit_test(only_the_seat_that_is_awaited_can_be_absent),
        cmocka_unit_test(a_resignation_ends_the_game_though_the_winner_has_not_shown),
        cmocka_unit_test(a_showing_that_proves_a_lie_turns_a_win_into_a_loss),
        cmocka_unit_test(a_persons_shuffles_do_not_move_the_fleet_of_a_script),
    };
    return cmocka_run_group_tests(tests, set_up_controllers, tear_down_controllers);
}
