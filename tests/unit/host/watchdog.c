/* The limit in time, on clocks that move only when they are read. */
#include "support/scripts.h"
#include "support/unit.h"

#include <signal.h>
#include <sys/time.h>

enum { MILLISECOND = 1000000 };

static int64_t wall_step;
static int64_t cpu_step;
static sb_engine *volatile acting;

static int64_t stepping_clock(clockid_t which) {
    static int64_t wall;
    static int64_t cpu;
    if (which == CLOCK_THREAD_CPUTIME_ID) {
        return cpu;
    }
    cpu += cpu_step;
    return wall += wall_step;
}

/* The host looks at the clock about once in a thousand instructions. */
static trial act(const char *body, int64_t wall_per_look, int64_t cpu_per_look, int actions) {
    wall_step = wall_per_look;
    cpu_step = cpu_per_look;
    sb_buffer text = {0};
    sb_buffer_printf(&text, "return {fire = function(view)\n%s return 'A1' end}", body);
    sb_referee *game = russian_opening();
    const sb_launch launch = launch_of(text.bytes, &game->position.rules, SB_SEAT_A, NULL);
    sb_engine *engine = untimed_engine();
    sb_host_use_clock(engine, stepping_clock);
    sb_player *player;
    assert_ok(engine->launch(engine, &launch, &player, &error));
    trial result = {0};
    acting = engine;
    while (actions-- > 0) {
        result.action = action_of(player, game);
    }
    acting = NULL;
    result.peak = player->peak;
    result.report = player->report;
    player->free(player);
    engine->free(engine);
    sb_referee_free(game);
    sb_buffer_free(&text);
    return result;
}

TEST(it_gets_a_look_at_what_cannot_be_counted) {
    static const char *const bodies[] = {
        /* Lua puts an integer in slot `key % (size - 1)`. */
        "local t = {} for i = 1, 1000 do t[i * 1023] = i end while not t[1023 * 2000] do end",
        ("local t = {} setmetatable(t, {__index = t}) "
         "while true do pcall(function() return t.x end) end"),
        "local t = {} setmetatable(t, {__call = t}) while true do pcall(t) end"};
    for (size_t i = 0; i < SB_COUNT_OF(bodies); i++) {
        const trial result = act(bodies[i], 2000L * MILLISECOND, 2000L * MILLISECOND, 1);
        assert_int_equal(result.action.kind, SB_MOVE_FORFEIT);
        assert_int_equal(result.action.forfeit, SB_FORFEIT_BUDGET);
        assert_contains(result.report.text, ": stopped for instructions that are far too slow");
    }
}

TEST(it_allows_two_seconds_and_100_nanoseconds_an_instruction) {
    /* At 1,100 nanoseconds each, two seconds are lost in two million instructions. */
    const trial slow = act("while true do end", 1100000, 1100000, 1);
    assert_in_range(slow.peak.instructions, 2000000, 2100000);
    assert_int_equal(act("for _ = 1, 3e7 do end", 99000, 99000, 1).action.kind, SB_MOVE_FIRE);
}

TEST(it_starts_afresh_for_each_action) {
    assert_int_equal(act("for _ = 1, 1e6 do end", MILLISECOND, MILLISECOND, 5).action.kind,
                     SB_MOVE_FIRE);
}

TEST(waiting_for_a_processor_does_not_count) {
    assert_int_equal(act("for _ = 1, 1e6 do end", 1000L * MILLISECOND, 5000, 1).action.kind,
                     SB_MOVE_FIRE);
}

static void on_timer(int number) {
    (void)number;
    if (acting) {
        wall_step = cpu_step = 1000L * MILLISECOND;
        sb_host_interrupt(acting);
        wall_step = cpu_step = 0;
    }
}

/* Time passes only for the signal's handler, so nothing else can end these. */
TEST(a_signal_ends_one_endless_instruction_but_not_a_helper) {
    const struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_NODEFER};
    const struct timeval period = {.tv_usec = 1000};
    assert_int_equal(sigaction(SIGVTALRM, &action, NULL), 0);
    assert_int_equal(setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL), 0);
    const trial stuck = act("local t = {} setmetatable(t, {__call = t}) "
                            "table.unpack({}, 1, 900000) t()",
                            0, 0, 1);
    const trial counting = act("sea.odds(view)", 0, 0, 1);
    assert_int_equal(setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL), 0);
    assert_contains(stuck.report.text, "stopped for instructions that are far too slow");
    assert_int_equal(stuck.action.forfeit, SB_FORFEIT_BUDGET);
    assert_int_equal(counting.action.kind, SB_MOVE_FIRE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gets_a_look_at_what_cannot_be_counted),
        cmocka_unit_test(it_allows_two_seconds_and_100_nanoseconds_an_instruction),
        cmocka_unit_test(it_starts_afresh_for_each_action),
        cmocka_unit_test(waiting_for_a_processor_does_not_count),
        cmocka_unit_test(a_signal_ends_one_endless_instruction_but_not_a_helper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
