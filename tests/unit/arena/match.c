/* Running, saving and resuming matches, and reading them back. */
#include "arena/standings.h"
#include "formats/replay/reader.h"
#include "os/files.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/puppets.h"
#include "support/unit.h"

#include <unistd.h>

static char path[] = "/tmp/seabattle-match-XXXXXX";
static sb_match plan; /* what each run starts from */
static sb_match match;

static void plan_match(int players, uint64_t games) {
    static const char *const words[] = {"random", "clumsy", "sweeper", "random"};
    memset(&plan, 0, sizeof plan);
    plan.variant = (sb_named_rules){.name = "Tiny", .rules = rules_of(4, 3, "21")};
    plan.schedule = (sb_schedule){.player_count = players, .games = games, .shard_count = 1};
    plan.seed = UINT64_MAX;
    for (int player = 0; player < players; player++) {
        plan.players[player] = puppet(words[player]);
    }
}

static sb_status open_and_run(sb_open_mode mode, const sb_runner *runner, sb_error *error) {
    SB_TRY(os_platform()->open(os_platform(), path, mode, &match.file, error));
    SB_TRY(sb_match_start(&match, true, error));
    return sb_match_run(&match, runner, error);
}

/* Leaves the totals in `match` until the next run. */
static sb_status run_with(sb_open_mode mode, const sb_runner *runner, sb_error *error) {
    sb_match_free(&match);
    match = plan;
    const sb_status status = open_and_run(mode, runner, error);
    sb_stored_close(match.file);
    return status;
}

static sb_status run(sb_open_mode mode, int jobs, sb_error *error) {
    const sb_runner runner = {.jobs = jobs, .make_services = puppet_services_new};
    return run_with(mode, &runner, error);
}

static sb_buffer saved(void) {
    sb_buffer text = {0};
    char block[4096];
    FILE *file = fopen(path, "rb");
    require(file, "no file");
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        sb_buffer_add(&text, block, size);
    }
    fclose(file);
    return text;
}

static void assert_saved(const char *bytes, size_t size) {
    sb_buffer text = saved();
    assert_int_equal(text.size, size);
    assert_memory_equal(sb_buffer_string(&text), bytes, size);
    sb_buffer_free(&text);
}

static void put(const char *bytes, size_t size, size_t zeros) {
    FILE *file = fopen(path, "r+b");
    require(file, "no file");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    assert_int_equal(truncate(path, (off_t)size), 0);
    assert_int_equal(truncate(path, (off_t)(size + zeros)), 0);
}

TEST(the_file_is_the_same_for_any_number_of_jobs) {
    plan_match(4, 101);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    assert_int_equal(match.totals.games, 606);
    assert_string_equal(match.totals.scores[3].name, "random (2)");
    assert_in_range(match.totals.scores[1].forfeits[SB_FORFEIT_ERROR], 45, 110);
    sb_buffer whole = saved();
    for (int jobs = 2; jobs <= 17; jobs += 5) {
        assert_ok(run(SB_OPEN_REPLACE, jobs, &error));
        assert_saved(whole.bytes, whole.size);
    }
    sb_buffer_free(&whole);
}

TEST(the_sequential_test_stops_at_the_same_game_for_any_number_of_jobs) {
    const sb_sprt test = {0, 60, 0.05, 0.05};
    plan_match(2, 100000);
    plan.sprt = &test;
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    assert_in_range(match.totals.games, 20, 1000);
    assert_int_equal(match.totals.games % 2, 0);
    sb_buffer whole = saved();
    assert_ok(run(SB_OPEN_REPLACE, 8, &error));
    assert_saved(whole.bytes, whole.size);
    put(whole.bytes, whole.size / 2, 0);
    assert_ok(run(SB_OPEN_APPEND, 3, &error));
    assert_ok(run(SB_OPEN_APPEND, 3, &error));
    assert_saved(whole.bytes, whole.size);
    sb_buffer_free(&whole);
}

static void count_games(void *context, const sb_played *played) {
    (void)played;
    ++*(int *)context;
}

static int whole_games_in(const sb_buffer *whole, size_t size) {
    int count = 0;
    for (const char *at = whole->bytes; (at = strstr(at, "\ndigest: "));) {
        at = strchr(at + 1, '\n');
        count += at < whole->bytes + size;
    }
    return count;
}

