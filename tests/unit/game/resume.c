#include "game/resume.h"
#include "formats/replay/writer.h"
#include "game/controller.h"
#include "game/entrants.h"
#include "game/saved_games.h"
#include "host/host.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/memory_store.h"
#include "support/unit.h"

/* Its moves depend on what it remembers and on its stream, so both must be rebuilt. */
static const char remembering_script[] = "local calls = 0\n"
                                         "return { fire = function(view)\n"
                                         "  calls = calls + math.random(5)\n"
                                         "  return view.targets[calls % #view.targets + 1]\n"
                                         "end }\n";

static sb_services services;
static sb_opponent opponent;
static memory_store *store;
static const char path[] = "game.yaml";

static void write_file(const char *bytes, size_t size) {
    assert_ok(sb_store_write(&store->platform, path, SB_OPEN_REPLACE, bytes, size, &error));
}

static sb_buffer read_file(void) {
    sb_buffer text = {0};
    assert_ok(sb_store_read(&store->platform, path, SIZE_MAX, &text, &error));
    return text;
}

static int set_up(void **state) {
    (void)state;
    store = memory_store_new();
    services = (sb_services){.platform = &store->platform, .placer = sb_plain_placer()};
    assert_ok(sb_host_new(&services.engine, &error));
    memory_store_put(store, "mine.lua", remembering_script);
    assert_ok(sb_load_opponent("mine.lua", &store->platform, services.engine, SB_DEFAULT_BUDGET,
                               &opponent, &error));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    sb_opponent_free(&opponent);
    services.engine->free(services.engine);
    memory_store_free(store);
    return 0;
}

/* A person whose move depends only on the point that the game has reached. */
static sb_status play_on(sb_session *session, sb_error *error) {
    const sb_referee *game = sb_session_game(session);
    for (;;) {
        while (sb_session_awaits_script(session)) {
            SB_TRY(sb_session_step(session, error));
        }
        if (game->position.phase == SB_OVER) {
            return SB_OK;
        }
        sb_random random = sb_random_from_seed(sb_session_header(session)->seed +
                                               (uint64_t)game->position.log.entry_count);
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move action;
        random_action(&view, &random, &action);
        SB_TRY(sb_session_submit(session, &action, error));
    }
}

static sb_status play_new(const sb_header *header, sb_error *error) {
    sb_session *session = NULL;
    SB_TRY(sb_session_new(header, &services, &session, error));
    sb_status status =
        sb_session_save_as(session, &(sb_save_options){.path = path, .force = true}, error);
    if (status == SB_OK) {
        status = play_on(session, error);
    }
    sb_session_free(session);
    return status;
}

static sb_status resume_and_finish(sb_error *error) {
    const sb_resume_options options = {.path = path, .allowed = SB_DEFAULT_BUDGET};
    sb_resumed resumed;
    SB_TRY(sb_resume(&options, &services, &resumed, error));
    assert_false(resumed.moved);
    const sb_status status = play_on(resumed.session, error);
    sb_session_free(resumed.session);
    return status;
}

static sb_status rerun_record(const sb_record *record, sb_budget allowed, sb_rerun *rerun,
                              sb_error *error) {
    sb_verifier verifier = {.services = &services, .allowed = allowed};
    json_t *json = NULL;
    const sb_status status = sb_verify_record(&verifier, record, &json, error);
    *rerun = verifier.rerun;
    json_decref(json);
    sb_sources_free(&verifier.sources);
    return status;
}

static sb_status rerun_file(sb_rerun *rerun, sb_error *error) {
    sb_record *record = NULL;
    sb_status status = sb_load_stored_game(&store->platform, path, 1, &record, error);
    if (status == SB_OK) {
        assert_int_equal(record->verdict.status, SB_REPLAY_FINISHED);
        status = rerun_record(record, SB_DEFAULT_BUDGET, rerun, error);
        sb_record_free(record);
    }
    return status;
}

static sb_header header_of(sb_ruleset rules, uint64_t seed) {
    sb_header header = {
        .variant = {.name = "Test", .rules = rules}, .has_seed = true, .seed = seed};
    sb_seat_person_against(&header, (sb_seat)(seed % 2), &opponent);
    return header;
}

