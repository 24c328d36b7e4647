/* The limit in time. The tests hand the host its times, so none depends on the machine's speed. */
#include "support/scripts.h"
#include "support/unit.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

static const int64_t second = 1000000000;

static sb_engine *engine;
static int64_t now;

/* A script that prints a number of seconds has that much time pass, with the watchdog looking. */
static void pass_time(void *context, sb_seat seat, const char *text, size_t size) {
    (void)context;
    (void)seat;
    char digits[16];
    snprintf(digits, sizeof digits, "%.*s", (int)size, text);
    now += (int64_t)(strtod(digits, NULL) * (double)second);
    sb_host_watch(engine, now);
}

static trial act(const char *body, int actions) {
    sb_buffer text = {0};
    sb_buffer_printf(&text, "return {fire = function(view)\n%s return 'A1' end}", body);
    sb_referee *game = russian_opening();
    sb_launch launch = launch_of(text.bytes, &game->position.rules, SB_SEAT_A, NULL);
    launch.log.line = pass_time;
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    trial result = {0};
    while (actions-- > 0) {
        result.action = action_of(player, game);
    }
    result.report = player->report;
    player->free(player);
    sb_referee_free(game);
    sb_buffer_free(&text);
    return result;
}

static void expect_stopped(const char *body) {
    const trial result = act(body, 1);
    require(result.action.kind == SB_MOVE_FORFEIT && result.action.forfeit == SB_FORFEIT_TIME,
            "%s\ngave: %s", body, result.report.text);
    assert_contains(result.report.text, "my.lua:2: stopped for instructions that are far too slow");
}

static void expect_in_time(const char *body, int actions) {
    const trial result = act(body, actions);
    require(result.action.kind == SB_MOVE_FIRE, "%s\ngave: %s", body, result.report.text);
}

TEST(it_allows_two_seconds_and_100_nanoseconds_an_instruction) {
    expect_in_time("print(0) print(1.9)", 1);
    expect_stopped("print(0) print(2.1)");
    expect_in_time("print(0) for _ = 1, 1e7 do end print(2.9)", 1);
    expect_stopped("print(0) for _ = 1, 1e7 do end print(3.1)");
}

TEST(it_starts_afresh_for_each_action_and_game) {
    expect_in_time("print(100) print(1.5)", 5);
    expect_stopped("print(0) print(9)");
    expect_in_time("print(0) setmetatable({}, {__call = function() end})()", 1);
}

TEST(no_script_outlasts_it) {
    expect_stopped("print(0) while true do pcall(print, 9) end");
    expect_stopped("print(0) coroutine.wrap(function() print(9) while true do end end)()");
    expect_stopped("print(0) xpcall(function() print(9) error() end, function() end)");
}

static void on_timer(int number) {
    (void)number;
    sb_host_watch(engine, now += second);
}

/* Each signal brings a second. The stack is grown first, so the circle does not even allocate. */
TEST(a_signal_ends_one_endless_instruction) {
    const struct timeval period = {.tv_usec = 50000};
    assert_int_equal(sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_timer}, NULL), 0);
    assert_int_equal(setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL), 0);
    expect_stopped("local t = {} setmetatable(t, {__call = t}) table.unpack({}, 1, 900000) t()");
    expect_stopped("getmetatable('').__call = '' while true do pcall('') end");
    /* Lua puts an integer in slot `key % (size - 1)`. */
    expect_stopped("local t = {} for i = 1, 4000 do t[i * 4095] = i end "
                   "while not t[4095 * 5000] do end");
    assert_int_equal(setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_allows_two_seconds_and_100_nanoseconds_an_instruction),
        cmocka_unit_test(it_starts_afresh_for_each_action_and_game),
        cmocka_unit_test(no_script_outlasts_it),
        cmocka_unit_test(a_signal_ends_one_endless_instruction),
    };
    engine = new_engine();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    engine->free(engine);
    return failures;
}