TEST(a_file_cut_at_any_byte_resumes_to_the_same_bytes) {
    plan_match(2, 3);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    sb_buffer whole = saved();
    const sb_head_to_head pairing = *sb_totals_head_to_head(&match.totals, 0, 1);
    for (size_t size = 0; size <= whole.size; size++) {
        int played = 0;
        const sb_runner runner = {1, puppet_services_new, NULL, count_games, &played};
        const size_t zeros = size % 7 == 1 && size < whole.size ? 300 : 0;
        sb_error error;
        put(whole.bytes, size, zeros);
        require(run_with(SB_OPEN_APPEND, &runner, &error) == SB_OK, "cut at %zu: %s", size,
                error.message);
        assert_saved(whole.bytes, whole.size);
        assert_memory_equal(sb_totals_head_to_head(&match.totals, 0, 1), &pairing, sizeof pairing);
        /* A digest is whole without its line end, unless zeros follow. */
        require(played == 3 - whole_games_in(&whole, size + !zeros), "cut at %zu: played %d", size,
                played);
    }
    sb_buffer_free(&whole);
}

static void assert_refused(const sb_buffer *text, const char *cause) {
    put(text->bytes, text->size, 0);
    assert_fails(run(SB_OPEN_APPEND, 1, &error), SB_INVALID, cause);
    assert_saved(text->bytes, text->size);
    plan_match(3, 4);
}

TEST(another_matchs_file_is_refused_and_left_alone) {
    plan_match(3, 4);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    sb_buffer text = saved();
    text.size -= 10; /* so that resuming would change it */
    plan.seed = 1;
    assert_refused(&text, "--seed 18446744073709551615");
    set_rule(&plan.variant.rules, "shoot_again", true);
    assert_refused(&text, "its rules");
    plan.players[1] = puppet("fickle");
    assert_refused(&text, "it has the player 'clumsy'");
    plan.players[0].budget.memory++;
    assert_refused(&text, "--memory 67108864");
    plan.schedule.player_count = 2;
    assert_refused(&text, "this is not game 3");
    plan.players[3] = puppet("fickle");
    plan.schedule.player_count = 4;
    assert_refused(&text, "give the same scripts");
    plan.schedule.gauntlet = true;
    assert_refused(&text, "--gauntlet");
    plan.schedule.series = 2;
    assert_refused(&text, "--series");
    plan.schedule.shard_count = 2;
    assert_refused(&text, "this is not game 5");
    plan.schedule.games = 2;
    assert_refused(&text, "past the 6 games");
    plan.no_source = true;
    assert_refused(&text, "without --no-source");
    strstr(text.bytes, " fires ")[1] = 'h';
    assert_refused(&text, "cannot resume");
    sb_buffer_free(&text);
}

TEST(a_file_that_is_no_match_is_refused_and_left_alone) {
    static const char *const texts[] = {"milk\neggs\n", "---\nmilk", "# nothing\n", "\n", "x"};
    plan_match(3, 4);
    for (size_t i = 0; i < SB_COUNT_OF(texts); i++) {
        sb_buffer text = {0};
        sb_buffer_text(&text, texts[i]);
        assert_refused(&text, i == 2 || i == 3 ? "no game" : "cannot resume");
        sb_buffer_free(&text);
    }
}

static void interrupt_at_fifty(void *context, const sb_played *played) {
    if (played->outcome.number == 50) {
        *(atomic_bool *)context = true;
    }
}

TEST(an_interrupted_match_resumes_and_can_be_made_longer) {
    atomic_bool interrupted = false;
    const sb_runner runner = {4, puppet_services_new, &interrupted, interrupt_at_fifty,
                              &interrupted};
    plan_match(3, 200);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    sb_buffer whole = saved();
    plan.schedule.games = 100;
    assert_ok(run_with(SB_OPEN_REPLACE, &runner, &error));
    assert_in_range(match.totals.games, 50, 299);
    assert_ok(run(SB_OPEN_APPEND, 2, &error));
    plan.schedule.games = 200;
    assert_ok(run(SB_OPEN_APPEND, 2, &error));
    assert_saved(whole.bytes, whole.size);
    sb_buffer_free(&whole);
}

static sb_status resume_half(void *context, sb_error *error) {
    const sb_buffer *whole = context;
    put(whole->bytes, whole->size / 2, 0);
    SB_TRY(run(SB_OPEN_APPEND, 1, error));
    return run(SB_OPEN_REPLACE, 3, error);
}

TEST(matches_survive_failed_allocations) {
    plan_match(3, 2);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    sb_buffer whole = saved();
    assert_true(fail_each_allocation(resume_half, &whole) > 30);
    assert_saved(whole.bytes, whole.size);
    sb_buffer_free(&whole);
}