/* Cuts the saved game at each line end, or at each byte, after its header. */
static void assert_resumes_to_same_bytes(const sb_header *header, bool every_byte) {
    assert_ok(play_new(header, &error));
    sb_rerun rerun = {.outcome = SB_RERUN_DIFFERS};
    assert_ok(rerun_file(&rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_SAME);
    sb_buffer whole = read_file();
    const char *events = strstr(whole.bytes, "\nevents:\n");
    require(events, "no events");
    for (size_t cut = (size_t)(events - whole.bytes) + strlen("\nevents:\n"); cut <= whole.size;
         cut++) {
        if (every_byte || whole.bytes[cut - 1] == '\n') {
            write_file(whole.bytes, cut);
            assert_ok(resume_and_finish(&error));
            sb_buffer again = read_file();
            assert_string_equal(again.bytes, whole.bytes);
            sb_buffer_free(&again);
        }
    }
    sb_buffer_free(&whole);
}

TEST(games_under_all_options_resume_from_every_event) {
    sb_random random = sb_random_from_seed(8);
    for (int combination = 0; combination < OPTION_COMBINATIONS; combination++) {
        const sb_ruleset rules = random_rules(combination, &random);
        const sb_header header = header_of(rules, sb_random_next(&random));
        assert_resumes_to_same_bytes(&header, false);
    }
}

TEST(a_game_torn_at_any_byte_resumes) {
    sb_ruleset rules = rules_of(3, 11, "21");
    set_rule(&rules, "salvo", 3);
    rules.mine_count = 1;
    const sb_header header = header_of(rules, UINT64_MAX);
    assert_resumes_to_same_bytes(&header, true);
}

TEST(a_rerun_names_the_first_action_that_differs) {
    sb_header header = header_of(rules_of(9, 9, "32"), 1);
    assert_ok(play_new(&header, &error));
    sb_record *record = NULL;
    sb_rerun rerun;
    assert_ok(sb_load_stored_game(&store->platform, path, 1, &record, &error));
    record->header.seed = 3;
    assert_ok(rerun_record(record, SB_DEFAULT_BUDGET, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_DIFFERS);
    assert_int_equal(rerun.event, 1);
    assert_int_equal(rerun.note.line, record->event_lines[rerun.event - 1]);
    assert_contains(rerun.note.message, "in the file a places");

    assert_ok(rerun_record(record, (sb_budget){1000, 1000}, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_IMPOSSIBLE);
    assert_contains(rerun.note.message, "--instructions");

    record->header.players[SB_SEAT_A].source.text = NULL;
    assert_ok(rerun_record(record, SB_DEFAULT_BUDGET, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_MISSING_SOURCE);
    sb_record_free(record);
}

TEST(no_forfeit_passes_that_the_script_did_not_come_near) {
    const sb_header header = header_of(rules_of(5, 5, "2"), 1);
    for (sb_forfeit cause = SB_FORFEIT_ILLEGAL; cause <= SB_FORFEIT_ABSENT; cause++) {
        sb_session *session = NULL;
        assert_ok(sb_session_new(&header, &services, &session, &error));
        assert_ok(
            sb_session_save_as(session, &(sb_save_options){.path = path, .force = true}, &error));
        while (sb_session_game(session)->position.log.shot_count < 2) {
            const sb_view view = sb_referee_view(sb_session_game(session), SB_SEAT_B);
            sb_move move;
            if (sb_session_awaits_script(session)) {
                assert_ok(sb_session_step(session, &error));
            } else {
                sb_random random = sb_random_from_seed(1);
                random_action(&view, &random, &move);
                assert_ok(sb_session_submit(session, &move, &error));
            }
        }
        const sb_move forfeit = {.kind = SB_MOVE_FORFEIT, .forfeit = cause};
        assert_ok(sb_session_submit(session, &forfeit, &error));
        sb_session_free(session);
        sb_rerun rerun = {0};
        assert_ok(rerun_file(&rerun, &error));
        assert_int_equal(rerun.outcome, SB_RERUN_DIFFERS);
    }
}

/* The script takes every step from the seed but one, at which the seat moves at random. */
TEST(a_rerun_finds_any_one_move_that_is_not_the_scripts) {
    sb_random random = sb_random_from_seed(5);
    int found[SB_MOVE_REVEAL + 1] = {0};
    for (int round = 0; round < 300; round++) {
        sb_ruleset rules = rules_of(7, 7, "21");
        rules.mine_count = 4;
        rules.mine_effect = SB_MINE_REVEAL;
        const sb_header header = header_of(rules, sb_random_next(&random));
        const sb_seat seat = (sb_seat)sb_lone_script(&header);
        sb_record *record = NULL;
        assert_ok(play_new(&header, &error));
        assert_ok(sb_load_stored_game(&store->platform, path, 1, &record, &error));
        sb_referee *game = &record->game;
        const int index = sb_random_below(&random, sb_referee_event_count(game));
        sb_buffer lines[2] = {0};
        sb_describe_event(&lines[0], game, index);
        sb_referee_rewind(game, index, game);
        const sb_view view = sb_referee_view(game, game->position.turn);
        sb_move move;
        random_action(&view, &random, &move);
        assert_ok(sb_referee_apply(game, &move, NULL, &error));
        sb_describe_event(&lines[1], game, index);
        const bool forged = view.seat == seat && strcmp(lines[0].bytes, lines[1].bytes) != 0;
        sb_rerun rerun;
        assert_ok(rerun_record(record, SB_DEFAULT_BUDGET, &rerun, &error));
        assert_int_equal(rerun.outcome, forged ? SB_RERUN_DIFFERS : SB_RERUN_SAME);
        assert_int_equal(rerun.event, forged ? index + 1 : 0);
        if (move.kind <= SB_MOVE_REVEAL) {
            found[move.kind] += forged;
        }
        sb_buffer_free(&lines[0]);
        sb_buffer_free(&lines[1]);
        sb_record_free(record);
    }
    assert_true(found[SB_MOVE_PLACE] && found[SB_MOVE_FIRE] && found[SB_MOVE_REVEAL]);
}

static sb_status launch_program(sb_engine *engine, const sb_launch *launch, sb_player **player,
                                sb_error *error) {
    (void)engine;
    sb_launch as_script = *launch;
    as_script.source = opponent.entrant.source;
    as_script.api = opponent.entrant.api;
    as_script.budget = opponent.entrant.budget;
    return services.engine->launch(services.engine, &as_script, player, error);
}

TEST(a_program_is_saved_by_name_left_out_of_a_rerun_and_resumed_only_if_given_again) {
    sb_engine launcher = {.launch = launch_program};
    sb_header header = header_of(rules_of(4, 4, "21"), 2);
    header.players[SB_SEAT_A] = (sb_entrant){"bot", .is_program = true, .launcher = &launcher};
    assert_ok(play_new(&header, &error));
    sb_buffer text = read_file();
    assert_contains(text.bytes, "  a: {name: bot, program: true}\n");
    sb_rerun rerun = {0};
    assert_ok(rerun_file(&rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_SAME);

    write_file(text.bytes, (size_t)(strstr(text.bytes, "  - b fires") - text.bytes));
    sb_buffer_free(&text);
    sb_resume_options options = {.path = path, .allowed = SB_DEFAULT_BUDGET};
    sb_resumed resumed;
    assert_fails(sb_resume(&options, &services, &resumed, &error), SB_INVALID, "bot is a program");
    options.launcher = &launcher;
    assert_ok(sb_resume(&options, &services, &resumed, &error));
    assert_ok(play_on(resumed.session, &error));
    sb_session_free(resumed.session);
    assert_ok(rerun_file(&rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_SAME);
}

TEST(a_game_goes_on_after_any_write_has_failed) {
    const sb_header header = header_of(rules_of(4, 4, "21"), 7);
    store->writes = 0;
    assert_ok(play_new(&header, &error));
    sb_buffer whole = read_file();
    /* The first makes the file. */
    for (long failing = store->writes; failing > 1; failing--) {
        store->writes = 0;
        store->failing_write = failing;
        assert_fails(play_new(&header, &error), SB_IO, "full");
        assert_ok(resume_and_finish(&error));
        assert_string_equal(memory_store_get(store, path), whole.bytes);
    }
    store->failing_write = store->writes = 0;
    assert_ok(resume_and_finish(&error));
    assert_int_equal(store->writes, 0);
    sb_buffer_free(&whole);
}

TEST(an_old_game_between_people_can_go_on_in_the_latest_format) {
    sb_header header = header_of(rules_of(4, 4, "21"), 7);
    header.format = 2;
    for (int people = 0; people < 2; people++) {
        sb_buffer text = {0};
        sb_write_header(&text, &header);
        write_file(text.bytes, text.size);
        sb_buffer_free(&text);
        const sb_resume_options options = {
            .path = path, .allowed = SB_DEFAULT_BUDGET, .in_place = true, .upgrades = true};
        sb_resumed resumed;
        assert_ok(sb_resume(&options, &services, &resumed, &error));
        assert_ok(play_on(resumed.session, &error));
        sb_session_free(resumed.session);
        assert_contains(memory_store_get(store, path), (people ? "seabattle: 3" : "seabattle: 2"));
        assert_ok(rerun_file(&(sb_rerun){0}, &error));
        sb_seat_people(&header);
    }
}

/* Computed apart from this program, by Python's hashlib. */
TEST(streams_are_keyed_as_documented) {
    assert_int_equal(sb_stream(7, SB_SEAT_B, SB_FOR_SCRIPT, 0).state[0], 10391415143485268909U);
    assert_int_equal(sb_game_seed(UINT64_MAX, 12), 13515484375966622267U);
}

TEST(a_script_remembers_in_the_rematch_of_a_resumed_game) {
    const sb_named_rules variant = {.name = "test", .rules = rules_of(3, 3, "2")};
    sb_opponent keeper;
    sb_controller *game = NULL;
    sb_controller *rematch = NULL;
    sb_resumed resumed;
    assert_ok(sb_opponent_from_text(
        "keeper", "return {api = 3, fire = function() end, finish = function() return 'x' end}",
        NULL, services.engine, SB_DEFAULT_BUDGET, &keeper, &error));
    const sb_setup setup = {.variant = &variant, .opponent = &keeper};
    assert_ok(sb_controller_start(&setup, &services, &game, &error));
    assert_ok(sb_controller_save(game, "left.yaml", &error));
    sb_controller_free(game);

    const sb_resume_options options = {.path = "left.yaml", .allowed = SB_DEFAULT_BUDGET};
    assert_ok(sb_resume(&options, &services, &resumed, &error));
    assert_ok(sb_controller_new(resumed.session, &(sb_seating){0}, &game, &error));
    assert_ok(sb_controller_resign(game, SB_SEAT_A, &error));
    assert_ok(sb_controller_conclude(game, &(const char *){0}, &error));
    assert_ok(sb_controller_rematch(game, &rematch, &error));
    const sb_memory memory = sb_controller_header(rematch)->players[SB_SEAT_B].memory;
    assert_true(memory.size == 1 && memory.bytes[0] == 'x');
    sb_controller_free(rematch);
    sb_controller_free(game);
    sb_opponent_free(&keeper);
}

static sb_status play_resume_and_rerun(void *context, sb_error *error) {
    SB_TRY(play_new(context, error));
    SB_TRY(resume_and_finish(error));
    sb_rerun rerun = {0};
    SB_TRY(rerun_file(&rerun, error));
    assert_int_equal(rerun.outcome, SB_RERUN_SAME);
    return SB_OK;
}

static sb_status create_and_list_saves(void *context, sb_error *error) {
    const sb_services own = {.platform = &memory_store_new()->platform};
    sb_session *session = NULL;
    sb_saved_games saved = {0};
    sb_status status = sb_session_new(context, &own, &session, error);
    for (int i = 0; status == SB_OK && i < 2; i++) {
        status = sb_session_save_as(session, &(sb_save_options){0}, error);
    }
    status = status == SB_OK ? sb_list_saved_games(own.platform, &saved, NULL, error) : status;
    if (status == SB_OK) {
        assert_int_equal(saved.count, 2);
        assert_string_equal(sb_session_path(session), "data/2027-01-15-080000-2.yaml");
    }
    sb_saved_games_free(&saved);
    sb_session_free(session);
    memory_store_free((memory_store *)own.platform);
    return status;
}

TEST(each_allocation_may_fail) {
    sb_header header = header_of(rules_of(3, 3, "2"), 4);
    assert_true(fail_each_allocation(play_resume_and_rerun, &header) > 20);
    sb_seat_people(&header);
    assert_true(fail_each_allocation(create_and_list_saves, &header) > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_under_all_options_resume_from_every_event),
        cmocka_unit_test(a_game_torn_at_any_byte_resumes),
        cmocka_unit_test(a_rerun_names_the_first_action_that_differs),
        cmocka_unit_test(no_forfeit_passes_that_the_script_did_not_come_near),
        cmocka_unit_test(a_rerun_finds_any_one_move_that_is_not_the_scripts),
        cmocka_unit_test(
            a_program_is_saved_by_name_left_out_of_a_rerun_and_resumed_only_if_given_again),
        cmocka_unit_test(a_game_goes_on_after_any_write_has_failed),
        cmocka_unit_test(an_old_game_between_people_can_go_on_in_the_latest_format),
        cmocka_unit_test(streams_are_keyed_as_documented),
        cmocka_unit_test(a_script_remembers_in_the_rematch_of_a_resumed_game),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
