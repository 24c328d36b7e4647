#include "game/results.h"
#include "game/saved_games.h"
#include "os/files.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/unit.h"

#include <sys/stat.h>
#include <unistd.h>

#define GAME(b, events)                                                                            \
    "---\nseabattle: 3\nvariant: {grid: 3x3, fleet: [1], equal_turns: true}\n"                     \
    "players: {a: Kari, b: Ola}\nevents:\n  - a places A1\n  - b places " b "\n" events
#define WON "  - a fires C3 sunk\n  - b fires B2 miss\nresult: a wins\n"

/* A win, its copy, a win with a hint, a draw against paper, one that is called off, and one that
 * goes on. */
static const char *const games[] = {
    GAME("C3", WON),
    GAME("C3", WON),
    GAME("C3", "  - a hints\n" WON),
    GAME("hidden", "  - a fires C1 sunk\n  - b fires A1 sunk\nresult: draw\n"),
    GAME("C3", "  - a forfeits absent\nresult: called off\n"),
    GAME("C3", "")};

static char home[] = "/tmp/seabattle-XXXXXX";
static char folder[64], path[96], reviews_path[96];

static int set_up(void **state) {
    (void)state;
    require(mkdtemp(home), "no temporary folder");
    setenv("XDG_DATA_HOME", home, 1);
    snprintf(folder, sizeof folder, "%s/seabattle", home);
    snprintf(path, sizeof path, "%s/games.yaml", folder);
    snprintf(reviews_path, sizeof reviews_path, "%s/.reviews", folder);
    FILE *file = mkdir(folder, 0700) == 0 ? fopen(path, "w") : NULL;
    require(file, "cannot write %s", path);
    for (size_t i = 0; i < SB_COUNT_OF(games); i++) {
        fputs(games[i], file);
    }
    return fclose(file);
}

static int tear_down(void **state) {
    (void)state;
    unlink(reviews_path);
    return unlink(path) || rmdir(folder) || rmdir(home);
}

TEST(each_finished_game_counts_once_for_each_person) {
    sb_saved_games saved;
    sb_results *results = NULL;
    int count = 0;
    assert_ok(sb_list_saved_games(os_platform(), &saved, NULL, &error));
    assert_true(saved.count == SB_COUNT_OF(games) && saved.faults == 0);
    assert_ok(sb_tally_results(saved.rows, saved.row_count, &results, &count, &error));
    assert_int_equal(count, 2);
    assert_string_equal(results[0].person, "Kari");
    assert_true(results[0].won == 1 && results[0].won_with_hints == 1 && results[0].drawn == 1);
    assert_true(results[1].won == 0 && results[1].lost == 2 && results[1].drawn == 1);
    sb_habits habits;
    sb_tally_habits(saved.rows, saved.row_count, "Ola", &habits);
    assert_int_equal(habits.games, 2);
    assert_int_equal(habits.ships[cell_of("C3")], 2);
    free(results);
    sb_saved_games_free(&saved);
}

/* `context` counts the steps that it takes. */
static sb_status review_all(void *context, sb_error *error) {
    sb_saved_games saved;
    sb_trend *trend = NULL;
    sb_review reviews[SB_TREND_GAMES];
    sb_status status = sb_list_saved_games(os_platform(), &saved, NULL, error);
    status = status == SB_OK ? sb_trend_new(os_platform(), &saved, &trend, error) : status;
    for (int awaited = 1; status == SB_OK; ++*(int *)context) {
        const int count = sb_trend_list(trend, "Kari", reviews, &awaited);
        assert_int_equal(count + awaited, 3);
        if (awaited == 0) {
            break;
        }
        status = sb_trend_step(trend, "Kari", error);
    }
    sb_trend_free(trend);
    sb_saved_games_free(&saved);
    return status;
}

static sb_status review_afresh(void *context, sb_error *error) {
    unlink(reviews_path);
    return review_all(context, error);
}

TEST(a_game_is_reviewed_only_once) {
    int steps = 0;
    assert_ok(review_afresh(&steps, &error));
    assert_int_equal(steps, 3);
    steps = 0;
    assert_ok(review_all(&steps, &error));
    assert_int_equal(steps, 0);
}

TEST(figures_of_an_older_method_are_worked_out_again) {
    sb_saved_games saved;
    assert_ok(sb_list_saved_games(os_platform(), &saved, NULL, &error));
    FILE *file = fopen(reviews_path, "w");
    require(file, "cannot write %s", reviews_path);
    for (int i = 0; i < saved.count; i++) {
        const char *digest = saved.games[i].digest.hex;
        fprintf(file, "%s -4600 100 1 0 200 300 1 0\n%s method 2 0 1 2 3 4\n", digest, digest);
    }
    fclose(file);
    sb_saved_games_free(&saved);
    int steps[2] = {0};
    assert_ok(review_all(&steps[0], &error));
    assert_ok(review_afresh(&steps[1], &error));
    assert_int_equal(steps[0], steps[1]);
}

TEST(each_allocation_may_fail) {
    assert_true(fail_each_allocation(review_afresh, &(int){0}) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_finished_game_counts_once_for_each_person),
        cmocka_unit_test(a_game_is_reviewed_only_once),
        cmocka_unit_test(figures_of_an_older_method_are_worked_out_again),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