/* A machine with memory for the games of `room` made_services, where the next ones fail to launch.
 */
static atomic_int made_services;
static int room;

static sb_status starve(sb_engine *engine, const sb_launch *launch, sb_player **player,
                        sb_error *error) {
    sb_services *real;
    (void)engine;
    if (made_services > room) {
        return sb_fail_memory(error);
    }
    SB_TRY(puppet_services_new(&real, error));
    const sb_status status = real->engine->launch(real->engine, launch, player, error);
    real->free(real);
    return status;
}

static void free_counted(sb_services *services) {
    made_services--;
    free(services);
}

static sb_status counted_services_new(sb_services **services, sb_error *error) {
    static sb_engine engine = {.launch = starve};
    SB_TRY(puppet_services_new(services, error));
    made_services++;
    (*services)->engine = &engine;
    (*services)->free = free_counted;
    return SB_OK;
}

TEST(a_match_short_of_memory_goes_on_with_fewer_jobs) {
    int played = 0;
    const sb_runner runner = {16, counted_services_new, NULL, count_games, &played};
    plan_match(3, 400);
    assert_ok(run(SB_OPEN_REPLACE, 1, &error));
    sb_buffer whole = saved();
    room = 1;
    assert_ok(run_with(SB_OPEN_REPLACE, &runner, &error));
    assert_saved(whole.bytes, whole.size);
    assert_int_equal(played, 1200);
    room = 0;
    assert_fails(run_with(SB_OPEN_REPLACE, &runner, &error), SB_NO_MEMORY, "memory");
    sb_buffer_free(&whole);
}

static sb_status gather(const sb_record *record, void *standings, bool *go_on, sb_error *error) {
    (void)go_on;
    return sb_standings_add(standings, record, &(const sb_outcome *){NULL}, error);
}

/* Reads the text in `context`, which holds each game of `match` twice. */
static sb_status compare_standings(void *context, sb_error *error) {
    const sb_buffer *text = context;
    sb_standings standings = {0};
    sb_status status =
        sb_read_games(sb_input_of_text(text->bytes, text->size), gather, &standings, error);
    status = status == SB_OK ? sb_standings_finish(&standings, error) : status;
    if (status == SB_OK) {
        assert_int_equal(standings.duplicates, match.totals.games);
        assert_int_equal(standings.totals.player_count, 4);
        assert_memory_equal(standings.totals.head_to_heads, match.totals.head_to_heads,
                            16 * sizeof(sb_head_to_head));
        for (int player = 0; player < 4; player++) {
            const sb_player_totals *score = &standings.totals.scores[player];
            assert_string_equal(score->name, match.totals.scores[player].name);
            assert_memory_equal(score->games, match.totals.scores[player].games,
                                sizeof *score - offsetof(sb_player_totals, games));
        }
    }
    sb_standings_free(&standings);
    return status;
}

TEST(standings_of_shards_equal_the_whole_match_and_survive_failed_allocations) {
    sb_buffer joined = {0};
    plan_match(4, 7);
    for (int part = 0; part <= 5; part++) {
        plan.schedule.shard_count = part < 5 ? 5 : 1;
        plan.schedule.shard = part < 5 ? (uint64_t)(part * 3 + 2) % 5 : 0;
        assert_ok(run(SB_OPEN_REPLACE, 2, &error));
        sb_buffer text = saved();
        sb_buffer_add(&joined, text.bytes, text.size);
        sb_buffer_free(&text);
    }
    assert_true(fail_each_allocation(compare_standings, &joined) > 4);
    sb_buffer_free(&joined);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_is_the_same_for_any_number_of_jobs),
        cmocka_unit_test(the_sequential_test_stops_at_the_same_game_for_any_number_of_jobs),
        cmocka_unit_test(a_file_cut_at_any_byte_resumes_to_the_same_bytes),
        cmocka_unit_test(another_matchs_file_is_refused_and_left_alone),
        cmocka_unit_test(a_file_that_is_no_match_is_refused_and_left_alone),
        cmocka_unit_test(an_interrupted_match_resumes_and_can_be_made_longer),
        cmocka_unit_test(matches_survive_failed_allocations),
        cmocka_unit_test(a_match_short_of_memory_goes_on_with_fewer_jobs),
        cmocka_unit_test(standings_of_shards_equal_the_whole_match_and_survive_failed_allocations),
    };
    close(mkstemp(path));
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sb_match_free(&match);
    unlink(path);
    return failures;
}
