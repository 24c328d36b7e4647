#include "game/resume.h"
#include "game/entrants.h"
#include "game/load.h"
#include "game/rerun.h"
#include "game/saves.h"
#include "host/host.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/unit.h"

#include <unistd.h>

/* Its moves depend on what it remembers and on its stream, so both must be rebuilt. */
static const char remembering_script[] = "local calls = 0\n"
                                         "return { fire = function(view)\n"
                                         "  calls = calls + math.random(5)\n"
                                         "  return view.targets[calls % #view.targets + 1]\n"
                                         "end }\n";

static sb_services services;
static sb_opponent opponent;
static char folder[64];
static char path[96];

static void write_file(const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    require(file, "cannot write %s", path);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static sb_buffer read_file(void) {
    sb_buffer text = {0};
    char block[4096];
    FILE *file = fopen(path, "rb");
    require(file, "cannot read %s", path);
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        sb_buffer_add(&text, block, size);
    }
    fclose(file);
    require(text.bytes, "%s is empty", path);
    return text;
}

static int set_up(void **state) {
    (void)state;
    /* Thousands of saves each wait for the disk, so memory is used where there is a folder in it.
     */
    snprintf(folder, sizeof folder, "%s/seabattle-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    require(mkdtemp(folder), "no temporary folder");
    snprintf(path, sizeof path, "%s/game.yaml", folder);
    setenv("XDG_DATA_HOME", folder, 1);
    services.placer = sb_plain_placer();
    assert_ok(sb_host_new(&services.engine, &error));
    write_file(remembering_script, strlen(remembering_script));
    assert_ok(sb_opponent_load(path, services.engine, SB_DEFAULT_BUDGET, &opponent, &error));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    sb_opponent_free(&opponent);
    services.engine->free(services.engine);
    unlink(path);
    return rmdir(folder);
}

/* A person whose move depends only on the point that the game has reached. */
static sb_status play_on(sb_session *session, sb_error *error) {
    const sb_referee *game = sb_session_game(session);
    for (;;) {
        SB_TRY(sb_session_run(session, error));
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

static sb_status rerun_file(sb_rerun *rerun, sb_error *error) {
    sb_record *record = NULL;
    sb_sources sources = {0};
    sb_status status = sb_load_game(path, 1, &sources, &record, error);
    if (status == SB_OK) {
        assert_int_equal(record->verdict.status, SB_REPLAY_FINISHED);
        status = sb_rerun_game(record, &sources, &services, SB_DEFAULT_BUDGET, rerun, error);
        sb_record_free(record);
    }
    sb_sources_free(&sources);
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
    sb_sources sources = {0};
    sb_rerun rerun;
    assert_ok(sb_load_game(path, 1, &sources, &record, &error));
    record->header.seed = 3;
    assert_ok(sb_rerun_game(record, &sources, &services, SB_DEFAULT_BUDGET, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_DIFFERS);
    /* The fleet that the program drew for the script is taken from the file. */
    assert_true(rerun.event > 2);
    assert_int_equal(rerun.note.line, record->event_lines[rerun.event - 1]);
    assert_contains(rerun.note.message, "in the file a fires");

    assert_ok(sb_rerun_game(record, &sources, &services, (sb_budget){1000, 1000}, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_IMPOSSIBLE);
    assert_contains(rerun.note.message, "--instructions");

    sb_sources_free(&sources);
    record->header.players[SB_SEAT_A].source.text = NULL;
    assert_ok(sb_rerun_game(record, &sources, &services, SB_DEFAULT_BUDGET, &rerun, &error));
    assert_int_equal(rerun.outcome, SB_RERUN_MISSING_SOURCE);
    sb_sources_free(&sources);
    sb_record_free(record);
}

TEST(only_budget_and_memory_forfeits_are_taken_on_trust) {
    const sb_header header = header_of(rules_of(5, 5, "2"), 1);
    for (int reason = 0; reason < 4; reason++) {
        sb_session *session = NULL;
        assert_ok(sb_session_new(&header, &services, &session, &error));
        assert_ok(
            sb_session_save_as(session, &(sb_save_options){.path = path, .force = true}, &error));
        const sb_move forfeit = {.kind = SB_MOVE_FORFEIT, .forfeit = (sb_forfeit)reason};
        assert_ok(sb_session_submit(session, &forfeit, &error));
        sb_session_free(session);
        sb_rerun rerun = {0};
        assert_ok(rerun_file(&rerun, &error));
        assert_int_equal(rerun.outcome, reason >= SB_FORFEIT_BUDGET ? SB_RERUN_FORFEIT_ACCEPTED
                                                                    : SB_RERUN_DIFFERS);
    }
}

/* Computed apart from this program, by Python's hashlib. */
TEST(streams_are_keyed_as_documented) {
    assert_int_equal(sb_stream(7, SB_SEAT_B, SB_FOR_SCRIPT, 0).state[0], 10391415143485268909U);
    assert_int_equal(sb_game_seed(UINT64_MAX, 12), 13515484375966622267U);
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
    (void)context;
    sb_save_file *files[2] = {NULL, NULL};
    sb_saves saves = {0};
    sb_status status = sb_saves_create("", 0, &files[0], error);
    status = status == SB_OK ? sb_saves_create("", 0, &files[1], error) : status;
    status = status == SB_OK ? sb_saves_list(&saves, error) : status;
    assert_int_equal(saves.count, status == SB_OK ? 2 : 0);
    sb_saves_free(&saves);
    sb_save_file_abandon(files[0]);
    sb_save_file_abandon(files[1]);
    return status;
}

TEST(each_allocation_may_fail) {
    sb_header header = header_of(rules_of(3, 3, "2"), 4);
    assert_true(fail_each_allocation(play_resume_and_rerun, &header) > 20);
    assert_true(fail_each_allocation(create_and_list_saves, NULL) > 5);
    sb_buffer saves = {0};
    assert_ok(sb_saves_folder(&saves, &error));
    assert_int_equal(rmdir(saves.bytes), 0);
    sb_buffer_free(&saves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_under_all_options_resume_from_every_event),
        cmocka_unit_test(a_game_torn_at_any_byte_resumes),
        cmocka_unit_test(a_rerun_names_the_first_action_that_differs),
        cmocka_unit_test(only_budget_and_memory_forfeits_are_taken_on_trust),
        cmocka_unit_test(streams_are_keyed_as_documented),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
